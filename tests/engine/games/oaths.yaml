key: oaths
name: Oaths
dice: 1d6 vs 2d10
start_numbers: [2, 1]
stats:
- {key: nerve, label: Nerve}
- {key: craft, label: Craft}
tracks:
- {key: xp, label: XP}
ranks:
- {key: light, label: Light, mark: 12, reward: 1}
- {key: heavy, label: Heavy, mark: 8, reward: 4}
- {key: crushing, label: Crushing, mark: 1, reward: 8}
- {key: short, label: Short, boxes: 4}
- {key: long, label: Long, boxes: 8}
progress_lists:
- {key: quests, label: Quests, ticks: 4, ranks: [light, heavy, crushing], sharable: true}
- {key: works, label: Works, ranks: [short, long], when_full: unveil}
- {key: favour, label: Favour, least: -3, boxes: 3, always: [The Ferrymen, Bell/Ringers]}
- key: renown
  label: Renown
  ticks: 4
  always: [Deeds, Friendships]
  closed: true
  track: xp
  earns: 2
  starts_over: true
  earns_again: 1
moves:
- key: swear
  name: Swear
  trigger: When you give your word.
  start:
  - {kind: progress-begin, progress: quests, text: "What do you swear?"}
- key: press-on
  name: Press on
  trigger: When you get closer to keeping your word.
  start:
  - {kind: progress-mark, progress: quests}
- key: make-good
  name: Make good
  trigger: When you believe that your word is kept.
  dice: score vs 2d10
  start:
  - {kind: progress-pick, progress: quests, score: true}
  - {kind: roll, rating: picked, flat: true}
  outcomes:
  - key: success
    steps:
    - {kind: progress-end, progress: quests, text: kept}
    - {kind: progress-reward, progress: quests, onto: renown, onto_named: Deeds}
  - key: mixed
    steps:
    - {kind: progress-reward, progress: quests, track: xp, lower: 1}
    - {kind: progress-end, progress: quests}
    - {kind: progress-begin, progress: quests, rank: light, text: "What is left to do?"}
  - key: miss
    steps:
    - {kind: choose, options: after}
  lists:
    after:
    - key: again
      label: Begin again
      steps:
      - {kind: progress-mark, progress: quests, counted_in: left, amount: 1}
      - {kind: progress-rank, progress: quests}
    - key: falter
      label: Lose ground
      steps:
      - {kind: progress-mark, progress: quests, counted_in: boxes, amount: -1, dice: 2d10kl1}
    - key: quit
      label: Give up
      steps:
      - {kind: stop, move: renege}
- key: renege
  name: Renege
  trigger: When you go back on your word.
  start:
  - {kind: progress-end, progress: quests, text: broken}
- key: labour
  name: Labour
  trigger: When you spend a season on a work.
  start:
  - {kind: progress-mark, progress: works, amount: 3, or_begin: true}
- key: unveil
  name: Unveil
  use: opened
  start:
  - {kind: progress-end, progress: works, text: finished}
- key: offend
  name: Offend
  trigger: When you cross a guild.
  start:
  - {kind: progress-mark, progress: favour, amount: -2}
- key: look-back
  name: Look back
  trigger: When you weigh what you have done.
  dice: score vs 2d10
  start:
  - {kind: progress-pick, progress: renown, named: Deeds, score: true}
  - {kind: roll, rating: picked, flat: true}
  outcomes:
  - {key: success, steps: [{kind: progress-mark, progress: renown, named: Friendships}]}
  - {key: mixed}
  - {key: miss}
samples:
- {name: Isk, stats: {nerve: 2, craft: 1}}
- {name: Maren, stats: {nerve: 1, craft: 2}}
