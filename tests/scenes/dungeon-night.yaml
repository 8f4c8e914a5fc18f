game: dungeon
scenes:
- name: Blows are traded through both sides' armour, which never stops the last point
  cast: {Fighter: {stats: {str: 2}, damage: d10, armour: 2}, Ogre: {npc: true, damage: d8, armour: 1}}
  dice: [4, 4, 7, 2]
  script:
  - Fighter: {move: trade-blows, target: Ogre}
  - Fighter: {pick: [str]}
  - expect: {outcome: success, sheets: {Ogre: {tracks: {harm: 0}}}}
  - Fighter: {pick: [ally]}
  - expect: {waiting: [], sheets: {Ogre: {tracks: {harm: 6}}, Fighter: {tracks: {hp: 7}}}}
- name: A success deals the most or takes the least, and piercing ignores armour
  cast: {Thief: {damage: d8 piercing, armour: 2}, Ogre: {npc: true, damage: 2d4 piercing, armour: 3}}
  dice: [6, 6, 1, 2, 6, 6, 1]
  script:
  - Thief: {move: trade-blows, target: Ogre}
  - Thief: {pick: [dex]}
  - Thief: {pick: [max-dealt]}
  - expect: {sheets: {Ogre: {tracks: {harm: 8}}, Thief: {tracks: {hp: 5}}}}
  - Thief: {move: trade-blows, target: Ogre}
  - Thief: {pick: [dex]}
  - Thief: {pick: [min-taken]}
  - expect: {sheets: {Ogre: {tracks: {harm: 9}}, Thief: {tracks: {hp: 3}}}}
- name: A miss marks XP, and deals the least or takes the most
  cast: {Thief: {}, Ogre: {npc: true, damage: d4}}
  dice: [1, 1, 2, 1, 1, 5]
  script:
  - Thief: {move: trade-blows, target: Ogre}
  - Thief: {pick: [str]}
  - Thief: {pick: [min-dealt]}
  - Thief: {move: trade-blows, target: Ogre}
  - Thief: {pick: [str]}
  - Thief: {pick: [max-taken]}
  - expect: {sheets: {Ogre: {tracks: {harm: 6}}, Thief: {tracks: {hp: 2, xp: 2}}}}
- name: The GM gives the damage die of a foe with no sheet
  cast: {Thief: {}}
  dice: [4, 4, 3, 5]
  script:
  - Thief: {move: trade-blows}
  - Thief: {pick: [dex]}
  - Thief: {pick: [provoked]}
  - Thief: {pick: [angry]}
  - GM: {pick: [d8]}
  - expect: {waiting: [], sheets: {Thief: {tracks: {hp: 3}, conditions: [angry]}}}
- name: Aid gives adv once, and may cost a bond
  cast: {Cleric: {bonds: {Thief: 2}}, Thief: {bonds: {Cleric: 2}}}
  dice: [1, 5, 5]
  script:
  - Cleric: {move: aid-a-pc, target: Cleric, refused: true}
  - Cleric: {move: aid-a-pc, target: Thief}
  - Cleric: {pick: [frustrating]}
  - expect: {sheets: {Cleric: {bonds: {Thief: 1}}, Thief: {bonds: {Cleric: 2}, modifiers: [aid]}}}
  - Thief: {move: sneak-past}
  - expect: {total: 10, sheets: {Thief: {modifiers: []}}}
- name: Misreading an NPC marks XP, and misreading a PC doesn't
  cast: {Cleric: {stats: {wis: 2}}, Thief: {}, Ogre: {npc: true}}
  dice: [1, 1, 1, 1, 1, 1, 4, 4]
  script:
  - Cleric: {move: sense-motive, target: Thief}
  - expect: {outcome: miss, sheets: {Cleric: {tracks: {xp: 0}}}}
  - Cleric: {move: sense-motive, target: Ogre}
  - Cleric: {move: sense-motive}
  - Cleric: {move: sense-motive, target: Thief}
  - expect: {outcome: success, waiting: [], sheets: {Cleric: {tracks: {xp: 2}}}}
- name: The comforted PC picks for each yes, and each PC comforts once a night
  cast: {Cleric: {conditions: [angry]}, Thief: {conditions: [insecure]}}
  script:
  - Cleric: {move: comfort-or-support, target: Thief}
  - Cleric: {pick: [bond, opened-up, struggle]}
  - Cleric: {pick: [closer], refused: true}
  - Thief: {pick: [closer]}
  - Thief: {pick: [closer]}
  - Thief: {pick: [clear-theirs]}
  - Cleric: {pick: [angry]}
  - expect: {waiting: [], sheets: {Cleric: {conditions: []}, Thief: {bonds: {Cleric: 2}}}}
  - Cleric: {move: comfort-or-support, target: Thief, refused: true}
  - Thief: {move: comfort-or-support, target: Cleric}
  - Thief: {pick: [bond]}
  - Cleric: {pick: [clear-own]}
  - expect: {waiting: [], sheets: {Thief: {conditions: [insecure]}}}
- name: Camp heals every PC and clears one marked Condition each, once a night
  cast:
    Fighter: {tracks: {hp: 2}, maxima: {hp: 10}, conditions: [angry, exhausted]}
    Thief: {tracks: {hp: 1}, locked: [insecure]}
    Ogre: {npc: true, tracks: {harm: 3}}
  script:
  - Thief: {move: make-camp}
  - expect: {waiting: [Fighter], sheets: {Fighter: {tracks: {hp: 10}}, Thief: {tracks: {hp: 8}}}}
  - Fighter: {pick: [angry]}
  - expect: {sheets: {Fighter: {conditions: [exhausted]}, Thief: {locked: [insecure]}, Ogre: {tracks: {harm: 3}}}}
  - Fighter: {move: make-camp, refused: true}
- name: A level costs 5 XP and resets nothing
  cast: {Thief: {tracks: {xp: 7, hp: 3}, conditions: [angry], modifiers: [suspicion]}}
  script:
  - Thief: {move: level-up}
  - expect:
      waiting: []
      sheets: {Thief: {tracks: {xp: 2, hp: 4, level: 2}, maxima: {hp: 9}, conditions: [angry], modifiers: [suspicion]}}
  - Thief: {move: level-up, refused: true}
- name: Facing death is a flat roll, and coming back locks a Condition
  cast: {Thief: {tracks: {hp: 0}, maxima: {hp: 7}, modifiers: [aid]}}
  dice: [5, 5]
  script:
  - Thief: {move: face-death}
  - Thief: {pick: [fight]}
  - Thief: {pick: [frightened]}
  - expect: {total: 10, sheets: {Thief: {tracks: {hp: 3}, locked: [frightened], modifiers: [aid]}}}
  - Thief: {move: face-death, refused: true}
- name: Death's bargain, a miss with no XP, and a last deed
  cast: {Thief: {tracks: {hp: 0}}, Cleric: {tracks: {hp: 0}}, Fighter: {tracks: {hp: 0}}}
  dice: [4, 4, 1, 1]
  script:
  - Thief: {move: face-death}
  - Thief: {pick: [fight]}
  - Thief: {pick: [accept]}
  - Thief: {pick: [angry]}
  - Cleric: {move: face-death}
  - Cleric: {pick: [fight]}
  - Fighter: {move: face-death}
  - Fighter: {pick: [deed]}
  - expect:
      total: null
      sheets:
        Thief: {tracks: {hp: 1}, locked: [angry]}
        Cleric: {tracks: {hp: 0, xp: 0}, modifiers: [dying]}
        Fighter: {modifiers: [dying]}
- name: Camp at 0 HP locks a Condition too
  cast: {Thief: {tracks: {hp: 0}}}
  script:
  - Thief: {move: make-camp}
  - Thief: {pick: [exhausted]}
  - expect: {waiting: [], sheets: {Thief: {tracks: {hp: 8}, locked: [exhausted]}}}
- name: The GM ends the session, and everyone marks XP for each yes
  cast: {Thief: {tracks: {xp: 4}}, Cleric: {}}
  script:
  - Thief: {move: end-the-session, refused: true}
  - GM: {move: end-the-session}
  - GM: {pick: [bond, learned]}
  - expect: {waiting: [], sheets: {Thief: {tracks: {xp: 6}}, Cleric: {tracks: {xp: 2}}}}
