game: sparks
scenes:
- name: Two heroes and their club are made, and tied together
  cast: {Ann: , Bo: , Club: {shared: true}}
  script:
  - Ann: {playbook: dynamo, stats: {menace: 1, marvel: 2, kid: -1}, refused: true}
  - Ann: {playbook: dynamo, stats: {menace: 0, marvel: 3, shield: 1, kid: -1}, refused: true}
  - Ann: {playbook: club, stats: {}, refused: true}
  - Ann: {playbook: dynamo, stats: {menace: 1, marvel: 2, shield: 1, kid: -1}}
  - Ann: {write: Static, field: alias}
  - Ann: {pick: [bottomless], refused: true}
  - Ann: {pick: [deep-cells]}
  - Ann: {pick: [Bo]}
  - Bo: {playbook: understudy, stats: {shield: 2, kid: 1}, refused: true}
  - Bo: {playbook: understudy, stats: {menace: 2, kid: 1, marvel: -1}}
  - Bo: {say: The Night Porter}
  - Bo: {pick: [Ann]}
  - Bo: {say: Nobody gets past me to you}
  - GM: {playbook: club, sheet: Club, stats: {}}
  - GM: {say: The boiler room}
  - expect:
      waiting: []
      sheets:
        Ann:
          playbook: dynamo
          alias: Static
          stats: {menace: 1, marvel: 2, shield: 1, kid: -1}
          moves: [discharge, deep-cells]
          has: [huddle, wade-in]
          lacks: [by-the-book, overload, good-press]
          maxima: {charge: 4}
          tracks: {charge: 3}
        Bo:
          mentor: The Night Porter
          moves: [by-the-book]
          ties: {sway: {Ann: true}, vow: {Ann: Nobody gets past me to you}}
        Club: {hideout: The boiler room, moves: [huddle], shared: true, tracks: {rally: 1}}

- name: The first hero has nobody to name
  cast: {Ann: }
  script:
  - Ann: {playbook: understudy, stats: {shield: 2, kid: 1, marvel: -1}}
  - Ann: {say: The Night Porter}
  - expect: {waiting: [], sheets: {Ann: {moves: [by-the-book]}}}
  - GM: {undo: true}
  - expect: {sheets: {Ann: {playbook: "", moves: [], stats: {shield: 0, marvel: 0}}}}

- name: A shift moves two Labels, or costs a Condition at either cap
  cast:
    Ann: {stats: {marvel: 2, kid: 0}}
    Bo: {stats: {marvel: 0, kid: -2}}
  script:
  - Ann: {move: show-off}
  - expect: {waiting: [], sheets: {Ann: {stats: {marvel: 3, kid: -1}}}}
  - Ann: {move: show-off}
  - Ann: {pick: [ashamed]}
  - Bo: {move: show-off}
  - Bo: {pick: [sulky]}
  - expect:
      sheets:
        Ann: {stats: {marvel: 3, kid: -1}, conditions: [ashamed]}
        Bo: {stats: {marvel: 0, kid: -2}, conditions: [sulky]}
  - GM: {undo: true}
  - GM: {undo: true}
  - GM: {undo: true}
  - expect: {sheets: {Ann: {stats: {marvel: 2, kid: 0}, conditions: []}, Bo: {conditions: []}}}

- name: With no cost to pay, only a shift that works is offered
  cast:
    Ann: {stats: {shield: 2, kid: -2}}
  script:
  - Ann: {move: rethink}
  - Ann: {pick: [kid], refused: true}
  - Ann: {pick: [shield], refused: true}
  - Ann: {pick: [menace]}
  - expect: {sheets: {Ann: {stats: {shield: 3, menace: -1}}}}
  - Ann: {move: rethink, refused: true}

- name: Whoever holds Sway shifts you, but not a Label locked for the night
  cast:
    Ann: {ties: {sway: {Bo: true}}}
    Bo:
    Cy:
  script:
  - Bo: {move: tell-them-who-they-are, target: Ann, refused: true}
  - Ann: {move: tell-them-who-they-are, target: Cy, refused: true}
  - Bo: {move: stand-firm}
  - Bo: {pick: [kid]}
  - Ann: &tell {move: tell-them-who-they-are, target: Bo}
  - Bo: {pick: [menace], refused: true}
  - Ann: {pick: [menace]}
  - Ann: {pick: [kid]}
  - Bo: {pick: [rattled]}
  - expect: {sheets: {Bo: {stats: {menace: 0, kid: 0}, conditions: [rattled]}}}
  - GM: {end: night}
  - Ann: *tell
  - Ann: {pick: [menace]}
  - Ann: {pick: [kid]}
  - expect: {sheets: {Bo: {stats: {menace: 1, kid: -1}}, Ann: {ties: {sway: {Bo: true}}}}}

- name: Sway runs one way, reaches an NPC, gives +1 against them alone, and is spent
  cast: {Ann: , Moth: {npc: true}, Crab: {npc: true}}
  dice: [5, 5, 4, 5, 5, 5]
  script:
  - Ann: {move: wade-in, target: Moth}
  - Ann: {pick: [inspire], refused: true}
  - Ann: {pick: [impress]}
  - Ann: {move: wade-in, target: Moth}
  - expect: {total: 10}
  - Ann: {pick: [impress]}
  - expect: {sheets: {Ann: {ties: {sway: {Moth: true}}}, Moth: {ties: {sway: {Ann: false}}}}}
  - Ann: {move: press-the-advantage}
  - Ann: {pick: [Crab], refused: true}
  - Ann: {pick: [npc], refused: true}
  - Ann: {pick: [Moth]}
  - GM: {pick: [rattled]}
  - expect: {sheets: {Ann: {ties: {sway: {Moth: false}}}, Moth: {conditions: [rattled]}}}
  - Ann: {move: press-the-advantage, refused: true}
  - GM: {undo: true}
  - Ann: {move: wade-in, target: Crab}
  - expect: {total: 10, sheets: {Ann: {ties: {sway: {Moth: true}}}}}

- name: Favours are earned up to their cap, rolled and spent
  cast:
    Ann: {ties: {favour: {Bo: 2}}}
    Bo: {conditions: [ashamed]}
  dice: [5, 5, 6, 6, 2, 2]
  script:
  - Bo: {move: call-it-in, refused: true}
  - Ann: {move: get-through, target: Bo}
  - Ann: {keep: true}
  - Bo: {pick: [ashamed]}
  - Ann: {move: get-through, target: Bo}
  - Ann: {keep: true}
  - expect: {sheets: {Ann: {ties: {favour: {Bo: 3}}}, Bo: {conditions: []}}}
  - Ann: {move: call-it-in, target: Bo}
  - Ann: {keep: true}
  - expect: {total: 7, sheets: {Ann: {ties: {favour: {Bo: 2}}}, Bo: {ties: {favour: {Ann: 0}}}}}

- name: A move gives Sway to its target, and takes the actor's away
  cast: {Ann: {ties: {sway: {Bo: true}}}, Bo: }
  dice: [3, 3, 1, 1]
  script:
  - Ann: {move: get-through, target: Bo}
  - Ann: {keep: true}
  - Ann: {move: get-through, target: Bo}
  - Ann: {keep: true}
  - expect: {sheets: {Ann: {ties: {sway: {Bo: false}}}, Bo: {ties: {sway: {Ann: true}}}}}

- name: A Vow is a sentence, which keeping it spends
  cast: {Ann: , Bo: }
  script:
  - Ann: {move: keep-your-word, refused: true}
  - Ann: {move: swear, target: Bo}
  - Ann: {say: I will be at the recital}
  - Ann: {move: keep-your-word, target: Bo}
  - expect: {sheets: {Ann: {ties: {vow: {Bo: ""}}, tracks: {promise: 2}}}}
  - GM: {undo: true}
  - expect: {sheets: {Ann: {ties: {vow: {Bo: I will be at the recital}}, tracks: {promise: 0}}}}

- name: A tie that is spent in secret is gone for its holder, and stays on the sheet until revealed
  cast:
    Ann: {ties: {vow: {Bo: I will wait}, sway: {Moth: true}}}
    Bo:
    Moth: {npc: true}
  dice: [3, 3]
  script:
  - Ann: {move: keep-your-word, target: Bo, secret: true}
  - Ann: {move: press-the-advantage, target: Moth, secret: true}
  - GM: {pick: [sulky]}
  - expect: {sheets: {Ann: {ties: {vow: {Bo: I will wait}, sway: {Moth: true}}}, Moth: {conditions: []}}}
  - Ann: {move: keep-your-word, refused: true}
  - Ann: {move: press-the-advantage, refused: true}
  - Ann: {move: wade-in, target: Moth}
  - expect: {total: 6}
  - GM: {reveal: true}
  - GM: {reveal: true}
  - expect: {sheets: {Ann: {ties: {vow: {Bo: ""}, sway: {Moth: false}}}, Moth: {conditions: [sulky]}}}

- name: The team's pool is filled by moves, and spent as help after the dice
  cast:
    Ann:
    Bo: {playbook: understudy}
    Cy:
    Club: {playbook: club, tracks: {rally: 0}}
  dice: [4, 4]
  script:
  - Ann: {move: wade-in}
  - Bo: {help: pitch-in, refused: true}
  - Cy: {move: huddle}
  - Ann: {move: huddle, refused: true}
  - Ann: {help: pitch-in, refused: true}
  - Bo: {help: pitch-in}
  - Bo: {help: pitch-in, refused: true}
  - Cy: {help: pitch-in}
  - expect: {sheets: {Club: {tracks: {rally: 0}}}}
  - Ann: {keep: true}
  - Ann: {pick: [inspire]}
  - Bo: {move: by-the-book}
  - expect: {sheets: {Club: {tracks: {rally: 2}}, Bo: {uses: {by-the-book: 1}}}}

- name: Undoing a helped roll refills the pool
  cast: {Ann: , Bo: , Club: {playbook: club}}
  dice: [3, 3]
  script:
  - Ann: {move: wade-in}
  - Bo: {help: pitch-in}
  - expect: {total: 7, outcome: mixed, sheets: {Club: {tracks: {rally: 0}}}}
  - GM: {undo: true}
  - expect: {waiting: [], sheets: {Club: {tracks: {rally: 1}}}}

- name: Help can spend a tie toward the roller
  cast:
    Ann:
    Bo: {moves: [you-owe-me], ties: {favour: {Ann: 1}}}
    Cy: {moves: [you-owe-me], ties: {favour: {Bo: 1}}}
  dice: [4, 4]
  script:
  - Ann: {move: wade-in}
  - Cy: {help: you-owe-me, refused: true}
  - Bo: {help: you-owe-me}
  - expect: {total: 6, sheets: {Bo: {ties: {favour: {Ann: 0}}}}}

- name: Repute goes below zero, stops at its floor, and is rolled
  cast: {Ann: , Club: {playbook: club, tracks: {repute: -2}}}
  dice: [1, 1, 5, 5]
  script:
  - Ann: {move: wade-in}
  - expect: {sheets: {Club: {tracks: {repute: -3}}}}
  - Ann: {move: work-the-crowd}
  - expect: {total: 7, sheets: {Club: {tracks: {repute: -2}}}}
  - GM: {undo: true}
  - GM: {undo: true}
  - expect: {sheets: {Club: {tracks: {repute: -2}}}}

- name: A playbook has its own resource and Condition
  cast:
    Ann: {playbook: dynamo, tracks: {charge: 1}}
    Bo: {playbook: understudy, stats: {marvel: 3}}
  dice: [4, 4, 6, 5, 1]
  script:
  - Bo: {move: discharge, refused: true}
  - Bo: {move: show-off}
  - Bo: {pick: [fizzing], refused: true}
  - Bo: {pick: [sulky]}
  - Ann: {move: discharge}
  - Ann: {keep: true}
  - expect: {sheets: {Ann: {tracks: {charge: 0}, conditions: [fizzing]}}}
  - Ann: {move: discharge, refused: true}
  - Ann: {move: roll-kid}
  - expect: {dice: [6, 5, 1], total: 6}
  - GM: {end: scene}
  - expect: {sheets: {Ann: {tracks: {charge: 3}}}}

- name: A move's uses come back when the night ends
  cast: {Bo: {playbook: understudy, uses: {by-the-book: 1}}, Club: {playbook: club}}
  script:
  - Bo: {move: by-the-book}
  - Bo: {move: by-the-book, refused: true}
  - GM: {end: scene}
  - expect: {sheets: {Bo: {uses: {by-the-book: 0}}}}
  - GM: {end: night}
  - expect: {sheets: {Bo: {uses: {by-the-book: 2}}}}

- name: A miss fills the track, which offers the advances that are open
  cast: {Ann: {playbook: dynamo, tracks: {promise: 4}}}
  dice: [1, 1]
  script:
  - Ann: {move: roll-menace}
  - Ann: {pick: [hang-up], refused: true}
  - Ann: {pick: [new-look], refused: true}
  - Ann: {pick: [unmask], refused: true}
  - Ann: {pick: [steady-current], refused: true}
  - Ann: {pick: [club-move], refused: true}
  - Ann: {pick: [own-move]}
  - Ann: {pick: [bottomless], refused: true}
  - Ann: {pick: [you-owe-me], refused: true}
  - Ann: {pick: [overload]}
  - expect: {sheets: {Ann: {taken: [own-move], moves: [discharge, overload], tracks: {promise: 0, issue: 2}}}}
  - GM: {undo: true}
  - expect: {sheets: {Ann: {taken: [], moves: [discharge], tracks: {promise: 4, issue: 1}}}}

- name: A move of another playbook can be taken once
  cast: {Ann: &ready {playbook: dynamo, tracks: {promise: 5}}, Bo: {<<: *ready, taken: [other-move]}}
  script:
  - Ann: {move: grow-up}
  - Ann: {pick: [other-move]}
  - Ann: {pick: [overload], refused: true}
  - Ann: {pick: [huddle], refused: true}
  - Ann: {pick: [by-the-book]}
  - expect: {sheets: {Ann: {moves: [discharge, by-the-book]}}}
  - Bo: {move: grow-up}
  - Bo: {pick: [other-move], refused: true}

- name: A Label rises only to the advance's cap
  cast: {Ann: {<<: *ready, stats: {marvel: 2, kid: 1}}}
  script:
  - Ann: {move: grow-up}
  - Ann: {pick: [better-label]}
  - Ann: {pick: [marvel], refused: true}
  - Ann: {pick: [kid]}
  - expect: {sheets: {Ann: {stats: {marvel: 2, kid: 2}}}}

- name: An advance can be words, and another can need it
  cast: {Ann: *ready, Bo: {<<: *ready, taken: [lesson]}}
  script:
  - Ann: {move: grow-up}
  - Ann: {pick: [lesson]}
  - Ann: {say: Ask first}
  - Bo: {move: grow-up}
  - Bo: {pick: [unmask]}
  - expect: {sheets: {Ann: {lessons: Ask first}, Bo: {standing: unmasked, taken: [lesson, unmask]}}}

- name: An advance that needs one move replaces another
  cast: {Ann: {<<: *ready, moves: [overload]}}
  script:
  - Ann: {move: grow-up}
  - Ann: {pick: [steady-current]}
  - expect: {sheets: {Ann: {moves: [overload]}}}
  - Ann: {move: discharge, refused: true}
  - GM: {undo: true}
  - expect: {sheets: {Ann: {moves: [overload, discharge]}}}

- name: A trait that is replaced takes its raised maximum with it
  cast: {Ann: *ready}
  script:
  - GM: {give: deep-cells, to: Ann}
  - expect: {sheets: {Ann: {maxima: {charge: 4}}}}
  - Ann: {move: grow-up}
  - Ann: {pick: [own-move]}
  - Ann: {pick: [bottomless]}
  - expect: {sheets: {Ann: {maxima: {charge: 6}, moves: [discharge, bottomless]}}}
  - GM: {undo: true}
  - expect: {sheets: {Ann: {maxima: {charge: 4}, moves: [discharge, deep-cells]}}}

- name: A change of playbook asks its questions, and keeps the old resource, Condition and moves
  cast:
    Ann: {<<: *ready, stats: {marvel: 2}, conditions: [fizzing], taken: [lesson, lesson]}
  script:
  - Ann: {move: grow-up}
  - Ann: {pick: [new-look]}
  - Ann: {pick: [dynamo], refused: true}
  - Ann: {pick: [club], refused: true}
  - Ann: {pick: [understudy]}
  - Ann: {say: The Night Porter}
  - expect:
      sheets:
        Ann:
          playbook: understudy
          stats: {marvel: 2}
          moves: [discharge, by-the-book]
          tracks: {charge: 3}
          conditions: [fizzing]
  - GM: {undo: true}
  - expect: {sheets: {Ann: {playbook: dynamo, moves: [discharge], taken: [lesson, lesson]}}}

- name: A retired hero makes no move, and is neither named, asked nor waited for
  cast: {Ann: {playbook: dynamo, tracks: {promise: 5, issue: 3}}, Bo: }
  dice: [6, 6]
  script:
  - Ann: {move: grow-up}
  - Ann: {pick: [hang-up]}
  - expect: {sheets: {Ann: {retired: true}}}
  - Ann: {move: show-off, refused: true}
  - Bo: {move: swear, target: Ann, refused: true}
  - Bo: {move: roll-kid}
  - expect: {waiting: []}
  - GM: {move: last-page}
  - GM: {pick: [united]}
  - expect: {waiting: [Bo], sheets: {Ann: {tracks: {promise: 0}}}}
  - GM: {undo: true}
  - GM: {undo: true}
  - GM: {undo: true}
  - expect: {sheets: {Ann: {retired: false}}}

- name: The night's questions go to the table and to each player, and the team advances
  cast:
    Ann:
    Bo: {conditions: [sulky, ashamed]}
    Club: {playbook: club, tracks: {legend: 2}}
  dice: [3, 3]
  script:
  - GM: {move: last-page}
  - GM: {pick: [saved, united]}
  - expect: {waiting: [Ann, Bo, GM]}
  - Bo: {pick: [calmer]}
  - Ann: {pick: [wiser]}
  - GM: {pick: [own-move], refused: true}
  - GM: {pick: [go-rogue], refused: true}
  - GM: {pick: [club-move]}
  - GM: {pick: [good-press]}
  - expect:
      waiting: []
      sheets:
        Ann: {tracks: {promise: 2}, has: [good-press], moves: []}
        Bo: {tracks: {promise: 1}, conditions: []}
        Club: {tracks: {legend: 0}, taken: [club-move], moves: [huddle, good-press]}
  - Ann: {move: work-the-crowd}
  - expect: {total: 7}

- name: A team changes only to another team's playbook
  cast: {Ann: , Club: {playbook: club, tracks: {legend: 2}, taken: [club-move]}}
  script:
  - GM: {move: last-page}
  - GM: {pick: [saved]}
  - GM: {pick: [go-rogue]}
  - GM: {pick: [dynamo], refused: true}
  - GM: {pick: [outlaws]}
  - expect: {sheets: {Club: {playbook: outlaws}, Ann: {has: [huddle]}}}

- name: Only the GM gives a move, and may give any
  cast: {Ann: {stats: {marvel: 2}}}
  dice: [4, 4]
  script:
  - Ann: {move: wade-in, use: [overload], refused: true}
  - Ann: {give: overload, to: Ann, refused: true}
  - GM: {give: own-move, to: Ann, refused: true}
  - GM: {give: overload, to: Ann}
  - Ann: {move: wade-in, use: [overload]}
  - expect: {total: 10}
