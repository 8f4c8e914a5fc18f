game: fathoms
scenes:
- name: Beating both dice, one or neither, and a tie goes to the challenge die
  cast: {Ann: {stats: {nerve: 2}}}
  dice: [4, 5, 3, 4, 6, 3, 4, 6, 7]
  script:
  - Ann: {move: dive}
  - expect: {dice: [4, 5, 3], total: 6, outcome: success, sheets: {Ann: {tracks: {haul: 1}}}}
  - Ann: {move: dive}
  - expect: {total: 6, outcome: mixed}
  - Ann: {move: dive}
  - expect: {total: 6, outcome: miss, waiting: []}
- name: The score stops at 10, so a 10 is never beaten
  cast: {Ann: {}}
  dice: [6, 10, 9]
  script:
  - Ann: {move: hold-on}
  - expect: {total: 10, outcome: mixed}
- name: A match runs its own steps, for good or ill
  cast: {Ann: {stats: {nerve: 2}}}
  dice: [4, 3, 3, 1, 9, 9]
  script:
  - Ann: {move: dive}
  - expect: {outcome: success, sheets: {Ann: {tracks: {haul: 3}, conditions: []}}}
  - Ann: {move: dive}
  - expect: {outcome: miss, sheets: {Ann: {conditions: [haunted]}}}
- name: The highest and the lowest of several
  cast: {Ann: {stats: {brawn: 3, nerve: 1}, tracks: {air: 2}}, Bo: {stats: {brawn: 1}, tracks: {air: 4}}}
  dice: [2, 9, 9, 1, 9, 9, 2, 9, 9]
  script:
  - Ann: {move: hold-on}
  - expect: {total: 5}
  - Bo: {move: hold-on}
  - expect: {total: 5}
  - Ann: {move: squeeze-through}
  - expect: {total: 3}
- name: An option stands for a stat, a track or a number
  cast: {Ann: {stats: {brawn: 1}}}
  dice: [1, 9, 9, 1, 9, 9, 1, 9, 9]
  script:
  - Ann: {move: pry}
  - Ann: {pick: [arms]}
  - expect: {total: 2}
  - Ann: {move: pry}
  - Ann: {pick: [patience]}
  - expect: {total: 6}
  - Ann: {move: pry}
  - Ann: {pick: [winch]}
  - expect: {total: 4}
- name: Below zero, a track cancels the action die that matches it, and no other
  cast: {Ann: {stats: {nerve: 2}, tracks: {tide: -4}}}
  dice: [5, 4, 4, 4, 1, 4]
  script:
  - Ann: {move: dive}
  - expect: {total: 7, outcome: success}
  - Ann: {move: dive}
  - expect: {total: 2, outcome: mixed}
- name: Burning turns a miss into a hit before the miss is paid for
  cast: {Ann: {tracks: {tide: 8}}}
  dice: [1, 5, 7]
  script:
  - Ann: {move: dive}
  - expect: {outcome: miss, waiting: [Ann], sheets: {Ann: {tracks: {tide: 8}}}}
  - Ann: {pick: [burn]}
  - expect: {total: 8, outcome: success, waiting: [], sheets: {Ann: {tracks: {tide: 2, haul: 1}}}}
  - GM: {undo: true}
  - expect: {sheets: {Ann: {tracks: {tide: 8, haul: 0}}}}
- name: Burning can be turned down
  cast: {Ann: {tracks: {tide: 8}}}
  dice: [1, 5, 9]
  script:
  - Ann: {move: dive}
  - Ann: {pick: [keep]}
  - expect: {total: 1, outcome: miss, waiting: [], sheets: {Ann: {tracks: {tide: 7}}}}
- name: Burning isn't offered when it would only tie, or raise the score and not the outcome
  cast: {Ann: {tracks: {tide: 7}}}
  dice: [3, 2, 9, 1, 7, 9]
  script:
  - Ann: {move: dive}
  - expect: {outcome: mixed, waiting: []}
  - Ann: {move: dive}
  - expect: {outcome: miss, waiting: []}
- name: A score with no action die is neither burned nor cancelled
  cast: {Ann: {tracks: {tide: 10}}, Bo: {tracks: {tide: -3}}}
  dice: [4, 5, 3, 3]
  script:
  - Ann: {move: sell-up}
  - expect: {dice: [4, 5], total: 4, outcome: miss, waiting: []}
  - Bo: {move: sell-up}
  - expect: {total: 4, outcome: success}
- name: Each marked Condition lowers the reset, down to 0
  cast:
    Ann: {tracks: {tide: 9}, conditions: [chilled]}
    Bo: {tracks: {tide: 7}, conditions: [bent, chilled, haunted]}
  dice: [1, 5, 6]
  script:
  - Ann: {move: dive}
  - Ann: {pick: [burn]}
  - Bo: {move: drift}
  - expect: {sheets: {Ann: {tracks: {tide: 1}}, Bo: {tracks: {tide: 0}}}}
- name: What a lower maximum cuts off comes back with undo, and not with recovery
  cast: {Ann: {tracks: {tide: 10}}}
  script:
  - Ann: {move: surface}
  - expect: {sheets: {Ann: {tracks: {tide: 9}}}}
  - GM: {undo: true}
  - expect: {sheets: {Ann: {tracks: {tide: 10}, conditions: []}}}
  - Ann: {move: surface}
  - Ann: {move: rest}
  - expect: {sheets: {Ann: {tracks: {tide: 9}, conditions: []}}}
- name: A Condition keeps a track from rising until it is cleared
  cast: {Ann: {tracks: {air: 1}}}
  script:
  - Ann: {move: surface}
  - expect: {sheets: {Ann: {tracks: {air: 1}}}}
  - Ann: {move: rest}
  - expect: {sheets: {Ann: {tracks: {air: 3}}}}
- name: A reroll comes once, and before the offer to burn
  cast: {Ann: {moves: [lucky-coin], tracks: {tide: 8}}}
  dice: [1, 10, 2, 4, 7]
  script:
  - Ann: {move: dive, use: [lucky-coin]}
  - Ann: {pick: ["1", "2"]}
  - expect: {dice: [4, 7, 2], outcome: mixed, waiting: [Ann]}
  - Ann: {pick: [burn]}
  - expect: {outcome: success, waiting: []}
- name: A reroll of one challenge die is of one only, and a success needs none
  cast: {Ann: {moves: [haggler]}}
  dice: [9, 8, 1, 1, 2]
  script:
  - Ann: {move: sell-up, use: [haggler]}
  - Ann: {pick: ["1", "2"], refused: true}
  - Ann: {pick: ["2"]}
  - expect: {dice: [9, 1], outcome: mixed, waiting: []}
  - Ann: {move: sell-up, use: [haggler]}
  - expect: {outcome: success, waiting: []}
- name: A reroll that a track bounds is offered only for a die below it
  cast: {Ann: {moves: [deep-breath], tracks: {air: 3}}}
  dice: [3, 9, 10, 2, 9, 10, 6]
  script:
  - Ann: {move: dive, use: [deep-breath]}
  - expect: {outcome: miss, waiting: []}
  - Ann: {move: dive, use: [deep-breath]}
  - Ann: {pick: ["1"]}
  - expect: {dice: [6, 9, 10], waiting: []}
- name: An outcome that counts as another runs that one's steps, on that roll alone
  cast: {Ann: {moves: [all-or-nothing], tracks: {tide: 9}}}
  dice: [4, 1, 8, 4, 1, 8]
  script:
  - Ann: {move: dive, use: [all-or-nothing]}
  - Ann: {pick: [keep]}
  - expect: {outcome: miss, sheets: {Ann: {tracks: {air: 5, tide: 8}}}}
  - Ann: {move: dive}
  - expect: {outcome: mixed, waiting: [], sheets: {Ann: {tracks: {air: 4}}}}
