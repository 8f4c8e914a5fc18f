game: capes
scenes:
- name: Each form of a move runs its own outcome
  cast: {Ann: {stats: {charisma: 1, willpower: 2}, powers: {Voice: willpower}}}
  dice: [4, 4, 1, 6, 6]
  script:
  - Ann: {move: manipulate}
  - expect: {outcome: mixed, waiting: []}
  - Ann: {move: manipulate, power: Frost, refused: true}
  - Ann: {move: manipulate, power: Voice}
  - expect: {outcome: mixed, waiting: [GM]}
  - GM: {pick: [obvious]}
  - Ann: {move: manipulate, power: Voice}
  - expect: {outcome: critical, sheets: {Ann: {powers: {Voice: willpower}}}}
- name: A helper rolls the pool again, or with a Power one die
  cast: {Ann: {stats: {perception: 2}}, Bo: {}, Cy: {powers: {Luck: agility}}}
  dice: [6, 6, 2, 3, 5]
  script:
  - Ann: {move: observe}
  - Bo: {help: team-up}
  - Bo: {pick: [disrupt]}
  - GM: {approve: true}
  - expect: {dice: [2, 3], outcome: miss}
  - Cy: {help: team-up, power: Luck}
  - Cy: {pick: [assist]}
  - GM: {approve: true}
  - Cy: {pick: [one-die]}
  - Cy: {die: 0, refused: true}
  - Cy: {die: 1}
  - Ann: {keep: true}
  - Ann: {pick: [distant-future], refused: true}
  - Ann: {pick: [recent]}
  - expect: {dice: [5, 3], total: 5, sheets: {Ann: {modifiers: [answers]}}}
