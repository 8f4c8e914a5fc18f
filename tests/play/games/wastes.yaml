key: wastes
name: Wastes
bonus_most: 3
stats: [{key: cool, label: Cool}, {key: hard, label: Hard}]
tracks: [{key: debt, label: Debt}]
conditions: [{key: shaken, label: Shaken, amount: -2, moves: [seize]}]
playbooks: [{key: driver, label: Driver}, {key: medic, label: Medic}]
modifiers:
- {key: hold, label: Hold, effect: token}
- {key: forward, label: Forward, amount: 2}
- {key: ongoing, label: Ongoing, once: false}
moves:
- key: seize
  name: Seize
  start: [{kind: roll, stat: hard}]
  outcomes:
  - {key: critical, steps: [{kind: choose, options: spoils, least: 2, most: 2}]}
  - {key: success, steps: [{kind: choose, options: spoils}]}
  - {key: mixed}
  - {key: miss}
  hit: [{kind: modifier, modifier: hold, amount: 2}]
  lists:
    spoils:
    - {key: edge, label: An edge, steps: [{kind: modifier, modifier: forward}]}
    - {key: ground, label: High ground, steps: [{kind: modifier, modifier: ongoing}]}
- {key: improvise, name: Improvise, start: [{kind: roll, rating: chosen}], outcomes: &usual [{key: success}, {key: mixed}, {key: miss}]}
- {key: beg, name: Beg, start: [{kind: roll, rating: track, track: debt}], outcomes: *usual}
- {key: bribe, name: Bribe, start: [{kind: roll, rating: number}], outcomes: *usual}
- {key: press, name: Press On, use: offered, start: [{kind: spend, modifier: hold}]}
- {key: patch, name: Patch Up, playbook: medic}
- key: ice-cold
  name: Ice Cold
  use: hook
  playbook: driver
  hooks_onto: [seize]
  hook_stat: cool
  start: [{kind: bonus, text: Ice Cold}, {kind: track, track: debt}]
  lists:
    spoils: [{key: wheels, label: Their wheels, steps: [{kind: track, track: debt, amount: -1}]}]
samples:
- {name: Dash, playbook: driver, stats: {cool: 2, hard: 0}}
- {name: Doc, playbook: medic, stats: {cool: 0, hard: 1}}
