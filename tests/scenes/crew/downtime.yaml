game: crew
scenes:
- name: A score ends in coin, rep, heat, an entanglement and two activities each
  cast:
    Wick: {tracks: {trauma: 1}}
    Odile: {}
    Gang: {playbook: lifters, tracks: {tier: 1}}
  dice: [6, 4]
  script:
  - GM: {move: payoff}
  - GM: {pick: [standard]}
  - GM: {pick: [tier-3]}
  - GM: {pick: [contained], refused: true}
  - GM: {pick: [tithe]}
  - GM: {pick: [standing]}
  - GM: {pick: [The Highwater Banks]}
  - GM: {pick: [wounded]}
  - GM: {pick: [contained]}
  - GM: {pick: [connected]}
  - GM: {pick: [haunting]}
  - expect:
      waiting: []
      sheets:
        Gang: {tracks: {crew-coin: 6, rep: 4, heat: 3, wanted: 0}}
        Wick: {tracks: {activities: 2, craving: 1}}
        Odile: {tracks: {activities: 2, craving: 0}}
  - expect: {sheets: {Gang: {tracks: {crew-coin: 6}, progress: {standing: {The Highwater Banks: -2}}}}}
  - GM: {undo: true}
  - expect:
      sheets:
        Gang: {tracks: {crew-coin: 2, rep: 0, heat: 0}, progress: {standing: {The Highwater Banks: 0}}}
        Wick: {tracks: {activities: 0, craving: 0}}

- name: A mark far beneath the crew earns no rep, and costs none
  cast: {Wick: {}, Gang: {playbook: lifters, tracks: {tier: 3, rep: 5}}}
  script:
  - GM: {move: payoff}
  - GM: {pick: [minor]}
  - GM: {pick: [tier-0]}
  - expect: {sheets: {Gang: {tracks: {rep: 5, crew-coin: 4}}}}

- name: Heat rolls over into a wanted level, and the entanglement is rolled with the new one
  cast: {Wick: {}, Gang: {playbook: lifters, tracks: {heat: 7}}}
  dice: [6]
  script:
  - GM: {move: payoff}
  - GM: {pick: [nothing]}
  - GM: {pick: [unknown]}
  - GM: {pick: [untithed]}
  - GM: {pick: [nobody]}
  - GM: {pick: [loud]}
  - expect: {sheets: {Gang: {tracks: {heat: 2, wanted: 1, rep: 0}}}}
  - GM: {pick: []}
  - GM: {pick: [none]}
  - GM: {undo: true}
  - expect: {sheets: {Gang: {tracks: {heat: 7, wanted: 0}}}}

- name: War costs hold, adds heat and leaves one activity, and peace gives the hold back
  cast: {Wick: {tracks: {activities: 2}}, Gang: {playbook: runners}}
  dice: [4, 5]
  script:
  - GM: {move: turf-and-war}
  - GM: {pick: [war]}
  - GM: {move: payoff}
  - GM: {pick: [nothing]}
  - GM: {pick: [unknown]}
  - GM: {pick: [untithed]}
  - GM: {pick: [nobody]}
  - GM: {pick: [quiet]}
  - GM: {pick: [hostile, killing]}
  - expect: {sheets: {Gang: {hold: Weak, tracks: {heat: 4}}, Wick: {tracks: {activities: 1}}}}
  - GM: {pick: [haunting]}
  - GM: {move: turf-and-war}
  - GM: {pick: [peace]}
  - GM: {pick: [hold]}
  - expect: {sheets: {Gang: {hold: Strong, tracks: {war: 0}}}}

- name: At heat 6 the highest die brings a warrant, which costs the wanted level and 3
  cast: {Wick: {}, Gang: {playbook: lifters, tracks: {heat: 6, wanted: 2, crew-coin: 5}}}
  dice: [1, 6, 6, 2]
  script:
  - GM: {move: entanglement}
  - GM: {pick: [pay]}
  - expect: {sheets: {Gang: {tracks: {crew-coin: 0}}}}
  - GM: {move: entanglement}
  - GM: {pick: [pay], refused: true}
  - GM: {pick: [surrender]}
  - expect: {sheets: {Gang: {tracks: {heat: 0, wanted: 2}}}}

- name: With no wanted level the lower of two dice counts, and a contact talks
  cast: {Wick: {}, Gang: {playbook: lifters, tracks: {heat: 5}}}
  dice: [6, 3, 2, 1]
  script:
  - GM: {move: entanglement}
  - GM: {pick: [sweep], refused: true}
  - GM: {pick: [questions]}
  - GM: {pick: [wait]}
  - GM: {number: 2}
  - expect: {sheets: {Gang: {tracks: {heat: 7}}}}

- name: Giving way to a faction costs rep by its Tier, and standing firm costs standing
  cast: {Wick: {}, Gang: {playbook: lifters, tracks: {wanted: 1, rep: 5}}}
  dice: [4, 5]
  script:
  - GM: {move: entanglement}
  - GM: {pick: [elbows]}
  - GM: {pick: [rep]}
  - GM: {number: -2, refused: true}
  - GM: {number: 2}
  - GM: {move: entanglement}
  - GM: {pick: [elbows]}
  - GM: {pick: [defy]}
  - GM: {pick: [The Eel Market]}
  - expect: {sheets: {Gang: {tracks: {rep: 3}, progress: {standing: {The Eel Market: -1}}}}}

- name: Two activities are free, the next cost coin or rep, and then there are no more
  cast:
    Wick: {tracks: {activities: 2, coin: 1}}
    Gang: {playbook: lifters, tracks: {crew-coin: 0, rep: 1}}
  script:
  - Wick: {move: train}
  - Wick: {pick: [insight]}
  - Wick: {move: train}
  - Wick: {pick: [prowess]}
  - expect: {waiting: [], sheets: {Wick: {tracks: {activities: 0, coin: 1}}}}
  - Wick: {move: train}
  - Wick: {pick: [resolve]}
  - Wick: {pick: [crew-coin], refused: true}
  - Wick: {pick: [coin]}
  - Wick: {move: train}
  - Wick: {pick: [playbook]}
  - Wick: {pick: [rep]}
  - Wick: {move: reduce-heat, refused: true}
  - Wick: {move: recover, refused: true}
  - expect:
      sheets:
        Wick: {tracks: {coin: 0, insight-xp: 1, prowess-xp: 1, resolve-xp: 1, xp: 1}}
        Gang: {tracks: {rep: 0}}

- name: The crew's training doubles the XP, and a track is trained once each downtime
  cast:
    Wick: {tracks: {activities: 2}}
    Gang: {playbook: lifters, items: [prowess-training]}
  dice: [4, 4]
  script:
  - Wick: {move: train}
  - Wick: {pick: [prowess]}
  - Wick: {move: train}
  - Wick: {pick: [prowess], refused: true}
  - Wick: {pick: [insight]}
  - expect: {sheets: {Wick: {tracks: {prowess-xp: 2, insight-xp: 1}}}}
  - GM: {move: payoff}
  - GM: {pick: [nothing]}
  - GM: {pick: [unknown]}
  - GM: {pick: [untithed]}
  - GM: {pick: [nobody]}
  - GM: {pick: [quiet]}
  - GM: {pick: []}
  - Wick: {move: train}
  - Wick: {pick: [prowess]}
  - expect: {sheets: {Wick: {tracks: {prowess-xp: 4, activities: 1}}}}

- name: Vice rolls the lowest attribute, and clearing all of the stress isn't too much
  cast:
    Wick: {stats: {hunt: 1, study: 2, prowl: 3, sway: 1, attune: 1}, tracks: {stress: 5, activities: 1, craving: 2}}
  dice: [5]
  script:
  - Wick: {move: indulge-vice}
  - expect: {dice: [5], waiting: [], sheets: {Wick: {tracks: {stress: 0, craving: 0, activities: 0}}}}

- name: Clearing more stress than there was is overindulging
  cast:
    Wick: {tracks: {stress: 2, activities: 2}, harm: {Broken Leg: 3}}
    Gang: {playbook: lifters}
  dice: [3, 6, 1, 1]
  script:
  - Wick: {move: indulge-vice}
  - expect: {total: 3, waiting: [Wick]}
  - Wick: {pick: [brag]}
  - expect: {sheets: {Wick: {tracks: {stress: 0}}, Gang: {tracks: {heat: 2}}}}
  - Wick: {move: indulge-vice}
  - Wick: {pick: [lost]}
  - expect: {sheets: {Wick: {harm: {}}}}

- name: Whoever ignores their vice takes stress for their trauma, unless a trauma sated it
  cast:
    Wick: {tracks: {trauma: 2, craving: 2, stress: 1, activities: 1}}
    Odile: {tracks: {trauma: 1, craving: 1}, modifiers: [sated]}
    Tansy: {}
  script:
  - GM: {move: end-downtime}
  - expect:
      sheets:
        Wick: {tracks: {stress: 3, craving: 0, activities: 0}}
        Odile: {tracks: {stress: 0, craving: 0}, modifiers: []}
        Tansy: {tracks: {stress: 0}}

- name: A friend adds a die to reducing heat, and each coin a level up to a critical
  cast:
    Wick: {stats: {consort: 1}, tracks: {activities: 1, coin: 1}}
    Gang: {playbook: lifters, tracks: {heat: 8, crew-coin: 3}}
  dice: [2, 4]
  script:
  - Wick: {move: reduce-heat, use: [a-friend-helps]}
  - Wick: {pick: [consort]}
  - expect: {outcome: mixed}
  - Wick: {help: spend-coin}
  - Wick: {help: spend-coin}
  - Wick: {help: spend-coin, refused: true}
  - Wick: {keep: true}
  - expect: {outcome: critical, sheets: {Wick: {tracks: {coin: 0}}, Gang: {tracks: {heat: 3, crew-coin: 2}}}}

- name: Coin buys nothing on other rolls, whose dice don't wait for it
  cast: {Wick: {stats: {study: 1}, tracks: {coin: 4}}}
  dice: [4]
  script:
  - Wick: {move: gather-information}
  - Wick: {pick: [study]}
  - expect: {waiting: []}
  - Wick: {help: spend-coin, refused: true}

- name: A long project is begun, worked on and finished
  cast: {Wick: {stats: {tinker: 1}, tracks: {activities: 2}}}
  dice: [5, 6]
  script:
  - Wick: {move: long-project}
  - Wick: {say: A diving bell}
  - Wick: {pick: [four]}
  - Wick: {pick: [tinker]}
  - expect: {sheets: {Wick: {progress: {projects: {A diving bell: 2}}}}}
  - Wick: {move: long-project}
  - Wick: {pick: [A diving bell]}
  - Wick: {pick: [tinker]}
  - expect: {sheets: {Wick: {tracks: {activities: 0}, progress: {projects: {A diving bell: false}}}}}

- name: An asset rolls the crew's Tier, with a die for having had it and heat for a bomb
  cast:
    Wick: {tracks: {activities: 1, coin: 2}}
    Gang: {playbook: lifters, tracks: {tier: 1}}
  dice: [6, 6]
  script:
  - Wick: {move: acquire-asset}
  - Wick: {pick: [again, restricted]}
  - expect: {outcome: critical}
  - Wick: {pick: [plus-3]}
  - Wick: {pick: [coin]}
  - Wick: {write: "A keg of powder, quality 4"}
  - expect: {sheets: {Wick: {tracks: {coin: 0}, assets: "A keg of powder, quality 4"}, Gang: {tracks: {heat: 2}}}}

- name: A push adds a die to a downtime roll, for 2 stress
  cast:
    Wick: {stats: {consort: 1}, tracks: {activities: 1}}
    Gang: {playbook: lifters, tracks: {heat: 5, crew-coin: 0}}
  dice: [2, 6]
  script:
  - Wick: {move: reduce-heat, stat: consort, use: [push-yourself]}
  - expect: {dice: [2, 6], sheets: {Wick: {tracks: {stress: 2}}, Gang: {tracks: {heat: 2}}}}
