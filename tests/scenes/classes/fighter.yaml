game: dungeon
scenes:
- name: A new Fighter builds a weapon from picks, and later has it reforged
  cast: {Ann: {}, Bo: {}}
  script:
  - Ann: {playbook: fighter, stats: {str: 2, dex: 1, int: -1, wis: 1, cha: 0}}
  - Ann: {pick: [hammer]}
  - Ann: {pick: [keen], refused: true}
  - Ann: {pick: [keen, spiked]}
  - Ann: {write: The Argument, field: weapon-name}
  - Ann: {pick: [mail]}
  - Ann: {pick: [Bo]}
  - expect:
      waiting: []
      sheets:
        Ann:
          tracks: {hp: 10}
          moves: [signature-weapon, hold-the-line]
          items: [heirloom, mail, pack, bandages]
          things: {heirloom: {tags: [one of a kind, hammer, keen, spiked]}}
          bonds: {Bo: 1}
          weapon-name: The Argument
          totals: {damage: d10+1 piercing, armour: 2}
  - GM: {give: reforged, to: Ann}
  - Ann: {pick: [burning]}
  - expect: {sheets: {Ann: {totals: {damage: d10+1+1d4 piercing}}}}
- name: Holding the line covers a friend
  cast: {Ann: {playbook: fighter, armour: 2}, Bo: {}}
  dice: [4, 4, 5]
  script:
  - Ann: {move: hold-the-line, target: Bo}
  - expect: {sheets: {Ann: {tracks: {hp: 7}}, Bo: {modifiers: [edge]}}}
- name: Two steps ahead picks twice on a success
  cast: {Ann: {playbook: fighter, moves: [two-steps-ahead]}, Ogre: &ogre {npc: true, damage: d4}}
  dice: [5, 5]
  script:
  - Ann: {move: trade-blows, target: Ogre}
  - Ann: {pick: [str]}
  - Ann: {pick: [max-dealt, min-taken]}
  - expect: {sheets: {Ann: {tracks: {hp: 9}}, Ogre: {tracks: {harm: 10}}}}
- name: A riposte is one more price to pick
  cast: {Ann: {playbook: fighter, moves: [riposte]}, Ogre: *ogre}
  dice: [4, 4, 6, 3, 1]
  script:
  - Ann: {move: trade-blows, target: Ogre}
  - Ann: {pick: [str]}
  - Ann: {pick: [riposte]}
  - expect: {sheets: {Ann: {modifiers: [off-balance]}, Ogre: {tracks: {harm: 9}}}}
- name: A second wind is no way round death
  cast:
    Ann: {playbook: fighter, moves: [second-wind], tracks: {hp: 1}}
    Bo: {playbook: fighter, moves: [second-wind], tracks: {hp: 0}}
  script:
  - Bo: {move: second-wind, refused: true}
  - Ann: {move: second-wind}
  - expect: {sheets: {Ann: {tracks: {hp: 5}}}}
- name: A master's die and a veteran's armour join what the gear gives
  cast: {Ann: {playbook: fighter, stats: {str: 2}, moves: [weapon-master, roll-with-it], items: [greataxe, mail]}}
  script:
  - expect: {sheets: {Ann: {totals: {damage: d12+1, armour: 3}}}}
- name: Only a drillmaster aids for nothing
  cast: {Ann: {playbook: fighter, moves: [drillmaster]}, Bo: {playbook: fighter}}
  script:
  - Ann: {move: aid-a-pc, target: Bo}
  - Ann: {pick: [shout]}
  - expect: {waiting: [], sheets: {Ann: {conditions: []}, Bo: {modifiers: [aid]}}}
  - Bo: {move: aid-a-pc, target: Ann}
  - Bo: {pick: [shout], refused: true}
- name: A shield wall spends the shield
  cast: {Ann: {playbook: fighter, moves: [shield-wall], items: [shield]}, Bo: {}}
  dice: [3, 4]
  script:
  - Bo: {move: sneak-past}
  - Ann: {help: shield-wall}
  - Bo: {keep: true}
  - expect: {total: 10, sheets: {Ann: {things: {shield: {uses: 0}}}}}
- name: A stance is read with STR
  cast: {Ann: {playbook: fighter, moves: [read-the-stance], stats: {str: 2}}}
  dice: [3, 2]
  script:
  - Ann: {move: sense-motive, use: [read-the-stance]}
  - expect: {total: 7, sheets: {Ann: {modifiers: [edge]}}}
- name: The weapon's name counts only while it is in hand
  cast: {Ann: {playbook: fighter, moves: [reputation], items: [heirloom]}, Bo: {}}
  dice: [1, 5, 5]
  script:
  - Ann: {move: hold-the-line, target: Bo, use: [reputation]}
  - expect: {total: 10}
  - Ann: {stow: heirloom}
  - Ann: {move: hold-the-line, target: Bo, use: [reputation], refused: true}
