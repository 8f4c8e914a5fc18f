playbooks:
- key: paladin
  label: Paladin
  text: You swore something, and meant it. The oath holds you up, and you hold up everyone else.
  stat_lines: [{cha: 2, str: 2}, {cha: 2, wis: 2}]
  start_numbers: [0, 0, -1]
  maxima: {hp: 10}
  damage: d10

tracks:
- {key: zeal, label: Zeal, start: 2, most: 2, own_most: true, pips: 2, refills: camp, comes_with: &sworn [paladin, sworn], section: The oath}

fields:
- {key: oath, label: Oath, comes_with: *sworn, section: The oath}

moves:
- key: new-paladin
  name: A new Paladin
  use: creation
  playbook: paladin
  start:
  - {kind: choose, options: arms, text: "What did your order give you?"}
  - {kind: thing, item: pack}
  - {kind: pick_character, among: pcs, text: "Who heard you swear, and didn't laugh?"}
  - {kind: tie, tie: bond}
  lists:
    arms:
    - key: mail
      label: A sword and mail
      price: armour 2, if you have STR +2
      steps: [{kind: thing, item: sword}, {kind: thing, item: mail}]
    - key: shield
      label: A mace and a shield
      price: a blow blocked
      steps: [{kind: thing, item: mace}, {kind: thing, item: shield}]

- <<: &starting {playbook: paladin, group: Paladin, house: The whole move is ours.}
  key: sworn
  name: Sworn
  use: trait
  trigger: You have an oath, and 2 Zeal to keep it with, which come back at camp
  start:
  - {kind: learn, moves: [by-my-oath]}
  - kind: write
    text: "What have you sworn?"
    field: oath
    required: true
    starters: [Nobody is left behind, I will never speak a lie, No tyrant sleeps soundly, Whoever asks for shelter has it]

- <<: *starting
  key: by-my-oath
  name: By My Oath
  use: hook
  trigger: When you act to keep your oath, spend 1 Zeal for adv, and mark a Condition if you miss
  requires: sworn
  start:
  - &zeal {kind: track, track: zeal, amount: -1, must_fit: true}
  - {kind: bonus, effect: adv, text: your oath}
  outcomes: [{key: miss, steps: [{kind: condition}]}]

- <<: *starting
  key: lay-on-hands
  name: Lay On Hands
  trigger: When you tell someone that they aren't done yet, spend 1 Zeal and they heal 1d8
  requires: sworn
  start: [{kind: pick_character, text: "Whom?"}, *zeal, {kind: damage, dice: 1d8, heals: true}]

- <<: &learned {<<: *starting, taken: true}
  key: oath-magic
  name: Oath Magic
  use: trait
  house: ""
  trigger: Your oath is a source of magic, and its Casting Stat is STR
  how_to: Its cost is that you cast no more spells until camp.
  requires: sworn
  start: [{kind: fill, field: magic, text: Oath}]

- <<: *learned
  key: smite
  name: Smite
  use: hook
  trigger: When you Trade Blows with a foe of your oath, spend 1 Zeal, and on 7+ deal 1d10 more
  requires: sworn
  hooks_onto: [trade-blows]
  start: [*zeal]
  hit: [{kind: damage, dice: 1d10}]

- <<: *learned
  key: take-it-on-me
  name: Take It on Me
  use: help
  trigger: When a friend's roll goes badly and you step in, lose 4 HP to lift it by one band
  how_to: Once between camps.
  uses: 1
  uses_return: camp
  start: [{kind: track, track: hp, amount: -4, must_fit: true}, {kind: shift_result}]

- <<: *learned
  key: rally
  name: Rally
  trigger: When you raise your voice above the din, everyone clears Frightened, and the others gain an edge
  how_to: Once between camps.
  uses: 1
  uses_return: camp
  start:
  - {kind: condition, who: everyone, action: clear, condition: frightened}
  - {kind: modifier, who: others, modifier: edge}

- <<: *learned
  key: unwavering
  name: Unwavering
  use: trait
  trigger: You have 2 more Zeal
  requires: sworn
  start: [{kind: track, track: zeal, change: maximum, amount: 2}, {kind: track, track: zeal, change: full}]

- <<: *learned
  key: word-of-honour
  name: Word of Honour
  trigger: When you stake your name on a promise to win a stranger's trust
  how_to: Once between camps. On 7+ they believe you, and you regain 1 Zeal.
  requires: sworn
  uses: 1
  uses_return: camp
  start: [{kind: write, text: "What do you promise?"}, {kind: roll, stat: cha}]
  hit: [{kind: track, track: zeal}]
  outcomes:
  - {key: success, text: Your word is enough.}
  - {key: mixed, text: They want a little more., steps: [{kind: write, who: gm, text: "What else must they promise?"}]}
  - {key: miss, text: They have heard that from your order before.}

- <<: *learned
  key: look-me-in-the-eye
  name: Look Me in the Eye
  use: hook
  trigger: When you ask someone outright, Sense Motive with CHA
  hooks_onto: [sense-motive]
  hook_stat: cha

- <<: *learned
  key: penance
  name: Penance
  trigger: When you own a failing aloud and pay for it, mark a Condition and regain all your Zeal
  how_to: Once between camps.
  requires: sworn
  uses: 1
  uses_return: camp
  start:
  - {kind: write, text: "How did you fall short?"}
  - {kind: condition}
  - {kind: track, track: zeal, change: full}

- <<: *learned
  key: radiant
  name: Radiant
  use: trait
  trigger: When you have Zeal left, you have +1 armour and deal +2 damage
  requires: sworn
  least_level: 6
  needs_track: zeal
  needs_at_least: 1
  armour: 1
  damage: "+2"
