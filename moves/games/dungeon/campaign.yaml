# What happens between the dungeons: journeys, downtime, bonds and Struggles, and growing.
tracks:
- {key: treasure, label: Treasure, at_a_glance: false}

fields:
- {key: struggle-name, label: What it is, section: Struggle}
- {key: struggle-benefit, label: Its benefit, section: Struggle}
- {key: struggle-drawback, label: Its drawback, section: Struggle}
- {key: forged, label: Bonds forged, kind: long, hint: Forge a Bond writes here what you have become to each other}

modifiers:
- {key: edge, label: An edge, effect: adv}
- {key: off-balance, label: Off balance, effect: dis}

house_rules:
- key: classes
  title: The classes
  text: The damage dice, the starting equipment and the questions for a new PC are our choice.

moves:
- key: perilous-journey
  name: Undertake a Perilous Journey
  group: The campaign
  trigger: When you lead the party through dangerous country
  how_to: The leader sets the pace, and rolls with that in place of a stat.
  house: The outcomes are ours.
  start:
  - {kind: write, text: "Where are you bound?"}
  - {kind: choose, options: pace, text: "At what pace?"}
  - {kind: roll}
  outcomes:
  - {key: success, text: You arrive in good order.}
  - key: mixed
    text: You arrive, and the road has had its share.
    steps: [{kind: choose, options: toll}]
  - {key: miss, text: Trouble finds you on the way.}
  lists:
    pace:
    - {key: fast, label: Fast, steps: [{kind: bonus, amount: -1, text: a fast pace}]}
    - {key: steady, label: Steady, steps: [{kind: bonus, text: a steady pace}]}
    - {key: slow, label: Slow, steps: [{kind: bonus, amount: 2, text: a slow pace}]}
    toll:
    - {key: late, label: You are late, steps: [{kind: remind, text: say what happened before they arrived}]}
    - {key: worn, label: You are worn out, steps: [{kind: condition, who: everyone}]}
    - {key: followed, label: You were followed, steps: [{kind: remind, text: decide what followed them}]}

- key: enjoy-downtime
  name: Enjoy Downtime
  group: The campaign
  trigger: When you spend some safe days, and some Treasure
  how_to: There is no roll. Each pick costs 1 Treasure.
  house: The price, and training for XP, are ours.
  start: [{kind: choose, options: pastimes, most: 4, text: "How do you spend the time?"}]
  lists:
    pastimes:
    - key: recover
      label: Recover
      steps:
      - &pay {kind: track, track: treasure, amount: -1, must_fit: true}
      - &unlock {kind: condition, action: unlock}
    - {key: resupply, label: Resupply, steps: [*pay, {kind: refresh}]}
    - key: shop
      label: Shop
      steps: [*pay, {kind: thing, tag: common, text: "What do you buy?"}]
    - {key: train, label: Train, steps: [*pay, {kind: track, track: xp}]}

- key: forge-a-bond
  name: Forge a Bond
  group: The campaign
  trigger: When you and another PC become something more to each other
  how_to: It takes a bond of 3 in both directions, and spends both. Each of you clears a locked Condition.
  house: The sentence that you write is ours.
  start:
  - {kind: pick_character, among: pcs, text: "With whom?"}
  - {kind: tie, tie: bond, deed: spend, amount: 3}
  - {kind: tie, who: target, tie: bond, deed: spend, amount: 3}
  - {kind: write, text: "What are you to each other now?", field: forged}
  - {kind: write, who: target, text: "What are you to each other now?", field: forged}
  - *unlock
  - {kind: condition, who: target, action: unlock}

- key: reveal-your-struggle
  name: Reveal Your Struggle
  group: The campaign
  trigger: When you confess what has been eating at you
  how_to: You have one Struggle at a time. Name it, with a benefit and a drawback, and clear a locked Condition.
  start: &reveal
  - {kind: fill, field: struggle, text: current, was: ["-", resolved]}
  - {kind: fill, field: struggle-name}
  - {kind: fill, field: struggle-benefit}
  - {kind: fill, field: struggle-drawback}
  - {kind: write, text: "What truth do you confess?"}
  - kind: write
    text: Name your Struggle
    field: struggle-name
    starters: [I ran when it mattered, I can't leave a wrong alone, I owe more than I can pay]
  - kind: write
    text: "How does it help you?"
    field: struggle-benefit
    starters: [I always know the way out, I don't back down, I can smell a bad bargain]
  - kind: write
    text: "How does it hurt you?"
    field: struggle-drawback
    starters: [I freeze when others count on me, I pick fights that I can't win, Gold turns my head]
  - *unlock

- key: live-your-struggle
  name: Live Your Struggle
  group: The campaign
  trigger: When your Struggle bears on what you are about to do
  how_to: Twice between camps. Its benefit gives adv on your next roll. Its drawback gives dis, and 1 XP.
  house: &ours The whole move is ours.
  uses: 2
  uses_return: camp
  start:
  - &struggling {kind: fill, field: struggle, text: current, was: [current]}
  - {kind: choose, options: side, text: "Which side of it shows?"}
  lists:
    side:
    - {key: benefit, label: Its benefit, steps: [{kind: modifier, modifier: edge}]}
    - key: drawback
      label: Its drawback
      steps: [{kind: modifier, modifier: off-balance}, {kind: track, track: xp}]

- key: resolve-your-struggle
  name: Resolve Your Struggle
  group: The campaign
  trigger: When you face your Struggle and come out changed
  how_to: If the GM agrees that it is behind you, you gain a level, and it costs no XP.
  start:
  - *struggling
  - {kind: write, text: "How have you changed?"}
  - {kind: choose, who: gm, options: verdict, text: "Is the Struggle behind them?"}
  lists:
    verdict:
    - key: resolved
      label: It is resolved
      price: they gain a level
      steps:
      - {kind: fill, field: struggle, text: resolved, was: [current]}
      - {kind: track, track: level}
      - {kind: track, track: hp, change: maximum, most_gain: 10}
      - {kind: track, track: hp}
      - {kind: advance, text: Note your advancement, field: advancements}
    - {key: not-yet, label: Not yet, price: nothing changes}

- key: class-move
  name: A move of your class
  use: advance
  start: [{kind: learn}]

- key: borrowed-move
  name: A move of another class
  use: advance
  least_level: 4
  house: The level that it takes is ours.
  start: [{kind: learn, source: other}]

- key: better-stat
  name: +1 to a stat
  use: advance
  trigger: Up to +2
  start: [{kind: stat, cap: 2}]

- key: peak-stat
  name: +1 to a stat, past the usual limit
  use: advance
  trigger: Up to +3
  least_level: 10
  start: [{kind: stat, cap: 3}]

- key: new-struggle
  name: Reveal a Struggle
  use: advance
  trigger: Take a Struggle, and clear a locked Condition
  start: *reveal

- key: new-class
  name: A change of class
  use: advance
  trigger: Keep all that you have, and gain what the new class starts with
  least_level: 7
  most_times: 1
  house: &our-advance This advance is ours.
  start: [{kind: playbook}]

- key: retirement
  name: Retirement
  use: advance
  trigger: Leave the story on your own terms
  least_level: 10
  house: *our-advance
  start:
  - {kind: write, text: "Where do you end your days?", required: true, starters: [Behind the bar of my own inn, "At home, at last", Over the next horizon]}
  - {kind: retire}
