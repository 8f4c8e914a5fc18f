# The numbers of each worked example in the SRD, in stories of our own. A name begins with the
# SRD's section. Where the example gives only the die that is read, the other dice are lower, and
# where it gives none, they are ours.
game: crew
scenes:
- name: "Attribute ratings: one, two and three actions with a dot"
  cast: {Wick: {stats: {hunt: 1, prowl: 1, skirmish: 2, attune: 2, command: 1, sway: 1}}}
  script:
  - expect: {sheets: {Wick: {stats: {insight: 1, prowess: 2, resolve: 3}}}}

- name: "Stress: a 2 to resist costs 4 stress, and level 3 harm becomes level 2"
  cast: {Wick: {stats: {prowl: 1}}}
  dice: [2]
  script:
  - GM: {deal: harm, to: Wick, amount: 3, words: Gaffed, stat: prowess}
  - Wick: {pick: [resist]}
  - Wick: {pick: [accept]}
  - expect: {waiting: [], sheets: {Wick: {tracks: {stress: 4}, harm: {Gaffed: 2}}}}

- name: "Resistance: a 4 costs 2 stress, a 6 none, and a critical clears 1"
  cast: {Wick: {stats: {prowl: 1, finesse: 1}}}
  dice: [4, 1, 6, 1, 6, 6]
  script:
  - &resist {Wick: {move: resist}}
  - &prowess {Wick: {pick: [prowess]}}
  - expect: {sheets: {Wick: {tracks: {stress: 2}}}}
  - *resist
  - *prowess
  - expect: {sheets: {Wick: {tracks: {stress: 2}}}}
  - *resist
  - *prowess
  - expect: {sheets: {Wick: {tracks: {stress: 1}}}}

- name: "Resistance: after a desperate fight, three dice read 5, for 1 stress and level 2 harm"
  cast: {Marrow: {stats: {skirmish: 1, wreck: 1, prowl: 1}}}
  dice: [4, 5, 3, 1]
  script:
  - Marrow: {move: action, stat: skirmish}
  - GM: {pick: [desperate]}
  - Marrow: {pick: [roll]}
  - GM: {deal: harm, to: Marrow, amount: 3, words: Sabred, stat: prowess}
  - Marrow: {pick: [resist]}
  - Marrow: {pick: [accept]}
  - expect: {waiting: [], sheets: {Marrow: {tracks: {stress: 1}, harm: {Sabred: 2}}}}

- name: "Fortune roll: after a controlled shot with great effect, the target's toughness reads 4 or 5"
  cast: {Tansy: {stats: {hunt: 1}}}
  dice: [6, 4, 2]
  script:
  - Tansy: {move: action, stat: hunt}
  - GM: {pick: [controlled, great]}
  - Tansy: {pick: [roll]}
  - expect: {outcome: success, position: controlled, effect: great}
  - GM: {move: fortune}
  - GM: {number: 2}
  - expect: {total: 4, outcome: mixed}

- name: "Fortune roll: a beaten captain's mercy is two dice"
  cast: {Wick: {}}
  dice: [2, 6]
  script:
  - GM: {move: fortune}
  - GM: {number: 2}
  - expect: {dice: [2, 6], outcome: success}

- name: "Trading: limited effect across a yard becomes standard, from a desperate position"
  cast: {Wick: {stats: {prowl: 1}}}
  dice: [6]
  script:
  - Wick: {move: action, stat: prowl}
  - GM: {pick: [limited]}
  - Wick: {pick: [trade-for-effect, roll]}
  - expect: {position: desperate, effect: standard}

- name: "Harm: with two lesser and one severe, a lesser becomes moderate and a severe is fatal"
  cast: {Marrow: {harm: {Crushed foot: 3, Winded: 1, Bruised: 1}}}
  script:
  - GM: {deal: harm, to: Marrow, amount: 1, words: Chilled}
  - Marrow: {pick: [accept]}
  - expect: {sheets: {Marrow: {harm: {Crushed foot: 3, Chilled: 2, Winded: 1, Bruised: 1}}}}
  - GM: {deal: harm, to: Marrow, amount: 3, words: Gaffed}
  - Marrow: {pick: [accept]}
  - GM: {pick: [dies]}
  - expect: {sheets: {Marrow: {retired: true}}}

- name: "Armor: one box turns level 2 harm into level 1"
  cast: {Marrow: {items: [armour]}}
  script:
  - GM: {deal: harm, to: Marrow, amount: 2, words: Sabred}
  - Marrow: {pick: [armour]}
  - Marrow: {pick: [accept]}
  - expect: {sheets: {Marrow: {harm: {Sabred: 1}, things: {armour: {uses: 0}}}}}

- name: "Turf: three pieces leave 9 rep to earn"
  cast: {Wick: {}, Gang: {playbook: lifters}}
  script:
  - &turf {GM: {move: turf-and-war}}
  - &seize {GM: {pick: [seize]}}
  - *turf
  - *seize
  - *turf
  - *seize
  - expect: {sheets: {Gang: {tracks: {turf: 3}, maxima: {rep: 9}}}}

- name: "Payoff: Tier 1 against Tier 3 earns 4 rep"
  cast: {Wick: {}, Gang: {playbook: lifters, tracks: {tier: 1}}}
  script:
  - GM: {move: payoff}
  - GM: {pick: [minor]}
  - GM: {pick: [tier-3]}
  - expect: {sheets: {Gang: {tracks: {rep: 4}}}}

- name: "Payoff: Tier 3 against Tier 1 earns none"
  cast: {Wick: {}, Gang: {playbook: lifters, tracks: {tier: 3, rep: 1}}}
  script:
  - GM: {move: payoff}
  - GM: {pick: [minor]}
  - GM: {pick: [tier-1]}
  - expect: {sheets: {Gang: {tracks: {rep: 1, crew-coin: 4}}}}

- name: "Advancement: two desperate Hunts and 4 XP for the session fill Insight, and Hunt rises"
  cast: {Tansy: {playbook: medium, stats: {hunt: 1}}}
  dice: [6, 6]
  script:
  - &hunt {Tansy: {move: action, stat: hunt}}
  - &desperate {GM: {pick: [desperate]}}
  - &roll {Tansy: {pick: [roll]}}
  - *hunt
  - *desperate
  - *roll
  - expect: {sheets: {Tansy: {tracks: {insight-xp: 2}}}}
  - Tansy: {move: end-of-session}
  - Tansy: {pick: [often]}
  - Tansy: {pick: [often]}
  - Tansy: {pick: [never]}
  - expect: {sheets: {Tansy: {tracks: {new-xp: 4}}}}
  - Tansy: {move: place-xp}
  - Tansy: {pick: [insight]}
  - Tansy: {pick: [all]}
  - Tansy: {pick: [hunt]}
  - expect: {waiting: [], sheets: {Tansy: {stats: {hunt: 2}, tracks: {insight-xp: 0, new-xp: 0}}}}

- name: "Cohorts: a gang's two dice read 3 and it fails, and beside its boss's three dice a 6 wins"
  cast: {Marrow: {stats: {skirmish: 3}}}
  dice: [3, 1, 6, 2, 1, 4, 2]
  script:
  - GM: {move: fortune}
  - GM: {number: 2}
  - expect: {total: 3, outcome: miss}
  - Marrow: {move: group-action, stat: skirmish}
  - GM: {pick: []}
  - Marrow: {pick: [npc]}
  - Marrow: {pick: [roll]}
  - Marrow: {number: 2}
  - expect: {total: 6, outcome: success, waiting: [], sheets: {Marrow: {tracks: {stress: 0}}}}

- name: "Crew abilities: with the right one, two members' separate 6s are a critical"
  cast:
    Tansy: {stats: {attune: 1}}
    Wick: {stats: {attune: 1}}
    Gang: {playbook: lifters, moves: [in-step]}
  dice: [6, 6]
  script:
  - Tansy: {move: group-action, stat: attune}
  - GM: {pick: []}
  - Tansy: {pick: [Wick]}
  - Tansy: {pick: [roll]}
  - Wick: {pick: [roll]}
  - expect: {outcome: critical}

- name: "Flashbacks: a tricky one costs 1 stress, and three dice of fortune say how it works"
  cast: {Wick: {}}
  dice: [5, 2, 1]
  script:
  - Wick: {move: flashback}
  - GM: {pick: [tricky]}
  - Wick: {pick: [luck]}
  - Wick: {move: luck}
  - Wick: {number: 3}
  - expect: {dice: [5, 2, 1], sheets: {Wick: {tracks: {stress: 1}}}}

- name: "Flashbacks: an engagement of 2 is desperate, and 2 stress buys a Consort roll in the past"
  cast: {Odile: {stats: {consort: 1}}}
  dice: [2, 6]
  script:
  - GM: {move: engagement}
  - GM: {pick: []}
  - expect: {total: 2, outcome: miss}
  - Odile: {move: flashback}
  - GM: {pick: [elaborate]}
  - Odile: {pick: [action]}
  - Odile: {move: action, stat: consort}
  - GM: {pick: []}
  - Odile: {pick: [roll]}
  - expect: {outcome: success, sheets: {Odile: {tracks: {stress: 2}}}}

- name: "Recover: two dice read 6, a coin makes it five segments, and both injuries ease with one over"
  cast: {Marrow: {harm: {Crushed foot: 3, Winded: 1}, tracks: {coin: 1, activities: 2}}}
  dice: [6, 2]
  script:
  - Marrow: {move: recover}
  - Marrow: {pick: [healer]}
  - Marrow: {pick: [quality-2]}
  - expect: {total: 6, outcome: success}
  - Marrow: {help: spend-coin}
  - Marrow: {keep: true}
  - expect:
      outcome: critical
      waiting: []
      sheets: {Marrow: {harm: {Crushed foot: 2}, tracks: {healing: 1, coin: 0}}}

- name: "Magnitude: six dice of fortune have four results"
  cast: {Wick: {}}
  dice: [1, 2, 3, 1, 2, 3, 1, 2, 3, 4, 5, 1, 1, 2, 3, 4, 5, 6, 6, 2, 3, 4, 5, 6]
  script:
  - &fortune {GM: {move: fortune}}
  - &six {GM: {number: 6}}
  - expect: {outcome: miss}
  - *fortune
  - *six
  - expect: {outcome: mixed}
  - *fortune
  - *six
  - expect: {outcome: success}
  - *fortune
  - *six
  - expect: {outcome: critical}
