modifiers:
- {key: set-up-effect, label: "Set-up: more effect", effect: token, stacks: false, until: scene}
- {key: set-up-position, label: "Set-up: better position", effect: token, stacks: false, until: scene}

moves:
- key: action
  name: Action
  group: Action
  trigger: When you try something dangerous or difficult
  how_to: |
    Say what you want, and pick the action that fits what you do. The GM sets your **position** (how
    bad it can get) and your **effect** (how much it can achieve). Then you see the odds, and nothing
    is paid until you roll.

    - **Push** for a die, for effect, or both: 2 stress each.
    - Take a **bargain** from anyone for a die, in place of pushing for one. Its price is paid
      whatever you roll.
    - One teammate can **assist**.
    - **Trade** position for effect, or effect for position.

    Effect ticks a clock: 1 for limited, 2 for standard, 3 for great. A desperate roll marks XP.
  house: Extreme effect ticks 4, and nothing goes above it, not even a critical. A trade needs no leave from the GM.
  start:
  - {kind: write, text: "What do you do, and what for?"}
  - &stakes {kind: stakes, positions: position, effects: effect, usual_position: risky, usual_effect: standard}
  - &weigh {kind: weigh, options: edges, move: assist, bargains: true, not_with: push-die, despite: push-to-act}
  - {kind: roll, rating: chosen}
  hit: [{kind: take_effect}]
  outcomes: &outcomes
  - key: critical
    top_faces: 2
    text: You do it, and then some.
    steps: [{kind: shift_stakes, scale: effect, amount: 1, text: critical}]
  - {key: success, text: You do it.}
  - key: mixed
    text: You can do it, at a price.
    steps:
    - {kind: choose, options: wavering, text: You see the price in time, if_picked: controlled}
    - {kind: remind, text: deal a consequence}
  - key: miss
    text: It goes wrong.
    steps: [{kind: choose, options: faltering, text: You can still walk away, if_picked: controlled}]
  lists: &lists
    position:
    - key: desperate
      label: Desperate
      price: "Short of a 6: severe harm, or serious trouble. You mark XP."
      steps:
      - {kind: mark_for_stat, stat: insight, track: insight-xp}
      - {kind: mark_for_stat, stat: prowess, track: prowess-xp}
      - {kind: mark_for_stat, stat: resolve, track: resolve-xp}
    - &risky {key: risky, label: Risky, price: "Short of a 6: harm, trouble, less effect or a worse position."}
    - &controlled {key: controlled, label: Controlled, price: "Short of a 6: a small price, or you pull back."}
    effect: &effects
    - {key: zero, label: Zero}
    - {key: limited, label: Limited}
    - {key: standard, label: Standard}
    - {key: great, label: Great}
    - {key: extreme, label: Extreme}
    wavering: &wavering
    - {key: press-on, label: "Do it, and pay a small price"}
    - {key: withdraw, label: "Pull back, and try another way", steps: [{kind: stop}]}
    faltering: &faltering
    - key: try-again
      label: "Try again, and risk more"
      steps: [{kind: shift_stakes, scale: position, amount: -1, text: second try}]
    - {key: withdraw, label: "Pull back, and try another way"}
    edges:
    - key: push-to-act
      label: Push through your harm
      steps: [{kind: track, track: stress, amount: 2}]
    - key: push-die
      label: Push for a die
      steps: [{kind: track, track: stress, amount: 2}, {kind: bonus, text: Push}]
    - key: push-effect
      label: Push for effect
      steps: [{kind: track, track: stress, amount: 2}, {kind: shift_stakes, scale: effect, text: push}]
    - key: trade-for-effect
      label: Risk more
      steps:
      - {kind: shift_stakes, scale: position, amount: -1, text: trade}
      - {kind: shift_stakes, scale: effect, amount: 1, text: trade}
    - key: trade-for-position
      label: Play it safer
      steps:
      - {kind: shift_stakes, scale: position, amount: 1, text: trade}
      - {kind: shift_stakes, scale: effect, amount: -1, text: trade}
    - key: follow-effect
      label: Use the set-up
      steps: [{kind: shift_stakes, scale: effect, modifier: set-up-effect, text: set-up}]
    - key: follow-position
      label: Use the set-up
      steps: [{kind: shift_stakes, scale: position, modifier: set-up-position, text: set-up}]

- key: group-action
  name: Lead a Group
  group: Teamwork
  trigger: When you lead several of you in the same action
  how_to: |
    Each of you rolls the same action, and may push or take a bargain. The best result counts for
    all who rolled. You take 1 stress for each roll of 1–3, your own included. Only someone who
    isn't rolling can assist.
  house: The best roll brings its own position and effect.
  start:
  - {kind: write, text: "What do you all do, and how do you lead?"}
  - *stakes
  - {kind: group_roll, rating: chosen, move: action, toll: stress, extras: Your gang}
  hit: [{kind: take_effect}]
  outcomes: *outcomes
  lists:
    position:
    - {key: desperate, label: Desperate, price: "Short of a 6: severe harm, or serious trouble."}
    - *risky
    - *controlled
    effect: *effects
    wavering: *wavering
    faltering: *faltering

- key: set-up
  name: Set Up
  group: Teamwork
  trigger: When you act to give a teammate an opening
  how_to: |
    Roll an action as usual. If it works, choose more effect or a better position. Any teammate who
    follows through can use it.
  house: It lasts until the scene ends, as it does when a score or downtime begins or ends.
  start:
  - {kind: write, text: "How do you make the opening?"}
  - *stakes
  - *weigh
  - {kind: roll, rating: chosen}
  hit:
  - {kind: take_effect}
  - {kind: choose, options: opening, text: Whoever follows through gets}
  outcomes: *outcomes
  lists:
    <<: *lists
    opening:
    - key: more-effect
      label: More effect
      steps: [{kind: modifier, who: others, modifier: set-up-effect}]
    - key: better-position
      label: A better position
      steps: [{kind: modifier, who: others, modifier: set-up-position}]

- key: assist
  name: Assist
  group: Teamwork
  use: opened
  trigger: When you lend a hand with a teammate's action
  how_to: |
    Before they roll, say how you help. They get a die, and you take 1 stress if they go ahead. You
    may share in what follows. Only one of you can assist a roll.
  shares_fallout: true
  start: [{kind: track, track: stress, amount: 1}]

- key: push-yourself
  name: Push Yourself
  use: hook
  trigger: When you give it everything, take 2 stress for an extra die
  house: Besides actions, it goes on gathering information and on any downtime roll but vice.
  hooks_onto: [gather-information, long-project, reduce-heat, acquire-asset, recover]
  start: [{kind: track, track: stress, amount: 2}, {kind: bonus, text: Push}]
