game: crew
scenes:
- name: A Bruiser holds the door, and gives their name
  cast:
    Marrow: {playbook: bruiser, stats: {skirmish: 1}, moves: [doorframe, bad-name]}
    Gang: {playbook: lifters}
  dice: [1, 2, 6]
  script:
  - Marrow: {move: action, stat: skirmish, use: [doorframe, bad-name]}
  - &usual {GM: {pick: []}}
  - Marrow: {pick: [roll]}
  - expect: {dice: [1, 2, 6], effect: great, sheets: {Gang: {tracks: {heat: 1}}}}

- name: A Bruiser enjoys a critical, and nothing less
  cast: {Marrow: {playbook: bruiser, stats: {wreck: 2}, tracks: {stress: 5}, moves: [happy-in-your-work]}}
  dice: [6, 5, 6, 6]
  script:
  - &wreck {Marrow: {move: action, stat: wreck}}
  - *usual
  - Marrow: {pick: [roll]}
  - expect: {sheets: {Marrow: {tracks: {stress: 5}}}}
  - *wreck
  - *usual
  - Marrow: {pick: [roll]}
  - expect: {outcome: critical, sheets: {Marrow: {tracks: {stress: 3}}}}

- name: A Bruiser resists with an extra die only when cornered
  cast: {Marrow: {playbook: bruiser, stats: {wreck: 2}, tracks: {stress: 5}, moves: [cornered]}}
  dice: [5, 1, 6]
  script:
  - Marrow: {move: resist}
  - Marrow: {pick: [prowess]}
  - expect: {dice: [5]}
  - Marrow: {move: resist}
  - Marrow: {pick: [prowess]}
  - expect: {dice: [1, 6], sheets: {Marrow: {tracks: {stress: 6}}}}

- name: A thick skull takes a level off one blow
  cast: {Marrow: {playbook: bruiser, moves: [thick-skull]}, Wick: {playbook: shade}}
  script:
  - GM: {deal: harm, to: Marrow, amount: 1, words: Dazed}
  - Marrow: {pick: [thick-skull]}
  - GM: {deal: harm, to: Marrow, amount: 1, words: Bruised}
  - Marrow: {pick: [thick-skull], refused: true}
  - Marrow: {pick: [accept]}
  - expect: {sheets: {Marrow: {harm: {Bruised: 1}}}}
  - GM: {deal: harm, to: Wick, amount: 1, words: Cut}
  - Wick: {pick: [thick-skull], refused: true}

- name: A strong back carries more, once a score
  cast: {Marrow: {playbook: bruiser, moves: [strong-back]}}
  script:
  - Marrow: {move: strong-back}
  - expect: {sheets: {Marrow: {tracks: {load: 7}}}}
  - Marrow: {move: strong-back, refused: true}

- name: Three abilities avoid a consequence outright
  cast:
    Wick: {playbook: shade, moves: [only-the-cat]}
    Odile: {playbook: fixer, moves: [a-misunderstanding]}
    Tansy: {playbook: medium, moves: [salt-line]}
  script:
  - GM: {deal: harm, to: Wick, amount: 3, words: Shot at}
  - Wick: {pick: [only-the-cat]}
  - GM: {deal: harm, to: Odile, amount: 2, words: Roughed up}
  - Odile: {pick: [a-misunderstanding]}
  - GM: {deal: harm, to: Tansy, amount: 3, words: Possessed}
  - Tansy: {pick: [salt-line]}
  - expect: {waiting: [], sheets: {Wick: {harm: {}}, Odile: {harm: {}}, Tansy: {harm: {}}}}

- name: A Shade crosses the roofs unheard
  cast: {Wick: {playbook: shade, stats: {prowl: 2}, moves: [soft-soles, head-for-heights]}}
  dice: [1, 2, 6]
  script:
  - Wick: {move: action, stat: prowl, use: [soft-soles, head-for-heights]}
  - *usual
  - Wick: {pick: [roll]}
  - expect: {dice: [1, 2, 6], position: controlled, sheets: {Wick: {uses: {soft-soles: 1}}}}

- name: An item that was left there beforehand takes no load
  cast: {Wick: {playbook: shade, tracks: {load: 0}, moves: [been-here-before]}}
  script:
  - Wick: {move: been-here-before}
  - Wick: {pick: [rope]}
  - expect: {sheets: {Wick: {tracks: {load: 0}, items: [rope]}}}
  - Wick: {move: been-here-before, refused: true}

- name: A second look pays off on a later action
  cast: {Wick: {playbook: shade, stats: {survey: 1, prowl: 1}, moves: [second-look]}}
  dice: [4, 1, 6]
  script:
  - Wick: {move: gather-information, stat: survey}
  - Wick: {move: action, stat: prowl, use: [looked-twice]}
  - *usual
  - Wick: {pick: [roll]}
  - expect: {dice: [1, 6], sheets: {Wick: {modifiers: []}}}

- name: Sticky fingers bring coin, and sometimes heat
  cast:
    Wick: {playbook: shade, stats: {finesse: 1}, moves: [sticky-fingers]}
    Gang: {playbook: lifters}
  dice: [4]
  script:
  - Wick: {move: sticky-fingers}
  - expect: {sheets: {Wick: {tracks: {coin: 1}}, Gang: {tracks: {heat: 1}}}}

- name: A favour adds a die to the next engagement alone
  cast: {Odile: {playbook: fixer, moves: [someone-owes-me]}}
  dice: [1, 5, 4]
  script:
  - Odile: {move: someone-owes-me}
  - GM: {move: engagement}
  - GM: {pick: []}
  - expect: {dice: [1, 5], table: [risky]}
  - GM: {move: engagement}
  - GM: {pick: []}
  - expect: {dice: [4]}

- name: Grease takes a coin
  cast: {Odile: {playbook: fixer, stats: {sway: 1}, tracks: {coin: 1}, moves: [grease]}}
  dice: [2, 6]
  script:
  - Odile: {move: action, stat: sway, use: [grease]}
  - *usual
  - Odile: {pick: [roll]}
  - expect: {dice: [2, 6], effect: great, sheets: {Odile: {tracks: {coin: 0}}}}
  - Odile: {move: action, stat: sway, use: [grease], refused: true}

- name: A Fixer listens, steadies a friend, and shifts the blame
  cast:
    Odile: {playbook: fixer, stats: {consort: 1}, tracks: {coin: 1}, moves: [all-ears, a-quiet-word, another-name]}
    Wick: {tracks: {stress: 5}}
    Gang: {playbook: lifters, tracks: {heat: 3}}
  dice: [2, 6]
  script:
  - Odile: {move: gather-information, stat: consort, use: [all-ears]}
  - expect: {dice: [2, 6]}
  - Odile: {move: a-quiet-word, target: Wick}
  - Odile: {move: another-name}
  - expect: {sheets: {Wick: {tracks: {stress: 3}}, Odile: {tracks: {coin: 0}}, Gang: {tracks: {heat: 1}}}}

- name: The drowned answer one question on a 4 or 5
  cast: {Tansy: {playbook: medium, stats: {attune: 2}, moves: [ask-the-drowned]}}
  dice: [2, 5]
  script:
  - Tansy: {move: ask-the-drowned}
  - Tansy: {pick: [passed, hidden], refused: true}
  - Tansy: {pick: [hidden]}
  - expect: {outcome: mixed, sheets: {Tansy: {tracks: {stress: 1}}}}

- name: Borrowed hands roll Attune
  cast: {Tansy: {playbook: medium, stats: {attune: 3}, moves: [borrowed-hands]}}
  dice: [1, 2, 6]
  script:
  - Tansy: {move: action, stat: tinker, use: [borrowed-hands]}
  - *usual
  - Tansy: {pick: [roll]}
  - expect: {dice: [1, 2, 6], sheets: {Tansy: {tracks: {stress: 1}}}}

- name: An omen counts once, and the fog helps every Prowl until the scene ends
  cast:
    Tansy: {playbook: medium, moves: [omen, call-the-fog]}
    Wick: {stats: {prowl: 1}}
  dice: [1, 2, 3, 6]
  script:
  - Tansy: {move: omen, target: Wick}
  - Tansy: {move: call-the-fog}
  - Wick: {move: action, stat: prowl, use: [omen]}
  - *usual
  - Wick: {pick: [roll]}
  - expect: {dice: [1, 2, 3, 6], table: [fog], sheets: {Wick: {modifiers: []}, Tansy: {tracks: {stress: 2}}}}
  - GM: {end: scene}
  - expect: {table: []}

- name: A Medium whom the dead don't want recovers with an extra die
  cast: {Tansy: {playbook: medium, tracks: {activities: 2}, moves: [not-yet]}}
  dice: [4]
  script:
  - Tansy: {move: recover}
  - Tansy: {pick: [nobody]}
  - expect: {dice: [4], sheets: {Tansy: {tracks: {healing: 2}}}}
