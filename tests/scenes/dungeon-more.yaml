game: dungeon
scenes:
- name: Armour softens a minor spell, but never below 1
  cast: {Wizard: {stats: {int: 2}, magic: int}, Ogre: {npc: true, armour: 2}}
  dice: [5, 5, 4, 5, 5, 1]
  script:
  - Wizard: {move: cast-a-spell, target: Ogre}
  - GM: {number: 0}
  - expect: {waiting: []}
  - Wizard: {pick: [damage]}
  - expect: {dice: [5, 5], sheets: {Ogre: {tracks: {harm: 2}}}}
  - Wizard: {pick: [damage], refused: true}
  - Wizard: {move: cast-a-spell, against: Ogre}
  - GM: {number: 0}
  - Wizard: {pick: [damage]}
  - expect: {sheets: {Ogre: {tracks: {harm: 3}}}}
- name: A high spell pierces armour, and HP stops at 0
  cast: {Wizard: {stats: {int: 3}, magic: int}, Fighter: {armour: 2, tracks: {hp: 12}}}
  dice: [6, 6, 6, 7, 2, 6, 6, 8]
  script:
  - Wizard: {move: cast-a-spell, target: Fighter}
  - GM: {number: 3}
  - Wizard: {pick: [damage]}
  - expect: {sheets: {Fighter: {tracks: {hp: 3}, maxima: {hp: 12}}}}
  - Wizard: {move: cast-a-spell, target: Fighter}
  - GM: {number: 1}
  - Wizard: {pick: [damage]}
  - expect: {sheets: {Fighter: {tracks: {hp: 0}}}}
  - GM: {undo: true}
  - expect: {sheets: {Fighter: {tracks: {hp: 3}}}}
- name: Healing follows the spell's price, ignores armour and stops at the maximum
  cast: {Cleric: {stats: {wis: 2}, magic: wis}, Fighter: {armour: 3, tracks: {hp: 1}, maxima: {hp: 6}}}
  dice: [3, 3, 4, 6, 6, 8]
  script:
  - Cleric: {move: cast-a-spell, target: Fighter}
  - GM: {number: 1}
  - Cleric: {pick: [healing], refused: true}
  - Cleric: {pick: [source]}
  - Cleric: {pick: [healing]}
  - expect: {sheets: {Fighter: {tracks: {hp: 5}}, Cleric: {modifiers: [], magic: {Divine: wis}}}}
  - Cleric: {move: cast-a-spell, target: Fighter}
  - GM: {number: 1}
  - Cleric: {pick: [healing]}
  - expect: {sheets: {Fighter: {tracks: {hp: 6}}}}
- name: A missed spell has no damage to roll, and an offer lapses with the next move
  cast: {Wizard: {stats: {int: 1}, magic: int}}
  dice: [6, 6, 1, 1]
  script:
  - Wizard: {move: cast-a-spell}
  - GM: {number: 0}
  - Wizard: {move: cast-a-spell}
  - GM: {number: 0}
  - Wizard: {pick: [damage], refused: true}
- name: With two sources the caster says which, and its stat sets the limit
  cast: {Paladin: {stats: {str: 2, wis: 1}, magic: {Oath: str, Divine: wis}}}
  dice: [6, 5, 4]
  script:
  - Paladin: {move: cast-a-spell, refused: true}
  - Paladin: {move: cast-a-spell, source: Arcane, refused: true}
  - Paladin: {move: cast-a-spell, source: Divine}
  - GM: {number: -1, refused: true}
  - GM: {number: 1}
  - expect: {dice: [6, 5, 4], total: 10}
- name: A ritual of mag 0 has one requirement
  cast: {Fighter: }
  script:
  - Fighter: {move: perform-a-ritual}
  - GM: {number: 0}
  - GM: {pick: [], refused: true}
  - GM: {pick: [task, time], refused: true}
  - GM: {pick: [task]}
  - expect: {dice: [], total: null, waiting: []}
- name: Nobody reaches their limit to be rid of Conditions
  cast: {Thief: {conditions: [angry, frightened]}}
  script:
  - Thief: {move: reach-your-limit, refused: true}
- name: With every Condition locked, a price in Conditions can't be picked
  cast: {Thief: {locked: [angry, distracted, exhausted, frightened, insecure]}}
  dice: [4, 4, 4]
  script:
  - Thief: {move: sneak-past}
  - GM: {pick: [close-call], refused: true}
  - GM: {pick: [hurry]}
- name: An answer goes to the oldest prompt that it fits, and never to someone else's
  cast: {No: {}, Yes: {}}
  dice: [4, 4, 1, 1]
  script:
  - No: {move: unearth-secrets}
  - No: {move: defy-danger}
  - Yes: {move: defy-danger}
  - GM: {pick: [str]}
  - expect: {outcome: null, waiting: [GM, No]}
  - GM: {pick: [drained], refused: true}
  - Yes: {pick: [drained], refused: true}
  - GM: {pick: [dex]}
  - expect: {outcome: miss, sheets: {Yes: {tracks: {xp: 1}}, No: {tracks: {xp: 0}}}}
- name: Two plays tick one lead, and the first to roll has it
  cast: {Wizard: {}, Thief: {}}
  dice: [6, 6, 1, 5, 5, 6, 6]
  script:
  - Wizard: {move: spout-lore}
  - Wizard: {pick: []}
  - Wizard: {move: defy-danger, use: [lead]}
  - Thief: {move: defy-danger, use: [lead]}
  - GM: {pick: [str]}
  - GM: {pick: [str]}
  - expect: {dice: [6, 6], table: []}
- name: Undo goes back one play at a time
  cast: {Thief: {}}
  dice: [1, 1, 1, 1]
  script:
  - Thief: {move: sneak-past}
  - Thief: {move: sneak-past}
  - Thief: {undo: true, refused: true}
  - GM: {undo: true}
  - expect: {sheets: {Thief: {tracks: {xp: 1}}}}
  - GM: {undo: true}
  - GM: {undo: true, refused: true}
  - expect: {sheets: {Thief: {tracks: {xp: 0}}}}
