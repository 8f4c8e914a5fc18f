playbooks:
- key: bruiser
  label: Bruiser
  text: You stand between the crew and whatever is coming, and it usually regrets it.
  stat_lines: [{skirmish: 2, wreck: 1}]
  start_points: 4

items:
- {key: boathook, label: A fine boathook, field: gear, weight: 2, comes_with: [bruiser]}
- {key: powder-keg, label: A small keg of powder, field: gear, weight: 1, uses: 1, comes_with: [bruiser]}
- {key: knuckles, label: Lead knuckles, field: gear, comes_with: [bruiser]}

moves:
- key: new-bruiser
  name: A new Bruiser
  use: creation
  playbook: bruiser
  start:
  - {kind: fill, field: calling, text: "Meeting a challenge with force or threats"}
  - {kind: learn, text: Pick an ability}

- key: doorframe
  name: Doorframe
  use: hook
  playbook: bruiser
  taken: true
  trigger: When you hold a narrow place against greater numbers, you have more effect
  hooks_onto: [action, set-up]
  start: [{kind: shift_stakes, scale: effect, amount: 1, text: Doorframe}]

- key: thick-skull
  name: Thick Skull
  use: opened
  playbook: bruiser
  taken: true
  trigger: Once between downtimes, shrug off a level of bodily harm
  uses: 1
  uses_return: downtime
  start: [{kind: lessen}]

- key: cornered
  name: Cornered
  use: hook
  playbook: bruiser
  taken: true
  trigger: While you have 6 stress or more, you resist with an extra die
  hooks_onto: [resist]
  always: true
  needs_track: stress
  needs_at_least: 6
  start: [{kind: bonus, text: Cornered}]

- key: strong-back
  name: Strong Back
  playbook: bruiser
  taken: true
  trigger: Once a score, carry 2 more load than you seem to
  uses: 1
  uses_return: score
  start: [{kind: track, track: load, amount: 2}]

- key: bad-name
  name: Bad Name
  use: hook
  playbook: bruiser
  taken: true
  trigger: When you tell them who you are, take two extra dice, and word gets round
  hooks_onto: [action, set-up]
  start: [{kind: bonus, amount: 2, text: Bad Name}, {kind: track, who: shared, track: heat}]

- key: happy-in-your-work
  name: Happy in Your Work
  use: hook
  playbook: bruiser
  taken: true
  trigger: When your action is a critical, clear 2 stress
  hooks_onto: [action, set-up]
  always: true
  outcomes: [{key: critical, top_faces: 2, steps: [{kind: track, track: stress, amount: -2}]}]
