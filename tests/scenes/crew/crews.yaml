game: crew
scenes:
- name: A new crew has a strong hold, 2 coin, an ability and four upgrades
  cast: {Wick: {}, Gang: {shared: true}}
  script:
  - GM: {playbook: runners, sheet: Gang}
  - GM: {pick: [fell-off-a-barge]}
  - GM: {pick: [skiff, cots], refused: true}
  - GM: {pick: [cots, strongroom]}
  - expect:
      sheets:
        Gang: {hold: Strong, tracks: {tier: 0, rep: 0, crew-coin: 2}, items: [insight-training, skiff, cots, strongroom]}
        Wick: {has: [fell-off-a-barge], lacks: [greased-palms]}

- name: Full rep and 8 coin a Tier raise the crew, whose hold is then weak
  cast: {Wick: {}, Gang: {playbook: lifters, tracks: {tier: 1, rep: 12, crew-coin: 17}}}
  script:
  - Wick: {move: move-up}
  - Wick: {pick: [hold], refused: true}
  - Wick: {pick: [tier]}
  - expect: {sheets: {Gang: {hold: Weak, tracks: {tier: 2, rep: 0, crew-coin: 1}}}}

- name: A crew that is a coin short can't rise
  cast: {Wick: {}, Gang: {playbook: lifters, tracks: {rep: 12, crew-coin: 7}}}
  script:
  - Wick: {move: move-up, refused: true}

- name: Each piece of turf takes 1 off the rep that strengthens a hold
  cast: {Wick: {}, Gang: {playbook: lifters, hold: Weak, tracks: {rep: 11}}}
  script:
  - Wick: {move: move-up, refused: true}
  - GM: {move: turf-and-war}
  - GM: {pick: [seize]}
  - Wick: {move: move-up}
  - Wick: {pick: [hold]}
  - expect: {sheets: {Gang: {hold: Strong, tracks: {tier: 0, rep: 0, turf: 1}, maxima: {rep: 11}}}}

- name: A weak hold that slips costs a Tier
  cast: {Wick: {}, Gang: {playbook: lifters, hold: Weak, tracks: {tier: 2}}}
  script:
  - GM: {move: turf-and-war}
  - GM: {pick: [slip]}
  - expect: {sheets: {Gang: {hold: Weak, tracks: {tier: 1}}}}

- name: Standing stops at −3
  cast: {Wick: {}, Gang: {playbook: lifters, progress: {standing: {The Tide Watch: -2}}}}
  script:
  - GM: {move: standing}
  - GM: {pick: [The Tide Watch]}
  - GM: {pick: [wounded]}
  - expect: {sheets: {Gang: {progress: {standing: {The Tide Watch: -3}}}}}

- name: Full XP advances the crew, and everyone stashes its Tier and 2
  cast: {Wick: {}, Odile: {}, Gang: {playbook: lifters, tracks: {tier: 1, crew-xp: 7}}}
  script:
  - Wick: {move: crew-session}
  - Wick: {pick: [trade, odds]}
  - Wick: {pick: [ability]}
  - Wick: {pick: [a-good-fence]}
  - Wick: {pick: [trade]}
  - Odile: {move: crew-session, refused: true}
  - Odile: {move: a-good-fence}
  - expect:
      sheets:
        Gang: {tracks: {crew-xp: 2, crew-coin: 3}}
        Wick: {tracks: {stash: 3}}
        Odile: {tracks: {stash: 3}}

- name: Nobody takes more coin than the crew has, or than they can carry
  cast: {Wick: {tracks: {coin: 3}}, Gang: {playbook: lifters}}
  script:
  - Wick: {move: share-out}
  - Wick: {pick: [take-2], refused: true}
  - Wick: {pick: [take-1]}
  - expect: {sheets: {Wick: {tracks: {coin: 4}}, Gang: {tracks: {crew-coin: 1}}}}

- name: Prison lowers the wanted level and clears the heat, and a critical earns rep
  cast: {Wick: {}, Gang: {playbook: lifters, tracks: {tier: 2, wanted: 3, heat: 5}}}
  dice: [6, 6]
  script:
  - Wick: {move: take-the-fall}
  - Wick: {pick: [me]}
  - expect: {sheets: {Gang: {tracks: {wanted: 2, heat: 0, rep: 3}}}}

- name: The crew's abilities add dice to its members' activities
  cast:
    Wick: {stats: {sway: 1}, tracks: {activities: 1}}
    Gang: {playbook: lifters, moves: [never-there], tracks: {heat: 4, crew-coin: 0}}
  dice: [1, 6]
  script:
  - Wick: {move: reduce-heat}
  - Wick: {pick: [sway]}
  - expect: {sheets: {Gang: {tracks: {heat: 1}}}}

- name: Only a crew with all of Mastery lets an action reach 4
  cast:
    Wick: {stats: {prowl: 3}, tracks: {prowess-xp: 5, activities: 1}}
    Odile: {stats: {sway: 3}, tracks: {resolve-xp: 5, activities: 1}}
    Gang: {playbook: lifters, tracks: {mastery: 2, crew-xp: 7}}
  script:
  - Wick: {move: train}
  - Wick: {pick: [prowess]}
  - Wick: {pick: [prowl], refused: true}
  - Wick: {pick: [wreck]}
  - Wick: {move: crew-session}
  - Wick: {pick: [trade]}
  - Wick: {pick: [mastery]}
  - Wick: {pick: []}
  - Odile: {move: train}
  - Odile: {pick: [resolve]}
  - Odile: {pick: [sway]}
  - expect: {sheets: {Odile: {stats: {sway: 4}}, Wick: {stats: {prowl: 3}}}}

- name: The crew's abilities add a die to asking around, to a lock and to resisting the cold
  cast:
    Wick: {stats: {study: 1, prowl: 1}}
    Gang: {playbook: lifters, moves: [cased-the-place, old-keys, every-backwater, long-nights]}
  dice: [1, 2, 1, 2, 6, 1, 6]
  script:
  - Wick: {move: gather-information, stat: study, use: [cased-the-place]}
  - expect: {dice: [1, 2]}
  - Wick: {move: action, stat: prowl, use: [old-keys, every-backwater]}
  - GM: {pick: []}
  - Wick: {pick: [roll]}
  - expect: {dice: [1, 2, 6]}
  - Wick: {move: action, stat: prowl, use: [old-keys], refused: true}
  - Wick: {move: resist, use: [long-nights]}
  - Wick: {pick: [prowess]}
  - expect: {dice: [1, 6]}
