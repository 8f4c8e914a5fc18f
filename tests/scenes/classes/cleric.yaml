game: dungeon
scenes:
- name: A new Cleric
  cast: {Ann: {}, Bo: {}}
  script:
  - Ann: {playbook: cleric, stats: {str: 1, dex: -1, int: 0, wis: 2, cha: 1}}
  - Ann: {say: The Drowned Judge}
  - Ann: {pick: [guard]}
  - Ann: {pick: [Bo]}
  - expect:
      waiting: []
      sheets:
        Ann:
          tracks: {hp: 8, standing: 2}
          moves: [divine-magic, divine-due, devotions]
          items: [mace, shield, pack]
          bonds: {Bo: 1}
          magic: {Divine: wis}
          deity: The Drowned Judge
- name: The divine source costs Standing, which camp doesn't restore, and can't be paid at 0
  cast: {Ann: {playbook: cleric, magic: wis, stats: {wis: 2}, tracks: {standing: 1}}}
  dice: [3, 3, 3, 3]
  script:
  - Ann: {move: cast-a-spell}
  - GM: {number: 1}
  - Ann: {pick: [source]}
  - Ann: {move: make-camp}
  - expect: {sheets: {Ann: {tracks: {standing: 0}}}}
  - Ann: {move: cast-a-spell}
  - GM: {number: 1}
  - Ann: {pick: [source], refused: true}
- name: Another source costs a Cleric no Standing, and nor does a classless caster pay any
  cast:
    Ann: {playbook: cleric, magic: {Divine: wis, Arcane: int}, stats: {int: 2}}
    Bo: {magic: wis, stats: {wis: 2}}
  dice: [3, 3, 3, 3]
  script:
  - Ann: {move: cast-a-spell, source: Arcane}
  - GM: {number: 1}
  - Ann: {pick: [source]}
  - Bo: {move: cast-a-spell}
  - GM: {number: 1}
  - Bo: {pick: [source]}
  - expect: {waiting: [], sheets: {Ann: {tracks: {standing: 2}}, Bo: {lacks: [divine-due]}}}
- name: Devotions raise Standing, and enough of it is armour
  cast: {Ann: {playbook: cleric, moves: [armour-of-faith]}}
  script:
  - expect: {sheets: {Ann: {totals: {armour: 0}}}}
  - Ann: {move: devotions}
  - GM: {pick: [pleased]}
  - expect: {sheets: {Ann: {tracks: {standing: 3}, totals: {armour: 2}}}}
  - Ann: {move: devotions, refused: true}
- name: Healing counts its mag as 1 lower at the gate, and heals by the full mag
  cast: {Ann: {playbook: cleric, magic: wis, moves: [healing-hands], stats: {wis: 2}}, Bo: {tracks: {hp: 1}, maxima: {hp: 20}}}
  dice: [6, 4, 4, 10, 5]
  script:
  - Ann: {move: cast-a-spell, target: Bo, use: [healing-hands]}
  - GM: {number: 3}
  - expect: {dice: [6, 4, 4], total: 10}
  - Ann: {pick: [healing]}
  - expect: {sheets: {Bo: {tracks: {hp: 16}}}}
- name: A spell that was eased for healing does no damage
  cast: {Ann: {playbook: cleric, magic: wis, moves: [healing-hands], stats: {wis: 2}}, Ogre: {npc: true}}
  dice: [4, 4]
  script:
  - Ann: {move: cast-a-spell, target: Ogre, use: [healing-hands]}
  - GM: {number: 2}
  - Ann: {pick: [damage]}
  - expect: {total: 10, sheets: {Ogre: {tracks: {harm: 0}}}}
- name: The dead are turned
  cast: {Ann: {playbook: cleric, moves: [turn-the-dead], stats: {wis: 2}}, Ghoul: {npc: true}}
  dice: [4, 4, 3, 6]
  script:
  - Ann: {move: turn-the-dead, target: Ghoul}
  - expect: {sheets: {Ghoul: {tracks: {harm: 9}}}}
- name: A blessing lasts the scene
  cast: {Ann: {playbook: cleric, moves: [bless]}, Bo: {}}
  dice: [5, 4]
  script:
  - Ann: {move: bless, target: Bo}
  - Bo: {move: sneak-past}
  - expect: {total: 10, sheets: {Ann: {tracks: {standing: 1}}, Bo: {modifiers: [blessed]}}}
  - GM: {end: scene}
  - expect: {sheets: {Bo: {modifiers: []}}}
- name: Intercession rolls one die again
  cast: {Ann: {playbook: cleric, moves: [intercession]}, Bo: {}}
  dice: [1, 5, 6]
  script:
  - Bo: {move: sneak-past}
  - Ann: {help: intercession}
  - Ann: {die: 1}
  - Bo: {keep: true}
  - expect: {dice: [6, 5], sheets: {Ann: {tracks: {standing: 1}}}}
- name: Wounds are borne only by someone with the HP
  cast: {Ann: {playbook: cleric, moves: [bear-their-wounds], tracks: {hp: 5}}, Bo: {tracks: {hp: 1}}}
  dice: [2]
  script:
  - Ann: {move: bear-their-wounds, target: Bo}
  - expect: {sheets: {Ann: {tracks: {hp: 2}}, Bo: {tracks: {hp: 6}}}}
  - Ann: {move: bear-their-wounds, target: Bo, refused: true}
- name: An augury rolls Standing
  cast: {Ann: {playbook: cleric, moves: [augury], tracks: {standing: 4}}}
  dice: [2, 2]
  script:
  - Ann: {move: augury}
  - expect: {total: 8, table: [lead], sheets: {Ann: {tracks: {standing: 3}}}}
- name: The favoured gain Standing on a 12
  cast: {Ann: {playbook: cleric, magic: wis, moves: [favoured], stats: {wis: 2}}}
  dice: [5, 5]
  script:
  - Ann: {move: cast-a-spell}
  - GM: {number: 0}
  - expect: {outcome: critical, sheets: {Ann: {tracks: {standing: 3}}}}
- name: Absolution clears a locked Condition
  cast: {Ann: {playbook: cleric, moves: [absolution]}, Bo: {locked: [angry]}}
  script:
  - Ann: {move: absolution, target: Bo}
  - Bo: {pick: [angry]}
  - expect: {sheets: {Ann: {tracks: {standing: 0}}, Bo: {locked: []}}}
