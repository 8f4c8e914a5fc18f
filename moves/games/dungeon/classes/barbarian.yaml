playbooks:
- key: barbarian
  label: Barbarian
  text: You came from far away with a great hunger. The worse you are hurt, the harder you hit.
  stat_lines: [{str: 2, wis: 2}, {str: 2, cha: 2}]
  start_numbers: [0, 0, -1]
  maxima: {hp: 12}
  damage: d10

conditions:
- key: scarred
  label: Scarred
  hint: "Outburst: show them what made you this way"
  amount: -1
  moves: [sneak-past, sense-motive]
  comes_with: [scar-tissue]

fields:
- {key: appetite, label: Appetite, comes_with: [barbarian, great-appetite]}

moves:
- key: new-barbarian
  name: A new Barbarian
  use: creation
  playbook: barbarian
  start:
  - kind: write
    text: "What can you never get enough of?"
    field: appetite
    starters: [Feasting, Glory, Gold, A worthy opponent, Sights that nobody at home would believe]
  - {kind: choose, options: arms, text: "What did you bring from home?"}
  - {kind: thing, item: pack}
  - {kind: thing, item: brandy}
  - {kind: pick_character, among: pcs, text: "Who stood their ground when you lost your temper?"}
  - {kind: tie, tie: bond}
  lists:
    arms:
    - {key: axe, label: A greataxe, price: +1 damage, steps: [{kind: thing, item: greataxe}]}
    - key: spear
      label: A spear and leathers
      price: armour 1
      steps: [{kind: thing, item: spear}, {kind: thing, item: leather}]

- <<: &starting {playbook: barbarian, group: Barbarian, house: The whole move is ours.}
  key: blood-up
  name: Blood Up
  use: trait
  trigger: When you are under half your HP, you deal +1d6 damage
  needs_track: hp
  needs_below_half: true
  damage: +1d6

- <<: *starting
  key: great-appetite
  name: Great Appetite
  trigger: When you indulge your appetite at a bad moment
  how_to: Once between camps. It does you good, and the GM says who noticed.
  uses: 1
  uses_return: camp
  start:
  - {kind: choose, options: relief}
  - {kind: remind, text: say who noticed}
  lists:
    relief:
    - {key: heart, label: It lifts your heart, steps: [{kind: condition, action: clear}]}
    - {key: body, label: It restores your body, price: heal 1d6, steps: [{kind: damage, who: self, dice: 1d6, heals: true}]}

- <<: *starting
  key: smash
  name: Smash
  trigger: When you go through something instead of around it
  start: [{kind: write, text: "What is in your way?"}, {kind: roll, stat: str}]
  outcomes:
  - {key: success, text: "It gives way, and whoever is behind it isn't ready.", steps: [{kind: modifier, modifier: edge}]}
  - {key: mixed, text: It gives way in the end., steps: [{kind: choose, options: price}]}
  - {key: miss, text: It was holding something up.}
  lists:
    price:
    - {key: splinters, label: So does some of you, steps: [{kind: track, track: hp, amount: -1, dice: 1d4}]}
    - {key: din, label: Everything here heard that, steps: [{kind: remind, text: something comes to look}]}

- <<: &learned {<<: *starting, taken: true}
  key: hide-like-leather
  name: Hide Like Leather
  use: trait
  trigger: You have +1 armour, even in the bath
  armour: 1

- <<: *learned
  key: mountain
  name: Built Like a Mountain
  use: trait
  trigger: You have +3 maximum HP
  how_to: They count toward the 10 by which it can rise.
  start: [{kind: track, track: hp, change: maximum, amount: 3, most_gain: 10}, {kind: track, track: hp, amount: 3}]

- <<: *learned
  key: scar-tissue
  name: Scar Tissue
  use: trait
  trigger: You have a sixth Condition, Scarred, so it takes more to push you to your limit
  how_to: Scarred gives −1 to Sneak Past and Sense Motive.

- <<: *learned
  key: too-angry-to-fall
  name: Too Angry to Fall
  trigger: When you are under half your HP and let the rage in
  how_to: Once between camps. Mark Angry, and heal 1d10.
  needs_track: hp
  needs_below_half: true
  uses: 1
  uses_return: camp
  start: [{kind: condition, condition: angry}, {kind: damage, who: self, dice: 1d10, heals: true}]

- <<: *learned
  key: loom
  name: Loom
  trigger: When you stand very close to someone and say nothing
  start: [{kind: pick_character, among: npcs, optional: true, text: "Over whom?"}, {kind: roll, stat: str}]
  hit: [{kind: modifier, who: others, modifier: edge}]
  outcomes:
  - {key: success, text: They find your friends very reasonable.}
  - {key: mixed, text: "They give way, and won't forget it.", steps: [{kind: remind, text: they will be back with friends}]}
  - {key: miss, text: They know someone bigger.}

- <<: *learned
  key: reckless-swing
  name: Reckless Swing
  use: hook
  trigger: When you Trade Blows with no thought of defence, lose 1d4 HP and roll with adv
  hooks_onto: [trade-blows]
  start:
  - {kind: track, track: hp, amount: -1, dice: 1d4}
  - {kind: bonus, effect: adv, text: Reckless Swing}

- <<: *learned
  key: cleave
  name: Cleave
  use: hook
  always: true
  trigger: When you roll 12+ to Trade Blows, deal 1d8 more, and scatter whoever stands near
  hooks_onto: [trade-blows]
  outcomes: [{key: critical, text: The blow keeps going., steps: [{kind: damage, dice: 1d8}]}]

- <<: *learned
  key: the-hard-way
  name: The Hard Way
  use: hook
  always: true
  trigger: When you miss as you Defy Danger, mark 1 more XP
  hooks_onto: [defy-danger]
  outcomes: [{key: miss, steps: [{kind: track, track: xp}]}]

- <<: *learned
  key: not-today
  name: Not Today
  use: hook
  always: true
  trigger: When you Face Death, roll with +2
  hooks_onto: [face-death]
  start: [{kind: bonus, amount: 2, text: Not Today}]

- <<: *learned
  key: red-mist
  name: Red Mist
  use: trait
  trigger: When you are under half your HP, you deal +1d10 damage and have +1 armour
  least_level: 6
  replaces: blood-up
  needs_track: hp
  needs_below_half: true
  damage: +1d10
  armour: 1
