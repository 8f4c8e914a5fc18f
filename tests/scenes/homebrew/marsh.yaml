game: marsh
scenes:
- name: A new Warden starts with gear, and picks one piece of it to improve
  cast: {Ann: }
  script:
  - Ann: {playbook: warden, stats: {arm: 2}}
  - Ann: {pick: [salve], refused: true}
  - Ann: {pick: [gaff]}
  - expect:
      sheets:
        Ann:
          items: [gaff, sling, salve, salve]
          things: {gaff: {damage: d10+1, tags: [weapon, Barbs]}, sling: {damage: d4}, awl: false}
          tracks: {hp: 12}
          damage: d8
          totals: {armour: 1, damage: d10+1, load: 2, load_limit: 6}
  - GM: {undo: true}
  - expect: {sheets: {Ann: {items: [], tracks: {hp: 10}, maxima: {hp: 10}, totals: {armour: 0, damage: d6}}}}

- name: A new Witch picks charms and names a spirit, and learns no charm twice
  cast: {Ann: }
  script:
  - Ann: {playbook: witch, stats: {eye: 2}}
  - Ann: {pick: [fog], refused: true}
  - Ann: {pick: [fog, wisp]}
  - Ann: {say: Old Eel}
  - Ann: {pick: [eye]}
  - expect: {sheets: {Ann: {spirits: {Old Eel: eye}, tracks: {hp: 6}, damage: d4}}}
  - Ann: {move: study}
  - Ann: {pick: [fog], refused: true}
  - Ann: {pick: [mire]}
  - Ann: {move: study, refused: true}
  - expect: {sheets: {Ann: {items: [fog, wisp, mire]}}}

- name: Load is summed against a limit, and one thing is worn in a slot
  cast: {Ann: {stats: {arm: 1}}, Bo: {stats: {arm: 2}, items: [oilskin]}}
  script:
  - Ann: {add: shell}
  - Ann: {add: gaff}
  - Ann: {add: awl}
  - expect: {sheets: {Ann: {things: {shell: {in_use: false}, awl: {in_use: false}}, totals: {load: 6, load_limit: 5, armour: 0}}}}
  - Ann: {ready: shell, refused: true}
  - Bo: {drop: shell, sheet: Ann, refused: true}
  - GM: {ready: shell, sheet: Ann}
  - Ann: {ready: awl}
  - expect: {sheets: {Ann: {things: {gaff: {in_use: false}}, totals: {armour: 3, damage: d4 piercing}}}}
  - Ann: {hand: shell, to: Bo}
  - expect: {sheets: {Ann: {totals: {load: 3, armour: 0}}, Bo: {totals: {load: 4, armour: 1}}}}
  - Bo: {ready: shell}
  - expect: {sheets: {Bo: {things: {oilskin: {in_use: false}}, totals: {armour: 3}}}}
  - GM: {undo: true}
  - GM: {undo: true}
  - expect: {sheets: {Ann: {totals: {armour: 3}}, Bo: {items: [oilskin], totals: {armour: 1}}}}
  - Ann: {stow: shell}
  - Ann: {drop: gaff}
  - expect: {sheets: {Ann: {items: [shell, awl], totals: {armour: 0}}}}

- name: Weapons and traits feed the damage, and armour takes from it unless it pierces
  cast:
    Ann: {items: [gaff, sling], moves: [cornered], tracks: {hp: 4}}
    Bo: {items: [awl]}
    Crab: {npc: true, armour: 1, items: [oilskin]}
  dice: [5, 5, 4, 5, 5, 3]
  script:
  - expect: {sheets: {Ann: {totals: {damage: d10+2}}, Crab: {totals: {armour: 2}}}}
  - Ann: {move: strike, target: Crab}
  - expect: {sheets: {Crab: {tracks: {hp: 6}}}}
  - Bo: {move: strike, target: Crab}
  - expect: {sheets: {Crab: {tracks: {hp: 3}}}}
  - Ann: {add: salve}
  - Ann: {move: tend}
  - expect: {sheets: {Ann: {totals: {damage: d10}}}}

- name: A shield blocks one blow between rests, and never one that pierces
  cast: {Ann: {items: [lid]}, Crab: {npc: true, damage: d6}, Heron: {npc: true, items: [awl]}}
  dice: [1, 1, 2, 1, 1, 1, 1, 1, 6, 1, 1, 3]
  script:
  - Ann: {move: strike, target: Heron}
  - expect: {waiting: [], sheets: {Ann: {tracks: {hp: 8}}}}
  - Ann: &blow {move: strike, target: Crab}
  - Ann: {pick: [0]}
  - Ann: *blow
  - Ann: {pick: [lid]}
  - expect: {sheets: {Ann: {tracks: {hp: 7}, things: {lid: {uses: 0}}}}}
  - Ann: *blow
  - expect: {waiting: [], sheets: {Ann: {tracks: {hp: 4}}}}
  - Ann: {move: rest}
  - expect: {sheets: {Ann: {things: {lid: {uses: 1}}}}}
  - GM: {undo: true}
  - expect: {sheets: {Ann: {things: {lid: {uses: 0}}}}}

- name: A move needs a thing in use
  cast: {Ann: }
  script:
  - Ann: {move: signal, refused: true}
  - Ann: {add: lantern}
  - Ann: {move: signal}
  - Ann: {stow: lantern}
  - Ann: {move: signal, refused: true}

- name: A move spends uses, of the thing that the player picks
  cast: {Ann: {tracks: {hp: 1}, things: {salve: {uses: 2}, leeches: {uses: 1}}}}
  script:
  - Ann: {move: tend}
  - Ann: {pick: [leeches]}
  - Ann: {move: tend}
  - expect: {waiting: [], sheets: {Ann: {tracks: {hp: 5}, things: {salve: {uses: 1}, leeches: {uses: 0}}}}}
  - Ann: {move: slather, refused: true}
  - Ann: {spend: salve}
  - Ann: {spend: salve, refused: true}
  - Ann: {move: tend, refused: true}
  - Ann: {move: rest}
  - expect: {sheets: {Ann: {things: {salve: {uses: 0}, leeches: {uses: 2}}}}}
  - Ann: {move: restock}
  - Ann: {move: slather}
  - expect: {sheets: {Ann: {tracks: {hp: 10}, things: {salve: {uses: 1}}}}}

- name: A charm is picked from those prepared, and may be lost until a rest
  cast: {Ann: {things: {fog: , wisp: , mire: {in_use: false}}}}
  dice: [4, 4]
  script:
  - Ann: {move: charm}
  - Ann: {pick: [mire], refused: true}
  - Ann: {pick: [fog]}
  - Ann: {pick: [wisp]}
  - Ann: {ready: wisp, refused: true}
  - Ann: {move: prepare}
  - expect: {sheets: {Ann: {things: {fog: {in_use: true}, wisp: {in_use: false}, mire: {in_use: true}}}}}
  - Ann: {move: rest}
  - expect: {sheets: {Ann: {things: {wisp: {in_use: true}}}}}

- name: A thing goes only to someone with a list for it, with its uses as they are
  cast: {Ann: {items: [fog], things: {salve: {uses: 1}}}, Crab: {npc: true}}
  script:
  - Ann: {hand: fog, to: Crab, refused: true}
  - Ann: {hand: salve, to: Ann, refused: true}
  - Ann: {hand: salve, to: Crab}
  - expect: {sheets: {Ann: {items: [fog]}, Crab: {things: {salve: {uses: 1}}}}}

- name: What is used, lost or put aside in secret is gone for its holder, and shows on no sheet
  cast: {Ann: {items: [gaff, fog], things: {salve: {uses: 1}}}, Bo: }
  dice: [4, 4, 4, 4, 1]
  script:
  - Ann: {move: tend, secret: true}
  - Ann: {move: charm, secret: true}
  - Ann: {move: strike, secret: true}
  - Ann: {pick: [fumble]}
  - expect: {sheets: {Ann: {things: {salve: {uses: 1}, fog: {in_use: true}, gaff: true}}}}
  - Ann: {move: tend, refused: true}
  - Ann: {spend: salve, refused: true}
  - Ann: {move: charm, refused: true}
  - Ann: {hand: gaff, to: Bo, refused: true}
  - GM: {end: night}
  - expect: {sheets: {Ann: {things: {salve: {uses: 0}, fog: {in_use: false}, gaff: false}}}}

- name: A secret use stays secret when the thing is handed over, and stays spent
  cast: {Ann: {items: [salve]}, Bo: }
  script:
  - Ann: {move: tend, secret: true}
  - Ann: {hand: salve, to: Bo}
  - expect: {sheets: {Bo: {things: {salve: {uses: 3}}}}}
  - GM: {reveal: true}
  - expect: {sheets: {Bo: {things: {salve: {uses: 2}}}}}

- name: A secret use comes back at a rest like any other
  cast: {Ann: {things: {leeches: {uses: 1}}}}
  script:
  - Ann: {move: tend, secret: true}
  - Ann: {move: rest}
  - GM: {reveal: true}
  - expect: {sheets: {Ann: {things: {leeches: {uses: 2}}}}}

- name: A ticked hook changes the stat, and with it the Condition that counts
  cast: {Ann: {stats: {eye: 2}, conditions: [soaked], moves: [aim]}}
  dice: [4, 4, 1]
  script:
  - Ann: {move: search, use: [aim], refused: true}
  - Ann: {move: aim, refused: true}
  - Ann: {move: strike, use: [aim]}
  - expect: {dice: [4, 4], total: 10}

- name: Hooks add an option and one more pick, for their owner alone
  cast: {Ann: {moves: [forager, thorough], tracks: {hp: 5}}, Bo: }
  dice: [5, 5, 5, 5]
  script:
  - Bo: {move: search}
  - Bo: {pick: [supper], refused: true}
  - Bo: {pick: [path, cache], refused: true}
  - Bo: {pick: [path]}
  - Ann: {move: search}
  - Ann: {pick: [path, cache, supper], refused: true}
  - Ann: {pick: [cache, supper]}
  - Ann: {pick: [leeches]}
  - expect: {sheets: {Ann: {items: [leeches], tracks: {hp: 6}}}}

- name: A 12+ is a success and more, with the XP that another hook adds to a success
  cast: {Ann: {moves: [flourish, quick-study], tracks: {hp: 5}}}
  dice: [5, 6, 6, 6]
  script:
  - Ann: {move: search}
  - Ann: {pick: [path]}
  - expect: {outcome: success, sheets: {Ann: {tracks: {hp: 5, xp: 1}}}}
  - Ann: {move: search}
  - Ann: {pick: [path]}
  - expect: {outcome: critical, sheets: {Ann: {tracks: {hp: 6, xp: 2}}}}
  - GM: {undo: true}
  - expect: {sheets: {Ann: {tracks: {hp: 5, xp: 1}}}}

- name: A move that has no success, or that fails high, gets no 12+
  cast: {Ann: {moves: [flourish]}}
  dice: [6, 6, 6, 6]
  script:
  - Ann: {move: bargain}
  - expect: {outcome: mixed}
  - Ann: {move: wade}
  - expect: {outcome: miss}

- name: A hook takes the place of an outcome
  cast: {Ann: {moves: [sure-footed]}}
  dice: [1, 1]
  script:
  - Ann: {move: strike}
  - expect: {outcome: miss, waiting: [], sheets: {Ann: {tracks: {hp: 10, xp: 0}}}}

- name: A hook changes the dice, and dis rolls the smaller one twice
  cast: {Ann: {moves: [knack]}, Bo: {moves: [knack], conditions: [lost]}}
  dice: [8, 3, 8, 2, 3]
  script:
  - Ann: {move: search}
  - expect: {total: 11}
  - Bo: {move: search}
  - expect: {total: 5}

- name: A hook that always applies stops when its uses are gone
  cast: {Ann: {moves: [second-wind]}}
  dice: [1, 5, 5, 1, 5, 5, 1]
  script:
  - Ann: {move: strike}
  - expect: {dice: [1, 5, 5], sheets: {Ann: {uses: {second-wind: 0}}}}
  - Ann: {move: strike}
  - expect: {dice: [5, 5]}
  - Ann: {move: restock}
  - expect: {sheets: {Ann: {uses: {second-wind: 1}}}}

- name: A hook eases the GM's number
  cast: {Ann: {stats: {eye: 1}, spirits: {Heron: eye}, moves: [coax]}}
  dice: [3, 3]
  script:
  - Ann: {move: call}
  - GM: {number: 2}
  - expect: {total: null}
  - Ann: {move: call, use: [coax]}
  - GM: {number: 2}
  - expect: {total: 7}

- name: A stored die is swapped into one roll, though it was offered to two
  cast: {Ann: {moves: [read-the-reeds, foretold]}, Bo: , Cy: }
  dice: [6, 1, 4, 2, 2]
  script:
  - Ann: {move: read-the-reeds}
  - Bo: {move: roll-eye}
  - Cy: {move: roll-eye}
  - Ann: {help: foretold, side: Bo}
  - Ann: {help: foretold, side: Cy}
  - Cy: {die: 1}
  - expect: {dice: [6, 2], sheets: {Ann: {tracks: {omen: 0}}}}
  - Bo: {die: 1, refused: true}
  - Bo: {die: 0}

- name: Help shifts a result by one band, and dice wait for it only while it could come
  cast: {Ann: , Bo: {moves: [shout]}}
  dice: [6, 6, 1, 1, 1, 1]
  script:
  - Ann: {move: roll-arm}
  - expect: {waiting: []}
  - Ann: {move: roll-arm}
  - Bo: {help: shout}
  - Ann: {keep: true}
  - expect: {total: 2, outcome: mixed, sheets: {Ann: {tracks: {xp: 0}}}}
  - Ann: {move: roll-arm}
  - expect: {waiting: [], sheets: {Ann: {tracks: {xp: 1}}}}

- name: A maximum rises only so far above the playbook's, and with no advances words do
  cast: {Ann: {playbook: witch, tracks: {xp: 4}}, Bo: {tracks: {xp: 4}}}
  script:
  - Ann: {move: toughen}
  - Ann: {move: toughen}
  - Bo: {move: toughen}
  - Bo: {move: toughen}
  - Bo: {write: Calloused}
  - expect: {sheets: {Ann: {maxima: {hp: 7}}, Bo: {maxima: {hp: 12}, notes: Calloused}}}
