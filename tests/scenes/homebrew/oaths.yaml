game: oaths
scenes:
- name: A track is begun with a name, a rank and an owner
  cast: {Isk: {}, Maren: {}}
  script:
  - Isk: {move: swear}
  - Isk: {say: Find the bell}
  - Isk: {pick: [short], refused: true}
  - Isk: {pick: [heavy]}
  - Isk: {pick: [own]}
  - expect:
      waiting: []
      sheets: {Isk: {progress: {quests: {Find the bell: {rank: heavy, ticks: 0, shared: false}}}}}
  - Maren: {move: make-good, refused: true}
  - Isk: {move: swear}
  - Isk: {say: find the BELL, refused: true}

- name: Someone alone isn't asked whose it is
  cast: {Isk: {}}
  script:
  - Isk: {move: swear}
  - Isk: {say: Find the bell}
  - Isk: {pick: [light]}
  - expect: {waiting: [], sheets: {Isk: {progress: {quests: {Find the bell: {rank: light}}}}}}

- name: A mark fills as much as the rank says, up to the last box
  cast:
    Isk: {progress: {quests: {Bell: {rank: light, ticks: 30}, Crown: {rank: crushing}}}}
  script:
  - Isk: {move: press-on}
  - Isk: {pick: [Crown]}
  - Isk: {move: press-on}
  - Isk: {pick: [Bell]}
  - expect: {sheets: {Isk: {progress: {quests: {Bell: 40, Crown: 1}}}}}
  - GM: {undo: true}
  - expect: {sheets: {Isk: {progress: {quests: {Bell: 30, Crown: 1}}}}}

- name: A roll counts only full boxes, and ties go to the dice
  cast:
    Isk: {progress: {quests: {Bell: {rank: heavy, ticks: 27}}}}
  dice: [6, 5]
  script:
  - Isk: {move: make-good}
  - expect: {total: 6, outcome: mixed}
  - Isk: {say: Ring it}
  - expect:
      sheets: {Isk: {tracks: {xp: 1}, progress: {quests: {Bell: false, Ring it: {rank: light}}}}}

- name: Below the lowest rank there is no reward
  cast:
    Isk: {progress: {quests: {Bell: {rank: light, ticks: 24}}}}
  dice: [6, 5]
  script:
  - Isk: {move: make-good}
  - expect: {outcome: mixed, sheets: {Isk: {tracks: {xp: 0}}}}

- name: Anyone marks a shared track, and everyone has its reward
  cast:
    Isk: {progress: {quests: {Bell: {rank: heavy, shared: true}}}}
    Maren: {progress: {renown: {Deeds: 2}}}
  dice: [1, 1]
  script:
  - Maren: {move: press-on}
  - expect: {sheets: {Isk: {progress: {quests: {Bell: 8}}}}}
  - Maren: {move: make-good}
  - expect:
      outcome: success
      sheets:
        Isk: {tracks: {xp: 2}, progress: {quests: {Bell: false}, renown: {Deeds: 4, Friendships: 0}}}
        Maren: {tracks: {xp: 2}, progress: {renown: {Deeds: 6}}}
  - GM: {undo: true}
  - expect:
      sheets:
        Isk: {tracks: {xp: 0}, progress: {quests: {Bell: {ticks: 8, shared: true}}, renown: {Deeds: 0}}}

- name: A setback keeps one box and raises the rank, of the track that was rolled
  cast:
    Isk: {progress: {quests: {Bell: {rank: heavy, ticks: 19}, Crown: {rank: light, ticks: 12}}}}
  dice: [9, 10]
  script:
  - Isk: {move: make-good}
  - Isk: {pick: [Bell]}
  - Isk: {pick: [again]}
  - expect:
      waiting: []
      sheets: {Isk: {progress: {quests: {Bell: {rank: crushing, ticks: 4}, Crown: 12}}}}

- name: The highest rank stays, and an empty track keeps no box
  cast:
    Isk: {progress: {quests: {Bell: {rank: crushing, ticks: 3}}}}
  dice: [9, 10]
  script:
  - Isk: {move: make-good}
  - Isk: {pick: [again]}
  - expect: {sheets: {Isk: {progress: {quests: {Bell: {rank: crushing, ticks: 0}}}}}}

- name: Dice say how many boxes are cleared
  cast:
    Isk: {progress: {quests: {Bell: {rank: heavy, ticks: 21}}}}
  dice: [9, 10, 7, 3]
  script:
  - Isk: {move: make-good}
  - Isk: {pick: [falter]}
  - expect: {sheets: {Isk: {progress: {quests: {Bell: 9}}}}}

- name: A move that is opened is about the same track
  cast:
    Isk: {progress: {quests: {Bell: {rank: heavy}, Crown: {rank: light}}}}
  dice: [9, 10]
  script:
  - Isk: {move: make-good}
  - Isk: {pick: [Crown]}
  - Isk: {pick: [quit]}
  - expect: {waiting: [], sheets: {Isk: {progress: {quests: {Bell: true, Crown: false}}}}}

- name: A track that another play ended isn't swapped for the one that is left
  cast:
    Isk: {progress: {quests: {Bell: {rank: heavy, ticks: 12}, Crown: {rank: light}}}}
  dice: [9, 10]
  script:
  - Isk: {move: make-good}
  - Isk: {pick: [Crown]}
  - Isk: {move: renege}
  - Isk: {pick: [Crown]}
  - Isk: {pick: [again]}
  - expect: {sheets: {Isk: {progress: {quests: {Bell: {rank: heavy, ticks: 12}}}}}}

- name: A rank sets the size, a first track is begun by itself, and a full one opens its move
  cast: {Isk: {}}
  script:
  - Isk: {move: labour}
  - Isk: {say: A boat}
  - Isk: {pick: [short]}
  - Isk: {move: labour}
  - Isk: {pick: [new]}
  - Isk: {say: A bridge}
  - Isk: {pick: [long]}
  - Isk: {move: labour}
  - Isk: {pick: [A bridge]}
  - expect: {sheets: {Isk: {progress: {works: {A boat: 3, A bridge: 6}}}}}
  - Isk: {move: labour}
  - Isk: {pick: [A boat]}
  - expect: {waiting: [], sheets: {Isk: {progress: {works: {A boat: false, A bridge: 6}}}}}

- name: A track can go below zero, as far as its list says
  cast:
    Isk: {progress: {favour: {The Ferrymen: -2}}}
  script:
  - Isk: {move: offend}
  - Isk: {pick: [The Ferrymen]}
  - expect: {sheets: {Isk: {progress: {favour: {The Ferrymen: -3, Bell/Ringers: 0}}}}}

- name: A track that starts over earns less, and scores as full
  cast:
    Isk: {progress: {quests: {Crown: {rank: crushing, ticks: 40}}, renown: {Deeds: 37}}}
  dice: [1, 2, 9, 9]
  script:
  - Isk: {move: make-good}
  - expect: {sheets: {Isk: {tracks: {xp: 3}, progress: {renown: {Deeds: 45}}}}}
  - Isk: {move: look-back}
  - expect: {total: 10, outcome: success}

- name: A track that was ended in secret stays on the sheet, and can't be ended twice
  cast:
    Isk: {progress: {quests: {Bell: {rank: heavy, ticks: 40}}}}
  dice: [1, 2]
  script:
  - Isk: {move: make-good, secret: true}
  - expect: {sheets: {Isk: {tracks: {xp: 0}, progress: {quests: {Bell: 40}}}}}
  - Isk: {move: make-good, refused: true}
  - GM: {reveal: true}
  - expect: {sheets: {Isk: {tracks: {xp: 2}, progress: {quests: {Bell: false}}}}}
