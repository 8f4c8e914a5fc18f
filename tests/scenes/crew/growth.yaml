game: crew
scenes:
- name: A new scoundrel adds four dots to the playbook's three, none above 2, and picks an ability
  cast: {Ash: {}}
  script:
  - Ash: {playbook: bruiser, stats: {skirmish: 3, wreck: 2, hunt: 1, sway: 1}, refused: true}
  - Ash: {playbook: bruiser, stats: {skirmish: 2, wreck: 2, hunt: 1, sway: 1}, refused: true}
  - Ash: {playbook: bruiser, stats: {skirmish: 2, wreck: 2, hunt: 2, sway: 1}}
  - Ash: {pick: [been-here-before], refused: true}
  - Ash: {pick: [strong-back]}
  - Ash: {write: The barge clans, field: heritage}
  - Ash: {write: Marsh gin, field: vice}
  - expect: {sheets: {Ash: {heritage: The barge clans, vice: Marsh gin, calling: Meeting a challenge with force or threats, moves: [strong-back]}}}

- name: Each playbook offers its own abilities
  cast: {Ash: {}, Bo: {}, Cy: {}}
  script:
  - Ash: {playbook: shade, stats: {prowl: 2, finesse: 2, hunt: 2, sway: 1}}
  - Ash: {pick: [been-here-before]}
  - Bo: {playbook: fixer, stats: {consort: 2, sway: 2, hunt: 2, study: 1}}
  - Bo: {pick: [all-ears]}
  - Cy: {playbook: medium, stats: {attune: 2, study: 2, hunt: 2, sway: 1}}
  - Cy: {pick: [ask-the-drowned]}
  - expect:
      sheets:
        Ash: {moves: [been-here-before]}
        Bo: {moves: [all-ears]}
        Cy: {moves: [ask-the-drowned]}

- name: A session's XP is earned once, and can be split between tracks
  cast: {Wick: {playbook: shade}}
  script:
  - Wick: {move: end-of-session}
  - Wick: {pick: [often]}
  - Wick: {pick: [never]}
  - Wick: {pick: [once]}
  - Wick: {move: place-xp}
  - Wick: {pick: [resolve]}
  - Wick: {pick: [one]}
  - Wick: {move: place-xp}
  - Wick: {pick: [playbook]}
  - Wick: {pick: [all]}
  - expect: {sheets: {Wick: {tracks: {resolve-xp: 1, xp: 2, new-xp: 0}}}}
  - Wick: {move: place-xp, refused: true}
  - Wick: {move: end-of-session, refused: true}

- name: A full playbook track gives an ability, and keeps the XP that is over
  cast: {Wick: {playbook: shade, tracks: {xp: 7, new-xp: 3}}}
  script:
  - Wick: {move: place-xp}
  - Wick: {pick: [playbook]}
  - Wick: {pick: [all]}
  - Wick: {pick: [own-ability]}
  - Wick: {pick: [been-here-before]}
  - expect: {sheets: {Wick: {tracks: {xp: 2, new-xp: 0}, has: [been-here-before], taken: [own-ability]}}}

- name: A veteran takes another playbook's ability
  cast: {Wick: {playbook: shade, tracks: {xp: 7, new-xp: 1}}}
  script:
  - Wick: {move: place-xp}
  - Wick: {pick: [playbook]}
  - Wick: {pick: [all]}
  - Wick: {pick: [veteran]}
  - Wick: {pick: [been-here-before], refused: true}
  - Wick: {pick: [strong-back]}
  - expect: {sheets: {Wick: {has: [strong-back]}}}

- name: A full attribute track raises one of its own actions, to 3 at most
  cast: {Wick: {stats: {prowl: 3}, tracks: {prowess-xp: 5, new-xp: 1}}}
  script:
  - Wick: {move: place-xp}
  - Wick: {pick: [prowess]}
  - Wick: {pick: [all]}
  - Wick: {pick: [prowl], refused: true}
  - Wick: {pick: [sway], refused: true}
  - Wick: {pick: [wreck]}
  - expect: {sheets: {Wick: {stats: {prowl: 3, wreck: 1, prowess: 2}, tracks: {prowess-xp: 0}}}}

- name: Resolve grows as the others do
  cast: {Odile: {stats: {sway: 2}, tracks: {resolve-xp: 5, new-xp: 1}}}
  script:
  - Odile: {move: place-xp}
  - Odile: {pick: [resolve]}
  - Odile: {pick: [all]}
  - Odile: {pick: [sway]}
  - expect: {sheets: {Odile: {stats: {sway: 3}}}}

- name: Coin goes into the stash one for one, and comes out one for two
  cast: {Odile: {tracks: {coin: 1, stash: 1}}}
  script:
  - Odile: {move: stash}
  - Odile: {pick: [sell], refused: true}
  - Odile: {pick: [save]}
  - expect: {sheets: {Odile: {tracks: {coin: 0, stash: 2}}}}
  - Odile: {move: stash}
  - Odile: {pick: [sell]}
  - expect: {sheets: {Odile: {tracks: {coin: 1, stash: 0}}}}
