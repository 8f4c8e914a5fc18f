# A homebrew game for the tests: things on lists, and moves that change other moves.
key: marsh
name: Marsh
miss_track: xp
stats:
- {key: arm, label: Arm}
- {key: eye, label: Eye}
tracks:
- {key: hp, label: HP, start: 10, most: 10, own_most: true, holders: everyone, damage: lowers}
- {key: xp, label: XP}
- {key: omen, label: Omen, most: 6, comes_with: [read-the-reeds]}
conditions:
- {key: soaked, label: Soaked, dis_on: arm}
- {key: lost, label: Lost, dis_on: eye}
fields:
- {key: damage, label: Damage die, kind: damage, holders: everyone, start: d6}
- {key: armour, label: Armour, kind: armour, holders: everyone, start: "0"}
- {key: pack, label: Pack, kind: things, holders: everyone, load_base: 4, load_stat: arm}
- {key: charms, label: Charms, kind: things, use_label: prepared}
- {key: spirits, label: Spirits, kind: entries, stat_label: Called with}
- {key: notes, label: Notes, kind: long}
playbooks:
- {key: warden, label: Warden, start_numbers: [2, 0], maxima: {hp: 12}, damage: d8}
- {key: witch, label: Witch, start_points: 2, maxima: {hp: 6}, damage: d4}
items:
- {key: gaff, label: Gaff, field: pack, damage: d10, weight: 2, slot: hand, tags: [weapon]}
- {key: awl, label: Awl, field: pack, damage: d4, piercing: true, weight: 1, slot: hand, tags: [weapon]}
- {key: sling, label: Sling, field: pack, damage: d4, tags: [weapon]}
- {key: barbs, label: Barbs, field: pack, damage: "+1"}
- {key: oilskin, label: Oilskin, field: pack, armour: 1, weight: 1, slot: body}
- {key: shell, label: Turtle shell, field: pack, armour: 3, weight: 3, slot: body, needs_stat: arm, needs_at_least: 2}
- {key: lid, label: Barrel lid, field: pack, blocks: true, uses: 1, uses_return: rest, weight: 1}
- {key: salve, label: Salve, field: pack, uses: 3, tags: [remedy]}
- {key: leeches, label: Leeches, field: pack, uses: 2, uses_return: rest, tags: [remedy]}
- {key: lantern, label: Lantern, field: pack, weight: 1}
- {key: fog, label: Fog, field: charms}
- {key: wisp, label: Wisp, field: charms}
- {key: mire, label: Mire, field: charms}
moves:
- key: strike
  name: Strike
  start: [{kind: pick_character, optional: true}, {kind: roll, stat: arm}]
  hit: [{kind: damage}]
  outcomes:
  - {key: success}
  - {key: mixed, steps: [{kind: choose, options: price}]}
  - {key: miss, steps: [{kind: damage, who: actor}]}
  lists:
    price:
    - {key: fall, label: You fall in, steps: [{kind: condition}]}
    - {key: fumble, label: You lose a weapon, steps: [{kind: thing, handling: lose, tag: weapon}]}
- key: search
  name: Search
  start: [{kind: roll, stat: eye}]
  outcomes:
  - {key: success, steps: [{kind: choose, options: finds}]}
  - {key: mixed, steps: [{kind: condition}]}
  - {key: miss}
  lists:
    finds:
    - {key: path, label: A path}
    - {key: cache, label: A cache, steps: [{kind: thing, tag: remedy}]}
- key: wade
  name: Wade
  start: [{kind: roll, rating: conditions, flat: true}]
  outcomes: [{key: success, high: 6}, {key: mixed}, {key: miss, low: 10}]
- key: bargain
  name: Bargain
  start: [{kind: roll}]
  outcomes: [{key: mixed, low: 7}, {key: miss}]
- key: ask-the-way
  name: Ask the Way
  start: [{kind: choose, who: everyone, options: ways}]
  lists:
    ways:
    - {key: dry, label: The dry way, steps: [{kind: condition, action: clear}]}
    - {key: short, label: The short way, steps: [{kind: condition}]}
- key: trade
  name: Trade
  start:
  - {kind: pick_character, among: npcs}
  - {kind: write, who: gm, text: "What do they want for it?", required: true}
  - {kind: thing, tag: weapon}
- key: signal
  name: Signal
  start: [{kind: thing, handling: need, item: lantern}, {kind: note, text: The boats see you.}]
- key: tend
  name: Tend a Wound
  start: [{kind: thing, handling: use, tag: remedy}, {kind: track, track: hp, amount: 2}]
- key: slather
  name: Slather It On
  start: [{kind: thing, handling: use, item: salve, amount: 2}, {kind: track, track: hp, change: full}]
- key: tinker
  name: Tinker
  start: [{kind: thing, handling: improve, item: barbs, tag: weapon}]
- key: call
  name: Call a Spirit
  needs_field: spirits
  start: [{kind: judge, text: Depth, rating: entry}, {kind: roll, rating: entry}]
  above: [{kind: stop}]
  outcomes: [{key: success}, {key: mixed}, {key: miss}]
- key: charm
  name: Work a Charm
  start: [{kind: thing, handling: pick, tag: charms}, {kind: roll, stat: eye}]
  outcomes:
  - {key: success}
  - {key: mixed, steps: [{kind: thing, handling: aside, tag: charms, until: rest}]}
  - {key: miss}
- key: prepare
  name: Prepare
  start: [{kind: thing, handling: ready, tag: charms}]
- key: rest
  name: Rest
  start: [{kind: expire, until: rest}, {kind: condition, who: everyone, action: clear-all}]
- key: restock
  name: Restock
  start: [{kind: refresh}]
- key: toughen
  name: Toughen Up
  needs_track: xp
  needs_at_least: 2
  start:
  - {kind: track, track: xp, amount: -2, must_fit: true}
  - {kind: track, track: hp, change: maximum, most_gain: 1}
  - {kind: advance, field: notes, text: "What is different?"}

- key: new-warden
  name: A new Warden
  use: creation
  playbook: warden
  start:
  - {kind: thing, item: sling}
  - {kind: thing, item: gaff}
  - {kind: thing, item: salve, amount: 2}
  - {kind: thing, handling: improve, item: barbs, tag: weapon, text: "Which did you barb?"}
- key: new-witch
  name: A new Witch
  use: creation
  playbook: witch
  start:
  - {kind: thing, tag: charms, amount: 2}
  - {kind: entry, field: spirits, text: "Who answers you?", starters: [Old Eel, Heron]}
- {key: study, name: Study, playbook: witch, start: [{kind: thing, tag: charms}]}

- {key: thick-hide, name: Thick Hide, use: trait, playbook: warden, armour: 1}
- {key: cornered, name: Cornered, use: trait, taken: true, damage: "+2", needs_track: hp, needs_below_half: true}
- {key: aim, name: Aim, use: hook, taken: true, hooks_onto: [strike], hook_stat: eye}
- {key: knack, name: Knack, use: hook, taken: true, always: true, hooks_onto: [search], dice: 1d8+1d6}
- {key: thorough, name: Thorough, use: hook, taken: true, always: true, hooks_onto: [search], extra_pick: finds}
- key: forager
  name: Forager
  use: hook
  taken: true
  always: true
  hooks_onto: [search]
  lists: {finds: [{key: supper, label: Supper, steps: [{kind: track, track: hp}]}]}
- key: flourish
  name: Flourish
  use: hook
  taken: true
  always: true
  outcomes: [{key: critical, steps: [{kind: track, track: hp}]}]
- key: quick-study
  name: Quick Study
  use: hook
  taken: true
  always: true
  hooks_onto: [search]
  outcomes: [{key: success, steps: [{kind: track, track: xp}]}]
- key: sure-footed
  name: Sure-Footed
  use: hook
  taken: true
  always: true
  hooks_onto: [strike]
  outcomes: [{key: miss, instead: true, usual_miss: false, text: You only slip.}]
- key: second-wind
  name: Second Wind
  use: hook
  taken: true
  always: true
  uses: 1
  uses_return: rest
  hooks_onto: [strike]
  start: [{kind: bonus, effect: adv, text: a second wind}]
- {key: coax, name: Coax, use: hook, taken: true, early: true, hooks_onto: [call], start: [{kind: ease}]}
- key: read-the-reeds
  name: Read the Reeds
  taken: true
  start: [{kind: track, track: omen, change: to, dice: 1d6}]
- {key: foretold, name: Foretold, use: help, taken: true, requires: read-the-reeds, helps: anyone, start: [{kind: swap_die, track: omen}]}
- {key: shout, name: Shout a Warning, use: help, taken: true, uses: 1, uses_return: rest, start: [{kind: shift_result}]}
