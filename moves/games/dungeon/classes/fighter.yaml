playbooks:
- key: fighter
  label: Fighter
  text: You have one weapon like no other, and you stand where the blows fall thickest.
  stat_lines: [{str: 2, dex: 1}, {str: 1, dex: 2}]
  start_numbers: [1, 0, -1]
  maxima: {hp: 10}
  damage: d10

fields:
- {key: signature, label: Signature weapon, kind: things, use_label: in hand, comes_with: &armed [fighter, signature-weapon], section: The weapon}
- {key: weapon-name, label: What it is called, comes_with: *armed, section: The weapon}

items:
- {key: heirloom, label: Signature weapon, field: signature, slot: weapon, tags: [one of a kind]}
- {key: blade, label: blade, field: signature}
- {key: hammer, label: hammer, field: signature}
- {key: polearm, label: polearm, field: signature}
- {key: warbow, label: warbow, field: signature}
- {key: keen, label: keen, field: signature, damage: "+1"}
- {key: spiked, label: spiked, field: signature, piercing: true}
- {key: guarded, label: guarded, field: signature, armour: 1}
- {key: watchful, label: watchful, field: signature, text: It hums when enemies are near.}
- {key: burning, label: burning, field: signature, damage: +1d4, text: It lights the dark.}
- {key: warding, label: warding, field: signature, armour: 1, text: It can strike ghosts.}

moves:
- key: new-fighter
  name: A new Fighter
  use: creation
  playbook: fighter
  start:
  - {kind: choose, options: harness, text: "What keeps you alive?"}
  - {kind: thing, item: pack}
  - {kind: thing, item: bandages}
  - {kind: pick_character, among: pcs, text: "Who dragged you off a battlefield?"}
  - {kind: tie, tie: bond}
  lists:
    harness:
    - {key: mail, label: Mail, price: "armour 2, if you have STR +2", steps: [{kind: thing, item: mail}]}
    - key: shield
      label: Leathers and a shield
      price: armour 1, and a blow blocked
      steps: [{kind: thing, item: leather}, {kind: thing, item: shield}]

- <<: &starting {playbook: fighter, group: Fighter, house: The whole move is ours.}
  key: signature-weapon
  name: Signature Weapon
  use: trait
  trigger: You have a weapon of your own design, with two features
  start:
  - {kind: thing, item: heirloom}
  - {kind: choose, options: form, text: "What is your signature weapon?"}
  - {kind: choose, options: features, least: 2, most: 2, text: "What sets it apart?"}
  - {kind: write, text: "What is it called?", field: weapon-name, starters: [Last Word, Old Patience, The Argument, Grandmother]}
  lists:
    form:
    - {key: blade, label: A blade, steps: [{<<: &improve {kind: thing, handling: improve, tag: one of a kind}, item: blade}]}
    - {key: hammer, label: A hammer, steps: [{<<: *improve, item: hammer}]}
    - {key: polearm, label: A polearm, steps: [{<<: *improve, item: polearm}]}
    - {key: warbow, label: A warbow, steps: [{<<: *improve, item: warbow}]}
    features:
    - {key: keen, label: Keen, steps: [{<<: *improve, item: keen}]}
    - {key: spiked, label: Spiked, steps: [{<<: *improve, item: spiked}]}
    - {key: guarded, label: Guarded, steps: [{<<: *improve, item: guarded}]}
    - {key: watchful, label: Watchful, price: it hums when enemies are near, steps: [{<<: *improve, item: watchful}]}

- <<: *starting
  key: hold-the-line
  name: Hold the Line
  trigger: When you put yourself between a friend and harm
  start: [{kind: pick_character, among: pcs, text: "Whom do you cover?"}, {kind: roll, stat: str}]
  hit: [{kind: modifier, who: target, modifier: edge}]
  outcomes:
  - {key: success, text: Nothing gets past you.}
  - {key: mixed, text: You stop it with your body., steps: [{kind: damage, who: self, dice: 1d6}]}
  - {key: miss, text: That is where they wanted you.}

- <<: &learned {<<: *starting, taken: true}
  key: reforged
  name: Reforged
  use: trait
  trigger: Your signature weapon gains an uncanny feature
  requires: signature-weapon
  start: [{kind: choose, options: features, text: "What does it gain?"}]
  lists:
    features:
    - {key: burning, label: Burning, steps: [{<<: *improve, item: burning}]}
    - {key: warding, label: Warding, steps: [{<<: *improve, item: warding}]}

- <<: *learned
  key: two-steps-ahead
  name: Two Steps Ahead
  use: hook
  always: true
  trigger: When you roll 10+ to Trade Blows, you can pick one more
  hooks_onto: [trade-blows]
  extra_pick: edge

- <<: *learned
  key: riposte
  name: Riposte
  use: hook
  always: true
  trigger: When you roll 7–9 to Trade Blows, you can go off balance to strike again for 1d6
  hooks_onto: [trade-blows]
  lists:
    price:
    - key: riposte
      label: You overreach to strike again
      price: 1d6 more damage, and dis on your next roll
      steps: [{kind: damage, dice: 1d6}, {kind: modifier, modifier: off-balance}]

- <<: *learned
  key: second-wind
  name: Second Wind
  trigger: When you spit, grin and get back up, return to half your HP
  how_to: Once between camps.
  needs_track: hp
  needs_at_least: 1
  needs_below_half: true
  uses: 1
  uses_return: camp
  start: [{kind: track, track: hp, change: half}]

- <<: *learned
  key: roll-with-it
  name: Roll with It
  use: trait
  trigger: You know how to take a blow, and have +1 armour
  armour: 1

- <<: *learned
  key: drillmaster
  name: Drillmaster
  use: hook
  always: true
  trigger: When you Aid a PC in a fight, you can do it with a well-timed shout, at no cost
  hooks_onto: [aid-a-pc]
  lists:
    price:
    - {key: shout, label: You call it from where you stand, price: "in a fight, nothing"}

- <<: *learned
  key: shield-wall
  name: Shield Wall
  use: help
  trigger: When a friend beside you has rolled, spend your shield's use to add 3
  start: [{kind: thing, handling: use, item: shield}, {kind: add_to_roll, amount: 3}]

- <<: *learned
  key: read-the-stance
  name: Read the Stance
  use: hook
  trigger: When you size up someone who is armed, Sense Motive with STR, and on 7+ gain an edge
  hooks_onto: [sense-motive]
  hook_stat: str
  hit: [{kind: modifier, modifier: edge}]

- <<: *learned
  key: reputation
  name: They Know That Weapon
  use: hook
  trigger: When you Hold the Line with your signature weapon in hand, roll with adv
  requires: signature-weapon
  hooks_onto: [hold-the-line]
  start:
  - {kind: thing, handling: need, item: heirloom}
  - {kind: bonus, effect: adv, text: your weapon's name}

- <<: *learned
  key: weapon-master
  name: Weapon Master
  use: trait
  trigger: Your damage die is a d12
  least_level: 6
  damage: d12
