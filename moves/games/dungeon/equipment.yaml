fields:
- key: equipment
  label: Equipment
  kind: things
  hint: One weapon and one suit of armour are in use at a time.
  load_base: 8
  load_stat: str

modifiers:
- {key: right-tool, label: The right tool}

house_rules:
- key: equipment
  title: Equipment
  text: The catalogue is ours, and so is the load that a PC can carry, which is 8 + STR.

items:
- {<<: &weapon {field: equipment, slot: weapon, weight: 1}, key: dagger, label: Dagger, tags: [easily hidden, common], weight: 0}
- {<<: *weapon, key: staff, label: Staff, tags: [reach, common]}
- {<<: *weapon, key: sword, label: Sword, tags: [common]}
- {<<: *weapon, key: mace, label: Mace, tags: [stunning, common]}
- {<<: *weapon, key: spear, label: Spear, tags: [reach, thrown, common]}
- {<<: *weapon, key: bow, label: Bow, tags: [ranged, common]}
- {<<: *weapon, key: rapier, label: Rapier, tags: [common], piercing: true, needs_stat: dex, needs_at_least: 1}
- {<<: *weapon, key: crossbow, label: Crossbow, tags: [ranged, slow, common], piercing: true, weight: 3}
- {<<: *weapon, key: longbow, label: Longbow, tags: [ranged, common], damage: "+1", weight: 2, needs_stat: dex, needs_at_least: 2}
- {<<: *weapon, key: greataxe, label: Greataxe, tags: [two-handed, common], damage: "+1", weight: 2, needs_stat: str, needs_at_least: 2}

- {<<: &armour {field: equipment, slot: armour, tags: [common], needs_stat: str}, key: leather, label: Leathers, armour: 1, needs_at_least: 1, weight: 1}
- {<<: *armour, key: mail, label: Mail, armour: 2, needs_at_least: 2, weight: 3}
- {<<: *armour, key: plate, label: Plate, armour: 3, needs_at_least: 3, weight: 4}
- key: shield
  label: Shield
  field: equipment
  text: It cancels one attack between camps, unless that is piercing.
  tags: [common]
  slot: shield
  blocks: true
  uses: 1
  uses_return: camp
  weight: 2

- {<<: &supply {field: equipment, tags: [common], weight: 1}, key: pack, label: Delver's pack, uses: 5, text: "Rope, chalk, spikes, candles. A use gives +1 to your next roll."}
- {<<: *supply, key: bandages, label: Bandages, uses: 3, text: A use heals 1d4.}
- {<<: *supply, key: draught, label: Healing draught, uses: 1, text: It heals 2d6.}
- {<<: *supply, key: brandy, label: Flask of brandy, uses: 2, text: A use clears a Condition.}
- {<<: *supply, key: fire-flask, label: Fire flask, uses: 1, text: It bursts for 2d6 damage.}
- {<<: *supply, key: lantern, label: Lantern}
- {<<: *supply, key: instrument, label: Musical instrument}

moves:
- key: use-supplies
  name: Use Supplies
  group: The campaign
  trigger: When you reach for something that you packed
  how_to: There is no roll. In a tight spot, you may have to Defy Danger first. Resupply in downtime.
  house: The whole move is ours.
  start: [{kind: choose, options: supplies, text: "What do you use?"}]
  lists:
    supplies:
    - key: pack
      label: Something from your pack
      price: +1 to your next roll
      steps: [{kind: thing, handling: use, item: pack}, {kind: modifier, modifier: right-tool}]
    - key: bandages
      label: Bandages
      price: heal 1d4
      steps:
      - {kind: thing, handling: use, item: bandages}
      - &patient {kind: pick_character, self_too: true, text: "For whom?"}
      - {kind: damage, dice: 1d4, heals: true}
    - key: draught
      label: A healing draught
      price: heal 2d6
      steps: [{kind: thing, handling: use, item: draught}, *patient, {kind: damage, dice: 2d6, heals: true}]
    - key: brandy
      label: Brandy
      price: clear a Condition
      steps: [{kind: thing, handling: use, item: brandy}, *patient, {kind: condition, who: target, action: clear}]
    - key: fire-flask
      label: A fire flask
      price: 2d6 damage
      steps:
      - {kind: thing, handling: use, item: fire-flask}
      - {kind: pick_character, among: npcs, text: "At whom?"}
      - {kind: damage, dice: 2d6}
