game: dungeon
scenes:
- name: A journey rolls its pace, and can wear everyone out
  cast: {Ann: {stats: {wis: 2}}, Bo: {}}
  dice: [4, 4, 4, 4, 4, 4]
  script:
  - Ann: {move: perilous-journey}
  - Ann: {pick: [slow]}
  - expect: {total: 10, outcome: success, waiting: []}
  - Ann: {move: perilous-journey}
  - Ann: {pick: [steady]}
  - Ann: {pick: [late]}
  - expect: {total: 9, waiting: []}
  - Ann: {move: perilous-journey}
  - Ann: {pick: [fast]}
  - Ann: {pick: [worn]}
  - Bo: {pick: [angry]}
  - Ann: {pick: [exhausted]}
  - expect: {total: 7, sheets: {Ann: {conditions: [exhausted]}, Bo: {conditions: [angry]}}}
- name: Downtime costs 1 Treasure for each pick
  cast: {Ann: {tracks: {treasure: 4}, locked: [angry], things: {bandages: {uses: 0}}}}
  script:
  - Ann: {move: enjoy-downtime}
  - Ann: {pick: [recover, resupply, shop, train]}
  - Ann: {pick: [angry]}
  - Ann: {pick: [heirloom], refused: true}
  - Ann: {pick: [shield]}
  - expect: {sheets: {Ann: {tracks: {treasure: 0, xp: 1}, locked: [], items: [bandages, shield], things: {bandages: {uses: 3}}}}}
  - Ann: {move: enjoy-downtime, refused: true}
- name: Downtime gives nothing that the Treasure doesn't cover
  cast: {Ann: {tracks: {treasure: 1}, things: {bandages: {uses: 0}}}}
  script:
  - Ann: {move: enjoy-downtime}
  - Ann: {pick: [resupply, train]}
  - expect: {sheets: {Ann: {tracks: {treasure: 0, xp: 0}, things: {bandages: {uses: 3}}}}}
- name: A bond is forged from 3 in both directions, and spends both
  cast:
    Ann: {bonds: {Bo: 3, Cy: 3}, locked: [angry]}
    Bo: {bonds: {Ann: 3}, locked: [insecure]}
    Cy: {bonds: {Ann: 2}}
  script:
  - Ann: {move: forge-a-bond, target: Cy, refused: true}
  - Ann: {move: forge-a-bond, target: Bo}
  - Ann: {write: Bo is my brother now, field: forged}
  - Ann: {pick: [angry]}
  - Bo: {pick: [insecure]}
  - expect:
      waiting: []
      sheets:
        Ann: {bonds: {Bo: 0, Cy: 3}, locked: [], forged: Bo is my brother now}
        Bo: {bonds: {Ann: 0}, locked: []}
- name: A Struggle is revealed, one at a time, and replaces the words of the last
  cast: {Ann: {locked: [angry], struggle: resolved, struggle-name: An old one}}
  script:
  - Ann: {move: reveal-your-struggle}
  - Ann: {write: I ran when it mattered, field: struggle-name}
  - Ann: {write: I know the way out, field: struggle-benefit}
  - Ann: {write: I freeze, field: struggle-drawback}
  - Ann: {pick: [angry]}
  - expect:
      sheets:
        Ann: {locked: [], struggle: current, struggle-name: I ran when it mattered, struggle-benefit: I know the way out, struggle-drawback: I freeze}
  - Ann: {move: reveal-your-struggle, refused: true}
- name: A Struggle's benefit and drawback bear on the next roll
  cast: {Ann: {struggle: current}, Bo: {struggle: resolved}}
  dice: [1, 5, 5]
  script:
  - Bo: {move: live-your-struggle, refused: true}
  - Ann: {move: live-your-struggle}
  - Ann: {pick: [benefit]}
  - Ann: {move: sneak-past}
  - expect: {total: 10}
  - Ann: {move: live-your-struggle}
  - Ann: {pick: [drawback]}
  - expect: {sheets: {Ann: {tracks: {xp: 1}, modifiers: [off-balance]}}}
  - Ann: {move: live-your-struggle, refused: true}
- name: Resolving a Struggle gives a level and costs no XP
  cast: {Ann: {playbook: fighter, struggle: current, tracks: {xp: 2}}}
  script:
  - Ann: {move: resolve-your-struggle}
  - GM: {pick: [not-yet]}
  - expect: {sheets: {Ann: {struggle: current, tracks: {level: 1}}}}
  - Ann: {move: resolve-your-struggle}
  - GM: {pick: [resolved]}
  - Ann: {pick: [new-struggle]}
  - expect: {sheets: {Ann: {struggle: current, tracks: {level: 2, xp: 2, hp: 11}, taken: [new-struggle]}}}
- name: A level brings an advance, and some must wait for a later one
  cast: {Ann: {playbook: barbarian, stats: {str: 2, dex: 1}, tracks: {xp: 15}}}
  script:
  - Ann: {move: level-up}
  - Ann: {pick: [borrowed-move], refused: true}
  - Ann: {pick: [class-move]}
  - Ann: {pick: [red-mist], refused: true}
  - Ann: {pick: [riposte], refused: true}
  - Ann: {pick: [cleave]}
  - Ann: {move: level-up}
  - Ann: {pick: [peak-stat], refused: true}
  - Ann: {pick: [better-stat]}
  - Ann: {pick: [str], refused: true}
  - Ann: {pick: [dex]}
  - Ann: {move: level-up}
  - Ann: {pick: [borrowed-move]}
  - Ann: {pick: [bless], refused: true}
  - Ann: {pick: [divine-magic]}
  - Ann: {say: The Mother of Harvests}
  - expect:
      sheets:
        Ann:
          stats: {dex: 2}
          tracks: {level: 4, xp: 0, hp: 15, standing: 2}
          taken: [class-move, better-stat, borrowed-move]
          has: [cleave, divine-magic, divine-due, devotions]
          magic: {Divine: wis}
- name: Levels raise the maximum HP by 10 at most
  cast: {Ann: {playbook: wizard, maxima: {hp: 15}, tracks: {level: 10, xp: 10}}}
  script:
  - &level {Ann: {move: level-up}}
  - expect: {sheets: {Ann: {maxima: {hp: 16}}}}
  - *level
  - expect: {sheets: {Ann: {maxima: {hp: 16}, tracks: {level: 12, hp: 16}}}}
- name: A character with no class notes an advancement in words
  cast: {Ann: {tracks: {xp: 5}}}
  script:
  - Ann: {move: level-up}
  - expect: {waiting: []}
  - Ann: {write: Learned to swim, field: advancements}
  - expect: {sheets: {Ann: {advancements: Learned to swim, taken: [], tracks: {level: 2, hp: 9}}}}
- name: Late on come a change of class, a stat of +3, and retirement
  cast: {Ann: {playbook: barbarian, stats: {str: 2}, tracks: {level: 8, xp: 15}}}
  script:
  - Ann: {move: level-up}
  - Ann: {pick: [retirement], refused: true}
  - Ann: {pick: [new-class]}
  - Ann: {pick: [paladin]}
  - Ann: {say: No tyrant sleeps soundly}
  - Ann: {pick: [shield]}
  - expect: {sheets: {Ann: {playbook: paladin, maxima: {hp: 13}, has: [blood-up, lay-on-hands]}}}
  - Ann: {move: level-up}
  - Ann: {pick: [new-class], refused: true}
  - Ann: {pick: [peak-stat]}
  - Ann: {pick: [str]}
  - Ann: {move: level-up}
  - Ann: {pick: [retirement]}
  - Ann: {say: Behind the bar of my own inn}
  - expect: {sheets: {Ann: {stats: {str: 3}, retired: true}}}
- name: A character with no class takes one up and loses nothing
  cast: {Ann: {stats: {str: 2, int: 1}, maxima: {hp: 11}, damage: d8, armour: 2, gear: A lucky stone, ancestry: Dwarf}}
  script:
  - Ann: {playbook: wizard}
  - Ann: {pick: [divination, evocation, illusion]}
  - Ann: {pick: [draught]}
  - expect:
      waiting: []
      sheets:
        Ann: {stats: {str: 2, int: 1}, maxima: {hp: 11}, damage: d8, armour: 2, gear: A lucky stone, ancestry: Dwarf, has: [spellbook]}
- name: Armour needs as much STR as it gives, and one suit is worn at a time
  cast: {Ann: {stats: {str: 2}}}
  script:
  - Ann: {add: plate}
  - Ann: {ready: plate, refused: true}
  - Ann: {add: leather}
  - Ann: {add: mail}
  - expect: {sheets: {Ann: {totals: {armour: 1, load: 8, load_limit: 10}}}}
  - Ann: {ready: mail}
  - expect: {sheets: {Ann: {totals: {armour: 2}}}}
- name: A shield cancels one attack between camps, and piercing ignores it and armour
  cast:
    Ann: {stats: {str: 1}, items: [shield, leather]}
    Ogre: {npc: true, damage: d4}
    Imp: {npc: true, damage: d4 piercing}
  dice: [5, 5, 2, 5, 5, 4, 5, 5, 4]
  script:
  - {Ann: {move: trade-blows, target: Imp}}
  - &melee {Ann: {pick: [str]}}
  - &hard {Ann: {pick: [max-dealt]}}
  - expect: {waiting: [], sheets: {Ann: {tracks: {hp: 6}}}}
  - &again {Ann: {move: trade-blows, target: Ogre}}
  - *melee
  - *hard
  - Ann: {pick: [shield]}
  - expect: {sheets: {Ann: {tracks: {hp: 6}}}}
  - *again
  - *melee
  - *hard
  - expect: {waiting: [], sheets: {Ann: {tracks: {hp: 3}}}}
  - Ann: {move: make-camp}
  - expect: {sheets: {Ann: {things: {shield: {uses: 1}}}}}
- name: Supplies are used up
  cast:
    Ann: {items: [pack, bandages, draught, brandy, fire-flask], tracks: {hp: 1}}
    Bo: {tracks: {hp: 1}, conditions: [angry]}
    Ogre: {npc: true}
  dice: [3, 2, 4, 6, 5]
  script:
  - Bo: {move: use-supplies, refused: true}
  - &reach {Ann: {move: use-supplies}}
  - Ann: {pick: [pack]}
  - *reach
  - Ann: {pick: [bandages]}
  - Ann: {pick: [Ann]}
  - *reach
  - Ann: {pick: [draught]}
  - Ann: {pick: [Bo]}
  - *reach
  - Ann: {pick: [draught], refused: true}
  - Ann: {pick: [brandy]}
  - Ann: {pick: [Bo]}
  - Bo: {pick: [angry]}
  - *reach
  - Ann: {pick: [fire-flask]}
  - Ann: {pick: [Ogre]}
  - expect:
      sheets:
        Ann: {tracks: {hp: 4}, modifiers: [right-tool], things: {pack: {uses: 4}, bandages: {uses: 2}}}
        Bo: {tracks: {hp: 7}, conditions: []}
        Ogre: {tracks: {harm: 11}}
