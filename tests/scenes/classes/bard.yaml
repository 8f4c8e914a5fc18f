game: dungeon
scenes:
- name: A new Bard chooses a move
  cast: {Ann: {}, Bo: {}}
  script:
  - Ann: {playbook: bard, stats: {str: -1, dex: 1, int: 1, wis: 0, cha: 2}}
  - Ann: {write: War drums, field: art}
  - Ann: {pick: [lullaby], refused: true}
  - Ann: {pick: [sing-for-your-supper]}
  - Ann: {pick: [bow]}
  - Ann: {pick: [Bo]}
  - expect:
      waiting: []
      sheets:
        Ann:
          tracks: {hp: 8, verses: 3}
          moves: [perform, steal-the-scene, sing-for-your-supper]
          items: [bow, instrument, brandy]
          bonds: {Bo: 1}
          art: War drums
          damage: d6
- name: A performance gives allies adv, from a pool that refills at camp
  cast: {Ann: {playbook: bard, stats: {cha: 2}, tracks: {verses: 2}}, Bo: {}, Cy: {}}
  dice: [3, 3, 4, 4, 1, 5, 6]
  script:
  - Ann: {move: perform}
  - Ann: {pick: [Bo]}
  - expect: {sheets: {Bo: {modifiers: [inspired]}, Cy: {modifiers: []}}}
  - Ann: {move: perform}
  - expect: {sheets: {Ann: {modifiers: []}, Bo: {modifiers: [inspired]}, Cy: {modifiers: [inspired]}}}
  - Ann: {move: perform, refused: true}
  - Bo: {move: sneak-past, use: [inspired]}
  - expect: {total: 11}
  - Bo: {move: make-camp}
  - expect: {sheets: {Ann: {tracks: {verses: 3}}, Cy: {modifiers: []}}}
- name: Stealing the scene helps a friend, at some cost
  cast: {Ann: {playbook: bard}, Bo: {}}
  dice: [4, 4]
  script:
  - Ann: {move: steal-the-scene, target: Bo}
  - expect: {sheets: {Ann: {modifiers: [off-balance]}, Bo: {modifiers: [edge]}}}
- name: Lore from a song, and swordplay from the stage, roll CHA
  cast: {Ann: {playbook: bard, moves: [heard-it-in-a-song, flourish], stats: {cha: 2, str: -1}}}
  dice: [3, 3, 4, 4]
  script:
  - Ann: {move: spout-lore, use: [heard-it-in-a-song]}
  - Ann: {pick: []}
  - expect: {total: 8}
  - Ann: {move: trade-blows, use: [flourish]}
  - Ann: {pick: [str]}
  - expect: {total: 10}
- name: Singing for supper pays once a night
  cast: {Ann: {playbook: bard, moves: [sing-for-your-supper]}}
  dice: [5, 5]
  script:
  - Ann: {move: sing-for-your-supper}
  - expect: {table: [lead], sheets: {Ann: {tracks: {treasure: 1}}}}
  - Ann: {move: sing-for-your-supper, refused: true}
- name: Songcraft casts with INT
  cast: {Ann: {playbook: bard, stats: {int: 1, cha: 2}}}
  dice: [5, 4]
  script:
  - Ann: {move: cast-a-spell, refused: true}
  - GM: {give: songcraft, to: Ann}
  - Ann: {move: cast-a-spell}
  - GM: {number: 0}
  - expect: {total: 10, sheets: {Ann: {magic: {Song: int}}}}
- name: Help from the wings costs a Verse, and with none left no roll waits for it
  cast: {Ann: {playbook: bard, moves: [from-the-wings], tracks: {verses: 1}}, Bo: {}}
  dice: [4, 4, 5, 5]
  script:
  - Bo: {move: sneak-past}
  - Ann: {help: from-the-wings}
  - Bo: {keep: true}
  - expect: {total: 10, sheets: {Ann: {tracks: {verses: 0}}}}
  - Bo: {move: sneak-past}
  - expect: {waiting: []}
- name: A lullaby heals everyone
  cast: {Ann: {playbook: bard, moves: [lullaby], tracks: {hp: 7}}, Bo: {tracks: {hp: 2}}}
  script:
  - Ann: {move: lullaby}
  - expect: {sheets: {Ann: {tracks: {hp: 8, verses: 2}}, Bo: {tracks: {hp: 4}}}}
- name: An encore is free on a 12, and not on an 11
  cast: {Ann: {playbook: bard, moves: [encore]}, Bo: {}}
  dice: [6, 5, 6, 6]
  script:
  - Ann: {move: perform}
  - expect: {sheets: {Ann: {tracks: {verses: 2}, modifiers: []}}}
  - Ann: {move: perform}
  - expect: {sheets: {Ann: {tracks: {verses: 2}, modifiers: [inspired]}}}
- name: A longer repertoire refills to its own maximum
  cast: {Ann: {playbook: bard}}
  dice: [1, 1]
  script:
  - GM: {give: repertoire, to: Ann}
  - Ann: {move: perform}
  - expect: {sheets: {Ann: {tracks: {verses: 4}}}}
  - Ann: {move: make-camp}
  - expect: {sheets: {Ann: {tracks: {verses: 5}}}}
- name: A cutting remark draws blood
  cast: {Ann: {playbook: bard, moves: [cutting-remark]}, Ogre: {npc: true}}
  dice: [4, 4, 5]
  script:
  - Ann: {move: cutting-remark, target: Ogre}
  - expect: {sheets: {Ogre: {tracks: {harm: 5}}, Ann: {modifiers: [off-balance]}}}
- name: A good listener has one more comfort to give
  cast: {Ann: {playbook: bard, moves: [good-listener]}, Bo: {}}
  script:
  - Ann: {move: comfort-or-support, target: Bo}
  - Ann: {pick: [opened-up]}
  - Bo: {pick: [story]}
  - expect: {sheets: {Bo: {tracks: {xp: 1}, modifiers: [inspired]}, Ann: {tracks: {xp: 0}}}}
- name: A better ending shifts a result by one band
  cast: {Ann: {playbook: bard, moves: [a-better-ending]}, Bo: {}}
  dice: [1, 1]
  script:
  - Bo: {move: sneak-past}
  - Ann: {help: a-better-ending}
  - Bo: {keep: true}
  - expect: {total: 2, outcome: mixed, waiting: [GM], sheets: {Bo: {tracks: {xp: 0}}, Ann: {uses: {a-better-ending: 0}}}}
