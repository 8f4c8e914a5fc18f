game: dungeon
scenes:
- name: A new Barbarian
  cast: {Ann: {}, Bo: {}}
  script:
  - Ann: {playbook: barbarian, stats: {str: 2, dex: 2, int: 0, wis: 0, cha: -1}, refused: true}
  - Ann: {playbook: barbarian, stats: {str: 2, dex: 0, int: -1, wis: 0, cha: 2}}
  - Ann: {write: Feasting, field: appetite}
  - Ann: {pick: [axe]}
  - Ann: {pick: [Bo]}
  - Ann: {write: Orc, field: ancestry}
  - expect:
      waiting: []
      sheets:
        Ann:
          tracks: {hp: 12}
          moves: [blood-up, great-appetite, smash]
          items: [greataxe, pack, brandy]
          bonds: {Bo: 1}
          appetite: Feasting
          ancestry: Orc
          totals: {damage: d10+1, load: 4, load_limit: 10}
- name: Blood Up works only under half HP, and Red Mist takes its place
  cast:
    Half: {playbook: barbarian, tracks: {hp: 6}}
    Under: {playbook: barbarian, tracks: {hp: 5}}
    Ogre: &ogre {npc: true, damage: d4}
  dice: [6, 4, 7, 5, 1]
  script:
  - Under: {move: trade-blows, target: Ogre}
  - Under: {pick: [str]}
  - Under: {pick: [ally]}
  - expect: {sheets: {Ogre: {tracks: {harm: 12}}, Half: {totals: {damage: d10}}}}
  - GM: {give: red-mist, to: Under}
  - expect: {sheets: {Under: {lacks: [blood-up], totals: {damage: d10+1d10, armour: 1}}}}
- name: An appetite is indulged once between camps
  cast: {Ann: {playbook: barbarian, tracks: {hp: 3}, conditions: [angry]}}
  dice: [4]
  script:
  - Ann: {move: great-appetite}
  - Ann: {pick: [body]}
  - expect: {sheets: {Ann: {tracks: {hp: 7}}}}
  - Ann: {move: great-appetite, refused: true}
  - Ann: {move: make-camp}
  - Ann: {pick: [angry]}
  - expect: {sheets: {Ann: {uses: {great-appetite: 1}}}}
- name: Smashing through gives an edge, or hurts whatever the armour
  cast: {Ann: {playbook: barbarian, stats: {str: 2}, armour: 3}}
  dice: [3, 3, 3, 4, 4]
  script:
  - Ann: {move: smash}
  - Ann: {pick: [splinters]}
  - Ann: {move: smash}
  - expect: {sheets: {Ann: {tracks: {hp: 9}, modifiers: [edge]}}}
- name: A thick hide and a mountain's build
  cast: {Ann: {playbook: barbarian}}
  script:
  - GM: {give: hide-like-leather, to: Ann}
  - GM: {give: mountain, to: Ann}
  - expect: {sheets: {Ann: {tracks: {hp: 15}, maxima: {hp: 15}, totals: {armour: 1}}}}
- name: A sixth Condition puts off the limit, and has its own penalty
  cast:
    Ann: {playbook: barbarian, moves: [scar-tissue], conditions: &four [angry, distracted, exhausted, insecure]}
    Bo: {playbook: barbarian, conditions: *four}
  dice: [4, 4, 4]
  script:
  - Bo: {move: aid-a-pc, target: Ann}
  - Bo: {pick: [stressful]}
  - Bo: {pick: [scarred], refused: true}
  - GM: {undo: true}
  - Ann: {move: aid-a-pc, target: Bo}
  - Ann: {pick: [stressful]}
  - Ann: {pick: [scarred]}
  - expect: {waiting: [], sheets: {Ann: {locked: []}}}
  - Ann: {move: sense-motive}
  - expect: {total: 7}
- name: Too Angry to Fall needs a bad wound
  cast:
    Ann: {playbook: barbarian, moves: [too-angry-to-fall], tracks: {hp: 2}}
    Bo: {playbook: barbarian, moves: [too-angry-to-fall], tracks: {hp: 6}}
  dice: [8]
  script:
  - Bo: {move: too-angry-to-fall, refused: true}
  - Ann: {move: too-angry-to-fall}
  - expect: {sheets: {Ann: {tracks: {hp: 10}, conditions: [angry]}}}
- name: Looming gives the others an edge
  cast: {Ann: {playbook: barbarian, moves: [loom], stats: {str: 2}}, Bo: {}}
  dice: [4, 4]
  script:
  - Ann: {move: loom}
  - expect: {total: 10, sheets: {Ann: {modifiers: []}, Bo: {modifiers: [edge]}}}
- name: A reckless swing buys adv with blood, and a 12 cleaves
  cast: {Ann: {playbook: barbarian, moves: [reckless-swing, cleave], stats: {str: 2}}, Ogre: *ogre}
  dice: [2, 1, 5, 5, 8, 3, 1]
  script:
  - Ann: {move: trade-blows, target: Ogre, use: [reckless-swing]}
  - Ann: {pick: [str]}
  - Ann: {pick: [ally]}
  - expect: {total: 12, outcome: critical, sheets: {Ogre: {tracks: {harm: 11}}, Ann: {tracks: {hp: 9}}}}
- name: The hard way teaches twice as much
  cast: {Ann: {playbook: barbarian, moves: [the-hard-way]}}
  dice: [1, 1]
  script:
  - Ann: {move: defy-danger}
  - GM: {pick: [str]}
  - expect: {sheets: {Ann: {tracks: {xp: 2}}}}
- name: Not Today adds to a roll that is flat for everyone else
  cast: {Ann: {playbook: barbarian, moves: [not-today], tracks: {hp: 0}}}
  dice: [4, 4]
  script:
  - Ann: {move: face-death}
  - Ann: {pick: [fight]}
  - expect: {total: 10, sheets: {Ann: {tracks: {hp: 6}}}}
