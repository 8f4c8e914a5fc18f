game: dungeon
scenes:
- name: A new Rogue chooses three skills, and later two more
  cast: {Ann: {}, Bo: {}}
  script:
  - Ann: {playbook: rogue, stats: {str: -1, dex: 2, int: 1, wis: 0, cha: 1}}
  - Ann: {pick: [locks, shadows, lies]}
  - Ann: {write: Selling a bridge twice, field: wanted-for}
  - Ann: {pick: [rapier]}
  - Ann: {pick: [Bo]}
  - expect:
      waiting: []
      sheets:
        Ann:
          tracks: {hp: 8}
          moves: [misspent-youth, skilled, backstab]
          items: [locks, shadows, lies, rapier, dagger, pack]
          bonds: {Bo: 1}
          wanted-for: Selling a bridge twice
          totals: {damage: d8 piercing}
  - GM: {give: sidelines, to: Ann}
  - Ann: {pick: [climbing, streets]}
  - expect: {sheets: {Ann: {items: [locks, shadows, lies, climbing, streets, rapier, dagger, pack]}}}
- name: A skill rolls 1d8+1d6, and a past master's 1d10+1d6
  cast: {Ann: {playbook: rogue, stats: {dex: 2}, items: [shadows]}}
  dice: [8, 1, 10, 1]
  script:
  - Ann: {move: sneak-past, use: [skilled]}
  - expect: {dice: [8, 1], total: 11}
  - GM: {give: past-master, to: Ann}
  - Ann: {move: sneak-past, use: [skilled], refused: true}
  - Ann: {move: sneak-past, use: [past-master]}
  - expect: {dice: [10, 1], total: 13}
- name: A backstab gets no reply, and venom runs out
  cast: {Ann: {playbook: rogue, moves: [venom], uses: {venom: 1}}, Ogre: {npc: true, damage: d4}}
  dice: [5, 5, 6, 8, 1, 2]
  script:
  - Ann: {move: backstab, target: Ogre, use: [venom]}
  - expect: {sheets: {Ann: {tracks: {hp: 8}}, Ogre: {tracks: {harm: 17}}}}
  - Ann: {move: backstab, target: Ogre, use: [venom], refused: true}
- name: Luck rolls a die again, and the plan lifts what is left
  cast: {Ann: {playbook: rogue, moves: [devils-luck, all-part-of-the-plan]}}
  dice: [1, 3, 5]
  script:
  - Ann: {move: sneak-past}
  - Ann: {help: devils-luck}
  - Ann: {die: 1}
  - expect: {total: 8, outcome: mixed}
  - Ann: {help: all-part-of-the-plan}
  - Ann: {keep: true}
  - expect: {outcome: success, sheets: {Ann: {uses: {devils-luck: 1, all-part-of-the-plan: 0}}}}
- name: Light fingers find Treasure, which is dropped to get away
  cast: {Ann: {playbook: rogue, moves: [light-fingers, drop-the-loot]}}
  dice: [4, 4, 4, 4]
  script:
  - Ann: {move: light-fingers}
  - expect: {sheets: {Ann: {tracks: {treasure: 1}, modifiers: [suspicion]}}}
  - Ann: {move: defy-danger}
  - GM: {pick: [dex]}
  - Ann: {pick: [loot]}
  - expect: {sheets: {Ann: {tracks: {treasure: 0}, modifiers: [suspicion, edge]}}}
- name: A 12 leaves the way open for everyone
  cast: {Ann: {playbook: rogue, moves: [never-here]}, Bo: {}}
  dice: [6, 6]
  script:
  - Ann: {move: sneak-past}
  - expect: {sheets: {Ann: {modifiers: [edge]}, Bo: {modifiers: [edge]}}}
- name: An old associate gives a lead, for a price
  cast: {Ann: {playbook: rogue, moves: [i-know-someone], tracks: {treasure: 1}}}
  dice: [4, 4]
  script:
  - Ann: {move: i-know-someone}
  - Ann: {pick: [pay]}
  - expect: {table: [lead], sheets: {Ann: {tracks: {treasure: 0}}}}
- name: It was there all along, if there was the Treasure for it
  cast: {Ann: {playbook: rogue, moves: [had-it-all-along], tracks: {treasure: 1}}}
  script:
  - Ann: {move: had-it-all-along}
  - Ann: {pick: [fire-flask]}
  - expect: {sheets: {Ann: {items: [fire-flask]}}}
  - Ann: {move: had-it-all-along, refused: true}
