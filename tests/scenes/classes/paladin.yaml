game: dungeon
scenes:
- name: A new Paladin writes in an oath
  cast: {Ann: {}, Bo: {}}
  script:
  - Ann: {playbook: paladin, stats: {str: 2, dex: 0, int: -1, wis: 0, cha: 2}}
  - Ann: {say: Nobody is left behind}
  - Ann: {pick: [mail]}
  - Ann: {pick: [Bo]}
  - expect:
      waiting: []
      sheets:
        Ann:
          tracks: {hp: 10, zeal: 2}
          moves: [sworn, by-my-oath, lay-on-hands]
          items: [sword, mail, pack]
          bonds: {Bo: 1}
          oath: Nobody is left behind
          totals: {damage: d10, armour: 2}
- name: The oath buys adv, and failing it hurts
  cast: {Ann: {playbook: paladin, tracks: {zeal: 1}}}
  dice: [1, 2, 3]
  script:
  - Ann: {move: sneak-past, use: [by-my-oath]}
  - Ann: {pick: [insecure]}
  - expect: {total: 5, sheets: {Ann: {tracks: {zeal: 0, xp: 1}, conditions: [insecure]}}}
  - Ann: {move: sneak-past, use: [by-my-oath], refused: true}
- name: Hands are laid on
  cast: {Ann: {playbook: paladin}, Bo: {tracks: {hp: 1}}}
  dice: [6]
  script:
  - Ann: {move: lay-on-hands, target: Bo}
  - expect: {sheets: {Ann: {tracks: {zeal: 1}}, Bo: {tracks: {hp: 7}}}}
- name: The oath casts with STR
  cast: {Ann: {playbook: paladin, stats: {str: 2}}}
  dice: [4, 4]
  script:
  - GM: {give: oath-magic, to: Ann}
  - Ann: {move: cast-a-spell}
  - GM: {number: 1}
  - expect: {total: 10, sheets: {Ann: {magic: {Oath: str}}}}
- name: A smite adds a d10, and the last Zeal takes the radiance with it
  cast: {Ann: {playbook: paladin, moves: [smite, radiant], tracks: {zeal: 1}}, Ogre: {npc: true, damage: d4}}
  dice: [5, 5, 9, 4, 2]
  script:
  - expect: {sheets: {Ann: {totals: {damage: d10+2, armour: 1}}}}
  - Ann: {move: trade-blows, target: Ogre, use: [smite]}
  - Ann: {pick: [str]}
  - Ann: {pick: [ally]}
  - expect: {sheets: {Ogre: {tracks: {harm: 13}}, Ann: {tracks: {zeal: 0, hp: 8}}}}
- name: Stepping in lifts a friend's result, for blood
  cast: {Ann: {playbook: paladin, moves: [take-it-on-me]}, Bo: {}}
  dice: [4, 4]
  script:
  - Bo: {move: sneak-past}
  - Ann: {help: take-it-on-me}
  - Bo: {keep: true}
  - expect: {outcome: success, sheets: {Ann: {tracks: {hp: 6}}}}
- name: A rally clears fear alone
  cast: {Ann: {playbook: paladin, moves: [rally], conditions: [frightened]}, Bo: {conditions: [angry, frightened]}}
  script:
  - Ann: {move: rally}
  - expect: {sheets: {Ann: {conditions: [], modifiers: []}, Bo: {conditions: [angry], modifiers: [edge]}}}
- name: Penance restores Zeal, of which the unwavering have more
  cast: {Ann: {playbook: paladin, moves: [penance], tracks: {zeal: 0}}}
  script:
  - Ann: {move: penance}
  - Ann: {pick: [exhausted]}
  - expect: {sheets: {Ann: {tracks: {zeal: 2}, conditions: [exhausted]}}}
  - GM: {give: unwavering, to: Ann}
  - expect: {sheets: {Ann: {tracks: {zeal: 4}, maxima: {zeal: 4}}}}
- name: A word of honour restores Zeal, and a straight question rolls CHA
  cast: {Ann: {playbook: paladin, moves: [word-of-honour, look-me-in-the-eye], tracks: {zeal: 0}, stats: {cha: 2}}}
  dice: [3, 3, 3, 3]
  script:
  - Ann: {move: word-of-honour}
  - expect: {total: 8, sheets: {Ann: {tracks: {zeal: 1}}}}
  - Ann: {move: sense-motive, use: [look-me-in-the-eye]}
  - expect: {total: 8}
