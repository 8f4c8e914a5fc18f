game: dungeon
scenes:
- name: A new Druid knows two shapes, and starts in neither
  cast: {Ann: {}, Bo: {}}
  script:
  - Ann: {playbook: druid, stats: {str: 0, dex: 2, int: -1, wis: 2, cha: 0}}
  - Ann: {pick: [bear, mammoth], refused: true}
  - Ann: {pick: [bear, hawk]}
  - Ann: {write: The high moors, field: homeland}
  - Ann: {pick: [staff]}
  - Ann: {pick: [Bo]}
  - expect:
      waiting: []
      sheets:
        Ann:
          tracks: {hp: 8, wildness: 3}
          moves: [second-skins, change-shape, ask-the-locals]
          items: [bear, hawk, staff, bandages]
          things: {bear: &known {in_use: false}, hawk: *known}
          bonds: {Bo: 1}
          homeland: The high moors
          totals: {damage: d6}
- name: A shape costs Wildness and brings its numbers, and going back is free
  cast: {Ann: {playbook: druid, stats: {wis: 2}, things: {bear: *known, boar: *known}}}
  dice: [4, 4, 3, 3]
  script:
  - Ann: {move: change-shape}
  - Ann: {pick: [own], refused: true}
  - Ann: {pick: [beast]}
  - Ann: {pick: [boar]}
  - expect: {sheets: {Ann: {tracks: {wildness: 2}, totals: {damage: d8, armour: 1}}}}
  - Ann: {move: change-shape}
  - Ann: {pick: [beast]}
  - Ann: {pick: [angry]}
  - expect: {sheets: {Ann: {conditions: [angry], totals: {damage: d10, armour: 0}}}}
  - Ann: {move: change-shape}
  - Ann: {pick: [own]}
  - expect: {total: null, sheets: {Ann: {tracks: {wildness: 1}, totals: {damage: d6}}}}
- name: The locals are asked with WIS
  cast: {Ann: {playbook: druid, stats: {wis: 2, int: -1}}}
  dice: [4, 4]
  script:
  - Ann: {move: unearth-secrets, use: [ask-the-locals]}
  - GM: {pick: [secrets]}
  - expect: {total: 10}
- name: Nature's Casting Stat is the number of yeses, asked afresh, and its cost is a favour
  cast: {Ann: {playbook: druid, stats: {wis: 2}}}
  dice: [2, 3]
  script:
  - GM: {give: green-magic, to: Ann}
  - Ann: {move: cast-a-spell}
  - Ann: {pick: [no-metal, nearby, harmony]}
  - GM: {number: 2}
  - expect: {dice: [2, 3], total: 8, sheets: {Ann: {has: [natures-terms]}}}
  - Ann: {pick: [source]}
  - GM: {write: Free the dammed stream, field: favours}
  - expect: {sheets: {Ann: {favours: Free the dammed stream}}}
  - Ann: {move: cast-a-spell}
  - Ann: {pick: []}
  - GM: {number: 1}
  - Ann: {pick: [lesser]}
  - expect: {total: null, sheets: {Ann: {tracks: {accord: 0}}}}
- name: More shapes, an elder one, and more Wildness
  cast: {Ann: {playbook: druid}}
  script:
  - GM: {give: elder-shape, to: Ann}
  - GM: {give: menagerie, to: Ann}
  - Ann: {pick: [wolf, otter]}
  - GM: {give: deep-roots, to: Ann}
  - expect: {sheets: {Ann: {items: [mammoth, wolf, otter], tracks: {wildness: 5}, totals: {damage: d6}}}}
  - Ann: {ready: mammoth}
  - expect: {sheets: {Ann: {totals: {damage: d12, armour: 2}}}}
- name: Instinct needs a beast's shape
  cast: {Ann: {playbook: druid, moves: [instinct], things: {wolf: *known}}}
  dice: [1, 5, 5]
  script:
  - Ann: {move: sneak-past, use: [instinct], refused: true}
  - Ann: {ready: wolf}
  - Ann: {move: sneak-past, use: [instinct]}
  - expect: {total: 10}
- name: Moulting heals, and bark lasts as long as the Wildness
  cast: {Ann: {playbook: druid, moves: [moult, barkskin], tracks: {hp: 2, wildness: 1}, things: {wolf: *known}}}
  dice: [5, 5, 4]
  script:
  - expect: {sheets: {Ann: {totals: {armour: 1}}}}
  - Ann: {move: change-shape}
  - Ann: {pick: [beast]}
  - expect: {sheets: {Ann: {tracks: {hp: 6}, totals: {armour: 0}}}}
- name: Foraging finds a draught
  cast: {Ann: {playbook: druid, moves: [forage]}}
  dice: [5, 5]
  script:
  - Ann: {move: forage}
  - expect: {sheets: {Ann: {items: [draught], uses: {forage: 0}}}}
- name: Brambles hold a foe for the others
  cast: {Ann: {playbook: druid, moves: [bramble]}, Bo: {}, Ogre: {npc: true}}
  dice: [5, 5, 3]
  script:
  - Ann: {move: bramble, target: Ogre}
  - expect: {sheets: {Ann: {tracks: {wildness: 2}}, Bo: {modifiers: [edge]}, Ogre: {tracks: {harm: 3}}}}
