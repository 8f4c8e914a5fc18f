playbooks:
- key: cleric
  label: Cleric
  text: A god answers when you call, and keeps count. You mend the living and send the dead back.
  stat_lines: [{wis: 2, str: 1}, {wis: 2, cha: 1}]
  start_numbers: [1, 0, -1]
  maxima: {hp: 8}
  damage: d6

tracks:
- key: standing
  label: Standing
  start: 2
  most: 5
  at_a_glance: false
  comes_with: &faithful [cleric, divine-magic]
  section: Faith
  house: Standing stops at 5, and at 0 it can't pay for a spell.

fields:
- {key: deity, label: Deity, comes_with: *faithful, section: Faith}

modifiers:
- {key: blessed, label: Blessed, once: false, stacks: false, until: scene}

moves:
- key: new-cleric
  name: A new Cleric
  use: creation
  playbook: cleric
  start:
  - {kind: choose, options: calling, text: "How did you serve your temple?"}
  - {kind: thing, item: pack}
  - {kind: pick_character, among: pcs, text: "Whom has your deity told you to watch over?"}
  - {kind: tie, tie: bond}
  lists:
    calling:
    - key: guard
      label: At its gate
      price: a mace and a shield
      steps: [{kind: thing, item: mace}, {kind: thing, item: shield}]
    - key: nurse
      label: In its sickroom
      price: a staff, bandages and a healing draught
      steps: [{kind: thing, item: staff}, {kind: thing, item: bandages}, {kind: thing, item: draught}]

- <<: &source {playbook: cleric, group: Cleric}
  key: divine-magic
  name: Divine Magic
  use: trait
  trigger: Your deity is a source of magic, and its Casting Stat is WIS
  start:
  - {kind: fill, field: magic, text: Divine}
  - {kind: learn, moves: [divine-due, devotions], amount: 2}
  - kind: write
    text: "Whom do you worship?"
    field: deity
    required: true
    starters: [The Keeper of the Last Door, The Mother of Harvests, The Drowned Judge, The Lamp in the Window]

- <<: *source
  key: divine-due
  name: The Deity's Due
  use: hook
  always: true
  trigger: When a divine spell takes its due, your Standing drops by 1
  how_to: It comes with Divine Magic.
  requires: divine-magic
  hooks_onto: [cast-a-spell]
  hook_entry: Divine
  lists:
    price:
    - key: source
      label: Your source takes its due
      steps:
      - &standing {kind: track, track: standing, amount: -1, must_fit: true}
  needs_field: magic

- <<: &starting {<<: *source, house: The whole move is ours.}
  key: devotions
  name: Devotions
  trigger: When you go out of your way to do your deity's work
  how_to: Once between camps. The GM speaks for the deity.
  requires: divine-magic
  uses: 1
  uses_return: camp
  start:
  - {kind: write, text: "What do you do in their name?"}
  - {kind: choose, who: gm, options: answer, text: "How is it received?"}
  lists:
    answer:
    - {key: pleased, label: The deity is pleased, steps: [{kind: track, track: standing}]}
    - {key: moved, label: "It cost them dearly, and the deity is moved", steps: [{kind: track, track: standing, amount: 2}]}

- <<: &learned {<<: *starting, taken: true}
  key: healing-hands
  name: Healing Hands
  use: hook
  early: true
  trigger: When you Cast a Spell only to heal, its mag counts as 1 lower against your Casting Stat
  how_to: It still heals by its full mag.
  hooks_onto: [cast-a-spell]
  start: [{kind: ease}]
  lists:
    effect: [{key: damage, label: No damage, price: this spell only heals}]

- <<: *learned
  key: turn-the-dead
  name: Turn the Dead
  trigger: When you raise your holy sign against what should be buried
  start: [{kind: pick_character, among: npcs, optional: true, text: Foe}, {kind: roll, stat: wis}]
  outcomes:
  - {key: success, text: "They burn, and flee.", steps: [{kind: damage, dice: 2d6}]}
  - {key: mixed, text: They keep back for as long as you stand still., steps: [{kind: damage, dice: 1d6}]}
  - {key: miss, text: They remember your god without love.}

- <<: *learned
  key: bless
  name: Bless
  trigger: When you bless a friend, spend 1 Standing and they have +1 to every roll this scene
  requires: divine-magic
  start:
  - {kind: pick_character, among: pcs, text: "Whom?"}
  - *standing
  - {kind: modifier, who: target, modifier: blessed}

- <<: *learned
  key: intercession
  name: Intercession
  use: help
  trigger: When a friend's dice have landed, spend 1 Standing to roll one of them again
  requires: divine-magic
  start: [*standing, {kind: reroll, one_die: true}]

- <<: *learned
  key: bear-their-wounds
  name: Bear Their Wounds
  trigger: When you take a friend's pain into yourself, lose 3 HP and they heal 1d6+3
  uses: 2
  uses_return: camp
  start:
  - {kind: pick_character, among: pcs, text: "Whose?"}
  - {kind: track, track: hp, amount: -3, must_fit: true}
  - {kind: damage, dice: 1d6+3, heals: true}

- <<: *learned
  key: armour-of-faith
  name: Armour of Faith
  use: trait
  trigger: When your Standing is 3 or more, you have +2 armour
  requires: divine-magic
  needs_track: standing
  needs_at_least: 3
  armour: 2

- <<: *learned
  key: augury
  name: Augury
  trigger: When you ask your deity what lies down a path
  how_to: Once between camps. Roll with your Standing.
  requires: divine-magic
  uses: 1
  uses_return: camp
  start: [{kind: write, text: "What do you ask?"}, {kind: roll, rating: track, track: standing}]
  hit:
  - {kind: modifier, who: table, modifier: lead}
  - {kind: write, who: gm, text: Give them a sign}
  outcomes:
  - {key: success, text: The sign is plain.}
  - {key: mixed, text: "There is a sign, and a sigh.", steps: [{kind: track, track: standing, amount: -1}]}
  - {key: miss, text: Something else answers.}

- <<: *learned
  key: favoured
  name: Favoured
  use: hook
  always: true
  trigger: When you roll 12+ on a divine spell, gain 1 Standing
  requires: divine-magic
  hooks_onto: [cast-a-spell]
  hook_entry: Divine
  outcomes: [{key: critical, text: Your deity is proud., steps: [{kind: track, track: standing}]}]

- <<: *learned
  key: absolution
  name: Absolution
  trigger: When you hear a friend's confession, spend 2 Standing and they clear a locked Condition
  requires: divine-magic
  least_level: 6
  start:
  - {kind: pick_character, among: pcs, text: "Whose?"}
  - {kind: track, track: standing, amount: -2, must_fit: true}
  - {kind: condition, who: target, action: unlock}
