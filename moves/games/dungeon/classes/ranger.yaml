playbooks:
- key: ranger
  label: Ranger
  text: You can follow anything anywhere, and you never do it alone. The animal is the sociable one.
  stat_lines: [{dex: 2, str: 2}, {dex: 2, int: 2}]
  start_numbers: [0, 0, -1]
  maxima: {hp: 10}
  damage: d8

tracks:
- <<: &companion {comes_with: [ranger, companion], section: Companion}
  key: vigour
  label: Vigour
  start: 3
  most: 3
  own_most: true
  pips: 3
  refills: camp
  at_a_glance: false
- {<<: *companion, key: training, label: Training, start: 1, most: 3, at_a_glance: false}

fields:
- {<<: *companion, key: companion-name, label: Answers to}
- {<<: *companion, key: companion-kind, label: Animal}

tie_kinds:
- {key: quarry, label: Quarry, form: "yes", bonus: 1, hint: A Ranger has +1 on rolls aimed at their quarry.}

moves:
- key: new-ranger
  name: A new Ranger
  use: creation
  playbook: ranger
  start:
  - {kind: choose, options: arms, text: "How do you hunt?"}
  - {kind: thing, item: pack}
  - {kind: pick_character, among: pcs, text: "Whom does your companion like better than you?"}
  - {kind: tie, tie: bond}
  lists:
    arms:
    - {key: longbow, label: From afar, price: a longbow with +1 damage, steps: [{kind: thing, item: longbow}]}
    - key: spear
      label: Up close
      price: a spear and leathers
      steps: [{kind: thing, item: spear}, {kind: thing, item: leather}]

- <<: &starting {playbook: ranger, group: Ranger, house: The whole move is ours.}
  key: companion
  name: Animal Companion
  use: trait
  trigger: An animal travels with you, and has its own Training and Vigour
  how_to: With no Vigour it can do nothing for you. Its Vigour comes back at camp.
  start:
  - {kind: learn, moves: [send-your-companion]}
  - {kind: choose, options: animal, text: "What is your companion?"}
  - {kind: write, text: "What does it answer to?", field: companion-name, required: true, starters: [Biscuit, Ash, Your Majesty, Trouble, Nothing at all]}
  lists:
    animal:
    - key: hound
      label: A hound
      price: +1 Training
      steps: [{kind: fill, field: companion-kind, text: Hound}, &trained {kind: track, track: training}]
    - key: falcon
      label: A falcon
      price: +1 Training, and it flies
      steps:
      - {kind: fill, field: companion-kind, text: Falcon}
      - *trained
      - {kind: track, track: vigour, change: maximum, amount: -1}
    - key: bear
      label: A bear
      steps:
      - {kind: fill, field: companion-kind, text: Bear}
      - {kind: track, track: vigour, change: maximum, amount: 2}
      - &rested {kind: track, track: vigour, change: full}

- <<: *starting
  key: send-your-companion
  name: Send Your Companion
  trigger: When you send your companion to scout, fetch or harry
  how_to: Roll with its Training.
  requires: companion
  needs_track: vigour
  needs_at_least: 1
  start: [{kind: write, text: "What is its task?"}, {kind: roll, rating: track, track: training}]
  hit: [{kind: modifier, modifier: edge}]
  outcomes:
  - {key: success, text: "It does the job, and is smug about it."}
  - {key: mixed, text: "It does the job, and limps back.", steps: [&hurt {kind: track, track: vigour, amount: -1}]}
  - {key: miss, text: It is in trouble out there., steps: [*hurt]}

- <<: *starting
  key: follow-the-trail
  name: Follow the Trail
  use: hook
  trigger: When you Unearth Secrets from tracks and spoor, roll with +1, and on 7+ the party has a lead
  hooks_onto: [unearth-secrets]
  start: [{kind: bonus, text: the trail}]
  hit: [{kind: modifier, who: table, modifier: lead}]

- <<: &learned {<<: *starting, taken: true}
  key: pack-tactics
  name: Pack Tactics
  use: hook
  trigger: When you Trade Blows beside your companion, deal 1d6 more on 7+, and it loses 1 Vigour short of 10+
  requires: companion
  needs_track: vigour
  needs_at_least: 1
  hooks_onto: [trade-blows]
  hit: [{kind: damage, dice: 1d6}]
  outcomes: [{key: mixed, steps: [*hurt]}, {key: miss, steps: [*hurt]}]

- <<: *learned
  key: old-friends
  name: Old Friends
  use: trait
  trigger: Your companion has +1 Training and +1 Vigour
  requires: companion
  start: [*trained, {kind: track, track: vigour, change: maximum}, *rested]

- <<: *learned
  key: warning-growl
  name: Warning Growl
  use: help
  helps: self
  trigger: When your dice have landed, your companion can spend 2 Vigour for you to roll them again
  requires: companion
  start: [{kind: track, track: vigour, amount: -2, must_fit: true}, {kind: reroll}]

- <<: *learned
  key: mark-your-quarry
  name: Mark Your Quarry
  trigger: When you study a foe and swear to bring it down, you have +1 on rolls aimed at it
  how_to: Once between camps.
  uses: 1
  uses_return: camp
  start: [{kind: pick_character, among: npcs, text: "Which foe?"}, {kind: tie, tie: quarry}]

- <<: *learned
  key: called-shot
  name: Called Shot
  trigger: When you shoot a foe who doesn't know that you are there
  start: [{kind: pick_character, among: npcs, optional: true, text: Foe}, {kind: roll, stat: dex}]
  outcomes:
  - {key: success, text: Just where you meant., steps: [{kind: choose, options: spot}, {kind: damage, most_if: heart}]}
  - {key: mixed, text: "You hit, and they see where it came from.", steps: [{kind: damage}]}
  - {key: miss, text: You weren't the only one lying in wait.}
  lists:
    spot:
    - {key: heart, label: The heart, price: deal maximum damage}
    - {key: leg, label: The leg, price: the others gain an edge, steps: [{kind: modifier, who: others, modifier: edge}]}

- <<: *learned
  key: hidden-ways
  name: Hidden Ways
  use: hook
  always: true
  trigger: When you lead a journey, you can take a short cut that is as quick as fast and as safe as slow
  hooks_onto: [perilous-journey]
  lists:
    pace:
    - {key: short-cut, label: By a short cut, steps: [{kind: bonus, amount: 2, text: a short cut}]}

- <<: *learned
  key: part-of-the-scenery
  name: Part of the Scenery
  use: hook
  trigger: When you Sneak Past out of doors, roll with adv
  hooks_onto: [sneak-past]
  start: [{kind: bonus, effect: adv, text: natural cover}]

- <<: *learned
  key: field-dressing
  name: Field Dressing
  trigger: When you patch someone up with moss and thread, they heal 1d6
  how_to: Twice between camps.
  uses: 2
  uses_return: camp
  start: [{kind: pick_character, self_too: true, text: "Whom?"}, {kind: damage, dice: 1d6, heals: true}]

- <<: *learned
  key: second-arrow
  name: Second Arrow
  use: hook
  always: true
  trigger: When you roll 12+ to Trade Blows or on a Called Shot, deal your damage twice
  least_level: 6
  hooks_onto: [trade-blows, called-shot]
  outcomes: [{key: critical, text: Another is already on its way., steps: [{kind: damage}]}]
