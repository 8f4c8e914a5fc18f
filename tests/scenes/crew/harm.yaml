game: crew
scenes:
- name: An attribute counts the actions that have a dot
  cast:
    Wick: {stats: {hunt: 3, survey: 1, prowl: 2}}
  script:
  - expect: {sheets: {Wick: {stats: {insight: 2, prowess: 1, resolve: 0}}}}

- name: Resisting costs six stress less the highest die
  cast:
    Wick: {stats: {prowl: 2, wreck: 1}}
  dice: [1, 4]
  script:
  - Wick: {move: resist}
  - Wick: {pick: [prowess]}
  - expect: {total: 4, sheets: {Wick: {tracks: {stress: 2}}}}

- name: With no dots the lower of two dice sets the price
  cast: {Wick: }
  dice: [6, 2]
  script:
  - Wick: {move: resist}
  - Wick: {pick: [resolve]}
  - expect: {sheets: {Wick: {tracks: {stress: 4}}}}

- name: A critical clears a stress
  cast:
    Wick: {stats: {prowl: 1, wreck: 1}, tracks: {stress: 3}}
  dice: [6, 6]
  script:
  - Wick: {move: resist}
  - Wick: {pick: [prowess]}
  - expect: {outcome: critical, sheets: {Wick: {tracks: {stress: 2}}}}

- name: Harm waits for its player, who takes it and loses their healing
  cast:
    Wick: {tracks: {healing: 3}}
  script:
  - GM: {deal: harm, to: Wick, amount: 2, words: Scalded}
  - expect: {waiting: [Wick], sheets: {Wick: {harm: {}}}}
  - Wick: {pick: [accept]}
  - expect: {waiting: [], sheets: {Wick: {harm: {Scalded: 2}, tracks: {healing: 0}}}}
  - GM: {undo: true}
  - expect: {sheets: {Wick: {harm: {}, tracks: {healing: 3}}}}

- name: Only the GM deals a consequence
  cast: {Wick: , Odile: }
  script:
  - Wick: {deal: harm, to: Odile, refused: true}

- name: Resisted harm drops a level, and the GM names the attribute
  cast:
    Wick: {stats: {prowl: 1, sway: 1, command: 1}}
  dice: [2]
  script:
  - GM: {deal: harm, to: Wick, amount: 3, words: Run through, stat: prowess}
  - Wick: {pick: [resist]}
  - Wick: {pick: [accept]}
  - expect: {waiting: [], sheets: {Wick: {harm: {Run through: 2}, tracks: {stress: 4}}}}

- name: The GM may rule that resisting avoids it
  cast:
    Wick: {stats: {prowl: 1}}
  dice: [5]
  script:
  - GM: {deal: harm, to: Wick, amount: 3, stat: prowess, resisting: avoids}
  - Wick: {pick: [resist]}
  - expect: {waiting: [], sheets: {Wick: {harm: {}, tracks: {stress: 1}}}}

- name: It is resisted once, and each armour takes off a level
  cast:
    Marrow: {stats: {skirmish: 1, wreck: 1, prowl: 1}, items: [armour, heavy-armour]}
  dice: [5, 2, 1]
  script:
  - GM: {deal: harm, to: Marrow, amount: 3, words: Gashed, stat: prowess}
  - Marrow: {pick: [resist]}
  - Marrow: {pick: [resist], refused: true}
  - Marrow: {pick: [armour]}
  - Marrow: {pick: [armour], refused: true}
  - Marrow: {pick: [heavy-armour]}
  - expect:
      waiting: []
      sheets:
        Marrow: {harm: {}, tracks: {stress: 1}, things: {armour: {uses: 0}, heavy-armour: {uses: 0}}}

- name: Armour is no use when the GM says so
  cast:
    Marrow: {items: [armour]}
  script:
  - GM: {deal: harm, to: Marrow, words: Shaken, piercing: true}
  - Marrow: {pick: [armour], refused: true}
  - Marrow: {pick: [accept]}
  - expect: {sheets: {Marrow: {harm: {Shaken: 1}}}}

- name: Several consequences are answered one by one
  cast:
    Wick: {stats: {hunt: 1}}
  dice: [6]
  script:
  - GM: {deal: harm, to: Wick, amount: 2, words: Stabbed}
  - GM: {deal: stress, to: Wick, amount: 3}
  - Wick: {pick: [accept]}
  - Wick: {pick: [resist]}
  - Wick: {pick: [insight]}
  - expect: {waiting: [], sheets: {Wick: {harm: {Stabbed: 2}, tracks: {stress: 2}}}}

- name: A teammate protects, and may resist
  cast:
    Wick:
    Marrow: {stats: {skirmish: 2}}
    Odile:
  dice: [4]
  script:
  - GM: {deal: harm, to: Wick, amount: 2, words: Shot, stat: prowess}
  - Marrow: {pick: [protect]}
  - expect: {waiting: [Marrow]}
  - Odile: {pick: [protect], refused: true}
  - Marrow: {pick: [resist]}
  - Marrow: {pick: [accept]}
  - expect:
      sheets:
        Wick: {harm: {}, tracks: {stress: 0}}
        Marrow: {harm: {Shot: 1}, tracks: {stress: 2}}

- name: A teammate who makes another move can still protect
  cast: {Wick: , Marrow: {stats: {prowl: 1}}}
  dice: [6]
  script:
  - GM: {deal: complication, to: Wick, words: The lamp goes over}
  - Marrow: {move: gather-information, stat: prowl}
  - Marrow: {pick: [protect]}
  - expect: {waiting: [Marrow]}

- name: It is too late to protect once the consequence is taken
  cast: {Wick: , Marrow: }
  script:
  - GM: {deal: complication, to: Wick, words: The lamp goes over}
  - Wick: {pick: [accept]}
  - Marrow: {pick: [protect], refused: true}

- name: Harm moves up past full rows
  cast:
    Wick: {harm: {Bruised: 1, Winded: 1, Cut: 2}}
  script:
  - GM: {deal: harm, to: Wick, words: Dizzy}
  - Wick: {pick: [accept]}
  - GM: {deal: harm, to: Wick, words: Sprained}
  - Wick: {pick: [accept]}
  - expect: {sheets: {Wick: {harm: {Bruised: 1, Winded: 1, Cut: 2, Dizzy: 2, Sprained: 3}}}}

- name: Harm with no slot left is a catastrophe
  cast:
    Wick: {harm: {Crushed: 3}}
  script:
  - GM: {deal: harm, to: Wick, amount: 3, words: Burned}
  - Wick: {pick: [accept]}
  - expect: {waiting: [GM]}
  - GM: {pick: [maimed]}
  - Wick: {write: An eye}
  - expect: {sheets: {Wick: {harm: {Crushed: 3}, notes: An eye, retired: false}}}

- name: Fatal harm kills unless it is resisted
  cast:
    Wick:
    Marrow: {stats: {wreck: 1}}
  dice: [6]
  script:
  - GM: {deal: harm, to: Marrow, amount: 4, words: Drowned, stat: prowess}
  - Marrow: {pick: [resist]}
  - Marrow: {pick: [accept]}
  - GM: {deal: harm, to: Wick, amount: 4, words: Drowned}
  - Wick: {pick: [accept]}
  - GM: {pick: [dies]}
  - expect: {sheets: {Wick: {retired: true}, Marrow: {retired: false, harm: {Drowned: 3}}}}

- name: The last stress brings a trauma, and the harm is still lessened
  cast:
    Wick: {stats: {prowl: 1}, tracks: {stress: 7}}
  dice: [1]
  script:
  - GM: {deal: harm, to: Wick, amount: 2, words: Fell, stat: prowess}
  - Wick: {pick: [resist]}
  - Wick: {pick: [accept]}
  - Wick: {pick: [wary]}
  - expect:
      waiting: []
      sheets:
        Wick: {tracks: {stress: 0, trauma: 1}, conditions: [wary], modifiers: [sated], harm: {Fell: 1}}

- name: The fourth trauma ends a career, and prison can take the heat off
  cast:
    Wick: {tracks: {stress: 8, trauma: 3}, conditions: [wary, numb, rash]}
    Gang: {shared: true, tracks: {wanted: 2, heat: 5}}
  script:
  - GM: {deal: stress, to: Wick}
  - Wick: {pick: [accept]}
  - Wick: {pick: [wary], refused: true}
  - Wick: {pick: [cruel]}
  - Wick: {pick: [take-the-fall]}
  - expect: {sheets: {Wick: {retired: true, tracks: {trauma: 4}}, Gang: {tracks: {wanted: 1, heat: 0}}}}

- name: Heat is a consequence that can be resisted
  cast:
    Wick: {stats: {sway: 1}}
    Gang: {shared: true}
  dice: [6]
  script:
  - GM: {deal: heat, to: Wick, amount: 2, stat: resolve}
  - Wick: {pick: [resist]}
  - expect: {sheets: {Gang: {tracks: {heat: 1}}}}

- name: A resisted clock ticks less
  cast:
    Wick: {stats: {prowl: 1}}
  clocks: {Alarm: 6}
  dice: [2, 6]
  script:
  - Wick: {move: action, stat: prowl}
  - GM: {pick: []}
  - Wick: {pick: [roll]}
  - GM: {deal: clock, clock: Alarm, to: Wick, amount: 3, stat: prowess, resisting: 2}
  - expect: {clocks: {Alarm: 0}}
  - Wick: {pick: [resist]}
  - expect: {clocks: {Alarm: 1}}

- name: Less effect takes a tick back, and a worse position can be resisted
  cast:
    Wick: {stats: {tinker: 1}}
  clocks: {Vault: 6}
  dice: [4, 6]
  script:
  - Wick: {move: action, stat: tinker}
  - GM: {pick: [risky, standard], clock: Vault}
  - Wick: {pick: [roll]}
  - expect: {clocks: {Vault: 2}}
  - GM: {deal: effect, to: Wick}
  - Wick: {pick: [accept]}
  - GM: {deal: position, to: Wick, stat: insight}
  - Wick: {pick: [resist]}
  - expect: {clocks: {Vault: 1}, effect: limited, position: risky}
  - GM: {deal: position, to: Wick}
  - Wick: {pick: [accept]}
  - expect: {position: desperate}

- name: Moderate harm costs one die however many slots it fills, but none on resisting
  cast:
    Wick: {stats: {prowl: 3, wreck: 1}, harm: {Cut: 2, Limping: 2}}
  dice: [6, 1, 3, 5]
  script:
  - Wick: {move: action, stat: prowl}
  - GM: {pick: []}
  - Wick: {pick: [roll]}
  - expect: {dice: [6, 1]}
  - Wick: {move: resist}
  - Wick: {pick: [prowess]}
  - expect: {dice: [3, 5]}

- name: A full healing track eases all harm, and the rest carries over
  cast:
    Wick: {harm: {Broken arm: 3, Cut: 2, Bruised: 1}, tracks: {healing: 2, activities: 1}}
  dice: [6, 3]
  script:
  - Wick: {move: recover}
  - Wick: {pick: [healer]}
  - Wick: {pick: [quality-2]}
  - expect: {sheets: {Wick: {harm: {Broken arm: 2, Cut: 1}, tracks: {healing: 1}}}}
  - GM: {undo: true}
  - expect: {sheets: {Wick: {harm: {Broken arm: 3, Cut: 2, Bruised: 1}, tracks: {healing: 2}}}}

- name: Healing alone costs a stress and has no dice
  cast:
    Wick: {harm: {Cut: 2}, tracks: {activities: 1}}
  dice: [6, 4]
  script:
  - Wick: {move: recover}
  - Wick: {pick: [nobody]}
  - expect: {sheets: {Wick: {harm: {Cut: 2}, tracks: {healing: 2, stress: 1}}}}

- name: Treating yourself rolls Tinker, for two stress
  cast:
    Wick: {stats: {tinker: 1}, harm: {Cut: 2}, tracks: {activities: 1}}
  dice: [3]
  script:
  - Wick: {move: recover}
  - Wick: {pick: [self]}
  - expect: {sheets: {Wick: {tracks: {healing: 1, stress: 2}}}}

- name: Armour can be declared as the blow falls, if there is load left for it
  cast:
    Wick: {tracks: {load: 4}}
  script:
  - GM: {deal: harm, to: Wick, amount: 2, words: Clubbed}
  - Wick: {pick: [armour]}
  - Wick: {pick: [heavy-armour], refused: true}
  - Wick: {pick: [accept]}
  - expect: {sheets: {Wick: {harm: {Clubbed: 1}, tracks: {load: 2}, things: {armour: {uses: 0}}}}}

- name: A worse position that a teammate takes over and accepts still befalls the roll
  cast:
    Wick: {stats: {prowl: 1}}
    Marrow:
  dice: [2]
  script:
  - Wick: {move: action, stat: prowl}
  - GM: {pick: []}
  - Wick: {pick: [roll]}
  - GM: {deal: position, to: Wick}
  - Marrow: {pick: [protect]}
  - Marrow: {pick: [accept]}
  - expect: {position: desperate}
