# A homebrew game for the tests, about salvage divers: challenge dice, and a track that burns.
key: fathoms
name: Fathoms
dice: 1d6 vs 2d10
stats:
- {key: brawn, label: Brawn, least: 0, most: 4}
- {key: nerve, label: Nerve, least: 0, most: 4}
tracks:
- {key: tide, label: Tide, least: -6, most: 10, start: 2, cancels: true, burns_to: 2, lowered_by: [bent, chilled, haunted]}
- {key: air, label: Air, start: 5, most: 5, stopped_by: [bent]}
- {key: haul, label: Haul, most: 10}
- {key: stock, label: Stock, start: 4, most: 10}
conditions:
- {key: bent, label: Bent}
- {key: chilled, label: Chilled}
- {key: haunted, label: Haunted}
moves:
- key: dive
  name: Dive
  trigger: When you go down into the dark
  start: [{kind: roll, stat: nerve}]
  outcomes:
  - key: success
    text: You reach the wreck.
    steps:
    - {kind: track, track: haul, when: no-match}
    - {kind: track, track: haul, amount: 3, when: match}
  - {key: mixed, text: You get there short of breath., steps: [{kind: track, track: air, amount: -1}]}
  - key: miss
    text: The sea turns you back.
    steps:
    - {kind: track, track: tide, amount: -1}
    - {kind: condition, condition: haunted, optional: true, when: match}
- key: hold-on
  name: Hold On
  trigger: When the current takes you
  start: [{kind: roll, rating: highest, of: [brawn, air]}]
  outcomes: &plain [{key: success}, {key: mixed}, {key: miss}]
- key: squeeze-through
  name: Squeeze Through
  trigger: When the gap is narrow
  start: [{kind: roll, rating: lowest, of: [brawn, nerve]}]
  outcomes: *plain
- key: pry
  name: Pry
  trigger: When you force a hatch
  start: [{kind: choose, options: how}, {kind: roll, rating: picked}]
  lists:
    how:
    - {key: arms, label: With your arms, stat: brawn}
    - {key: patience, label: With patience, steps: [{kind: rate, rating: track, track: air}]}
    - {key: winch, label: With the winch, steps: [{kind: rate, rating: fixed, amount: 3}]}
  outcomes: *plain
- key: sell-up
  name: Sell Up
  trigger: When you bring your haul to market
  dice: score vs 2d10
  start: [{kind: roll, rating: track, track: stock, flat: true}]
  outcomes: *plain
- key: surface
  name: Surface
  trigger: When you come up too fast
  start:
  - {kind: condition, condition: bent, optional: true}
  - {kind: track, track: air, amount: 2}
- key: rest
  name: Rest
  trigger: When you sleep ashore
  start:
  - {kind: condition, action: clear-all}
  - {kind: track, track: air, amount: 2}
- key: drift
  name: Drift
  trigger: When you let the days go by
  start: [{kind: track, track: tide, change: reset}]
- key: lucky-coin
  name: Lucky Coin
  trigger: When you kiss the coin
  use: hook
  taken: true
  start: [{kind: second_chance}]
- key: deep-breath
  name: Deep Breath
  trigger: When you have air to spare
  use: hook
  taken: true
  hooks_onto: [dive]
  start: [{kind: second_chance, rerolls: own, track: air}]
- key: all-or-nothing
  name: All or Nothing
  trigger: When you cut the line
  use: hook
  taken: true
  hooks_onto: [dive]
  start: [{kind: bonus, amount: 2, text: No line}, {kind: count_as, counting: mixed-as-miss}]
- key: haggler
  name: Haggler
  trigger: When you talk the price up
  use: hook
  taken: true
  hooks_onto: [sell-up]
  start: [{kind: second_chance, rerolls: one-against}]
