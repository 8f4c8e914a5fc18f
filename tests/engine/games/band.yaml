# A homebrew game for the tests: summed dice, help that swaps a die, opposed rolls and upkeep.
key: band
name: Band
miss_reminder: make a move
special_label: Special Condition
bond_most: 3
opposed: true
opposed_fallback: power-through-it
margins: [{least: 1, label: slight}, {least: 3, label: serious}]
stats:
- {key: survey, label: Survey, least: 0}
- {key: cook, label: Cook, least: 0}
- {key: skirmish, label: Skirmish, least: 0}
- {key: cater, label: Cater, least: 0}
tracks:
- {key: stress, label: Stress, most: 9, when_full: burn-out}
- {key: xp, label: XP}
- {key: hp, label: HP, start: 8, most: 8, own_most: true, holders: everyone, damage: lowers}
conditions:
- {key: afraid, label: Afraid}
- {key: angry, label: Angry}
- {key: guilty, label: Guilty}
- {key: hopeless, label: Hopeless}
- {key: insecure, label: Insecure}
fields:
- {key: damage, label: Damage die, kind: damage, holders: everyone, start: d6}
- {key: armour, label: Armour, kind: armour, holders: everyone, start: "0"}
- {key: lessons, label: Lessons, kind: long}
modifiers:
- {key: reckless, label: Reckless, amount: -1, until: rest}
- {key: insight, label: Insight, opt_in: true}
- {key: meal, label: Meal, effect: token}
moves:
- key: survey
  name: Survey
  start: [{kind: roll, stat: survey}]
  outcomes:
  - {key: success, steps: [{kind: modifier, modifier: insight}]}
  - {key: mixed, steps: [{kind: choose, options: price}]}
  - {key: miss}
  lists:
    price:
    - {key: stress, label: Stress, steps: [{kind: track, track: stress}]}
    - {key: reckless, label: Reckless, steps: [{kind: modifier, modifier: reckless}]}
- key: cook
  name: Cook
  start: [{kind: roll, stat: cook}]
  outcomes:
  - {key: success, steps: [{kind: choose, options: boon}]}
  - {key: mixed, steps: [{kind: choose, options: price}]}
  - {key: miss}
  lists:
    boon:
    - {key: hearty, label: Hearty, steps: [{kind: modifier, who: table, modifier: meal}]}
    price:
    - {key: strain, label: Strain, steps: [{kind: track, track: stress, change: less-total, amount: 10}]}
    - {key: problem, label: Problem, steps: [{kind: remind, text: add a problem}]}
- key: skirmish
  name: Skirmish
  start:
  - {kind: pick_character, optional: true}
  - {kind: roll, stat: skirmish}
  hit: [{kind: damage, most_if: opening}]
  outcomes:
  - {key: success, steps: [{kind: choose, options: price, only: [cost, opening]}]}
  - {key: mixed, steps: [{kind: choose, options: price, least: 2, most: 2}]}
  - {key: miss, steps: [{kind: damage, who: actor}]}
  lists:
    price:
    - {key: cost, label: Cost, steps: [{kind: choose, options: cost}]}
    - {key: opening, label: Opening}
    - {key: obstacle, label: Obstacle}
    cost:
    - {key: stress, label: Stress, steps: [{kind: track, track: stress, amount: 2}]}
    - {key: condition, label: Condition, steps: [{kind: condition}]}
- key: cater
  name: Cater
  start:
  - {kind: choose, options: way}
  - {kind: roll, stat: cater}
  outcomes:
  - key: success
    steps:
    - {kind: choose, options: relief, together: true, if_picked: comfort}
    - {kind: choose, options: relief, who: target, least: 2, most: 2, if_picked: comfort}
  - {key: mixed, steps: [{kind: bond, who: target, when: pc-target}]}
  - {key: miss}
  lists:
    way:
    - {key: socialize, label: Socialize}
    - {key: comfort, label: Comfort, steps: [{kind: pick_character}]}
    relief:
    - {key: clear-condition, label: Clear, steps: [{kind: condition, action: clear}]}
    - {key: clear-stress, label: Calm, steps: [{kind: track, track: stress, amount: -2}]}
    - {key: experience, label: Learn, steps: [{kind: track, track: xp}]}
- key: power-through-it
  name: Power Through It
  start: [{kind: roll, rating: conditions, flat: true}]
  outcomes:
  - {key: success, high: 6, steps: [{kind: track, track: xp}]}
  - {key: mixed, low: 7, high: 9, steps: [{kind: choose, options: costs}]}
  - {key: miss, low: 10, usual_miss: false, steps: [{kind: choose, options: worse}]}
  lists:
    costs:
    - {key: suffer, label: Suffer, steps: [{kind: choose, options: suffer}]}
    - {key: special, label: Special, steps: [{kind: special}]}
    - key: lash-out
      label: Lash out
      steps:
      - {kind: pick_character, among: pcs}
      - {kind: track, who: target, track: stress, amount: 2}
    suffer:
    - {key: conditions, label: Conditions, steps: [{kind: condition, amount: 2}]}
    - {key: stress, label: Stress, steps: [{kind: track, track: stress, amount: 4}]}
    worse:
    - {key: burn-out, label: Burn out, steps: [{kind: stop, move: burn-out}]}
    - {key: two-costs, label: Two costs, steps: [{kind: choose, options: costs, least: 2, most: 2}]}
- key: twist-fate
  name: Twist Fate
  use: help
  most_helpers: 3
  start:
  - {kind: approve}
  - {kind: track, track: stress, change: place, must_fit: true}
  - {kind: swap_die}
- key: burn-out
  name: Burn Out
  use: opened
  start: [{kind: choose, who: gm, options: fate}]
  lists:
    fate:
    - {key: out, label: Out, steps: [{kind: track, track: stress, change: to, amount: 0}]}
    - {key: hold-on, label: Hold on}
- key: eat-a-meal
  name: Eat a Meal
  start:
  - {kind: spend, who: table, modifier: meal}
  - {kind: track, track: stress, amount: -3}
- key: train
  name: Train
  use: offered
  needs_track: xp
  needs_at_least: 5
  start:
  - {kind: track, track: xp, amount: -5, must_fit: true}
  - {kind: track, track: hp, change: maximum}
  - {kind: stat}
  - {kind: write, text: "What did you learn?", required: true, field: lessons}
- key: rest
  name: Rest
  use: gm
  once_a_night: table
  start:
  - {kind: track, who: everyone, track: hp, dice: d4}
  - {kind: condition, who: everyone, action: clear}
  - {kind: expire, until: rest}
- key: overreach
  name: Overreach
  start: [{kind: choose, options: toll, unasked: true}, {kind: choose, options: after}]
  lists:
    toll:
    - key: seasoned
      label: With XP to spare
      steps: [{kind: need, track: xp, floor: 1}, {kind: drain, track: xp, amount: 3, rest_from: hp}]
    - {key: green, label: With none, steps: [{kind: condition, condition: afraid, optional: true}]}
    after:
    - {key: shrug, label: Shrug it off, steps: [{kind: need, unmarked: afraid, track: stress, ceiling: 5}]}
    - {key: hide, label: Hide, steps: [{kind: need, marked: afraid, hides: true}]}
    - {key: sulk, label: Sulk}
- key: brace
  name: Brace
  start:
  - {kind: boost, term: "+1d4"}
  - {kind: boost, boosts: armour, term: "+1", lasts: true, until: scene}
- key: improvise
  name: Improvise
  start: [{kind: choose, options: how}]
  lists:
    how:
    - {key: look, label: Look around, steps: [{kind: stop, move: survey}]}
