game: heroes
scenes:
- name: Harm and Impeded land on a named enemy, and on the Hero
  cast: {Brick: {stats: {prowess: 2}}, Robot: {npc: true}}
  dice: [2, 5]
  script:
  - Brick: {move: aggression, target: Robot}
  - Brick: {pick: [harm, impede]}
  - GM: {pick: [hits-back]}
  - GM: {pick: [impede]}
  - expect:
      waiting: []
      sheets: {Robot: {tracks: {harm: 1}, conditions: [impeded]}, Brick: {tracks: {harm: 0}, conditions: [impeded]}}
- name: Precision harms a named enemy on any hit
  cast: {Arrow: {stats: {agility: 1}}, Robot: {npc: true}}
  dice: [6, 4, 3]
  script:
  - Arrow: {move: precision, target: Robot}
  - Arrow: {move: precision, target: Robot}
  - Arrow: {pick: [cover]}
  - Arrow: {move: precision, target: Robot}
  - expect: {outcome: miss, sheets: {Robot: {tracks: {harm: 2}}, Arrow: {tracks: {harm: 0}}}}
- name: A powered fake out asks for no approach
  cast: {Spark: {stats: {willpower: 2}, powers: {Flame: willpower}}, Robot: {npc: true}}
  dice: [1, 4]
  script:
  - Spark: {move: fake-out, power: Flame, target: Robot}
  - Spark: {pick: [impede]}
  - GM: {pick: [hits-back]}
  - expect: {waiting: [], sheets: {Robot: {conditions: [impeded]}, Spark: {tracks: {harm: 1}}}}
- name: A pool holds ten dice at most
  cast: {Seer: {stats: {intelligence: 9}}}
  dice: [1, 1, 1, 1, 1, 1, 1, 1, 1, 5]
  script:
  - Seer: {move: knowledge-is-power}
  - Seer: {pick: [reference, experience]}
  - expect: {outcome: mixed}
- name: A declined team up can be offered again, and a powered one can take every die
  cast: {Arrow: {stats: {agility: 2}}, Spark: {powers: {Flame: willpower}}}
  dice: [6, 1, 2, 3]
  script:
  - Arrow: {move: precision}
  - Spark: {help: team-up}
  - Spark: {pick: [assist]}
  - GM: {approve: false}
  - Spark: {help: team-up, power: Flame}
  - Spark: {pick: [disrupt]}
  - GM: {approve: true}
  - Spark: {pick: [all-dice]}
  - expect: {dice: [2, 3], outcome: miss}
- name: A new Hero names two Powers, each with its Key Attribute
  cast: {Ann: {}}
  script:
  - Ann: {playbook: "", stats: {prowess: 1, agility: 3, stamina: 2, intelligence: 2, willpower: 2, charisma: 1, perception: 1}}
  - Ann: {say: Flight}
  - Ann: {pick: [agility]}
  - Ann: {pick: [two]}
  - Ann: {say: Force Fields}
  - Ann: {pick: [willpower]}
  - Ann: {write: A supply teacher, field: identity}
  - expect: {waiting: [], sheets: {Ann: {powers: {Flight: agility, Force Fields: willpower}, identity: A supply teacher}}}
