game: crew
scenes:
- name: The usual is risky and standard, and nothing happens until the roller goes ahead
  cast: &crew
    Wick: {stats: {prowl: 2, study: 1, sway: 1}}
    Odile: {stats: {prowl: 1, sway: 2}}
    Marrow: {stats: {wreck: 2}}
  dice: [6, 2]
  script:
  - &prowl {Wick: {move: action, stat: prowl}}
  - expect: {waiting: [GM], total: null}
  - Wick: {pick: [controlled], refused: true}
  - &usual {GM: {pick: []}}
  - expect: {waiting: [Wick], position: risky, effect: standard, total: null}
  - &roll {Wick: {pick: [roll]}}
  - expect: {outcome: success, waiting: [], sheets: {Wick: {tracks: {stress: 0, prowess-xp: 0}}}}

- name: The action is picked before the GM rules, and with no dots the lower of two dice counts
  cast: *crew
  dice: [6, 3]
  script:
  - Wick: {move: action}
  - expect: {waiting: [Wick]}
  - Wick: {pick: [wreck]}
  - GM: {pick: [risky, desperate], refused: true}
  - GM: {pick: [limited]}
  - *roll
  - expect: {total: 3, outcome: miss, position: risky, effect: limited}

- name: Pushing for a die and for effect costs 2 stress each
  cast: *crew
  dice: [1, 2, 6]
  script:
  - *prowl
  - *usual
  - Wick: {pick: [push-die, push-effect, roll]}
  - expect: {dice: [1, 2, 6], effect: great, sheets: {Wick: {tracks: {stress: 4}}}}

- name: A bargain gives a die, but not with a push for one, nor with another bargain
  cast: *crew
  dice: [1, 2, 5]
  script:
  - *prowl
  - *usual
  - Wick: {pick: [bargain, roll], refused: true}
  - GM: {pick: [bargain], words: The dog has your scent}
  - Odile: {pick: [bargain], words: You drop my good knife}
  - Wick: {pick: [bargain, push-die, roll], refused: true}
  - Wick: {pick: [bargain, bargain-2, roll], refused: true}
  - Wick: {pick: [bargain-2, push-effect, roll]}
  - expect: {dice: [1, 2, 5], effect: great, sheets: {Wick: {tracks: {stress: 2}}}}

- name: One teammate assists for 1 stress, which adds to a push
  cast: *crew
  dice: [1, 2, 3, 6]
  script:
  - *prowl
  - *usual
  - Wick: {pick: [assist], refused: true}
  - Odile: {pick: [assist], words: I give you a leg up}
  - Marrow: {pick: [assist], refused: true}
  - Wick: {pick: [push-die, roll]}
  - Marrow: {pick: [bargain], refused: true}
  - expect:
      dice: [1, 2, 3, 6]
      sheets: {Odile: {tracks: {stress: 1}}, Marrow: {tracks: {stress: 0}}, Wick: {tracks: {stress: 2}}}

- name: Backing out costs nobody anything
  cast: *crew
  script:
  - *prowl
  - GM: {pick: [desperate]}
  - Odile: {pick: [assist]}
  - Wick: {pick: [push-die, back-out]}
  - expect:
      total: null
      waiting: []
      sheets: {Odile: {tracks: {stress: 0}}, Wick: {tracks: {stress: 0, prowess-xp: 0}}}

- name: Trading position for effect makes it desperate, which marks XP
  cast: *crew
  clocks: {Wall: 8}
  dice: [6, 1]
  script:
  - *prowl
  - GM: {pick: [], clock: Wall}
  - Wick: {pick: [trade-for-effect, roll]}
  - expect: {position: desperate, effect: great, clocks: {Wall: 3}, sheets: {Wick: {tracks: {prowess-xp: 1}}}}

- name: Trading out of a desperate position marks no XP, and nothing is worse than desperate
  cast: *crew
  dice: [6, 1]
  script:
  - *prowl
  - GM: {pick: [desperate]}
  - Wick: {pick: [trade-for-effect, roll], refused: true}
  - Wick: {pick: [trade-for-position, roll]}
  - expect: {position: risky, effect: limited, sheets: {Wick: {tracks: {prowess-xp: 0}}}}

- name: A desperate roll marks XP in the action's own attribute, hit or miss
  cast: *crew
  dice: [2, 6]
  script:
  - Wick: {move: action, stat: study}
  - GM: {pick: [desperate]}
  - *roll
  - Wick: {move: action, stat: sway}
  - GM: {pick: [desperate]}
  - *roll
  - expect: {sheets: {Wick: {tracks: {insight-xp: 1, prowess-xp: 0, resolve-xp: 1}}}}

- name: Effect ticks the clock on any hit, a critical ticks one more, and a miss none
  cast: *crew
  clocks: {Wall: 8, Guards: 4}
  dice: [4, 1, 3, 3, 6, 6, 6, 1]
  script:
  - *prowl
  - GM: {pick: [limited], clock: Wall}
  - *roll
  - expect: {outcome: mixed, clocks: {Wall: 1}}
  - *prowl
  - GM: {pick: [great], clock: Wall}
  - *roll
  - expect: {outcome: miss, clocks: {Wall: 1}}
  - *prowl
  - GM: {pick: [], clock: Wall}
  - *roll
  - expect: {outcome: critical, effect: great, clocks: {Wall: 4, Guards: 0}}
  - GM: {undo: true}
  - *prowl
  - GM: {pick: [zero], clock: Wall}
  - *roll
  - expect: {outcome: success, clocks: {Wall: 1}}

- name: From a controlled position, a mixed result lets you pull back
  cast: *crew
  clocks: {Wall: 8}
  dice: [5, 1, 5, 1]
  script:
  - *prowl
  - GM: {pick: [controlled], clock: Wall}
  - *roll
  - Wick: {pick: [withdraw]}
  - expect: {clocks: {Wall: 0}, waiting: []}
  - *prowl
  - GM: {pick: [controlled], clock: Wall}
  - *roll
  - Wick: {pick: [press-on]}
  - expect: {clocks: {Wall: 2}}

- name: From a controlled position, a miss lets you pull back or try again from a risky one
  cast: *crew
  dice: [2, 1, 2, 1, 2, 1]
  script:
  - *prowl
  - GM: {pick: [controlled]}
  - *roll
  - Wick: {pick: [withdraw]}
  - expect: {position: controlled, waiting: []}
  - *prowl
  - GM: {pick: [controlled]}
  - *roll
  - Wick: {pick: [try-again]}
  - expect: {position: risky, waiting: []}
  - *prowl
  - GM: {pick: [controlled]}
  - Wick: {pick: [trade-for-effect, roll]}
  - expect: {outcome: miss, position: risky, waiting: []}

- name: A secret action asks no teammate, and its ticks wait
  cast: *crew
  clocks: {Wall: 8}
  dice: [6, 1]
  script:
  - Wick: {move: action, stat: prowl, secret: true}
  - GM: {pick: [], clock: Wall}
  - Odile: {pick: [assist], refused: true}
  - *roll
  - expect: {clocks: {Wall: 0}}
  - GM: {reveal: true}
  - expect: {clocks: {Wall: 2}}

- name: A group counts its best roll once, and its leader takes stress for each miss
  cast: *crew
  clocks: {Wall: 8}
  dice: [2, 3, 6, 5, 1]
  script:
  - Wick: {move: group-action, stat: prowl}
  - GM: {pick: [desperate], clock: Wall}
  - Wick: {pick: [Odile, Marrow]}
  - expect: {waiting: [Wick, Odile, Marrow]}
  - Odile: {pick: [assist], refused: true}
  - *roll
  - Odile: {pick: [roll]}
  - expect: {clocks: {Wall: 0}, waiting: [Marrow]}
  - Marrow: {pick: [roll]}
  - expect:
      outcome: success
      clocks: {Wall: 2}
      waiting: []
      sheets:
        Wick: {tracks: {stress: 2, prowess-xp: 1}}
        Odile: {tracks: {stress: 0, prowess-xp: 1}}
        Marrow: {tracks: {stress: 0, prowess-xp: 1}}

- name: Sixes in different hands are no critical, and someone outside the group assists one of it
  cast: *crew
  dice: [6, 1, 6, 2, 2]
  script:
  - Wick: {move: group-action, stat: prowl}
  - *usual
  - Wick: {pick: [Odile]}
  - *roll
  - Marrow: {pick: [assist]}
  - Odile: {pick: [push-die, push-effect, roll]}
  - expect:
      dice: [6, 2, 2]
      outcome: success
      effect: great
      sheets: {Marrow: {tracks: {stress: 1}}, Odile: {tracks: {stress: 4}}, Wick: {tracks: {stress: 0}}}

- name: The group goes on without someone who backs out
  cast: *crew
  dice: [4, 1]
  script:
  - Wick: {move: group-action, stat: prowl}
  - *usual
  - Wick: {pick: [Marrow]}
  - *roll
  - Marrow: {pick: [back-out]}
  - expect: {outcome: mixed, waiting: [], sheets: {Wick: {tracks: {stress: 0}}}}

- name: A set-up lifts zero effect for all who follow through, until the scene ends
  cast: *crew
  dice: [6, 1, 6, 1, 6]
  script:
  - Marrow: {move: set-up, stat: wreck}
  - *usual
  - Marrow: {pick: [roll]}
  - Marrow: {pick: [more-effect]}
  - *prowl
  - GM: {pick: [zero]}
  - Wick: {pick: [follow-position, roll], refused: true}
  - Wick: {pick: [follow-effect, roll]}
  - expect: {effect: limited}
  - Odile: {move: action, stat: prowl}
  - *usual
  - Odile: {pick: [follow-effect, roll]}
  - expect: {effect: great, sheets: {Odile: {modifiers: [set-up-effect]}, Marrow: {modifiers: []}}}
  - Marrow: {move: action, stat: wreck}
  - *usual
  - Marrow: {pick: [follow-effect, roll], refused: true}
  - GM: {end: scene}
  - expect: {sheets: {Odile: {modifiers: []}}}

- name: A set-up can better the position, and one that misses gives nothing
  cast: *crew
  dice: [1, 1, 4, 1, 6, 1]
  script:
  - Odile: {move: set-up, stat: sway}
  - *usual
  - Odile: {pick: [roll]}
  - expect: {sheets: {Wick: {modifiers: []}}, waiting: []}
  - Odile: {move: set-up, stat: sway}
  - *usual
  - Odile: {pick: [roll]}
  - Odile: {pick: [better-position]}
  - *prowl
  - *usual
  - Wick: {pick: [follow-position, roll]}
  - expect: {position: controlled, effect: standard}

- name: A gang rolls its quality beside its leader, who pays for its miss
  cast: *crew
  dice: [5, 1, 2, 3, 3]
  script:
  - Wick: {move: group-action, stat: prowl}
  - *usual
  - Wick: {pick: [npc]}
  - *roll
  - Wick: {number: 3}
  - expect: {outcome: mixed, waiting: [], sheets: {Wick: {tracks: {stress: 1}}}}

- name: The GM thinks again, and the offer of help still stands
  cast: *crew
  dice: [6, 1, 1]
  script:
  - *prowl
  - GM: {pick: [desperate]}
  - Odile: {pick: [assist]}
  - GM: {pick: [change-stakes]}
  - Wick: {pick: [roll], refused: true}
  - GM: {pick: [controlled, great]}
  - *roll
  - expect: {position: controlled, effect: great, dice: [6, 1, 1], sheets: {Wick: {tracks: {prowess-xp: 0}}}}

- name: A teammate can make another move, and still assist
  cast: *crew
  dice: [6, 1, 1]
  script:
  - *prowl
  - *usual
  - Odile: {move: action, stat: sway}
  - Odile: {pick: [assist]}
  - *roll
  - expect: {sheets: {Odile: {tracks: {stress: 1}}}}

- name: Harm takes effect and a die, unless it has no bearing
  cast:
    Wick: {stats: {prowl: 2}, harm: {Bruised: 1, Lamed: 2}}
  dice: [6, 6, 1]
  script:
  - *prowl
  - *usual
  - *roll
  - expect: {dice: [6], effect: limited}
  - *prowl
  - *usual
  - Wick: {pick: ["waive:harm-1", "waive:harm-2", roll]}
  - expect: {dice: [6, 1], effect: standard}

- name: With severe harm, it takes a push or a helper to act at all
  cast:
    Wick: {stats: {prowl: 2}, harm: {Run through: 3}}
    Odile: {}
  dice: [6, 1, 6, 1, 1]
  script:
  - *prowl
  - *usual
  - Wick: {pick: [roll], refused: true}
  - Wick: {pick: [push-to-act, roll]}
  - expect: {dice: [6, 1], sheets: {Wick: {tracks: {stress: 2}}}}
  - *prowl
  - *usual
  - Odile: {pick: [assist]}
  - *roll
  - expect: {dice: [6, 1, 1], sheets: {Wick: {tracks: {stress: 2}}}}
