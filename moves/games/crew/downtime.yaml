# From the end of one score to the start of the next.
tracks:
- {key: activities, label: Free activities, most: 3, refills: downtime, at_a_glance: false, section: Downtime}
- key: craving
  label: Craving
  most: 4
  refills: downtime
  at_a_glance: false
  section: Downtime
  house: Craving is the stress that you take if downtime ends before you have indulged your vice. It begins equal to your trauma.

fields:
- {key: assets, label: Assets, kind: long, section: Downtime}

ranks:
- {key: four, label: 4 segments, boxes: 4}
- {key: six, label: 6 segments, boxes: 6}
- {key: eight, label: 8 segments, boxes: 8}

progress_lists:
- {key: projects, label: Long projects, ranks: [four, six, eight], sharable: true, section: Downtime, when_full: finish-project}

moves:
- key: payoff
  name: End the Score
  use: gm
  group: The score
  trigger: When the score is over, won or lost
  how_to: The payoff, then heat, then an entanglement. Downtime begins, with two free activities each.
  start:
  - {kind: expire, until: scene}
  - {kind: choose, options: take, text: "What was the take?"}
  - {kind: choose, options: mark, text: "Whom did they hit?"}
  - {kind: choose, options: tithe, text: "Does a boss get a cut?"}
  - {kind: choose, options: grudges, text: "Was a faction hurt, or helped?"}
  - {kind: stop, move: heat}
  lists:
    take:
    - {key: minor, label: Pocket money, steps: [{kind: track, who: shared, track: crew-coin, amount: 2}]}
    - {key: small, label: A small job, steps: [{kind: track, who: shared, track: crew-coin, amount: 4}]}
    - {key: standard, label: A fair haul, steps: [{kind: track, who: shared, track: crew-coin, amount: 6}]}
    - {key: big, label: A rich haul, steps: [{kind: track, who: shared, track: crew-coin, amount: 8}]}
    - {key: major, label: A fortune, steps: [{kind: track, who: shared, track: crew-coin, amount: 10}]}
    - {key: nothing, label: Nothing}
    mark:
    - {key: unknown, label: "They failed, or nobody knows who did it"}
    # 2 rep, and the difference between the Tiers.
    - {key: tier-0, label: Tier 0, steps: [&rep {kind: reckon, who: shared, track: rep, amount: 2, less_track: tier}]}
    - {key: tier-1, label: Tier 1, steps: [{<<: *rep, amount: 3}]}
    - {key: tier-2, label: Tier 2, steps: [{<<: *rep, amount: 4}]}
    - {key: tier-3, label: Tier 3, steps: [{<<: *rep, amount: 5}]}
    - {key: tier-4, label: Tier 4, steps: [{<<: *rep, amount: 6}]}
    - {key: tier-5, label: Tier 5, steps: [{<<: *rep, amount: 7}]}
    - {key: tier-6, label: Tier 6, steps: [{<<: *rep, amount: 8}]}
    tithe:
    - {key: untithed, label: "No"}
    - {key: tithe, label: They pay their tithe, steps: [{kind: reckon, who: shared, track: crew-coin, of_track: tier, amount: 1, times: -1, must_fit: true}]}
    grudges:
    - {key: nobody, label: "No"}
    - key: standing
      label: Change their standing
      steps: [{kind: progress-pick, progress: standing}, {kind: choose, options: shifts, text: "What did the crew do to it?"}]
    shifts:
    - {key: helped, label: They helped it, steps: [{kind: progress-mark, progress: standing}]}
    - {key: hurt, label: They hurt it, steps: [{kind: progress-mark, progress: standing, amount: -1}]}
    - {key: wounded, label: They hurt it badly, steps: [{kind: progress-mark, progress: standing, amount: -2}]}
- key: heat
  name: Then the Heat
  use: opened
  trigger: After the payoff
  start:
  - {kind: choose, options: noise, text: "How much noise did they make?"}
  - {kind: choose, options: worse, least: 0, most: 3, text: "Did anything make it worse?"}
  - {kind: reckon, who: shared, track: heat, of_track: war}
  - {kind: stop, move: downtime}
  lists:
    noise:
    - {key: quiet, label: Hardly a ripple}
    - {key: contained, label: Some people noticed, steps: [&heat-2 {kind: track, who: shared, track: heat, amount: 2}]}
    - {key: loud, label: The whole street woke, steps: [{kind: track, who: shared, track: heat, amount: 4}]}
    - {key: wild, label: The whole city is talking, steps: [{kind: track, who: shared, track: heat, amount: 6}]}
    worse:
    - {key: connected, label: The mark has powerful friends, steps: [&heat-1 {kind: track, who: shared, track: heat}]}
    - {key: hostile, label: It was on an enemy's turf, steps: [*heat-1]}
    - {key: killing, label: Someone died, steps: [*heat-2]}
- key: downtime
  name: Downtime
  use: opened
  trigger: After the heat
  start:
  - {kind: expire, until: downtime}
  - {kind: reckon, who: everyone, track: activities, amount: 2, less_track: war}
  - {kind: reckon, who: everyone, track: craving, of_track: trauma}
  - {kind: choose, options: lair, unasked: true}
  - {kind: stop, move: entanglement}
  lists:
    lair: &lair
    - key: vault
      label: A vault holds it
      steps:
      - {kind: thing, who: shared, handling: need, item: vault}
      - {kind: need, track: crew-coin, ceiling: 16}
    - key: strongroom
      label: A strongroom holds it
      steps:
      - {kind: thing, who: shared, handling: need, item: strongroom}
      - {kind: need, track: crew-coin, ceiling: 8}
    - key: too-much
      label: The lair can't hold it
      steps:
      - {kind: need, track: crew-coin, floor: 5}
      - {kind: note, text: "The crew has more coin than its lair holds. Spend the rest, or share it out, before the next score."}
      - {kind: offer, who: everyone, move: share-out, text: "The lair can't hold all the coin. Take a share?"}
    - {key: fits, label: The lair holds it}
- key: end-downtime
  name: End Downtime
  use: gm
  group: Downtime
  trigger: When everyone has had their activities
  how_to: Whoever hasn't indulged their vice takes stress equal to their trauma. The lair holds 4 coin without a strongroom, and the rest must be spent or shared out.
  start:
  - {kind: choose, who: everyone, options: vice, unasked: true}
  - {kind: track, who: everyone, track: activities, change: to, amount: 0}
  - {kind: expire, until: scene}
  - {kind: choose, options: lair, unasked: true}
  - {kind: note, text: "The factions have been busy too: tick their clocks."}
  lists:
    lair: *lair
    vice:
    - {key: sated, label: Sated, steps: [{kind: spend, modifier: sated}, &no-craving {kind: track, track: craving, change: to, amount: 0}]}
    - {key: craving, label: Craving, steps: [{kind: reckon, track: stress, of_track: craving}, *no-craving]}

# Activities
- key: indulge-vice
  name: Indulge Your Vice
  group: Downtime
  trigger: When you lose yourself in your vice
  how_to: Roll your lowest attribute, and clear as much stress as the die shows. If that is more than you have, you overindulge.
  start:
  - {kind: write, text: "Where do you go, and what do you do?"}
  - &activity {kind: pay, track: activities, or_else: [coin, crew-coin, rep], text: "You have no free activity left. How do you pay for this one?"}
  - {kind: roll, rating: lowest, of: [insight, prowess, resolve]}
  - *no-craving
  - {kind: reckon, track: stress, number_from: total, times: -1, if_over: overindulge}
  outcomes:
  - {key: success, text: The world goes away.}
  - {key: mixed, text: The knot loosens.}
  - {key: miss, text: It takes the edge off., usual_miss: false}
- key: overindulge
  name: Overindulge
  use: opened
  trigger: When your vice clears more stress than you had
  start: [{kind: choose, options: folly, text: "You go too far. How?"}]
  lists:
    folly:
    - {key: trouble, label: Trouble follows you home, steps: [{kind: stop, move: entanglement}]}
    - {key: brag, label: You tell the whole room what you did, steps: [*heat-2]}
    - {key: lost, label: "You vanish for weeks, and play someone else until you come back healed", steps: [{kind: injure, field: harm, amount: -3}]}
    - {key: cut-off, label: "You are thrown out for good, and must find somewhere new"}
- key: long-project
  name: Work on a Project
  group: Downtime
  trigger: When you put time into something that takes many nights
  how_to: For a new one, the GM says how many segments it has.
  start:
  - {kind: write, text: "What do you do to move it on?"}
  - {kind: progress-pick, progress: projects, or_begin: true}
  - *activity
  - {kind: roll, rating: chosen}
  outcomes:
  - {key: critical, top_faces: 2, text: It leaps ahead., steps: [{kind: progress-mark, progress: projects, amount: 5}]}
  - {key: success, text: It goes well., steps: [{kind: progress-mark, progress: projects, amount: 3}]}
  - {key: mixed, text: It comes along., steps: [{kind: progress-mark, progress: projects, amount: 2}]}
  - {key: miss, text: It inches on., usual_miss: false, steps: [{kind: progress-mark, progress: projects}]}
- key: finish-project
  name: A Project Is Finished
  use: opened
  trigger: When a project's last segment is filled
  start: [{kind: progress-end, progress: projects, text: finished}]
- key: reduce-heat
  name: Reduce Heat
  group: Downtime
  trigger: When you throw the law off the scent
  start:
  - {kind: write, text: "How?"}
  - *activity
  - {kind: roll, rating: chosen}
  outcomes:
  - {key: critical, top_faces: 2, text: They are hunting someone else now., steps: [{kind: track, who: shared, track: heat, amount: -5}]}
  - {key: success, text: The trail goes cold., steps: [{kind: track, who: shared, track: heat, amount: -3}]}
  - {key: mixed, text: A witness thinks again., steps: [{kind: track, who: shared, track: heat, amount: -2}]}
  - {key: miss, text: It helps a little., usual_miss: false, steps: [{kind: track, who: shared, track: heat, amount: -1}]}
- key: train
  name: Train
  group: Downtime
  trigger: When you practise or study
  how_to: Mark 1 XP, or 2 if the crew has that training. Each track can be trained once each downtime.
  start: [{kind: choose, options: subjects}]
  lists:
    subjects:
    - {key: insight, label: Insight, steps: [{kind: once, text: Insight, until: downtime}, *activity, {kind: choose, options: insight, unasked: true}]}
    - {key: prowess, label: Prowess, steps: [{kind: once, text: Prowess, until: downtime}, *activity, {kind: choose, options: prowess, unasked: true}]}
    - {key: resolve, label: Resolve, steps: [{kind: once, text: Resolve, until: downtime}, *activity, {kind: choose, options: resolve, unasked: true}]}
    - {key: playbook, label: Playbook, steps: [{kind: once, text: Playbook, until: downtime}, *activity, {kind: choose, options: playbook, unasked: true}]}
    insight:
    - {key: taught, label: With the crew's training, steps: [{kind: thing, who: shared, handling: need, item: insight-training}, {kind: track, track: insight-xp, amount: 2}]}
    - {key: alone, label: Without, steps: [{kind: track, track: insight-xp}]}
    prowess:
    - {key: taught, label: With the crew's training, steps: [{kind: thing, who: shared, handling: need, item: prowess-training}, {kind: track, track: prowess-xp, amount: 2}]}
    - {key: alone, label: Without, steps: [{kind: track, track: prowess-xp}]}
    resolve:
    - {key: taught, label: With the crew's training, steps: [{kind: thing, who: shared, handling: need, item: resolve-training}, {kind: track, track: resolve-xp, amount: 2}]}
    - {key: alone, label: Without, steps: [{kind: track, track: resolve-xp}]}
    playbook:
    - {key: taught, label: With the crew's training, steps: [{kind: thing, who: shared, handling: need, item: playbook-training}, {kind: track, track: xp, amount: 2}]}
    - {key: alone, label: Without, steps: [{kind: track, track: xp}]}
- key: acquire-asset
  name: Acquire an Asset
  group: Downtime
  trigger: When you borrow or hire a thing, a boat, a gang or a service for one job
  how_to: Roll the crew's Tier for its quality. The GM may say that nothing below a certain quality will do.
  start:
  - {kind: choose, options: terms, least: 0, most: 2, text: "Is either of these so?"}
  - *activity
  - {kind: roll, rating: track, track: tier}
  - {kind: write, field: assets, text: "What did you get, and of what quality?"}
  outcomes:
  - key: critical
    top_faces: 2
    text: Its quality is the crew's Tier +2.
    steps: [{kind: choose, options: finer, optional: true, text: "Pay for better still?"}]
  - {key: success, text: Its quality is the crew's Tier +1.}
  - {key: mixed, text: Its quality is the crew's Tier.}
  - {key: miss, text: Its quality is the crew's Tier −1., usual_miss: false}
  lists:
    terms:
    - {key: again, label: You have had it before, steps: [{kind: bonus, text: Had it before}]}
    - {key: restricted, label: "It is a poison, a bomb or the like", steps: [*heat-2]}
    finer:
    - {key: plus-3, label: Tier +3, steps: [{kind: pay, or_else: [coin, crew-coin], amount: 2}]}
    - {key: plus-4, label: Tier +4, steps: [{kind: pay, or_else: [coin, crew-coin], amount: 4}]}
- key: a-friend-helps
  name: A Friend Helps
  use: hook
  trigger: When a friend or a contact lends a hand, take +1d
  hooks_onto: [indulge-vice, long-project, reduce-heat, acquire-asset, recover]
  start: [{kind: bonus, text: A friend helps}]
- key: spend-coin
  name: Spend Coin
  use: help
  helps: self
  once_per_helper: false
  trigger: When you pay to make an activity go better
  how_to: Each coin raises the result by one level, up to a critical.
  house: Coin can't improve a vice roll, which reads the die and has no levels.
  hooks_onto: [long-project, reduce-heat, acquire-asset, recover]
  start: [{kind: pay, track: coin, or_else: [crew-coin]}, {kind: shift_result}]
