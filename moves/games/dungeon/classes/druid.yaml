playbooks:
- key: druid
  label: Druid
  text: The wild lends you its shapes. You go on four legs, on wings, or not at all.
  stat_lines: [{wis: 2, dex: 2}, {wis: 2, cha: 2}]
  start_numbers: [0, 0, -1]
  maxima: {hp: 8}
  damage: d6

tracks:
- {key: wildness, label: Wildness, start: 3, most: 3, own_most: true, pips: 3, refills: camp, comes_with: &shifters [druid, second-skins], section: The wild}
- {key: accord, label: Accord, most: 3, at_a_glance: false, comes_with: [green-magic], section: The wild}

fields:
- {key: homeland, label: Your land, comes_with: [druid], section: The wild}
- {key: shapes, label: Shapes, kind: things, use_label: worn, comes_with: *shifters, section: The wild}
- {key: favours, label: Favours owed, kind: long, comes_with: [green-magic], section: The wild}

items:
- {<<: &shape {field: shapes, slot: shape}, key: bear, label: Bear, damage: d10, tags: [mighty, beast]}
- {<<: *shape, key: boar, label: Boar, damage: d8, armour: 1, tags: [tireless, beast]}
- {<<: *shape, key: wolf, label: Wolf, damage: d8, tags: [swift, keen-nosed, beast]}
- {<<: *shape, key: adder, label: Adder, damage: d6, piercing: true, tags: [slender, beast]}
- {<<: *shape, key: hawk, label: Hawk, damage: d4, tags: [flying, sharp-eyed, beast]}
- {<<: *shape, key: otter, label: Otter, damage: d4, tags: [swimming, nimble, beast]}
- {<<: *shape, key: mammoth, label: Mammoth, damage: d12, armour: 2, tags: [huge]}

moves:
- key: new-druid
  name: A new Druid
  use: creation
  playbook: druid
  start:
  - kind: write
    text: "Which land claims you?"
    field: homeland
    starters: [The salt marshes, The old pine forest, The high moors, The river delta, The burnt hills]
  - {kind: choose, options: arms, text: "What do you carry when you have hands?"}
  - {kind: thing, item: bandages}
  - {kind: pick_character, among: pcs, text: "Who once fed you, taking you for an animal?"}
  - {kind: tie, tie: bond}
  lists:
    arms:
    - {key: staff, label: A staff, steps: [{kind: thing, item: staff}]}
    - {key: spear, label: A spear, steps: [{kind: thing, item: spear}]}

- <<: &starting {playbook: druid, group: Druid, house: The whole move is ours.}
  key: second-skins
  name: Second Skins
  use: trait
  trigger: You know the shapes of two beasts, and can Change Shape
  how_to: While you wear one, you have its damage die and armour, and can do what it can.
  start:
  - {kind: learn, moves: [change-shape]}
  - &two-shapes {kind: thing, tag: beast, amount: 2, text: "Which shapes do you know?"}
  - &shed {kind: thing, handling: aside, tag: shapes}

- <<: *starting
  key: change-shape
  name: Change Shape
  trigger: When you slip into another skin, or back into your own
  how_to: A beast's shape costs 1 Wildness, which comes back at camp. Your own is free.
  requires: second-skins
  start: [{kind: choose, options: skin}, {kind: roll, stat: wis}]
  outcomes:
  - key: success
    text: It fits as if you were born in it.
    steps: [&wear {kind: thing, handling: ready, tag: shapes, text: "Which shape?"}]
  - {key: mixed, text: The beast's moods come with it., steps: [*wear, {kind: condition}]}
  - {key: miss, text: "You change, and for a moment the beast is in charge.", steps: [*wear]}
  lists:
    skin:
    - key: beast
      label: A beast's shape
      steps: [&wild {kind: track, track: wildness, amount: -1, must_fit: true}]
    - key: own
      label: Your own
      price: no roll
      steps: [&shaped {kind: thing, handling: need, tag: shapes}, *shed, {kind: stop}]

- <<: *starting
  key: ask-the-locals
  name: Ask the Locals
  use: hook
  trigger: When you question the birds, rats or weeds, Unearth Secrets with WIS
  hooks_onto: [unearth-secrets]
  hook_stat: wis

- <<: &learned {<<: *starting, taken: true}
  key: green-magic
  name: Green Magic
  use: trait
  house: ""
  trigger: Nature is a source of magic, as strong as your accord with it
  start: [{kind: fill, field: magic, text: Nature}, {kind: learn, moves: [natures-terms]}]

- <<: *learned
  key: natures-terms
  name: Nature's Terms
  use: hook
  always: true
  early: true
  house: ""
  trigger: When you cast with nature, your Casting Stat is the number of its terms that you meet
  how_to: It comes with Green Magic. Its cost is a favour, which the GM names afterwards.
  requires: green-magic
  hooks_onto: [cast-a-spell]
  hook_entry: Nature
  hook_track: accord
  start:
  - {kind: track, track: accord, change: to, amount: 0}
  - {kind: choose, options: terms, least: 0, most: 3, text: "Which of these are true?"}
  lists:
    terms:
    - {key: no-metal, label: You have no metal on you, steps: &yes [{kind: track, track: accord}]}
    - {key: nearby, label: The spell uses nature that is near, steps: *yes}
    - {key: harmony, label: The spell restores harmony, steps: *yes}
    price:
    - key: source
      label: Your source takes its due
      price: a favour, which the GM then names
      steps: [{kind: write, who: gm, text: "What favour does the wild ask?", field: favours}]

- <<: *learned
  key: menagerie
  name: Menagerie
  use: trait
  trigger: You know two more shapes
  requires: second-skins
  start: [*two-shapes, *shed]

- <<: *learned
  key: deep-roots
  name: Deep Roots
  use: trait
  trigger: You have 2 more Wildness
  requires: second-skins
  start: [{kind: track, track: wildness, change: maximum, amount: 2}, {kind: track, track: wildness, change: full}]

- <<: *learned
  key: instinct
  name: Instinct
  use: hook
  trigger: When you Defy Danger or Sneak Past as a beast that is made for it, roll with adv
  requires: second-skins
  hooks_onto: [defy-danger, sneak-past]
  start: [*shaped, {kind: bonus, effect: adv, text: Instinct}]

- <<: *learned
  key: moult
  name: Moult
  use: hook
  always: true
  trigger: When you Change Shape and roll 7+, you leave 1d6 damage behind with the old skin
  requires: second-skins
  hooks_onto: [change-shape]
  hit: [{kind: damage, who: self, dice: 1d6, heals: true}]

- <<: *learned
  key: barkskin
  name: Barkskin
  use: trait
  trigger: When you have Wildness left, you have +1 armour
  requires: second-skins
  needs_track: wildness
  needs_at_least: 1
  armour: 1

- <<: *learned
  key: forage
  name: Forage
  trigger: When you spend an hour among growing things
  how_to: Once between camps.
  uses: 1
  uses_return: camp
  start: [{kind: roll, stat: wis}]
  outcomes:
  - {key: success, text: You find the rare one., steps: [{kind: thing, item: draught}]}
  - {key: mixed, text: You find enough for a bitter tea., steps: [{kind: track, who: everyone, track: hp}]}
  - {key: miss, text: Something else feeds here.}

- <<: *learned
  key: bramble
  name: Bramble
  trigger: When you call thorns up around a foe, spend 1 Wildness
  requires: second-skins
  start: [{kind: pick_character, among: npcs, optional: true, text: Foe}, *wild, {kind: roll, stat: wis}]
  hit: [{kind: damage, dice: 1d4}]
  outcomes:
  - {key: success, text: They are held fast., steps: [{kind: modifier, who: others, modifier: edge}]}
  - {key: mixed, text: They are slowed.}
  - {key: miss, text: The thorns don't know friend from foe.}

- <<: *learned
  key: elder-shape
  name: Elder Shape
  use: trait
  trigger: You know the shape of the mammoth, with a d12 and 2 armour
  requires: second-skins
  least_level: 6
  start: [{kind: thing, item: mammoth}, {kind: thing, handling: aside, item: mammoth}]
