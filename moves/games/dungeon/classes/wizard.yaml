playbooks:
- key: wizard
  label: Wizard
  text: You read the book that you were told not to. It was worth it, though you bruise easily.
  stat_lines: [{int: 2, dex: 1}, {int: 2, cha: 1}]
  start_numbers: [1, 0, -1]
  maxima: {hp: 6}
  damage: d4

tracks:
- {key: portent, label: Portent, most: 6, refills: camp, comes_with: [read-the-stars]}

fields:
- {key: schools, label: Schools, kind: things, use_label: prepared, comes_with: [wizard, spellbook]}
- {key: obsession, label: Great question, comes_with: [wizard]}

modifiers:
- {key: in-the-flow, label: In the flow, effect: adv, stacks: false, moves: [cast-a-spell], until: camp}

items:
- {key: abjuration, label: Abjuration, field: schools, text: Wards and banishings}
- {key: conjuration, label: Conjuration, field: schools, text: Calling things from elsewhere}
- {key: divination, label: Divination, field: schools, text: Seeing what is hidden or far off}
- {key: enchantment, label: Enchantment, field: schools, text: Bending minds}
- {key: evocation, label: Evocation, field: schools, text: "Fire, frost and force"}
- {key: illusion, label: Illusion, field: schools, text: Fooling the senses}
- {key: necromancy, label: Necromancy, field: schools, text: "Life, death and the gap between"}
- {key: transmutation, label: Transmutation, field: schools, text: Making one thing another}

moves:
- key: new-wizard
  name: A new Wizard
  use: creation
  playbook: wizard
  start:
  - kind: write
    text: "Which question keeps you awake?"
    field: obsession
    starters: ["Where did my teacher go?", "Who wrote the last page of my book?", "What is under the moon's other face?"]
  - {kind: choose, options: keepsake, text: "What else did you take from the tower?"}
  - {kind: thing, item: staff}
  - {kind: thing, item: pack}
  - {kind: pick_character, among: pcs, text: "Who survived one of your experiments?"}
  - {kind: tie, tie: bond}
  lists:
    keepsake:
    - {key: draught, label: A healing draught, price: "heals 2d6, once", steps: [{kind: thing, item: draught}]}
    - {key: fire-flask, label: A fire flask, price: "2d6 damage, once", steps: [{kind: thing, item: fire-flask}]}

- <<: &source {playbook: wizard, group: Wizard}
  key: spellbook
  name: Spellbook
  use: trait
  trigger: Your book is a source of magic with three prepared schools, and its Casting Stat is INT
  house: The list of schools, and how many you prepare, are ours.
  start:
  - {kind: fill, field: magic, text: Arcane}
  - {kind: learn, moves: [arcane-due, by-the-book], amount: 2}
  - {kind: thing, tag: schools, amount: 3, text: "Which schools have you prepared?"}

- <<: *source
  key: arcane-due
  name: The Book's Due
  use: hook
  always: true
  trigger: When an arcane spell takes its due, you unprepare a school, and can't cast from it until camp
  how_to: It comes with Spellbook.
  requires: spellbook
  needs_field: magic
  hooks_onto: [cast-a-spell]
  hook_entry: Arcane
  lists:
    price:
    - key: source
      label: Your source takes its due
      price: A school of magic is lost, until camp
      steps:
      - &prepared {kind: thing, handling: need, tag: schools}
      - {kind: entry_cost, until: camp}
      - &unprepare {kind: thing, handling: aside, tag: schools, until: camp, text: "Which school slips away?"}

- <<: &starting {<<: *source, house: The whole move is ours.}
  key: by-the-book
  name: By the Book
  use: hook
  trigger: When your spell belongs to a prepared school, roll with +1
  requires: spellbook
  hooks_onto: [cast-a-spell]
  start: [*prepared, {kind: bonus, text: a prepared school}]

- <<: &learned {<<: *starting, taken: true}
  key: wider-reading
  name: Wider Reading
  use: trait
  trigger: You prepare two more schools
  requires: spellbook
  start: [{kind: thing, tag: schools, amount: 2, text: "Which schools?"}]

- <<: *learned
  key: read-the-stars
  name: Read the Stars
  trigger: When you study the sky, roll a d6 and store it, to swap into anyone's roll before camp
  how_to: Once between camps. The die is your Portent, and you spend it with As Foretold.
  uses: 1
  uses_return: camp
  start:
  - {kind: learn, moves: [as-foretold]}
  - {kind: track, track: portent, change: to, dice: 1d6}

- <<: *learned
  key: as-foretold
  name: As Foretold
  use: help
  helps: anyone
  trigger: When anyone's dice have landed, offer your Portent in place of one
  how_to: It comes with Read the Stars.
  requires: read-the-stars
  start: [{kind: swap_die, track: portent}]

- <<: *learned
  key: burn-the-page
  name: Burn the Page
  use: hook
  early: true
  trigger: When you pour a whole school into one spell, unprepare it until camp, and the mag counts as 1 lower
  requires: spellbook
  hooks_onto: [cast-a-spell]
  start: [*prepared, *unprepare, {kind: ease}]

- <<: *learned
  key: counterspell
  name: Counterspell
  trigger: When you pick apart a spell as it is cast
  requires: spellbook
  start: [*prepared, {kind: roll, stat: int}]
  outcomes:
  - {key: success, text: "It unravels, and you keep the thread.", steps: [&flow {kind: modifier, modifier: in-the-flow}]}
  - {key: mixed, text: "It unravels, and takes some of yours with it.", steps: [*unprepare]}
  - {key: miss, text: You have only made it stranger.}

- <<: *learned
  key: standing-ward
  name: Standing Ward
  use: trait
  trigger: The air around you is thicker than it looks, and you have +1 armour
  armour: 1

- <<: *learned
  key: footnotes
  name: Footnotes
  use: hook
  always: true
  trigger: When you Spout Lore, add INT
  hooks_onto: [spout-lore]
  hook_stat: int

- <<: *learned
  key: darts-of-light
  name: Darts of Light
  trigger: When you flick a finger at a foe, deal 1d4+1 with no roll
  how_to: Three times between camps.
  uses: 3
  uses_return: camp
  start: [{kind: pick_character, among: npcs, optional: true, text: Foe}, {kind: damage, dice: 1d4+1}]

- <<: *learned
  key: perfect-form
  name: Perfect Form
  use: hook
  always: true
  trigger: When you roll 12+ to Cast a Spell, your next spell has adv
  hooks_onto: [cast-a-spell]
  outcomes: [{key: critical, text: It could go in a textbook., steps: [*flow]}]

- <<: *learned
  key: archmage
  name: Archmage
  use: hook
  always: true
  early: true
  trigger: When you cast from your book, the mag counts as 1 lower against your Casting Stat
  requires: spellbook
  least_level: 8
  hooks_onto: [cast-a-spell]
  hook_entry: Arcane
  start: [{kind: ease}]
