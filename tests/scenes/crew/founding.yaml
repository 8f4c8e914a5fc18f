game: crew
scenes:
- name: New Lifters start with training and good tools, and pick the rest
  cast: {Wick: {}, Gang: {shared: true}}
  script:
  - GM: {playbook: lifters, sheet: Gang}
  - GM: {pick: [in-step]}
  - GM: {pick: [cots, skiff]}
  - expect:
      sheets:
        Gang: {items: [prowess-training, good-tools, cots, skiff]}
        Wick: {has: [in-step], lacks: [old-keys]}

- name: Runners have an extra die for an asset, and once a downtime buy off 2 heat
  cast:
    Wick: {tracks: {activities: 1, coin: 2}}
    Gang: {playbook: runners, moves: [fell-off-a-barge, greased-palms], tracks: {tier: 1, heat: 5, crew-coin: 0}}
  dice: [2, 6]
  script:
  - Wick: {move: greased-palms}
  - Wick: {pick: [coin]}
  - Wick: {move: greased-palms, refused: true}
  - expect: {sheets: {Wick: {tracks: {coin: 1}}, Gang: {tracks: {heat: 3}}}}
  - Wick: {move: acquire-asset}
  - Wick: {pick: []}
  - expect: {dice: [2, 6], outcome: success}

- name: Rep stops when it is full, and the crew can then move up
  cast: {Wick: {}, Gang: {playbook: lifters, hold: Weak, tracks: {rep: 11}}}
  script:
  - Wick: {move: move-up, refused: true}
  - GM: {move: payoff}
  - GM: {pick: [minor]}
  - GM: {pick: [tier-2]}
  - expect: {sheets: {Gang: {tracks: {rep: 12}}}}
  - Wick: {move: move-up}
  - Wick: {pick: [hold]}
  - expect: {sheets: {Gang: {hold: Strong, tracks: {rep: 0}}}}
