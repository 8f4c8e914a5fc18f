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

moves:
- key: new-shade
  name: A new Shade
  use: creation
  playbook: shade
  start:
  - {kind: fill, field: calling, text: "Meeting a challenge unseen, or with light fingers"}
  - {kind: learn, text: Pick an ability}

- key: been-here-before
  name: Been Here Before
  playbook: shade
  taken: true
  trigger: Once a score, you hid an item in this very place, and it takes no load
  uses: 1
  uses_return: score
  start: [{kind: declare, field: gear, text: "What did you leave here?"}]
