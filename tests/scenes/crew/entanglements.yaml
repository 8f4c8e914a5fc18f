game: crew
scenes:
- name: Hired trouble costs rep of the crew's Tier and 1
  cast: {Wick: {}, Gang: {playbook: lifters, tracks: {wanted: 1, tier: 2, rep: 5}}}
  dice: [1]
  script:
  - &trouble {GM: {move: entanglement}}
  - GM: {pick: [hirelings]}
  - GM: {pick: [lose-face]}
  - expect: {waiting: [], sheets: {Gang: {tracks: {rep: 2}}}}

- name: A swept-up friend is bought out for 1 coin, or talks for 2 heat
  cast: {Wick: {}, Gang: {playbook: lifters, tracks: {wanted: 1}}}
  dice: [3, 3, 3, 1]
  script:
  - *trouble
  - GM: {pick: [sweep]}
  - GM: {pick: [pay]}
  - *trouble
  - GM: {pick: [sweep]}
  - GM: {pick: [wait]}
  - GM: {number: 2}
  - expect: {waiting: [], sheets: {Gang: {tracks: {crew-coin: 1, heat: 2}}}}

- name: A questioned contact is bought out for 2 coin, or lets 1 heat slip on a 4
  cast: {Wick: {}, Gang: {playbook: lifters, tracks: {wanted: 1, heat: 4}}}
  dice: [2, 2, 4, 1]
  script:
  - *trouble
  - GM: {pick: [questions]}
  - GM: {pick: [pay]}
  - *trouble
  - GM: {pick: [questions]}
  - GM: {pick: [pay], refused: true}
  - GM: {pick: [wait]}
  - GM: {number: 2}
  - expect: {waiting: [], sheets: {Gang: {tracks: {crew-coin: 0, heat: 5}}}}

- name: Excuses to an ally cost rep by its Tier
  cast: {Wick: {}, Gang: {playbook: lifters, tracks: {wanted: 1, rep: 5}}}
  dice: [6]
  script:
  - *trouble
  - GM: {pick: [rep]}
  - GM: {number: 3}
  - expect: {waiting: [], sheets: {Gang: {tracks: {rep: 2}}}}

- name: Amends to an enemy cost both rep and coin by its Tier
  cast: {Wick: {}, Gang: {playbook: lifters, tracks: {wanted: 1, heat: 4, rep: 5, crew-coin: 3}}}
  dice: [5]
  script:
  - *trouble
  - GM: {pick: [payback]}
  - GM: {pick: [pay]}
  - GM: {number: 2}
  - GM: {number: 2}
  - expect: {waiting: [], sheets: {Gang: {tracks: {rep: 3, crew-coin: 1}}}}

- name: Fighting a land grab is war, and a second war costs no more hold
  cast: {Wick: {}, Gang: {playbook: lifters, tracks: {wanted: 1, heat: 5, tier: 1}}}
  dice: [6, 6]
  script:
  - *trouble
  - GM: {pick: [war]}
  - GM: {pick: [The Eel Market]}
  - expect: {sheets: {Gang: {hold: Weak, tracks: {war: 1, tier: 1}}}}
  - *trouble
  - GM: {pick: [war]}
  - GM: {pick: [The Sunken Choir]}
  - expect:
      waiting: []
      sheets:
        Gang:
          hold: Weak
          tracks: {war: 1, tier: 1}
          progress: {standing: {The Eel Market: -3, The Sunken Choir: -3}}

- name: The back room costs 3 coin, or 3 heat
  cast: {Wick: {}, Gang: {playbook: lifters, tracks: {wanted: 1, heat: 6, crew-coin: 3}}}
  dice: [1, 1]
  script:
  - *trouble
  - GM: {pick: [back-room]}
  - GM: {pick: [pay]}
  - *trouble
  - GM: {pick: [back-room]}
  - GM: {pick: [beaten]}
  - expect: {waiting: [], sheets: {Gang: {tracks: {crew-coin: 0, heat: 0, wanted: 2}}}}

- name: Lying low from an offer costs 3 rep
  cast: {Wick: {}, Gang: {playbook: lifters, tracks: {wanted: 1, heat: 8, rep: 5}}}
  dice: [4]
  script:
  - *trouble
  - GM: {pick: [offer]}
  - GM: {pick: [hide]}
  - expect: {waiting: [], sheets: {Gang: {tracks: {rep: 2}}}}
