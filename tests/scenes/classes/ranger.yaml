game: dungeon
scenes:
- name: A new Ranger's companion has a small sheet of its own
  cast: {Ann: {}, Bo: {}}
  script:
  - Ann: {playbook: ranger, stats: {str: 0, dex: 2, int: 2, wis: 0, cha: -1}}
  - Ann: {pick: [falcon]}
  - Ann: {say: Your Majesty}
  - Ann: {pick: [longbow]}
  - Ann: {pick: [Bo]}
  - expect:
      waiting: []
      sheets:
        Ann:
          tracks: {hp: 10, training: 2, vigour: 2}
          moves: [companion, send-your-companion, follow-the-trail]
          items: [longbow, pack]
          bonds: {Bo: 1}
          companion-kind: Falcon
          companion-name: Your Majesty
          totals: {damage: d8+1}
  - GM: {give: old-friends, to: Ann}
  - expect: {sheets: {Ann: {tracks: {training: 3, vigour: 3}}}}
- name: The companion rolls its Training, and must rest when its Vigour is gone
  cast: {Ann: {playbook: ranger, tracks: {training: 2, vigour: 1}}}
  dice: [3, 3]
  script:
  - Ann: {move: send-your-companion}
  - expect: {total: 8, sheets: {Ann: {tracks: {vigour: 0}, modifiers: [edge]}}}
  - Ann: {move: send-your-companion, refused: true}
  - Ann: {move: make-camp}
  - expect: {sheets: {Ann: {tracks: {vigour: 3}}}}
- name: A trail gives the party a lead
  cast: {Ann: {playbook: ranger}}
  dice: [5, 4]
  script:
  - Ann: {move: unearth-secrets, use: [follow-the-trail]}
  - GM: {pick: [secrets]}
  - expect: {total: 10, table: [lead]}
- name: The companion fights too, and is hurt
  cast: {Ann: {playbook: ranger, moves: [pack-tactics]}, Ogre: &ogre {npc: true, damage: d4}}
  dice: [4, 4, 5, 2, 1]
  script:
  - Ann: {move: trade-blows, target: Ogre, use: [pack-tactics]}
  - Ann: {pick: [dex]}
  - Ann: {pick: [opening]}
  - expect: {sheets: {Ann: {tracks: {vigour: 2}}, Ogre: {tracks: {harm: 7}}}}
- name: A warning growl is for the Ranger's own rolls, and holds up nobody else's
  cast: {Ann: {playbook: ranger, moves: [warning-growl]}, Bo: {}}
  dice: [5, 5, 1, 1, 6, 5]
  script:
  - Bo: {move: sneak-past}
  - expect: {waiting: []}
  - Ann: {move: sneak-past}
  - Ann: {help: warning-growl}
  - Ann: {keep: true}
  - expect: {dice: [6, 5], sheets: {Ann: {tracks: {vigour: 1, xp: 0}}}}
- name: A quarry is a tie that gives a bonus against that foe alone
  cast: {Ann: {playbook: ranger, moves: [mark-your-quarry]}, Ogre: *ogre, Imp: *ogre}
  dice: [4, 4, 4, 4]
  script:
  - Ann: {move: mark-your-quarry, target: Ogre}
  - Ann: {move: sense-motive, target: Ogre}
  - expect: {total: 9, sheets: {Ann: {ties: {quarry: {Ogre: true}}}}}
  - Ann: {move: sense-motive, target: Imp}
  - expect: {total: 8}
- name: A called shot finds the heart, and a 12 looses a second arrow
  cast: {Ann: {playbook: ranger, moves: [called-shot, second-arrow], stats: {dex: 2}}, Ogre: *ogre}
  dice: [5, 5, 3]
  script:
  - Ann: {move: called-shot, target: Ogre}
  - Ann: {pick: [heart]}
  - expect: {outcome: critical, sheets: {Ann: {tracks: {hp: 10}}, Ogre: {tracks: {harm: 11}}}}
- name: Hidden ways and natural cover
  cast: {Ann: {playbook: ranger, moves: [hidden-ways, part-of-the-scenery]}}
  dice: [4, 4, 1, 6, 5]
  script:
  - Ann: {move: perilous-journey}
  - Ann: {pick: [short-cut]}
  - expect: {total: 10}
  - Ann: {move: sneak-past, use: [part-of-the-scenery]}
  - expect: {total: 11}
- name: A Ranger can dress their own wounds
  cast: {Ann: {playbook: ranger, moves: [field-dressing], tracks: {hp: 2}}}
  dice: [5]
  script:
  - Ann: {move: field-dressing, target: Ann}
  - expect: {sheets: {Ann: {tracks: {hp: 7}, uses: {field-dressing: 1}}}}
