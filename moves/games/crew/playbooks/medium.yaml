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

modifiers:
- {key: omen, label: Omen, amount: 2, opt_in: true, stacks: false, moves: [action, set-up], until: downtime}
- {key: fog, label: Fog, once: false, stacks: false, moves: [action, set-up], stat: prowl, until: scene}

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

- key: salt-line
  name: Salt Line
  use: opened
  playbook: medium
  taken: true
  trigger: Once between downtimes, avoid a consequence that comes from the uncanny
  uses: 1
  uses_return: downtime
  start: [{kind: lessen, amount: 0}]

- key: borrowed-hands
  name: Borrowed Hands
  use: hook
  playbook: medium
  taken: true
  trigger: When you let a dead expert do it for you, take 1 stress and roll Attune instead
  hooks_onto: [action, set-up]
  hook_stat: attune
  start: [{kind: track, track: stress}]

- key: omen
  name: Omen
  playbook: medium
  taken: true
  trigger: Once a score, tell a teammate what you dreamed, and they have two extra dice when it comes true
  uses: 1
  uses_return: score
  start:
  - {kind: write, text: "What did you see?"}
  - {kind: pick_character, among: pcs, text: "Whom was it about?"}
  - {kind: modifier, who: target, modifier: omen}

- key: call-the-fog
  name: Call the Fog
  playbook: medium
  taken: true
  trigger: Take 2 stress, and everyone has an extra die to Prowl until the scene ends
  start: [{kind: track, track: stress, amount: 2}, {kind: modifier, who: table, modifier: fog}]

- key: not-yet
  name: Not Yet
  use: hook
  playbook: medium
  taken: true
  trigger: The dead don't want you, so you recover with an extra die
  hooks_onto: [recover]
  always: true
  start: [{kind: bonus, text: Not Yet}]
