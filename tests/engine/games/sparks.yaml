# A homebrew game for the tests, about young heroes: shifts, ties, a team sheet and growth.
key: sparks
name: Sparks
character_word: hero
stat_word: Labels
miss_track: promise
level_track: issue
stats:
- {key: menace, label: Menace, least: -2}
- {key: marvel, label: Marvel, least: -2}
- {key: shield, label: Shield, least: -2}
- {key: kid, label: Kid, least: -2}
tracks:
- {key: promise, label: Promise, most: 5, when_full: grow-up}
- {key: issue, label: Issue, start: 1}
- {key: charge, label: Charge, start: 2, most: 2, own_most: true, refills: scene, comes_with: [dynamo], section: The current}
- {key: rally, label: Rally, holders: shared, start: 1, most: 6}
- {key: repute, label: Repute, holders: shared, least: -3, most: 3}
- {key: legend, label: Legend, holders: shared, most: 3, when_full: make-the-papers}
conditions:
- {key: rattled, label: Rattled, amount: -2, moves: [wade-in]}
- {key: sulky, label: Sulky, amount: -2, moves: [get-through]}
- {key: ashamed, label: Ashamed}
- {key: fizzing, label: Fizzing, dis_on: kid, comes_with: [dynamo]}
fields:
- {key: alias, label: Alias}
- {key: mentor, label: Mentor, comes_with: [understudy]}
- {key: standing, label: Standing, kind: choice, choices: [unknown, unmasked], start: unknown}
- {key: lessons, label: Lessons, kind: long}
- {key: hideout, label: Hideout, holders: shared}
tie_kinds:
- {key: sway, label: Sway, form: "yes", bonus: 1}
- {key: favour, label: Favour, most: 3}
- {key: vow, label: Vow, form: words}
playbooks:
- key: dynamo
  label: The Dynamo
  stat_lines: [{menace: 1, marvel: 2, shield: 0, kid: -1}]
  start_points: 1
  maxima: {charge: 3}
- key: understudy
  label: The Understudy
  stat_lines: [{shield: 2, kid: 1}, {menace: 2, kid: 1}]
  start_numbers: [0, -1]
- {key: club, label: The After-School Club, shared: true}
- {key: outlaws, label: The Rooftop Outlaws, shared: true}
moves:
- key: wade-in
  name: Wade In
  start: [{kind: pick_character, optional: true}, {kind: roll, stat: menace}]
  outcomes:
  - {key: success, steps: [{kind: choose, options: openings}]}
  - {key: mixed, steps: [{kind: condition}]}
  - {key: miss, steps: [{kind: track, who: shared, track: repute, amount: -2}]}
  lists:
    openings:
    - {key: inspire, label: Inspire the team, steps: [{kind: track, who: shared, track: rally}]}
    - {key: impress, label: Impress them, steps: [{kind: tie, tie: sway}]}
- key: get-through
  name: Get Through to Someone
  start: [{kind: pick_character, among: pcs}, {kind: roll, stat: kid}]
  outcomes:
  - {key: success, steps: [{kind: condition, who: target, action: clear}, {kind: tie, tie: favour}]}
  - {key: mixed, steps: [{kind: tie, who: target, tie: sway}]}
  - {key: miss, steps: [{kind: tie, tie: sway, amount: -1}]}
- key: tell-them-who-they-are
  name: Tell Them Who They Are
  start:
  - {kind: pick_character, among: pcs}
  - {kind: tie, tie: sway, deed: need}
  - {kind: shift, who: target, chooser: actor, move: crack}
- key: show-off
  name: Show Off
  start: [{kind: shift, up: marvel, down: kid, move: crack}]
- key: rethink
  name: Rethink
  start: [{kind: shift, up: shield}]
- key: crack
  name: Crack
  use: opened
  start: [{kind: condition}]
- key: stand-firm
  name: Stand Firm
  once_a_night: character
  start: [{kind: lock_stat, until: night}]
- key: press-the-advantage
  name: Press the Advantage
  start:
  - {kind: pick_character}
  - {kind: tie, tie: sway, deed: spend}
  - {kind: condition, who: target}
- key: call-it-in
  name: Call It In
  start: [{kind: pick_character}, {kind: tie, tie: favour, deed: need}, {kind: roll, rating: tie, tie: favour}]
  hit: [{kind: tie, tie: favour, deed: spend}]
  outcomes: [{key: success}, {key: mixed}, {key: miss}]
- key: swear
  name: Swear to It
  start: [{kind: pick_character, among: pcs}, {kind: tie, tie: vow, text: "What do you swear?"}]
- key: keep-your-word
  name: Keep Your Word
  start:
  - {kind: pick_character, among: pcs}
  - {kind: tie, tie: vow, deed: spend}
  - {kind: track, track: promise, amount: 2}
- key: work-the-crowd
  name: Work the Crowd
  start: [{kind: roll, rating: track, track: repute}]
  hit: [{kind: track, who: shared, track: repute}]
  outcomes: [{key: success}, {key: mixed}, {key: miss}]
- key: pitch-in
  name: Pitch In
  use: help
  start:
  - {kind: track, who: shared, track: rally, amount: -1, must_fit: true}
  - {kind: add_to_roll}
- key: grow-up
  name: Grow Up a Little
  use: offered
  needs_track: promise
  needs_at_least: 5
  start:
  - {kind: track, track: promise, change: to, amount: 0}
  - {kind: track, track: issue}
  - {kind: advance}
- key: make-the-papers
  name: Make the Papers
  use: opened
  start:
  - {kind: track, who: shared, track: legend, change: to, amount: 0}
  - {kind: advance, who: shared}
- key: last-page
  name: The Last Page
  use: gm
  start:
  - {kind: choose, who: gm, options: together, least: 0, most: 2, text: "What did the team do?"}
  - {kind: choose, who: everyone, options: alone, text: "What did tonight make of you?"}
  lists:
    together:
    - {key: saved, label: Saved somebody, steps: [{kind: track, who: shared, track: legend}]}
    - {key: united, label: Stuck together, steps: [{kind: track, who: everyone, track: promise}]}
    alone:
    - {key: wiser, label: Wiser, steps: [{kind: track, track: promise}]}
    - {key: calmer, label: Calmer, steps: [{kind: condition, action: clear-all}]}

- key: new-hero
  name: A new hero
  use: creation
  start: [{kind: write, text: "What do the papers call you?", field: alias, starters: [Static, Kid Comet]}]

- key: new-dynamo
  name: A new Dynamo
  use: creation
  playbook: dynamo
  start:
  - {kind: learn, moves: [overload, deep-cells]}
  - {kind: pick_character, among: pcs, text: "Who talked you down?"}
  - {kind: tie, who: target, tie: sway}
- key: discharge
  name: Discharge
  playbook: dynamo
  start: [{kind: track, track: charge, amount: -1, must_fit: true}, {kind: roll, stat: marvel}]
  outcomes:
  - {key: success}
  - {key: mixed, steps: [{kind: condition, condition: fizzing}]}
  - {key: miss}
- key: overload
  name: Overload
  use: hook
  playbook: dynamo
  taken: true
  hooks_onto: [wade-in]
  hook_stat: marvel
- key: deep-cells
  name: Deep Cells
  use: trait
  playbook: dynamo
  taken: true
  start: [{kind: track, track: charge, change: maximum}]
- key: bottomless
  name: Bottomless
  use: trait
  playbook: dynamo
  taken: true
  replaces: deep-cells
  start: [{kind: track, track: charge, change: maximum, amount: 3}]
- key: steady-current
  name: A steady current
  use: advance
  playbook: dynamo
  requires: overload
  replaces: discharge
  start: [{kind: condition, action: clear, condition: fizzing}]

- key: new-understudy
  name: A new Understudy
  use: creation
  playbook: understudy
  start:
  - {kind: write, text: "Who trained you?", field: mentor, required: true, starters: [The Night Porter]}
  - {kind: pick_character, among: pcs, text: "Whom did you promise to watch over?"}
  - {kind: tie, tie: vow, text: "In what words?"}
- key: by-the-book
  name: By the Book
  playbook: understudy
  uses: 2
  uses_return: night
  start: [{kind: track, who: shared, track: rally}]
- key: you-owe-me
  name: You Owe Me
  use: help
  playbook: understudy
  taken: true
  start: [{kind: tie, tie: favour, deed: spend}, {kind: add_to_roll, amount: -2}]

- {key: own-move, name: A move of your playbook, use: advance, start: [{kind: learn}]}
- {key: other-move, name: A move of another playbook, use: advance, most_times: 1, start: [{kind: learn, source: other}]}
- {key: better-label, name: +1 to a Label, use: advance, most_times: 2, start: [{kind: stat, cap: 2}]}
- {key: lesson, name: A lesson, use: advance, start: [{kind: write, text: "What did you learn?", field: lessons, required: true}]}
- {key: unmask, name: Unmask, use: advance, requires: lesson, start: [{kind: fill, field: standing, text: unmasked, was: [unknown]}]}
- {key: new-look, name: Another playbook, use: advance, least_advances: 2, start: [{kind: playbook}]}
- {key: hang-up, name: Hang up the cape, use: advance, least_level: 4, start: [{kind: retire}]}

- key: new-club
  name: A new club
  use: creation
  playbook: club
  start: [{kind: write, text: "Where do you meet?", field: hideout, required: true}]
- key: huddle
  name: Huddle
  playbook: club
  once_a_night: table
  start: [{kind: track, who: shared, track: rally, amount: 2}]
- key: good-press
  name: Good Press
  use: hook
  playbook: club
  taken: true
  always: true
  hooks_onto: [work-the-crowd]
  start: [{kind: bonus, text: good press}]
- {key: club-move, name: A move of the club, use: advance, playbook: club, start: [{kind: learn}]}
- {key: go-rogue, name: Go rogue, use: advance, playbook: club, least_advances: 1, start: [{kind: playbook}]}
