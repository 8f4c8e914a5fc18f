playbooks:
- key: fixer
  label: Fixer
  text: You know who wants what, who owes whom, and what it would take.
  stat_lines: [{consort: 2, sway: 1}]
  start_points: 4

items:
- {key: fine-clothes, label: Fine clothes, field: gear, comes_with: [fixer]}
- {key: forged-warrant, label: A fine forged warrant, field: gear, weight: 1, comes_with: [fixer]}
- {key: sleeping-drops, label: Sleeping drops, field: gear, weight: 1, uses: 2, comes_with: [fixer]}

modifiers:
- {key: inside-help, label: Inside help, stacks: false, moves: [engagement]}

moves:
- key: new-fixer
  name: A new Fixer
  use: creation
  playbook: fixer
  start:
  - {kind: fill, field: calling, text: "Meeting a challenge with a deal or a lie"}
  - {kind: learn, text: Pick an ability}

- key: someone-owes-me
  name: Someone Owes Me
  playbook: fixer
  taken: true
  trigger: Once between scores, call in a favour for an extra die on the next engagement
  uses: 1
  uses_return: score
  start:
  - {kind: write, text: "Who is on the inside, and what do they owe you for?"}
  - {kind: modifier, who: table, modifier: inside-help}

- key: grease
  name: Grease
  use: hook
  playbook: fixer
  taken: true
  trigger: When money would help, spend a coin for an extra die and more effect
  hooks_onto: [action, set-up]
  start:
  - {kind: track, track: coin, amount: -1, must_fit: true}
  - {kind: bonus, text: Grease}
  - {kind: shift_stakes, scale: effect, amount: 1, text: Grease}

- key: a-misunderstanding
  name: A Misunderstanding
  use: opened
  playbook: fixer
  taken: true
  trigger: Once between downtimes, talk your way out of a consequence that a person deals you
  uses: 1
  uses_return: downtime
  start: [{kind: lessen, amount: 0}]

- key: a-quiet-word
  name: A Quiet Word
  playbook: fixer
  taken: true
  trigger: Once a score, steady a teammate, who clears 2 stress
  uses: 1
  uses_return: score
  start:
  - {kind: pick_character, among: pcs, text: "Whom do you steady?"}
  - {kind: track, who: target, track: stress, amount: -2}

- key: all-ears
  name: All Ears
  use: hook
  playbook: fixer
  taken: true
  trigger: When you gather information from gossip, take an extra die
  hooks_onto: [gather-information]
  start: [{kind: bonus, text: All Ears}]

- key: another-name
  name: Another Name
  playbook: fixer
  taken: true
  trigger: Once between scores, pay a coin to have someone else blamed, and lose 2 heat
  uses: 1
  uses_return: score
  start:
  - {kind: write, text: "Who takes the blame?"}
  - {kind: track, track: coin, amount: -1, must_fit: true}
  - {kind: track, who: shared, track: heat, amount: -2}
