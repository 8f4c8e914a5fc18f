tracks:
- {key: trauma, label: Trauma, most: 4, pips: 4, at_a_glance: false, when_full: retire}
- key: healing
  label: Healing
  most: 4
  pips: 4
  at_a_glance: false
  rolls_over: true
  when_full: heal

fields:
- key: harm
  label: Harm
  kind: slots
  levels:
  - {label: Lesser, slots: 2, effect: -1}
  - {label: Moderate, slots: 2, amount: -1}
  - {label: Severe, slots: 1, needs_help: true}
  moves: [action, set-up]
  track: healing
  when_full: catastrophe

conditions:
- {key: numb, label: Numb, hint: Pleas and old loyalties no longer reach you.}
- {key: hollow, label: Hollow, hint: Part of you is still back there.}
- {key: fixated, label: Fixated, hint: One thing crowds out all the rest.}
- {key: wary, label: Wary, hint: Every friend is a knife that waits.}
- {key: rash, label: Rash, hint: You have stopped counting the cost to yourself.}
- {key: tender, label: Tender, hint: You can't bring yourself to do the hard thing.}
- {key: volatile, label: Volatile, hint: Your moods turn without warning.}
- {key: cruel, label: Cruel, hint: You have come to like the hurting.}

modifiers:
- {key: sated, label: No need of vice next downtime, effect: token, stacks: false}

moves:
- key: resist
  name: Resist
  group: Action
  trigger: When you refuse a consequence
  how_to: |
    It always works: the GM says whether the consequence is lessened or avoided, and which
    attribute you roll. The dice only set the price, which is **6 stress less your highest die**.
    You can resist each consequence once, and you can't change your mind after the dice.
  start:
  - {kind: choose, options: attributes, text: Resist with}
  - {kind: roll, rating: picked}
  - {kind: track, track: stress, change: less-total, amount: 6}
  - {kind: lessen, as_ruled: true}
  lists:
    attributes:
    - {key: insight, label: "Insight, against tricks and confusion", stat: insight}
    - {key: prowess, label: "Prowess, against wounds and strain", stat: prowess}
    - {key: resolve, label: "Resolve, against fear and pressure", stat: resolve}
  outcomes:
  - key: critical
    top_faces: 2
    text: You shrug it off, and feel the better for it.
    steps: [{kind: track, track: stress, amount: -1}]
  - {key: success, text: "You resist, and it costs nothing."}
  - {key: mixed, text: "You resist, with an effort."}
  - {key: miss, text: "You resist, and it takes a lot out of you.", usual_miss: false}

- key: protect
  name: Protect
  group: Teamwork
  use: opened
  trigger: When you put yourself between a teammate and a consequence
  how_to: It is offered when the GM deals one. You face it in their place, and may resist it.
  start: [{kind: take_over}]

- key: trauma
  name: Trauma
  use: opened
  trigger: When you mark your last stress
  how_to: >-
    You drop out of the action, and come back later with no stress, your vice sated, and a
    Condition that never leaves you. The fourth ends your career.
  start:
  - {kind: condition, optional: true, text: "Which trauma stays with you?"}
  - {kind: note, text: Out of the action for now.}
  - {kind: track, track: stress, change: to, amount: 0}
  - {kind: modifier, modifier: sated}
  - {kind: track, track: trauma}

- key: retire
  name: Leave the life
  use: opened
  trigger: When you take your fourth trauma
  start:
  - {kind: choose, options: ends, text: "How does it end?"}
  - {kind: retire}
  lists:
    ends:
    - {key: walk-away, label: "Walk away, with whatever you have put by"}
    - key: take-the-fall
      label: Go to prison for the crew
      steps:
      - {kind: track, who: shared, track: wanted, amount: -1}
      - {kind: track, who: shared, track: heat, change: to, amount: 0}

- key: catastrophe
  name: Catastrophe
  use: opened
  trigger: When you take level 4 harm, or harm for which no slot is left
  start: [{kind: choose, who: gm, options: fates, text: "What becomes of them?"}]
  lists:
    fates:
    - {key: dies, label: They die, steps: [{kind: retire}]}
    - key: maimed
      label: "They live, and lose something for good"
      steps: [{kind: write, text: "What have you lost?", field: notes}]

- key: recover
  name: Recover
  group: Downtime
  trigger: When you give your wounds time and care
  how_to: >-
    Each time that your healing track fills, all your harm eases by a level, and spare ticks carry
    over. New harm empties the track.
  start:
  - {kind: choose, options: care, text: "Who treats you?"}
  - {kind: pay, track: activities, or_else: [coin, crew-coin, rep], text: "You have no free activity left. How do you pay for this one?"}
  - {kind: roll, rating: picked}
  lists:
    care:
    - key: healer
      label: A healer
      steps: [{kind: choose, options: healers, text: "Their quality, or a teammate's Tinker"}]
    - key: self
      label: "You do, if you have the skill"
      stat: tinker
      steps: [{kind: track, track: stress, amount: 2}]
    - key: nobody
      label: "Nobody: you grit your teeth"
      steps: [{kind: rate, rating: fixed, amount: 0}, {kind: track, track: stress}]
    healers:
    - {key: quality-1, label: Quality 1, steps: [{kind: rate, rating: fixed, amount: 1}]}
    - {key: quality-2, label: Quality 2, steps: [{kind: rate, rating: fixed, amount: 2}]}
    - {key: quality-3, label: Quality 3, steps: [{kind: rate, rating: fixed, amount: 3}]}
    - {key: quality-4, label: Quality 4, steps: [{kind: rate, rating: fixed, amount: 4}]}
    - {key: quality-5, label: Quality 5, steps: [{kind: rate, rating: fixed, amount: 5}]}
  outcomes:
  - {key: critical, top_faces: 2, steps: [{kind: track, track: healing, amount: 5}]}
  - {key: success, steps: [{kind: track, track: healing, amount: 3}]}
  - {key: mixed, steps: [{kind: track, track: healing, amount: 2}]}
  - {key: miss, usual_miss: false, steps: [{kind: track, track: healing}]}

- key: heal
  name: Heal
  use: opened
  trigger: When your healing track fills
  start: [{kind: injure, field: harm, amount: -1}]
