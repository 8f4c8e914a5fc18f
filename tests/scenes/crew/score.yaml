game: crew
scenes:
- name: An engagement rolls one die for luck, and one more or fewer for each thing that matters
  cast: {Wick: {}}
  dice: [2, 6]
  script:
  - GM: {move: engagement}
  - GM: {pick: [bold, friends, guarded]}
  - expect: {dice: [2, 6], outcome: success, waiting: [Wick]}

- name: An engagement with everything against it reads the lower of two dice
  cast: {Wick: {}}
  dice: [6, 6]
  script:
  - GM: {move: engagement}
  - GM: {pick: [fussy, rivals]}
  - expect: {total: 6, outcome: success}

- name: Two sixes carry the crew past the first obstacle
  cast: {Wick: {}}
  dice: [6, 6]
  script:
  - GM: {move: engagement}
  - GM: {pick: [weak-spot]}
  - expect: {outcome: critical}

- name: Items are declared as they are needed, until the load runs out
  cast: {Wick: {playbook: shade}, Marrow: {playbook: bruiser}, Odile: {}}
  dice: [4]
  script:
  - GM: {move: engagement}
  - GM: {pick: []}
  - Wick: {pick: [light]}
  - Marrow: {pick: [heavy]}
  - expect: {sheets: {Wick: {tracks: {load: 3}}, Marrow: {tracks: {load: 6}}, Odile: {tracks: {load: 5}}}}
  - Wick: {move: declare-item}
  - Wick: {pick: [rope]}
  - Wick: {move: declare-item}
  - Wick: {pick: [armour], refused: true}
  - Wick: {pick: [blade]}
  - Wick: {move: declare-item}
  - Wick: {pick: [lantern], refused: true}
  - Wick: {pick: [fine-picks]}
  - expect: {sheets: {Wick: {tracks: {load: 0}, items: [rope, blade, fine-picks]}}}
  - Wick: {move: declare-item, refused: true}

- name: Nobody declares another playbook's item, or the same one twice
  cast: {Marrow: {playbook: bruiser, items: [armour]}}
  script:
  - Marrow: {move: declare-item}
  - Marrow: {pick: [fine-picks], refused: true}
  - Marrow: {pick: [armour], refused: true}
  - Marrow: {pick: [boathook]}
  - expect: {sheets: {Marrow: {tracks: {load: 3}, items: [armour, boathook]}}}

- name: Dropping an item frees no load, and undoing its declaration does
  cast: {Wick: {}}
  script:
  - Wick: {move: declare-item}
  - Wick: {pick: [rope]}
  - Wick: {drop: rope}
  - expect: {sheets: {Wick: {tracks: {load: 3}, items: []}}}
  - GM: {undo: true}
  - GM: {undo: true}
  - expect: {sheets: {Wick: {tracks: {load: 5}, items: []}}}

- name: A new score begins with nothing declared, and undo brings it all back
  cast: {Wick: {tracks: {load: 1}, items: [rope], things: {armour: {uses: 0}}}}
  dice: [4]
  script:
  - GM: {move: engagement}
  - GM: {pick: []}
  - expect: {sheets: {Wick: {tracks: {load: 5}, items: []}}}
  - GM: {undo: true}
  - expect: {sheets: {Wick: {tracks: {load: 1}, items: [rope, armour], things: {armour: {uses: 0}}}}}

- name: Load that was spent in secret can't be spent again
  cast: {Wick: {tracks: {load: 2}}}
  script:
  - Wick: {move: declare-item, secret: true}
  - Wick: {pick: [rope]}
  - expect: {sheets: {Wick: {tracks: {load: 2}, items: []}}}
  - Wick: {move: declare-item, refused: true}

- name: A flashback costs what the GM says, and an easy one nothing
  cast: {Odile: {}}
  script:
  - Odile: {move: flashback}
  - GM: {pick: [easy]}
  - Odile: {pick: [done]}
  - expect: {sheets: {Odile: {tracks: {stress: 0}}}}
  - Odile: {move: flashback}
  - GM: {pick: [outrageous]}
  - Odile: {pick: [done]}
  - expect: {waiting: [], sheets: {Odile: {tracks: {stress: 3}}}}

- name: A flashback can be let go once its price is known
  cast: {Odile: {}}
  script:
  - Odile: {move: flashback}
  - GM: {pick: [elaborate]}
  - Odile: {pick: [drop]}
  - expect: {waiting: [], sheets: {Odile: {tracks: {stress: 0}}}}

- name: A flashback to a downtime activity costs a coin or a rep, which has to be there
  cast: {Odile: {tracks: {coin: 1}}, Gang: {playbook: lifters, tracks: {crew-coin: 0, rep: 1}}}
  script:
  - Odile: {move: flashback}
  - GM: {pick: [for-coin]}
  - Odile: {pick: [done]}
  - Odile: {pick: [rep]}
  - expect: {sheets: {Odile: {tracks: {coin: 1}}, Gang: {tracks: {rep: 0}}}}
  - Odile: {move: flashback}
  - GM: {pick: [for-coin]}
  - Odile: {pick: [done]}
  - Odile: {pick: [coin]}
  - expect: {sheets: {Odile: {tracks: {coin: 0, stress: 0}}}}
  - Odile: {move: flashback}
  - GM: {pick: [for-coin]}
  - Odile: {pick: [done], refused: true}

- name: Gathering information rolls an action, and a poor roll costs nothing
  cast: {Tansy: {stats: {study: 2}}}
  dice: [1, 3]
  script:
  - Tansy: {move: gather-information}
  - Tansy: {pick: [study]}
  - expect: {total: 3, outcome: miss, waiting: [], sheets: {Tansy: {tracks: {stress: 0}}}}

- name: A fortune roll of no dice reads the lower of two
  cast: {Odile: {}}
  dice: [6, 4]
  script:
  - GM: {move: fortune}
  - GM: {number: 0}
  - expect: {total: 4, outcome: mixed}

- name: A player can make a fortune roll
  cast: {Odile: {}}
  dice: [6, 1, 6]
  script:
  - Odile: {move: luck}
  - Odile: {number: 3}
  - expect: {outcome: critical}

- name: The question of load waits through other moves, and what was declared meanwhile counts
  cast: {Wick: {}}
  dice: [4]
  script:
  - GM: {move: engagement}
  - GM: {pick: []}
  - Wick: {move: declare-item}
  - Wick: {pick: [rope]}
  - Wick: {pick: [light]}
  - expect: {sheets: {Wick: {tracks: {load: 1}, modifiers: [light-load]}}}

- name: A set-up outlives neither the start of a score, nor its end, nor the end of downtime
  cast: {Wick: {modifiers: [set-up-effect]}}
  script:
  - GM: {move: payoff}
  - &gone {expect: {sheets: {Wick: {modifiers: []}}}}
  - GM: {undo: true}
  - GM: {move: end-downtime}
  - *gone
  - GM: {undo: true}
  - expect: {sheets: {Wick: {modifiers: [set-up-effect]}}}
  - GM: {move: engagement}
  - GM: {pick: []}
  - *gone
  dice: [4]

- name: Heavy armour is declared over armour, and blocks only after it
  cast: {Marrow: {}}
  script:
  - GM: {deal: harm, to: Marrow, amount: 3, words: Shot}
  - Marrow: {pick: [heavy-armour], refused: true}
  - Marrow: {pick: [accept]}
  - Marrow: {move: declare-item}
  - Marrow: {pick: [heavy-armour], refused: true}
  - Marrow: {pick: [armour]}
  - Marrow: {move: declare-item}
  - Marrow: {pick: [heavy-armour]}
  - GM: {deal: harm, to: Marrow, amount: 2, words: Cut}
  - Marrow: {pick: [heavy-armour], refused: true}
  - Marrow: {pick: [armour]}
  - Marrow: {pick: [heavy-armour]}
  - expect: {sheets: {Marrow: {harm: {Shot: 3}, tracks: {load: 0}}}}

- name: The engagement's position is the usual for the first action alone
  cast: {Wick: {}}
  dice: [2, 6, 6, 6, 6]
  script:
  - GM: {move: engagement}
  - GM: {pick: []}
  - Wick: {pick: [normal]}
  - Wick: {move: action, stat: prowl}
  - GM: {pick: []}
  - Wick: {pick: [roll]}
  - expect: {position: desperate, table: []}
  - Wick: {move: action, stat: prowl}
  - GM: {pick: []}
  - Wick: {pick: [roll]}
  - expect: {position: risky}
