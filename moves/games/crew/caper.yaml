# A score, from its engagement on. Its moves are listed before those of downtime.
tracks:
- key: load
  label: Load left
  start: 5
  refills: score
  at_a_glance: false
  house: Until you choose a load for a score, you carry a normal one.

modifiers:
- {key: light-load, label: Light load, effect: token, stacks: false, until: score}
- {key: normal-load, label: Normal load, effect: token, stacks: false, until: score}
- {key: heavy-load, label: Heavy load, effect: token, stacks: false, until: score}
# These have the keys of positions, so the first action's stakes begin there.
- {key: controlled, label: A controlled start, effect: token, stacks: false, until: score}
- {key: risky, label: A risky start, effect: token, stacks: false, until: score}
- {key: desperate, label: A desperate start, effect: token, stacks: false, until: score}

items:
- {key: blade, label: A blade or two, field: gear, weight: 1}
- {key: pistol, label: A pistol, field: gear, weight: 1, text: "one shot, and loud"}
- {key: big-weapon, label: A two-handed weapon, field: gear, weight: 2}
- {key: armour, label: Armour, field: gear, tags: [worn], weight: 2, uses: 1, uses_return: score, blocks: true}
- key: heavy-armour
  label: Heavy armour
  field: gear
  text: over armour
  tags: [worn]
  weight: 3
  uses: 1
  uses_return: score
  blocks: true
- {key: burglars-kit, label: Burglar's kit, field: gear, weight: 1, text: "picks, jemmy, oil"}
- {key: rope, label: Rope and grapnel, field: gear, weight: 2}
- {key: wrecking-tools, label: Sledge and spikes, field: gear, weight: 2}
- {key: tool-roll, label: Tool roll, field: gear, weight: 1}
- {key: disguise, label: A disguise, field: gear, weight: 1}
- {key: papers, label: Maps and papers, field: gear, weight: 1}
- {key: charms, label: Salt and charms, field: gear, weight: 1}
- {key: lantern, label: A shuttered lantern, field: gear, weight: 1}
- {key: oddment, label: Some other small thing, field: gear, weight: 1, text: say what}

moves:
- key: engagement
  name: Engagement
  use: gm
  group: The score
  trigger: When the crew has a target and a plan, and the score begins
  how_to: >-
    Ask for the kind of plan and its one missing detail, and no more. Everyone picks a load. Roll one
    die for luck, with one more or fewer for each thing that matters, and cut to the first obstacle.
  start:
  - kind: write
    text: The plan, and its detail
    starters: ["By force, striking at", "By a lie, which is", "By uncanny means, using", "By talk, through", "By stealth, entering at", "By carrying it, along"]
  - {kind: choose, options: factors, least: 0, most: 8, text: "What matters?"}
  - {kind: unpack, who: everyone, field: gear}
  - {kind: expire, until: score}
  - {kind: expire, until: scene}
  - {kind: choose, who: everyone, options: load, text: "How much do you carry?"}
  - {kind: roll, rating: fixed, amount: 1}
  outcomes:
  - key: critical
    top_faces: 2
    text: The first obstacle is behind you, and you meet the next in a **controlled** position.
    steps: [&controlled {kind: modifier, who: table, modifier: controlled}]
  - {key: success, text: You begin in a **controlled** position., steps: [*controlled]}
  - {key: mixed, text: You begin in a **risky** position., steps: [{kind: modifier, who: table, modifier: risky}]}
  - {key: miss, text: You begin in a **desperate** position., usual_miss: false, steps: [{kind: modifier, who: table, modifier: desperate}]}
  lists:
    factors:
    - {key: bold, label: The plan is bold, steps: [{kind: bonus, text: bold}]}
    - {key: weak-spot, label: It finds a weak spot, steps: [{kind: bonus, text: weak spot}]}
    - {key: friends, label: Friends help, steps: [{kind: bonus, text: friends}]}
    - {key: edge, label: "Another edge, such as a lower tier", steps: [{kind: bonus, text: an edge}]}
    - {key: fussy, label: The plan has too many parts, steps: [{kind: bonus, amount: -1, text: too many parts}]}
    - {key: guarded, label: They are ready for it, steps: [{kind: bonus, amount: -1, text: they are ready}]}
    - {key: rivals, label: Rivals meddle, steps: [{kind: bonus, amount: -1, text: rivals}]}
    - {key: snag, label: "Another snag, such as a higher tier", steps: [{kind: bonus, amount: -1, text: a snag}]}
    load:
    # By difference, so that whatever was declared before the answer still counts.
    - key: light
      label: Light
      price: "3 load: quick, and lost in a crowd"
      steps: [{kind: track, track: load, amount: -2, must_fit: true}, {kind: modifier, modifier: light-load}]
    - key: normal
      label: Normal
      price: "5 load: plainly up to something"
      steps: [{kind: modifier, modifier: normal-load}]
    - key: heavy
      label: Heavy
      price: "6 load: slow, and dressed for war"
      steps: [{kind: track, track: load}, {kind: modifier, modifier: heavy-load}]

- key: declare-item
  name: Produce an Item
  group: The score
  trigger: When you turn out to have brought just the thing
  how_to: You pack nothing beforehand. Name each item as you need it, until your load runs out.
  start: [{kind: declare, field: gear, track: load, layers: worn, text: "What did you bring?"}]

- key: flashback
  name: Flashback
  group: The score
  trigger: When you show how you prepared for this
  how_to: >-
    It can't undo what has happened. The GM names the price and says whether it takes a roll, and you
    may then let it go.
  start:
  - {kind: write, text: "What did you do, back then?"}
  - {kind: choose, who: gm, options: price, propose: true, text: "What does it cost?"}
  - {kind: choose, options: then, text: "Do you go through with it?"}
  lists:
    price:
    - {key: easy, label: "Ordinary, with every chance to do it", price: no stress}
    - {key: tricky, label: Tricky or unlikely, price: 1 stress}
    - {key: elaborate, label: Elaborate, price: 2 stress}
    - {key: outrageous, label: Outrageous, price: 3 stress}
    - {key: for-coin, label: A downtime activity, price: 1 coin or 1 rep}
    then:
    - key: done
      label: "Yes, with no roll"
      steps:
      - &one {kind: track, if_picked: tricky, track: stress}
      - &two {kind: track, if_picked: elaborate, track: stress, amount: 2}
      - &three {kind: track, if_picked: outrageous, track: stress, amount: 3}
      - &coin {kind: pay, if_picked: for-coin, or_else: [coin, crew-coin, rep]}
    - {key: action, label: "Yes, with an action roll", steps: [*one, *two, *three, *coin, {kind: offer, move: action}]}
    - {key: luck, label: "Yes, with a fortune roll", steps: [*one, *two, *three, *coin, {kind: offer, move: luck}]}
    - {key: drop, label: Let it go}

- key: gather-information
  name: Gather Information
  group: The score
  trigger: When you look into something, and nothing stands in your way
  how_to: The GM answers honestly. If asking is dangerous, make an action roll instead.
  start:
  - {kind: write, text: "What do you want to know, and how do you find out?"}
  - {kind: roll, rating: chosen}
  outcomes:
  - {key: critical, top_faces: 2, text: "You learn all of it, and more than you asked.", steps: [&answer {kind: write, who: gm, text: Answer them}]}
  - {key: success, text: "You get a good answer, and can ask more about it.", steps: [*answer]}
  - {key: mixed, text: You get part of the answer., steps: [*answer]}
  - {key: miss, text: You get a scrap at best., usual_miss: false, steps: [*answer]}

- key: fortune
  name: Fortune
  use: gm
  group: The score
  trigger: When you would rather let the dice decide
  how_to: &fortune-dice >-
    Roll a rating that fits, such as a tier, a quality or a lifestyle, or one die for plain luck. Add
    a die for each great advantage, and drop one for each great disadvantage.
  start: &fortune-start
  - {kind: write, text: "What is in doubt?"}
  - {kind: roll, rating: number, flat: true}
  outcomes: &fortune-outcomes
  - {key: critical, top_faces: 2, text: It could hardly go better.}
  - {key: success, text: It has its full effect.}
  - {key: mixed, text: It has some effect.}
  - {key: miss, text: Little comes of it., usual_miss: false}

- key: luck
  name: Fortune Roll
  group: The score
  trigger: When the GM asks how well something turns out, and you risk nothing
  how_to: *fortune-dice
  start: *fortune-start
  outcomes: *fortune-outcomes
