moves:
- key: new-scoundrel
  name: A new scoundrel
  use: creation
  start:
  - kind: write
    text: "Where are your people from?"
    field: heritage
    starters: [The stilt streets, The barge clans, The dry hills, A country that sank, "Old money, long spent"]
  - kind: write
    text: "What were you before the crew?"
    field: background
    starters: [A pump hand, A customs clerk, A salvage diver, A deserter, A failed priest, A pickpocket]
  - kind: write
    text: "What is your vice, and who supplies it?"
    field: vice
    starters:
    - "Faith: the chapel under the weir"
    - "Gambling: eel races at Mother Pike's"
    - "Luxury: a tailor on the dry side"
    - "Obligation: a sister with five children"
    - "Pleasure: the floating theatre"
    - "Stupor: marsh gin at the Bailer"
    - "Weird: listening at the drowned bell"
  - kind: write
    text: "Who is your one close friend?"
    field: friend
    starters: ["Ansel, a ferryman", "Doctor Quill, struck off", "Bet, who fences silver", "Corporal Oake of the Watch"]
  - kind: write
    text: "Who is your rival?"
    field: rival
    starters: ["Lisle, once your partner", "Inspector Crake", "Hob, who taught you", "The widow Sarn, whom you robbed"]

- key: end-of-session
  name: Earn XP
  group: Growth
  trigger: When the session ends
  how_to: Each question is worth 1 XP, or 2 if it happened a lot. Put them on any of your XP tracks.
  once_a_night: character
  start:
  - {kind: choose, options: calling, text: "Did you meet a challenge in the way that your playbook rewards?"}
  - {kind: choose, options: self, text: "Did you show what you stand for, what you want, or where you come from?"}
  - {kind: choose, options: struggle, text: "Did your vice or a trauma make trouble for you?"}
  - {kind: choose, options: earned, least: 0, unasked: true}
  lists:
    calling: &how-often
    - {key: never, label: "No"}
    - {key: once, label: "Yes", steps: [{kind: track, track: new-xp}]}
    - {key: often, label: A lot, steps: [{kind: track, track: new-xp, amount: 2}]}
    self: *how-often
    struggle: *how-often
    earned:
    - {key: some, label: There is XP to place, steps: [{kind: need, track: new-xp, floor: 1}, {kind: offer, move: place-xp}]}

- key: place-xp
  name: Place XP
  use: offered
  group: Growth
  trigger: When you have XP to put on a track
  needs_track: new-xp
  needs_at_least: 1
  start:
  - {kind: choose, options: where, text: "On which track?"}
  - {kind: choose, options: how-much, text: "How much of it?"}
  lists:
    where:
    - {key: playbook, label: Playbook}
    - {key: insight, label: Insight}
    - {key: prowess, label: Prowess}
    - {key: resolve, label: Resolve}
    how-much:
    - key: all
      label: All of it
      steps:
      - {kind: reckon, if_picked: playbook, track: xp, number_from: track, of_track: new-xp}
      - {kind: reckon, if_picked: insight, track: insight-xp, number_from: track, of_track: new-xp}
      - {kind: reckon, if_picked: prowess, track: prowess-xp, number_from: track, of_track: new-xp}
      - {kind: reckon, if_picked: resolve, track: resolve-xp, number_from: track, of_track: new-xp}
      - {kind: track, track: new-xp, change: to, amount: 0}
    - key: one
      label: Just one
      steps:
      - {kind: need, track: new-xp, floor: 2}
      - {kind: track, track: new-xp, amount: -1, must_fit: true}
      - {kind: track, if_picked: playbook, track: xp}
      - {kind: track, if_picked: insight, track: insight-xp}
      - {kind: track, if_picked: prowess, track: prowess-xp}
      - {kind: track, if_picked: resolve, track: resolve-xp}
      - {kind: offer, move: place-xp}

- key: playbook-advance
  name: A New Ability
  use: opened
  group: Growth
  trigger: When your playbook XP fills
  start: [{kind: advance}]
- {key: own-ability, name: An ability of your playbook, use: advance, start: [{kind: learn, text: "Which ability?"}]}
- {key: veteran, name: An ability of another playbook, use: advance, most_times: 3, start: [{kind: learn, source: other, text: "Which ability?"}]}

- key: insight-advance
  name: Insight Grows
  use: opened
  group: Growth
  trigger: When your Insight XP fills
  start: [{kind: choose, options: insight, text: "Which action gains a die?"}]
  lists:
    insight:
    - {key: hunt, label: Hunt, steps: [{kind: stat, stat: hunt, cap: 3}]}
    - {key: study, label: Study, steps: [{kind: stat, stat: study, cap: 3}]}
    - {key: survey, label: Survey, steps: [{kind: stat, stat: survey, cap: 3}]}
    - {key: tinker, label: Tinker, steps: [{kind: stat, stat: tinker, cap: 3}]}

- key: prowess-advance
  name: Prowess Grows
  use: opened
  group: Growth
  trigger: When your Prowess XP fills
  start: [{kind: choose, options: prowess, text: "Which action gains a die?"}]
  lists:
    prowess:
    - {key: finesse, label: Finesse, steps: [{kind: stat, stat: finesse, cap: 3}]}
    - {key: prowl, label: Prowl, steps: [{kind: stat, stat: prowl, cap: 3}]}
    - {key: skirmish, label: Skirmish, steps: [{kind: stat, stat: skirmish, cap: 3}]}
    - {key: wreck, label: Wreck, steps: [{kind: stat, stat: wreck, cap: 3}]}

- key: resolve-advance
  name: Resolve Grows
  use: opened
  group: Growth
  trigger: When your Resolve XP fills
  start: [{kind: choose, options: resolve, text: "Which action gains a die?"}]
  lists:
    resolve:
    - {key: attune, label: Attune, steps: [{kind: stat, stat: attune, cap: 3}]}
    - {key: command, label: Command, steps: [{kind: stat, stat: command, cap: 3}]}
    - {key: consort, label: Consort, steps: [{kind: stat, stat: consort, cap: 3}]}
    - {key: sway, label: Sway, steps: [{kind: stat, stat: sway, cap: 3}]}

- key: stash
  name: Stash
  group: Growth
  trigger: When you put coin by for your old age, or dip into it
  how_to: Every 10 in your stash is a die of lifestyle, and the total says how you retire.
  start: [{kind: choose, options: way}]
  lists:
    way:
    - key: save
      label: Put a coin by
      steps: [{kind: track, track: coin, amount: -1, must_fit: true}, {kind: track, track: stash, must_fit: true}]
    - key: sell
      label: Sell something off
      steps: [{kind: track, track: stash, amount: -2, must_fit: true}, {kind: track, track: coin, must_fit: true}]

guides:
- key: stash
  title: Stash and retiring
  table: |
    Stash | How you end your days
    0–10 | In a doorway, with your vice
    11–20 | In one damp room of your own
    21–39 | In a dry house, perhaps over a small shop
    40 | In comfort, well above the waterline

samples:
- name: Marrow
  playbook: bruiser
  stats: {skirmish: 2, wreck: 2, command: 1, survey: 1, prowl: 1}
  fields:
    calling: "Meeting a challenge with force or threats"
    heritage: The barge clans
    background: A pump hand
    vice: "Gambling: eel races at Mother Pike's"
    friend: "Ansel, a ferryman"
    rival: Inspector Crake
  moves: [doorframe]
- name: Wick
  playbook: shade
  stats: {prowl: 2, finesse: 2, tinker: 1, survey: 1, sway: 1}
  fields:
    calling: "Meeting a challenge unseen, or with light fingers"
    heritage: The stilt streets
    background: A pickpocket
    vice: "Luxury: a tailor on the dry side"
    friend: "Bet, who fences silver"
    rival: "Hob, who taught you"
  moves: [soft-soles]
- name: Odile
  playbook: fixer
  stats: {sway: 2, consort: 2, study: 1, finesse: 1, command: 1}
  fields:
    calling: "Meeting a challenge with a deal or a lie"
    heritage: "Old money, long spent"
    background: A customs clerk
    vice: "Pleasure: the floating theatre"
    friend: Corporal Oake of the Watch
    rival: "Lisle, once your partner"
  moves: [someone-owes-me]
- name: Tansy
  playbook: medium
  stats: {attune: 2, study: 2, hunt: 1, prowl: 1, consort: 1}
  fields:
    calling: "Meeting a challenge with lore, or the help of the dead"
    heritage: A country that sank
    background: A salvage diver
    vice: "Weird: listening at the drowned bell"
    friend: "Doctor Quill, struck off"
    rival: "The widow Sarn, whom you robbed"
  moves: [ask-the-drowned]
