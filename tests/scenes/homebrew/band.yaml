game: band
scenes:
- name: Each helper pays more than the last, and declined help is free
  cast: {Ann: {}, Bo: {}, Cy: {tracks: {stress: 8}}, Di: {}}
  dice: [1, 1, 6, 2]
  script:
  - Ann: {move: cook}
  - Ann: {help: twist-fate, refused: true}
  - Di: {help: twist-fate}
  - Ann: {keep: true, refused: true}
  - expect: {waiting: [GM]}
  - GM: {approve: false}
  - Bo: {help: twist-fate}
  - GM: {approve: true}
  - Ann: {die: 3, refused: true}
  - Ann: {die: 2}
  - Cy: {help: twist-fate, refused: true}
  - Di: {help: twist-fate}
  - GM: {approve: true}
  - Ann: {die: 0}
  - expect: {dice: [1, 6], outcome: mixed, waiting: [Ann]}
  - Ann: {keep: true}
  - Ann: {pick: [strain]}
  - expect: {sheets: {Ann: {tracks: {stress: 3}}, Bo: {tracks: {stress: 1}}, Di: {tracks: {stress: 2}}}}
  - Bo: {undo: true, refused: true}
  - GM: {undo: true}
  - expect: {sheets: {Ann: {tracks: {stress: 0}}, Bo: {tracks: {stress: 0}}, Di: {tracks: {stress: 0}}}}
- name: An opposed roll has a winner and no outcome, and a helper backs one side
  cast: {Ann: {stats: {cook: 2}}, Bo: {modifiers: [insight]}, Cy: {}}
  dice: [3, 3, 1, 4, 6]
  script:
  - Ann: {move: cook, against: Ann, refused: true}
  - Ann: {move: cook, against: Bo}
  - Bo: {pick: [survey], use: [insight]}
  - expect: {dice: [3, 3], outcome: null, winner: Ann, margin: 2}
  - Cy: {help: twist-fate, side: Bo}
  - GM: {approve: true}
  - Bo: {die: 1}
  - Cy: {help: twist-fate, side: Ann, refused: true}
  - Bo: {keep: true}
  - Ann: {keep: true}
  - expect: {winner: Bo, margin: 3, waiting: [], sheets: {Bo: {modifiers: []}}}
- name: Against the fallback, each roll is read on its own move
  cast: {Ann: {}, Bo: {special: [Cursed]}}
  dice: [6, 6, 4, 3]
  script:
  - Ann: {move: survey, against: Bo}
  - Bo: {pick: [power-through-it]}
  - Bo: {pick: [special]}
  - GM: {say: " ", refused: true}
  - GM: {say: Haunted}
  - expect: {outcome: success, winner: null, margin: null}
  - expect: {sheets: {Ann: {modifiers: [insight]}, Bo: {special: [Haunted, Cursed]}}}
- name: A full track opens its move
  cast: {Ann: {tracks: {stress: 8}}}
  dice: [3, 4]
  script:
  - Ann: {move: cook}
  - Ann: {pick: [strain]}
  - expect: {waiting: [GM], sheets: {Ann: {tracks: {stress: 9}}}}
  - GM: {pick: [out]}
  - expect: {sheets: {Ann: {tracks: {stress: 0}}}}
- name: The GM's move reaches everyone at once, once a night
  cast:
    Ann: &weary {tracks: {hp: 2}, conditions: [angry], modifiers: [reckless, insight]}
    Bo: *weary
  dice: [1, 4]
  script:
  - Ann: {move: rest, refused: true}
  - GM: {move: rest}
  - expect: {waiting: [Ann, Bo], table: []}
  - Bo: {pick: [angry]}
  - expect: {sheets: {Ann: {tracks: {hp: 3}, modifiers: [insight]}, Bo: {tracks: {hp: 6}, conditions: []}}}
  - GM: {move: rest, refused: true}
- name: Training spends XP and writes on the sheet
  cast: {Ann: {tracks: {xp: 6}, stats: {cook: 3}}}
  script:
  - Ann: {move: train}
  - Ann: {pick: [cook], refused: true}
  - Ann: {pick: [survey]}
  - Ann: {say: Patience}
  - Ann: {move: train, refused: true}
  - expect: {sheets: {Ann: {tracks: {xp: 1}, maxima: {hp: 9}, stats: {survey: 1}, lessons: Patience}}}
- name: What a track can't cover comes off another, and nobody is asked which option fits
  cast: {Ann: {tracks: {xp: 1, stress: 5}}}
  script:
  - Ann: {move: overreach}
  - Ann: {pick: [hide], refused: true}
  - Ann: {pick: [shrug]}
  - expect: {waiting: [], sheets: {Ann: {tracks: {xp: 0, hp: 6}, conditions: []}}}
- name: An option needs its Conditions and its track as they are by then
  cast: {Ann: {tracks: {xp: 0}}, Bo: {tracks: {xp: 4, stress: 6}}}
  script:
  - Ann: {move: overreach}
  - Ann: {pick: [shrug], refused: true}
  - Ann: {pick: [hide]}
  - Bo: {move: overreach}
  - Bo: {pick: [shrug], refused: true}
  - expect: {sheets: {Ann: {conditions: [afraid]}, Bo: {tracks: {xp: 1, hp: 8}}}}
