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

- key: strong-back
  name: Strong Back
  playbook: bruiser
  taken: true
  trigger: Once a score, carry 2 more load than you seem to
  uses: 1
  uses_return: score
  start: [{kind: track, track: load, amount: 2}]
