game: dungeon
scenes:
- name: A new Wizard prepares three schools, and later two more
  cast: {Ann: {}, Bo: {}}
  script:
  - Ann: {playbook: wizard, stats: {str: -1, dex: 1, int: 2, wis: 0, cha: 1}}
  - Ann: {pick: [divination, evocation, illusion]}
  - Ann: {write: "Where did my teacher go?", field: obsession}
  - Ann: {pick: [draught]}
  - Ann: {pick: [Bo]}
  - expect:
      waiting: []
      sheets:
        Ann:
          tracks: {hp: 6}
          maxima: {hp: 6}
          moves: [spellbook, arcane-due, by-the-book]
          items: [divination, evocation, illusion, draught, staff, pack]
          bonds: {Bo: 1}
          magic: {Arcane: int}
          damage: d4
  - GM: {give: wider-reading, to: Ann}
  - Ann: {pick: [abjuration, illusion], refused: true}
  - Ann: {pick: [abjuration, necromancy]}
  - expect: {sheets: {Ann: {things: {abjuration: {in_use: true}, necromancy: {in_use: true}}}}}
- name: The arcane source unprepares a school of the player's choice until camp
  cast: {Ann: &wizard {playbook: wizard, magic: int, stats: {int: 2}, items: [evocation, illusion]}}
  dice: [2, 2]
  script:
  - Ann: {move: cast-a-spell, use: [by-the-book]}
  - GM: {number: 1}
  - Ann: {pick: [source]}
  - Ann: {pick: [illusion]}
  - expect: {total: 7, sheets: {Ann: {things: {evocation: {in_use: true}, illusion: {in_use: false}}}}}
  - Ann: {ready: illusion, refused: true}
  - Ann: {move: make-camp}
  - expect: {sheets: {Ann: {things: {illusion: {in_use: true}}}}}
- name: With no school prepared, there is no bonus and none to lose
  cast: {Ann: {<<: *wizard, items: []}}
  dice: [3, 3]
  script:
  - Ann: {move: cast-a-spell, use: [by-the-book], refused: true}
  - Ann: {move: cast-a-spell}
  - GM: {number: 1}
  - Ann: {pick: [source], refused: true}
- name: A stored die is swapped into anyone's roll, once
  cast: {Ann: {<<: *wizard, moves: [read-the-stars]}, Bo: {}}
  dice: [6, 1, 4, 5, 5]
  script:
  - Ann: {move: read-the-stars}
  - expect: {sheets: {Ann: {tracks: {portent: 6}, has: [as-foretold]}}}
  - Bo: {move: sneak-past}
  - Ann: {help: as-foretold}
  - Bo: {die: 1}
  - Bo: {keep: true}
  - expect: {dice: [6, 4], sheets: {Ann: {tracks: {portent: 0}}}}
  - Bo: {move: sneak-past}
  - expect: {waiting: []}
- name: A burnt page and an archmage each lower the mag at the gate
  cast: {Ann: {<<: *wizard, moves: [burn-the-page, archmage]}}
  dice: [4, 4]
  script:
  - Ann: {move: cast-a-spell, use: [burn-the-page]}
  - Ann: {pick: [evocation]}
  - GM: {number: 3}
  - expect: {dice: [4, 4], total: 10, sheets: {Ann: {things: {evocation: {in_use: false}}}}}
- name: A counterspell keeps the thread, or costs a school
  cast: {Ann: {<<: *wizard, moves: [counterspell]}}
  dice: [4, 4, 3, 3]
  script:
  - Ann: {move: counterspell}
  - Ann: {move: counterspell}
  - Ann: {pick: [evocation]}
  - expect: {sheets: {Ann: {modifiers: [in-the-flow], things: {evocation: {in_use: false}}}}}
- name: A ward is armour, and footnotes add INT to lore
  cast: {Ann: {<<: *wizard, moves: [standing-ward, footnotes]}}
  dice: [3, 3]
  script:
  - Ann: {move: spout-lore}
  - Ann: {pick: [record]}
  - expect: {total: 9, sheets: {Ann: {totals: {armour: 1}}}}
- name: Darts of light need no roll
  cast: {Ann: {<<: *wizard, moves: [darts-of-light]}, Ogre: {npc: true}}
  dice: [3]
  script:
  - Ann: {move: darts-of-light, target: Ogre}
  - expect: {sheets: {Ann: {uses: {darts-of-light: 2}}, Ogre: {tracks: {harm: 4}}}}
- name: Perfect form gives the next spell adv
  cast: {Ann: {<<: *wizard, moves: [perfect-form]}}
  dice: [5, 5, 1, 4, 4]
  script:
  - Ann: {move: cast-a-spell}
  - GM: {number: 0}
  - Ann: {move: cast-a-spell}
  - GM: {number: 0}
  - expect: {dice: [1, 4, 4], total: 10}
