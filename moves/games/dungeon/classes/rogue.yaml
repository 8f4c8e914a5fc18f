playbooks:
- key: rogue
  label: Rogue
  text: You are very good at a few things, and most of them are crimes. For those, you roll bigger dice.
  stat_lines: [{dex: 2, int: 1}, {dex: 2, cha: 1}]
  start_numbers: [1, 0, -1]
  maxima: {hp: 8}
  damage: d8

fields:
- {key: skills, label: Skills, kind: things, use_label: practised, comes_with: [rogue, misspent-youth]}
- {key: wanted-for, label: Wanted for, comes_with: [rogue]}

items:
- {key: locks, label: Locks and traps, field: skills, text: Opening what was meant to stay shut}
- {key: shadows, label: Shadows, field: skills, text: Hiding and tailing}
- {key: climbing, label: Climbing, field: skills, text: "Walls, ropes and rooftops"}
- {key: sleight, label: Sleight of hand, field: skills, text: "Pockets, cards and sleeves"}
- {key: lies, label: Lies, field: skills, text: Cons and cover stories}
- {key: disguise, label: Disguise, field: skills, text: Other people's faces and handwriting}
- {key: streets, label: The streets, field: skills, text: "Who is who, and what they cost"}
- {key: appraisal, label: Appraisal, field: skills, text: What it is worth and where it is kept}

moves:
- key: new-rogue
  name: A new Rogue
  use: creation
  playbook: rogue
  start:
  - kind: write
    text: "What are you wanted for?"
    field: wanted-for
    starters: [Selling a bridge twice, The duke's other crown, Something that my twin did, Leaving the guild]
  - {kind: choose, options: arms, text: "What is under your cloak?"}
  - {kind: thing, item: dagger}
  - {kind: thing, item: pack}
  - {kind: pick_character, among: pcs, text: "Who knows your real name?"}
  - {kind: tie, tie: bond}
  lists:
    arms:
    - {key: rapier, label: A rapier, price: piercing, steps: [{kind: thing, item: rapier}]}
    - {key: fire-flask, label: A fire flask, price: "2d6 damage, once", steps: [{kind: thing, item: fire-flask}]}
    - {key: purse, label: Someone's purse, steps: [&loot {kind: track, track: treasure}]}

- <<: &source {playbook: rogue, group: Rogue}
  key: misspent-youth
  name: Misspent Youth
  use: trait
  trigger: You have three skills, and roll better dice for them
  house: The list of skills, and how many you have, are ours.
  start:
  - {kind: learn, moves: [skilled]}
  - {kind: thing, tag: skills, amount: 3, text: "What are your skills?"}

- <<: *source
  key: skilled
  name: Skilled
  use: hook
  trigger: When you use one of your skills, roll 1d8+1d6 in place of 2d6
  requires: misspent-youth
  dice: 1d8+1d6
  start: &has-a-skill [{kind: thing, handling: need, tag: skills}]

- <<: &starting {<<: *source, house: The whole move is ours.}
  key: backstab
  name: Backstab
  trigger: When you strike a foe who thinks that you are elsewhere
  start: [{kind: pick_character, among: npcs, optional: true, text: Foe}, {kind: roll, stat: dex}]
  hit: [{kind: damage}]
  outcomes:
  - {key: success, text: You find the gap., steps: [{kind: damage, dice: 1d6}]}
  - {key: mixed, text: "You hit, and are left in the open.", steps: [{kind: modifier, modifier: off-balance}]}
  - {key: miss, text: They turn round.}

- <<: &learned {<<: *starting, taken: true}
  key: past-master
  name: Past Master
  use: hook
  house: ""
  trigger: When you use one of your skills, roll 1d10+1d6 in place of 2d6
  replaces: skilled
  dice: 1d10+1d6
  start: *has-a-skill

- <<: *learned
  key: sidelines
  name: Sidelines
  use: trait
  trigger: You have two more skills
  requires: misspent-youth
  start: [{kind: thing, tag: skills, amount: 2, text: "Which skills?"}]

- <<: *learned
  key: devils-luck
  name: Devil's Luck
  use: help
  helps: self
  trigger: When your dice have landed, roll one of them again
  how_to: Twice between camps.
  uses: 2
  uses_return: camp
  start: [{kind: reroll, one_die: true}]

- <<: *learned
  key: light-fingers
  name: Light Fingers
  trigger: When you work a crowd that can afford it
  how_to: Once a game night.
  once_a_night: character
  start: [{kind: roll, stat: dex}]
  hit: [*loot]
  outcomes:
  - {key: success, text: They won't know until supper.}
  - {key: mixed, text: Someone remembers your face., steps: [{kind: modifier, modifier: suspicion}]}
  - {key: miss, text: That pocket was bait.}

- <<: *learned
  key: venom
  name: Venom
  use: hook
  trigger: When you Trade Blows or Backstab with a coated blade, deal 2d4 more on 7+
  how_to: You brew two doses at each camp.
  uses: 2
  uses_return: camp
  hooks_onto: [trade-blows, backstab]
  hit: [{kind: damage, dice: 2d4}]

- <<: *learned
  key: drop-the-loot
  name: Drop the Loot
  use: hook
  always: true
  trigger: When you roll 7–9 to Defy Danger, you can pay with 1 Treasure, and come away with an edge
  hooks_onto: [defy-danger]
  lists:
    price:
    - key: loot
      label: You scatter something shiny
      steps: [&pay {kind: track, track: treasure, amount: -1, must_fit: true}, {kind: modifier, modifier: edge}]

- <<: *learned
  key: never-here
  name: Never Here
  use: hook
  always: true
  trigger: When you roll 12+ to Sneak Past, everyone gains an edge
  hooks_onto: [sneak-past]
  outcomes:
  - {key: critical, text: You leave the way open behind you., steps: [{kind: modifier, who: everyone, modifier: edge}]}

- <<: *learned
  key: i-know-someone
  name: I Know Someone
  trigger: When you look up an old associate
  how_to: Once a game night.
  once_a_night: character
  start: [{kind: write, text: "Who, and what do you need?"}, {kind: roll, stat: cha}]
  hit: [{kind: modifier, who: table, modifier: lead}]
  outcomes:
  - {key: success, text: They owe you one.}
  - {key: mixed, text: You owe them one., steps: [{kind: choose, options: debt}]}
  - {key: miss, text: They remember it differently.}
  lists:
    debt:
    - {key: pay, label: Settle up now, steps: [*pay]}
    - {key: job, label: Take on a little job, steps: [{kind: write, who: gm, text: "What is the job?"}]}

- <<: *learned
  key: had-it-all-along
  name: Had It All Along
  trigger: When you reveal what you bought earlier, spend 1 Treasure and take any common item
  start: [*pay, {kind: thing, tag: common, text: "What was it?"}]

- <<: *learned
  key: all-part-of-the-plan
  name: All Part of the Plan
  use: help
  helps: self
  trigger: When you explain why you meant to do that, lift your result by one band
  how_to: Once a game night.
  least_level: 6
  once_a_night: character
  start: [{kind: shift_result}]
