# A homebrew game for the tests: dice pools, variant forms, and help that rolls again.
key: capes
name: Capes
dice: Nd6
success_from: 6
mixed_from: 4
miss_reminder: make a move
variant_label: POWERED
variant_field: powers
stats:
- {key: prowess, label: Prowess, least: 0, most: 4}
- {key: agility, label: Agility, least: 0, most: 4}
- {key: intelligence, label: Intelligence, least: 0, most: 4}
- {key: willpower, label: Willpower, least: 0, most: 4}
- {key: charisma, label: Charisma, least: 0, most: 4}
- {key: perception, label: Perception, least: 0, most: 4}
tracks: [{key: harm, label: Harm, holders: everyone}]
conditions: [{key: impeded, label: Impeded}]
fields: [{key: powers, label: Powers, kind: entries, stat_label: Key Attribute}]
modifiers: [{key: answers, label: Answers, opt_in: true}]
moves:
- key: aggression
  name: Aggression
  start:
  - {kind: pick_character, optional: true}
  - {kind: roll, stat: prowess}
  outcomes:
  - {key: success, steps: [&strike {kind: choose, options: dealt, most: 2}]}
  - {key: mixed, steps: [*strike, {kind: choose, who: gm, options: price}]}
  - {key: miss}
  lists:
    dealt:
    - {key: harm, label: Harm, steps: [{kind: track, who: target, track: harm}]}
    - {key: impede, label: Impede, steps: [{kind: condition, who: target, condition: impeded}]}
    price:
    - {key: hits-back, label: Hits back, steps: [{kind: choose, who: gm, options: taken, most: 2}]}
    - {key: breaks, label: Something breaks}
    taken:
    - {key: harm, label: Harm, steps: [{kind: track, track: harm}]}
    - {key: impede, label: Impede, steps: [{kind: condition, condition: impeded}]}
- key: observe
  name: Observe
  start: [{kind: roll, stat: perception}]
  hit: [{kind: modifier, modifier: answers}]
  outcomes:
  - {key: success, steps: [{kind: choose, options: questions, most: 2}]}
  - {key: mixed, steps: [{kind: choose, options: questions}]}
  - {key: miss}
  lists:
    questions:
    - {key: recent, label: Recent}
    - {key: lookout, label: Lookout}
    - {key: distant-future, label: Distant future, when: variant}
- key: manipulate
  name: Manipulate
  start: [{kind: roll, stat: charisma}]
  outcomes:
  - {key: critical, when: variant, top_faces: 2}
  - {key: success}
  - {key: mixed, when: plain, steps: [{kind: note, text: They want assurance.}]}
  - {key: mixed, when: variant, steps: [{kind: choose, who: gm, options: price}]}
  - {key: miss}
  lists:
    price: [{key: obvious, label: Obvious}, {key: distracted, label: Distracted}]
- key: knowledge-is-power
  name: Knowledge is Power
  start:
  - {kind: choose, when: plain, options: grounds, least: 0, most: 2}
  - {kind: bonus, when: variant, amount: 2, text: a Power}
  - {kind: roll, stat: intelligence}
  outcomes: [{key: success}, {key: mixed}, {key: miss}]
  lists:
    grounds:
    - {key: reference, label: Reference, steps: [{kind: bonus, text: a reference}]}
    - {key: experience, label: Experience, steps: [{kind: bonus, text: experience}]}
- key: team-up
  name: Team Up
  use: help
  start:
  - {kind: choose, options: intent}
  - {kind: approve}
  - {kind: reroll, when: plain}
  - {kind: choose, when: variant, options: reach}
  lists:
    intent: [{key: assist, label: Assist}, {key: disrupt, label: Disrupt}]
    reach:
    - {key: all-dice, label: All dice, steps: [{kind: reroll}]}
    - {key: one-die, label: One die, steps: [{kind: reroll, one_die: true}]}
