playbooks:
- key: bard
  label: Bard
  text: Somebody has to make this sound heroic afterwards. Your friends do better when you play.
  stat_lines: [{cha: 2, dex: 1}, {cha: 2, int: 1}]
  start_numbers: [1, 0, -1]
  maxima: {hp: 8}
  damage: d6

tracks:
- {key: verses, label: Verses, start: 3, most: 3, own_most: true, pips: 3, refills: camp, comes_with: [bard, perform]}

fields:
- {key: art, label: Art, comes_with: [bard]}

modifiers:
- {key: inspired, label: Inspired, effect: adv, opt_in: true, stacks: false, until: camp}

moves:
- key: new-bard
  name: A new Bard
  use: creation
  playbook: bard
  start:
  - kind: write
    text: "What is your art?"
    field: art
    starters: [Fiddle tunes, Epic verse, Filthy ballads, War drums, Shadow puppets]
  - {kind: learn, moves: [heard-it-in-a-song, sing-for-your-supper], text: "What has the road taught you?"}
  - {kind: choose, options: arms, text: "What do you carry for bad audiences?"}
  - {kind: thing, item: instrument}
  - {kind: thing, item: brandy}
  - {kind: pick_character, among: pcs, text: "Who is the hero of your unfinished masterpiece?"}
  - {kind: tie, tie: bond}
  lists:
    arms:
    - {key: sword, label: A sword, steps: [{kind: thing, item: sword}]}
    - {key: bow, label: A bow, steps: [{kind: thing, item: bow}]}

- <<: &starting {playbook: bard, group: Bard, house: The whole move is ours.}
  key: perform
  name: Perform
  trigger: When you put heart into your friends with your art
  how_to: It costs 1 of your Verses, which come back at camp. Whoever is Inspired has adv on one roll of their choice.
  start:
  - &verse {kind: track, track: verses, amount: -1, must_fit: true}
  - {kind: roll, stat: cha}
  outcomes:
  - {key: success, text: Every one of them stands taller., steps: [{kind: modifier, who: others, modifier: inspired}]}
  - key: mixed
    text: It reaches one of them.
    steps:
    - {kind: pick_character, among: pcs, text: "Who takes heart?"}
    - {kind: modifier, who: target, modifier: inspired}
  - {key: miss, text: The wrong audience is listening.}

- <<: *starting
  key: steal-the-scene
  name: Steal the Scene
  trigger: When you draw every eye so that a friend can act
  start: [{kind: pick_character, among: pcs, text: "For whom?"}, {kind: roll, stat: cha}]
  hit: [{kind: modifier, who: target, modifier: edge}]
  outcomes:
  - {key: success, text: Nobody looks at anyone else.}
  - {key: mixed, text: "It works, and now you can't get off the stage.", steps: [{kind: modifier, modifier: off-balance}]}
  - {key: miss, text: They wonder what you are hiding.}

- <<: &learned {<<: *starting, taken: true}
  key: heard-it-in-a-song
  name: Heard It in a Song
  use: hook
  trigger: When you Spout Lore and can sing a line of it, add CHA
  hooks_onto: [spout-lore]
  hook_stat: cha

- <<: *learned
  key: sing-for-your-supper
  name: Sing for Your Supper
  trigger: When you play to a paying crowd
  how_to: Once a game night.
  once_a_night: character
  start: [{kind: roll, stat: cha}]
  hit: [{kind: track, track: treasure}]
  outcomes:
  - {key: success, text: "The hat fills, and someone lets a secret slip.", steps: [{kind: modifier, who: table, modifier: lead}]}
  - {key: mixed, text: The hat fills., steps: [{kind: remind, text: someone in the crowd wants something}]}
  - {key: miss, text: That song is banned here.}

- <<: *learned
  key: songcraft
  name: Songcraft
  use: trait
  house: ""
  trigger: Your art is a source of magic, and its Casting Stat is INT
  how_to: Its cost is a school of magic, which is lost until camp.
  start: [{kind: fill, field: magic, text: Song}]

- <<: *learned
  key: from-the-wings
  name: From the Wings
  use: help
  trigger: When a friend's dice have landed, spend 1 of your Verses to add 2
  requires: perform
  start: [*verse, {kind: add_to_roll, amount: 2}]

- <<: *learned
  key: lullaby
  name: Lullaby
  trigger: When you play softly in a lull, spend 1 of your Verses and everyone heals 2
  requires: perform
  start: [*verse, {kind: track, who: everyone, track: hp, amount: 2}]

- <<: *learned
  key: encore
  name: Encore
  use: hook
  always: true
  trigger: When you roll 12+ to Perform, it costs nothing, and you are Inspired too
  requires: perform
  hooks_onto: [perform]
  outcomes:
  - key: critical
    text: They call for more.
    steps: [{kind: track, track: verses}, {kind: modifier, modifier: inspired}]

- <<: *learned
  key: repertoire
  name: Endless Repertoire
  use: trait
  trigger: You have 2 more Verses
  requires: perform
  start: [{kind: track, track: verses, change: maximum, amount: 2}, {kind: track, track: verses, change: full}]

- <<: *learned
  key: flourish
  name: Flourish
  use: hook
  trigger: When you fight as if on a stage, Trade Blows with CHA
  hooks_onto: [trade-blows]
  hook_stat: cha

- <<: *learned
  key: cutting-remark
  name: Cutting Remark
  trigger: When you say the one thing that a foe can't bear to hear
  start:
  - {kind: write, text: "What do you say?"}
  - {kind: pick_character, among: npcs, optional: true, text: Foe}
  - {kind: roll, stat: cha}
  hit: [{kind: damage, dice: 1d6}]
  outcomes:
  - {key: success, text: They flinch into harm's way.}
  - {key: mixed, text: "It stings, and they come for you.", steps: [{kind: modifier, modifier: off-balance}]}
  - {key: miss, text: They have a better one about you.}

- <<: *learned
  key: good-listener
  name: Good Listener
  use: hook
  always: true
  trigger: When you Comfort or Support someone, they can also come away Inspired and with 1 XP
  hooks_onto: [comfort-or-support]
  lists:
    reward:
    - key: story
      label: They make a story of it
      steps: [{kind: modifier, modifier: inspired}, {kind: track, track: xp}]

- <<: *learned
  key: a-better-ending
  name: A Better Ending
  use: help
  helps: anyone
  trigger: When you insist that this isn't how the story goes, lift a result by one band
  how_to: Once between camps, on anyone's roll. A miss becomes mixed, and mixed becomes a success.
  least_level: 6
  uses: 1
  uses_return: camp
  start: [{kind: shift_result}]
