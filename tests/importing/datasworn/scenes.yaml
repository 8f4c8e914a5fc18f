game: lanterns
scenes:
- name: A choice of stats, and a strong hit's momentum
  cast: {Ann: {stats: {grace: 3, brawn: 1}}}
  dice: [4, 2, 6]
  script:
  - Ann: {move: brave-the-dark}
  - Ann: {pick: [grace]}
  - expect: {total: 7, outcome: success, waiting: [], sheets: {Ann: {tracks: {momentum: 3}}}}
- name: A match takes the place of the usual effect, and a proviso is a tick
  cast: {Ann: {stats: {brawn: 1}}}
  dice: [4, 5, 5]
  script:
  - Ann: {move: brave-the-dark, use: [if-a-friend-holds-the-lamp]}
  - Ann: {pick: [brawn]}
  - expect: {total: 6, outcome: success, sheets: {Ann: {tracks: {momentum: 5}}}}
- name: A linked loss is paid on the spot, and a shared meter and its impact are everyone's
  cast: {Ann: {stats: {grace: 1}, tracks: {oil: 1}}, Bo: {tracks: {oil: 1}}}
  dice: [4, 2, 9]
  script:
  - Ann: {move: brave-the-dark}
  - Ann: {pick: [grace]}
  - Ann: {pick: [the-wick-gutters]}
  - expect:
      outcome: mixed
      sheets: {Ann: {tracks: {oil: 0}, conditions: [unlit]}, Bo: {tracks: {oil: 0}, conditions: [unlit]}}
  - GM: {undo: true}
  - expect: {sheets: {Bo: {tracks: {oil: 1}, conditions: []}}}
- name: A bonus to the next move waits out a progress roll
  cast: {Ann: {stats: {grace: 1, nerve: 1}, progress: {journey: {Home: {rank: epic, ticks: 12}}}}}
  dice: [4, 2, 9, 1, 2, 1, 1, 2]
  script:
  - Ann: {move: brave-the-dark}
  - Ann: {pick: [grace]}
  - Ann: {pick: [you-learn-its-ways]}
  - Ann: {move: reach-the-last-lamp}
  - expect: {total: 3, outcome: success, sheets: {Ann: {progress: {journey: {Home: false}}}}}
  - Ann: {move: brave-the-dark}
  - Ann: {pick: [grace]}
  - expect: {total: 3, sheets: {Ann: {modifiers: []}}}
- name: A meter is rolled, and allies pick for themselves
  cast: {Ann: {tracks: {oil: 4, hope: 1}}, Bo: {tracks: {oil: 4, vigour: 1}}}
  dice: [3, 1, 2]
  script:
  - Ann: {move: trim-the-wick}
  - Ann: {pick: [hum, top-up]}
  - Bo: {pick: [doze]}
  - expect:
      total: 7
      sheets:
        Ann: {tracks: {oil: 3, hope: 2, momentum: 4}}
        Bo: {tracks: {oil: 3, vigour: 2, momentum: 2}}
- name: A trade is paid for point by point
  cast: {Ann: {tracks: {hope: 1}}}
  dice: [1, 1, 9]
  script:
  - Ann: {move: trim-the-wick}
  - Ann: {pick: [2-hope]}
  - expect: {sheets: {Ann: {tracks: {hope: 3, momentum: 0}}}}
- name: A proviso that no sheet can answer waits for the player
  cast: {Ann: {}}
  dice: [1, 9, 10]
  script:
  - Ann: {move: trim-the-wick}
  - expect: {outcome: miss, waiting: [], sheets: {Ann: {tracks: {hope: 5, momentum: 2}}}}
  - Ann: {pick: [if-they-find-your]}
  - expect: {sheets: {Ann: {tracks: {hope: 4, momentum: 2}}}}
- name: The lowest of two stats, and care that clears an impact first
  cast: {Ann: {stats: {lore: 3, brawn: 1}, tracks: {vigour: 0}, conditions: [burned]}}
  dice: [6, 1, 2]
  script:
  - Ann: {move: dress-a-burn}
  - Ann: {pick: [lore-brawn]}
  - expect: {total: 7, sheets: {Ann: {tracks: {vigour: 1}, conditions: []}}}
- name: Care for an ally goes by the ally's sheet
  cast: {Ann: {stats: {lore: 3}, tracks: {vigour: 0}, conditions: [burned]}, Bo: {tracks: {vigour: 1}}}
  dice: [6, 1, 2]
  script:
  - Ann: {move: dress-a-burn}
  - Ann: {pick: [lore]}
  - Ann: {pick: [ally]}
  - Ann: {pick: [Bo]}
  - expect: {sheets: {Ann: {tracks: {vigour: 0}, conditions: [burned]}, Bo: {tracks: {vigour: 3}}}}
- name: Harm comes before the highest is found, and what is left over costs momentum
  cast: {Ann: {stats: {brawn: 1}, tracks: {vigour: 2}}}
  dice: [1, 9, 10]
  script:
  - Ann: {move: take-a-knock}
  - Ann: {pick: ["3"]}
  - Ann: {pick: [stop], refused: true}
  - Ann: {pick: [roll]}
  - Ann: {pick: [scarred]}
  - expect: {total: 2, sheets: {Ann: {tracks: {vigour: 0, momentum: 1}, conditions: [scarred]}}}
- name: The highest can be the meter, and an option's proviso disables it
  cast: {Ann: {stats: {brawn: 1}, conditions: [burned]}}
  dice: [1, 3, 4]
  script:
  - Ann: {move: take-a-knock}
  - Ann: {pick: ["1"]}
  - Ann: {pick: [roll]}
  - Ann: {pick: [rub-it], refused: true}
  - Ann: {pick: [curse-it]}
  - expect: {total: 5, sheets: {Ann: {tracks: {vigour: 4, momentum: 3}}}}
- name: Harm needn't be resisted
  cast: {Ann: {}}
  script:
  - Ann: {move: take-a-knock}
  - Ann: {pick: ["2"]}
  - Ann: {pick: [stop]}
  - expect: {outcome: null, waiting: [], sheets: {Ann: {tracks: {vigour: 3}}}}
- name: An asset's meter is lowered, rolled and raised
  cast: {Ann: {moves: [goat, toad]}}
  dice: [3, 1, 2]
  script:
  - Ann: {move: shield-your-pet}
  - Ann: {pick: [moth-pluck], refused: true}
  - Ann: {pick: [goat-pluck]}
  - Ann: {pick: ["2"]}
  - expect: {total: 5, sheets: {Ann: {tracks: {goat-pluck: 3, toad-pluck: 3}}}}
- name: A number of the move's own, and a cost from a family of moves
  cast: {Ann: {}}
  dice: [1, 4, 9]
  script:
  - Ann: {move: haggle}
  - Ann: {pick: [city]}
  - Ann: {pick: [lose-heart]}
  - expect: {total: 5, outcome: mixed, sheets: {Ann: {tracks: {momentum: 1}}}}
- name: A vow is sworn, worked at and kept, and its reward earns experience
  cast: {Ann: {stats: {nerve: 2}}}
  dice: [4, 1, 9, 1, 2]
  script:
  - Ann: {move: keep-your-word, refused: true}
  - Ann: {move: light-a-vow}
  - Ann: {say: Find the bell}
  - Ann: {pick: [extreme]}
  - Ann: {move: feed-the-flame}
  - expect: {sheets: {Ann: {progress: {vow: {Find the bell: {rank: extreme, ticks: 2}}}}}}
  - Ann: {move: feed-the-flame}
  - Ann: {move: feed-the-flame}
  - Ann: {move: feed-the-flame}
  - Ann: {move: feed-the-flame}
  - Ann: {move: feed-the-flame}
  - Ann: {move: keep-your-word}
  - expect: {total: 3, outcome: success}
  - Ann: {move: grow-wise}
  - expect:
      sheets:
        Ann: {tracks: {experience: 4}, progress: {vow: {Find the bell: false}, legacy: {Oaths: 8}}}
- name: A weak hit pays one rank lower
  cast: {Ann: {progress: {vow: {Bell: {rank: dangerous, ticks: 20}}}}}
  dice: [1, 9]
  script:
  - Ann: {move: keep-your-word}
  - expect: {outcome: mixed, sheets: {Ann: {progress: {vow: {Bell: false}, legacy: {Oaths: 1}}}}}
- name: Beginning again clears the lower die's boxes and raises the rank
  cast: {Ann: {progress: {vow: {Bell: {rank: dangerous, ticks: 20}}}}}
  dice: [5, 9, 7, 2]
  script:
  - Ann: {move: keep-your-word}
  - Ann: {pick: [begin-again]}
  - expect: {outcome: miss, sheets: {Ann: {progress: {vow: {Bell: {rank: formidable, ticks: 12}}}}}}
- name: A journey is begun once, and each stretch goes on with it
  cast: {Ann: {stats: {lore: 2}}}
  dice: [6, 1, 2, 3, 1, 9]
  script:
  - Ann: {move: follow-the-lamps}
  - Ann: {say: The coast}
  - Ann: {pick: [formidable]}
  - Ann: {move: follow-the-lamps}
  - Ann: {pick: [The coast]}
  - expect: {sheets: {Ann: {tracks: {oil: 4}, progress: {journey: {The coast: 12}}}}}
- name: A blow marks progress by its harm, and a bad spot lowers the last roll
  cast: {Ann: {stats: {brawn: 2}}}
  dice: [1, 9, 10, 6, 1, 2, 1, 2]
  script:
  - Ann: {move: square-up}
  - Ann: {say: A shadow}
  - Ann: {pick: [formidable]}
  - Ann: {move: swing-the-lamp}
  - Ann: {pick: ["2"]}
  - expect: {sheets: {Ann: {position: In a bad spot, progress: {combat: {A shadow: 12}}}}}
  - Ann: {move: drive-it-off}
  - expect: {sheets: {Ann: {tracks: {hope: 4, momentum: 2}, progress: {combat: {A shadow: false}}}}}
- name: A special track is rolled against
  cast: {Ann: {progress: {legacy: {Friends: 17, Oaths: 40}}}}
  dice: [3, 4]
  script:
  - Ann: {move: hang-up-the-lamp}
  - expect: {total: 4, outcome: mixed}
- name: Experience buys an asset
  cast: {Ann: {tracks: {experience: 4}}}
  script:
  - Ann: {move: learn-a-trade}
  - Ann: {pick: [add-a-new-asset]}
  - Ann: {pick: [goat]}
  - expect: {sheets: {Ann: {has: [goat], tracks: {experience: 1, goat-pluck: 4}}}}
