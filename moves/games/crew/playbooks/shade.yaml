playbooks:
- key: shade
  label: Shade
  text: Roofs, drains and locked rooms are your streets. Nobody remembers your face.
  stat_lines: [{prowl: 2, finesse: 1}]
  start_points: 4

items:
- {key: fine-picks, label: Fine lockpicks, field: gear, comes_with: [shade]}
- {key: silk-line, label: A fine silk line, field: gear, weight: 1, comes_with: [shade]}
- {key: air-bladder, label: A diver's air bladder, field: gear, weight: 1, uses: 2, comes_with: [shade]}

modifiers:
- {key: looked-twice, label: Second Look, opt_in: true, stacks: false, moves: [action, set-up], until: downtime}

moves:
- key: new-shade
  name: A new Shade
  use: creation
  playbook: shade
  start:
  - {kind: fill, field: calling, text: "Meeting a challenge unseen, or with light fingers"}
  - {kind: learn, text: Pick an ability}

- key: soft-soles
  name: Soft Soles
  use: hook
  playbook: shade
  taken: true
  trigger: Twice a score, when nobody knows that you are there, your position is better
  hooks_onto: [action, set-up]
  uses: 2
  uses_return: score
  start: [{kind: shift_stakes, scale: position, amount: 1, text: Soft Soles}]

- key: only-the-cat
  name: Only the Cat
  use: opened
  playbook: shade
  taken: true
  trigger: Once between downtimes, avoid a consequence of being seen or heard
  uses: 1
  uses_return: downtime
  start: [{kind: lessen, amount: 0}]

- key: been-here-before
  name: Been Here Before
  playbook: shade
  taken: true
  trigger: Once a score, you hid an item in this very place, and it takes no load
  uses: 1
  uses_return: score
  start: [{kind: declare, field: gear, text: "What did you leave here?"}]

- key: head-for-heights
  name: Head for Heights
  use: hook
  playbook: shade
  taken: true
  trigger: When a slip would mean a long fall, take an extra die
  hooks_onto: [action, set-up]
  start: [{kind: bonus, text: Head for Heights}]

- key: second-look
  name: Second Look
  use: hook
  playbook: shade
  taken: true
  trigger: When you gather information and roll 4 or more, keep an extra die for acting on it
  hooks_onto: [gather-information]
  always: true
  hit: [{kind: modifier, modifier: looked-twice}]

- key: sticky-fingers
  name: Sticky Fingers
  playbook: shade
  taken: true
  trigger: Once a score, when you pass through a rich room, help yourself
  uses: 1
  uses_return: score
  start: [{kind: roll, stat: finesse}]
  outcomes:
  - {key: success, text: Nobody will miss it for weeks., steps: [&pocket {kind: track, track: coin}]}
  - {key: mixed, text: It will be missed by morning., steps: [*pocket, {kind: track, who: shared, track: heat}]}
  - {key: miss, text: It is attached to something.}
