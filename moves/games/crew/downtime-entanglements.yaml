# The trouble that follows a score. Heat picks the table, and the wanted level rolls on it.
tables:
- key: trouble-low
  title: Entanglements at heat 0–3
  group: The law
  dice: 1d6
  rows: |
    1-3 Hired Trouble
    1-3 A Sweep
    4-5 Elbows
    4-5 Something Followed You
    6 A Favour Called In
- key: trouble-middling
  title: Entanglements at heat 4–5
  group: The law
  dice: 1d6
  rows: |
    1-3 Hired Trouble
    1-3 A Few Questions
    4-5 Payback
    4-5 Something Followed You
    6 A Land Grab
- key: trouble-high
  title: Entanglements at heat 6 or more
  group: The law
  dice: 1d6
  rows: |
    1-3 Turncoat
    1-3 The Back Room
    4-5 An Offer from Below
    4-5 A Land Grab
    6 A Warrant

moves:
- key: entanglement
  name: Entanglement
  use: gm
  group: Downtime
  trigger: When the crew's past catches up with it
  how_to: Heat picks the table. Roll as many dice as the wanted level. Bring the trouble in now, or keep it for a better moment.
  start: [{kind: choose, options: tables, unasked: true}]
  lists:
    tables:
    - key: low
      label: Heat 0–3
      steps: [{kind: need, track: heat, ceiling: 3}, &draw {kind: draw, table: trouble-low, row_by: pool, track: wanted, leads_to: troubles}]
    - key: middling
      label: Heat 4–5
      steps: [{kind: need, track: heat, ceiling: 5}, {<<: *draw, table: trouble-middling}]
    - key: high
      label: Heat 6 or more
      steps: [{<<: *draw, table: trouble-high}]
    troubles:
    - key: hirelings
      label: Hired Trouble
      price: a hireling gives offence
      steps: [{kind: choose, who: gm, options: hirelings, text: "Someone in the crew's pay has wronged the wrong people. What does the crew do?"}]
    - key: sweep
      label: A Sweep
      price: the Watch takes a friend
      steps: [{kind: choose, who: gm, options: sweep, text: "The Watch hauls in a friend of the crew, whom a player names. What does the crew do?"}]
    - key: elbows
      label: Elbows
      price: a neutral faction pushes
      steps: [{kind: choose, who: gm, options: elbows, text: "A faction with no quarrel starts one, to see who gives way. What does the crew do?"}]
    - key: haunting
      label: Something Followed You
      price: a haunting
      steps: [{kind: note, text: "One of the drowned has taken an interest. Hire someone to be rid of it, or face it yourselves."}]
    - key: favour
      label: A Favour Called In
      steps: [{kind: choose, who: gm, options: favour, text: "An ally at +3 wants something awkward done. What does the crew do?"}]
    - key: questions
      label: A Few Questions
      price: the Watch takes a contact
      steps: [{kind: choose, who: gm, options: questions, text: "The Watch picks up the weakest of the crew's contacts. What does the crew do?"}]
    - key: payback
      label: Payback
      price: an enemy strikes
      steps: [{kind: choose, who: gm, options: payback, text: "An enemy strikes at the crew, or at someone dear to it. What does the crew do?"}]
    - key: grab
      label: A Land Grab
      price: a claim is threatened
      steps: [{kind: choose, who: gm, options: grab, text: "An unfriendly faction moves on what the crew holds. What does the crew do?"}]
    - key: turncoat
      label: Turncoat
      price: a contact changes sides
      steps: [{kind: note, text: "The crew is too hot to know. A rival has talked a contact or a client into changing sides."}]
    - key: back-room
      label: The Back Room
      price: the Watch takes one of them
      steps: [{kind: choose, who: gm, options: back-room, text: "The Watch has one of the scoundrels behind a locked door. What does the crew do?"}]
    - key: offer
      label: An Offer from Below
      price: a dark bargain
      steps: [{kind: choose, who: gm, options: offer, text: "Something old under the water proposes a trade. What does the crew do?"}]
    - key: warrant
      label: A Warrant
      steps: [{kind: choose, who: gm, options: warrant, text: "The Watch is at the door in force, with the crew's names on paper. What does the crew do?"}]
    hirelings:
    - {key: lose-face, label: Apologise, steps: [{kind: reckon, who: shared, track: rep, of_track: tier, amount: 1, times: -1}]}
    - {key: punish, label: Punish the culprit where all can see}
    - &play-it {key: play, label: Play it out}
    sweep:
    - {key: pay, label: Buy them out, steps: [&bribe {kind: track, who: shared, track: crew-coin, amount: -1, must_fit: true}]}
    - {key: wait, label: Hope that they keep quiet, steps: [{kind: stop, move: swept-up}]}
    elbows:
    - {key: rep, label: "Give way, for 1 rep for each of their Tiers", steps: [&their-tier {kind: reckon, who: shared, track: rep, number_from: gm, text: "What is their Tier?", times: -1}]}
    - {key: pay, label: "Pay 1 coin for each of their Tiers", steps: [{<<: *their-tier, track: crew-coin}]}
    - {key: defy, label: Stand firm, steps: [&offend {kind: progress-mark, progress: standing, amount: -1}]}
    favour:
    - {key: none, label: "They have no such ally, so nothing happens"}
    - {key: agree, label: Do it}
    - {key: rep, label: "Make excuses, for 1 rep for each of their Tiers", steps: [*their-tier]}
    - {key: defy, label: Refuse, steps: [*offend]}
    questions:
    - {key: pay, label: Buy them out, steps: [{<<: *bribe, amount: -2}]}
    - {key: wait, label: Hope that they keep quiet, steps: [{kind: stop, move: questioned}]}
    payback:
    - {key: pay, label: "Make amends, with 1 rep and 1 coin for each of their Tiers", steps: [*their-tier, {<<: *their-tier, track: crew-coin, text: "And their Tier again, for the coin?"}]}
    - {key: suffer, label: Let it happen}
    - *play-it
    grab:
    - {key: cede, label: Give up a claim, blank: "Which?"}
    - {key: war, label: Go to war, steps: [{<<: *offend, amount: -6}, {kind: choose, options: outbreak, unasked: true}]}
    - {key: slip, label: "They have no claim, and lose hold", steps: [{kind: stop, move: lose-hold}]}
    outbreak:
    - {key: first, label: The crew was at peace, steps: [{kind: track, who: shared, track: war, must_fit: true}, {kind: stop, move: lose-hold}]}
    - {key: another, label: "It is at war already, and loses no more hold"}
    back-room:
    - {key: pay, label: Buy them out, steps: [{<<: *bribe, amount: -3}]}
    - key: beaten
      label: They are beaten until they talk
      steps:
      - {kind: track, who: shared, track: heat, amount: 3}
      - {kind: remind, text: "Deal them level 2 harm. They can resist that, and the heat too."}
    offer:
    - {key: agree, label: Take the bargain}
    - {key: hide, label: Lie low until it forgets them, steps: [{kind: track, who: shared, track: rep, amount: -3}]}
    - *play-it
    warrant:
    - {key: pay, label: Pay them to lose the address, steps: [{kind: reckon, who: shared, track: crew-coin, of_track: wanted, amount: 3, times: -1, must_fit: true}]}
    - {key: surrender, label: Hand someone over, steps: [{kind: track, who: shared, track: heat, change: to, amount: 0}, {kind: note, text: "If they are convicted, make the move Take the Fall."}]}
    - {key: run, label: Run}
- key: swept-up
  name: Swept Up
  use: opened
  trigger: When the Watch leans on a friend of the crew
  how_to: &nerve Roll 2 dice for most people, 1 or none for the timid, and 3 or 4 for the hardened.
  start: [{kind: roll, rating: number, flat: true}]
  outcomes:
  - {key: success, text: They give nothing away.}
  - {key: mixed, text: "They keep quiet, and come out with level 2 harm."}
  - &they-talk {key: miss, text: They tell all that they know., usual_miss: false, steps: [{kind: track, who: shared, track: heat, amount: 2}]}
- key: questioned
  name: Questioned
  use: opened
  trigger: When the Watch leans on a contact
  how_to: *nerve
  start: [{kind: roll, rating: number, flat: true}]
  outcomes:
  - {key: success, text: They give nothing away.}
  - {key: mixed, text: Something slips out., steps: [{kind: track, who: shared, track: heat}]}
  - *they-talk
