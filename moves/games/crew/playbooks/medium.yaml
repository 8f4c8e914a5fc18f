playbooks:
- key: medium
  label: Medium
  text: Half the city is under water, and its people still have plenty to say to you.
  stat_lines: [{attune: 2, study: 1}]
  start_points: 4

items:
- {key: drowned-bell, label: A fine drowned handbell, field: gear, weight: 1, comes_with: [medium]}
- {key: ghost-jar, label: A jar that holds one ghost, field: gear, weight: 1, comes_with: [medium]}
- {key: corpse-candle, label: A corpse candle, field: gear, uses: 1, comes_with: [medium]}

moves:
- key: new-medium
  name: A new Medium
  use: creation
  playbook: medium
  start:
  - {kind: fill, field: calling, text: "Meeting a challenge with lore, or the help of the dead"}
  - {kind: learn, text: Pick an ability}

- key: ask-the-drowned
  name: Ask the Drowned
  playbook: medium
  taken: true
  trigger: When you put your face in the water and ask, take 1 stress
  start: [{kind: track, track: stress}, {kind: roll, stat: attune}]
  outcomes:
  - {key: success, text: They are glad of the company., steps: [{kind: choose, options: questions, most: 2, text: "What do you ask?"}]}
  - {key: mixed, text: One of them answers., steps: [{kind: choose, options: questions, text: "What do you ask?"}]}
  - {key: miss, text: One of them follows you out.}
  hit: [{kind: write, who: gm, text: Answer for the drowned}]
  lists:
    questions:
    - {key: passed, label: "Who has come this way?"}
    - {key: hidden, label: "What was sunk or hidden here?"}
    - {key: way-in, label: "How does the water get in?"}
