game: staff
scenes:
- name: Five XP buy one point, up to +3
  cast: {Chef: {stats: {cook: 3, boss: 1}, tracks: {xp: 6, stress: 4}}}
  script:
  - Chef: {move: advance}
  - Chef: {pick: [cook], refused: true}
  - Chef: {pick: [boss]}
  - expect: {sheets: {Chef: {stats: {cook: 3, boss: 2}, tracks: {xp: 1, stress: 4}}}}
  - Chef: {move: advance, refused: true}
- name: The DM picks the Conditions that an NPC marks
  cast: {Porter: {}, Imp: {npc: true}}
  dice: [6, 6, 6, 6, 6, 6]
  script:
  - Porter: {move: hunt, target: Imp}
  - Porter: {pick: [condition]}
  - Porter: {pick: [afraid], refused: true}
  - GM: {pick: [afraid]}
  - Porter: {move: skirmish, target: Imp}
  - GM: {pick: [angry]}
  - Porter: {pick: [opening]}
  - Porter: {move: sway, target: Imp}
  - GM: {pick: [refuses]}
  - GM: {pick: [guilty]}
  - expect: {waiting: [], sheets: {Imp: {conditions: [afraid, angry, guilty]}, Porter: {conditions: []}}}
- name: The DM picks for a comforted NPC
  cast: {Host: {tracks: {stress: 3}}, Imp: {npc: true, conditions: [afraid]}}
  dice: [4, 4]
  script:
  - Host: {move: cater}
  - Host: {pick: [comfort]}
  - Host: {pick: [Imp]}
  - expect: {waiting: [Host, GM]}
  - GM: {pick: [clear-condition]}
  - GM: {pick: [afraid]}
  - Host: {pick: [clear-stress]}
  - expect: {waiting: [], sheets: {Imp: {conditions: []}, Host: {tracks: {stress: 1}}}}
- name: Lashing out can burn out a coworker, who may hold on
  cast: {Chef: {special: [Cursed]}, Waiter: {tracks: {stress: 8}}}
  dice: [3, 3]
  script:
  - Chef: {move: power-through-it}
  - Chef: {keep: true}
  - Chef: {pick: [lash-out]}
  - Chef: {pick: [Waiter]}
  - GM: {pick: [hold-on]}
  - expect: {total: 7, waiting: [], sheets: {Waiter: {tracks: {stress: 9}}}}
- name: Distraction costs the next action 1, and brawn can cost a Condition
  cast: {Porter: {stats: {brawn: 2}}}
  dice: [4, 4, 4, 4]
  script:
  - Porter: {move: study}
  - Porter: {pick: [distracted]}
  - Porter: {move: brawn}
  - Porter: {pick: [cost]}
  - Porter: {pick: [condition]}
  - Porter: {pick: [angry]}
  - expect: {total: 9, sheets: {Porter: {conditions: [angry], modifiers: []}}}
- name: A helper backs one side, and never goes past the Stress maximum
  cast: {Chef: {}, Porter: {}, Host: {}, Waiter: {tracks: {stress: 8}}}
  dice: [3, 3, 4, 4, 6]
  script:
  - Chef: {move: boss, against: Porter}
  - Porter: {pick: [brawn]}
  - Host: {help: twist-fate, side: Chef}
  - GM: {approve: true}
  - Chef: {die: 1}
  - Host: {help: twist-fate, side: Porter, refused: true}
  - Waiter: {help: twist-fate, side: Chef, refused: true}
  - expect: {winner: Chef, margin: 1}
- name: A new staff member spends seven points, and says what they do
  cast: {Ann: {}}
  script:
  - Ann: {playbook: "", stats: {cook: 3, boss: 2, sway: 2}, refused: true}
  - Ann: {playbook: "", stats: {cook: 2, boss: 2, sway: 2, study: 1}}
  - Ann: {write: Tends the bar, field: job}
  - Ann: {write: Can taste a lie, field: knack}
  - Ann: {write: Very good shoes, field: gear}
  - expect: {sheets: {Ann: {stats: {cook: 2}, job: Tends the bar, knack: Can taste a lie, gear: Very good shoes}}}
