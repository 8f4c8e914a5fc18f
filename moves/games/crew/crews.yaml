# The crew's shared sheet: how it is made, and how it rises and falls.
playbooks:
- key: lifters
  label: Lifters
  shared: true
  text: You take what is locked away. The crew earns XP for a theft, a burglary or a stolen secret.
- key: runners
  label: Runners
  shared: true
  text: You move what must not be seen. The crew earns XP for a cargo delivered, or a new route or client.

tracks:
- {key: tier, label: Tier, holders: shared, most: 4, house: A crew rises to Tier 4 at most.}
- {key: rep, label: Rep, holders: shared, most: 12, own_most: true, pips: 12, when_full: talk-of-the-town}
- {key: heat, label: Heat, holders: shared, most: 9, pips: 9, dealt: true, rolls_over: true, when_full: wanted}
- {key: wanted, label: Wanted level, holders: shared, most: 4, pips: 4}
- key: crew-coin
  label: Crew coin
  holders: shared
  start: 2
  section: "Coin: the lair holds 4, a Strongroom 8, a Deep Vault 16"
  house: The crew's coin has no maximum, so that no payoff is lost. What the lair can't hold is spent or shared out before the next score.
- {key: turf, label: Turf, holders: shared, most: 6, pips: 6, at_a_glance: false}
- {key: war, label: At war, holders: shared, most: 1, pips: 1, at_a_glance: false}
- {key: crew-xp, label: Crew XP, holders: shared, most: 8, pips: 8, at_a_glance: false, rolls_over: true, when_full: crew-advance}
- {key: mastery, label: Mastery, holders: shared, most: 4, pips: 4, at_a_glance: false}

fields:
- {key: hold, label: Hold, kind: choice, holders: shared, choices: [Strong, Weak], start: Strong}
- {key: reputation, label: Known as, holders: shared, at_a_glance: true}
- {key: lair, label: Lair, holders: shared}
- {key: grounds, label: Hunting grounds, holders: shared}
- {key: contacts, label: Contacts, kind: long, holders: shared}
- {key: upgrades, label: Upgrades, kind: things, holders: shared}
- {key: claims, label: Claims, kind: long, holders: shared}

progress_lists:
- key: standing
  label: Standing
  hint: "−3 is war, and +3 an alliance"
  holders: shared
  least: -3
  boxes: 3
  always: [The Tide Watch, The Sluice Wardens, The Highwater Banks, Mother Pike's Nephews, The Eel Market, The Sunken Choir]

items:
- {key: bolt-hole, label: Bolt-Hole, field: upgrades, tags: [upgrade], text: Nobody knows where your lair is}
- {key: cots, label: Cots and a Stove, field: upgrades, tags: [upgrade], text: The whole crew can sleep safely in the lair}
- {key: good-locks, label: Locks and Tripwires, field: upgrades, tags: [upgrade], text: An intruder in the lair must beat your Tier}
- {key: strongroom, label: Strongroom, field: upgrades, tags: [upgrade], text: "The lair holds 8 coin, not 4"}
- {key: vault, label: Deep Vault, field: upgrades, tags: [upgrade], text: "With a strongroom, the lair holds 16 coin"}
- {key: workbench, label: Workbench, field: upgrades, tags: [upgrade], text: You can work on projects without leaving the lair}
- {key: skiff, label: Skiff, field: upgrades, tags: [upgrade], text: "You have a boat, and somewhere to moor it"}
- {key: hired-hands, label: Hired Hands, field: upgrades, tags: [upgrade], text: "A gang works for you, and rolls your Tier"}
- {key: specialist, label: Specialist, field: upgrades, tags: [upgrade], text: "An expert works for you, and rolls your Tier +1"}
- {key: good-tools, label: Good Tools, field: upgrades, tags: [upgrade], text: Your tools count as one Tier better}
- {key: good-weapons, label: Good Weapons, field: upgrades, tags: [upgrade], text: Your weapons count as one Tier better}
- {key: insight-training, label: Insight Training, field: upgrades, tags: [upgrade], text: Training it marks 2 XP}
- {key: prowess-training, label: Prowess Training, field: upgrades, tags: [upgrade], text: Training it marks 2 XP}
- {key: resolve-training, label: Resolve Training, field: upgrades, tags: [upgrade], text: Training it marks 2 XP}
- {key: playbook-training, label: Playbook Training, field: upgrades, tags: [upgrade], text: Training it marks 2 XP}

guides:
- key: factions
  title: Factions
  text: |
    A new crew already has a history. The GM names the factions, and changes their standing on the crew's sheet.

    - One holds your hunting grounds. Pay it 1 coin, or 2 coin for +1, or nothing for −1.
    - One helped you to an upgrade: +1, or +2 for 1 coin. One lost by it: −2, or −1 for 1 coin.
    - One likes your contact, and one doesn't: +1 and −1, or +2 and −2 if you prefer.
  table: |
    Standing | The faction
    +3 | helps even at its own cost, and expects the same
    +2 | helps unless that is real trouble
    +1 | helps when it is easy
    0 | has no opinion of you
    −1 | hinders you when it is easy
    −2 | hurts you unless that is real trouble
    −3 | is at war with you

samples:
- name: The Mudlarks
  playbook: lifters
  fields: {reputation: Reckless, lair: The loft over a flooded chandlery, grounds: The counting houses of Highwater, contacts: "Old Sprat, a fence"}
  moves: [cased-the-place]
  items: [prowess-training, good-tools, bolt-hole, cots]

moves:
- key: new-lifters
  name: A new crew of Lifters
  use: creation
  playbook: lifters
  start:
  - &reputation {kind: write, field: reputation, text: "What does the underworld call you?", starters: [Hungry, Merciless, Reckless, True to their word, Tidy, Hard to fool, Never seen, Uncanny]}
  - &lair {kind: write, field: lair, text: "Where is your lair?", starters: [A beached barge, A bell tower with no bell, The dry half of a bathhouse]}
  - &grounds {kind: write, field: grounds, text: "Which few streets do you work?"}
  - &ability {kind: learn, text: "What is the crew good at?"}
  - {kind: thing, item: prowess-training}
  - {kind: thing, item: good-tools}
  - &upgrades {kind: thing, tag: upgrade, amount: 2, text: Pick two more upgrades}
  - &contact {kind: write, field: contacts, text: "Who is your closest contact?", starters: ["Old Sprat, a fence", "Corporal Dace, of the Tide Watch", "Ansel Roe, a harbour clerk"]}
- key: new-runners
  name: A new crew of Runners
  use: creation
  playbook: runners
  start:
  - *reputation
  - *lair
  - *grounds
  - *ability
  - {kind: thing, item: insight-training}
  - {kind: thing, item: skiff}
  - *upgrades
  - *contact

# Lifters
- key: cased-the-place
  name: Cased the Place
  use: hook
  playbook: lifters
  taken: true
  trigger: When you ask around about a place that you mean to rob, take +1d
  hooks_onto: [gather-information]
  start: [{kind: bonus, text: Cased the Place}]
- key: a-good-fence
  name: A Good Fence
  playbook: lifters
  taken: true
  group: Downtime
  trigger: Once each downtime, when you sell what you stole on the side
  uses: 1
  uses_return: downtime
  start: [{kind: track, who: shared, track: crew-coin}]
- key: never-there
  name: Never There
  use: hook
  playbook: lifters
  taken: true
  always: true
  trigger: When you reduce heat, take +1d
  hooks_onto: [reduce-heat]
  start: [{kind: bonus, text: Never There}]
- key: old-keys
  name: A Ring of Old Keys
  use: hook
  playbook: lifters
  taken: true
  trigger: Once each score, each of you can take +1d against a lock, a bar or a latch
  hooks_onto: [action, set-up]
  uses: 1
  uses_return: score
  start: [{kind: bonus, text: A Ring of Old Keys}]
- key: in-step
  name: In Step
  use: hook
  playbook: lifters
  taken: true
  always: true
  trigger: In a group action, sixes in different hands count together for a critical
  hooks_onto: [group-action]
  start: [{kind: pool_dice}]

# Runners
- key: every-backwater
  name: Every Backwater
  use: hook
  playbook: runners
  taken: true
  trigger: Once each score, each of you can take +1d to outrun or lose a pursuer
  hooks_onto: [action, set-up]
  uses: 1
  uses_return: score
  start: [{kind: bonus, text: Every Backwater}]
- key: fell-off-a-barge
  name: Fell off a Barge
  use: hook
  playbook: runners
  taken: true
  always: true
  trigger: When you acquire an asset, take +1d
  hooks_onto: [acquire-asset]
  start: [{kind: bonus, text: Fell off a Barge}]
- key: greased-palms
  name: Greased Palms
  playbook: runners
  taken: true
  group: Downtime
  trigger: Once each downtime, when you pay the toll keepers to forget you
  uses: 1
  uses_return: downtime
  start:
  - {kind: pay, or_else: [coin, crew-coin]}
  - {kind: track, who: shared, track: heat, amount: -2}
- key: long-nights
  name: Used to Long Nights
  use: hook
  playbook: runners
  taken: true
  trigger: When you resist cold, water or weariness, take +1d
  hooks_onto: [resist]
  start: [{kind: bonus, text: Used to Long Nights}]

# Growing
- key: crew-session
  name: The Crew's XP
  group: The crew
  trigger: When the night's play is over, once for the whole crew
  once_a_night: table
  start:
  - {kind: choose, options: deeds, least: 0, most: 4, text: "Which of these happened?"}
  - {kind: choose, options: again, least: 0, most: 4, text: "Which happened often, or in a big way?"}
  lists:
    deeds:
    - {key: trade, label: You did what your kind of crew does, steps: [&crew-xp {kind: track, who: shared, track: crew-xp}]}
    - {key: odds, label: You took on your betters, steps: [*crew-xp]}
    - {key: name, label: "You lived up to your name, or made a new one", steps: [*crew-xp]}
    - {key: nature, label: "You showed what drives the crew, or divides it", steps: [*crew-xp]}
    again:
    - {key: trade, label: Your trade, steps: [*crew-xp]}
    - {key: odds, label: Your betters, steps: [*crew-xp]}
    - {key: name, label: Your name, steps: [*crew-xp]}
    - {key: nature, label: Your nature, steps: [*crew-xp]}
- key: crew-advance
  name: The Crew Advances
  use: opened
  trigger: When the crew's XP is full
  start:
  - {kind: reckon, who: everyone, track: stash, of_track: tier, amount: 2}
  - {kind: choose, options: gains, text: "What does the crew gain?"}
  lists:
    gains:
    - {key: ability, label: A new ability, steps: [{kind: learn, who: shared}]}
    - {key: upgrades, label: Two upgrades, steps: [{<<: *upgrades, who: shared}]}
    - {key: mastery, label: "Half of Mastery, which lets actions reach 4", steps: [{kind: track, who: shared, track: mastery, amount: 2, must_fit: true}]}
    - {key: other, label: Something else that the table agrees on, blank: "What?"}
- key: mastery
  name: Mastery
  use: hook
  always: true
  trigger: When the crew's Mastery is full, an advance can raise an action to 4
  needs_track: mastery
  needs_at_least: 4
  hooks_onto: [insight-advance, prowess-advance, resolve-advance]
  lists:
    insight:
    - {key: hunt, label: Hunt, steps: [{kind: stat, stat: hunt}]}
    - {key: study, label: Study, steps: [{kind: stat, stat: study}]}
    - {key: survey, label: Survey, steps: [{kind: stat, stat: survey}]}
    - {key: tinker, label: Tinker, steps: [{kind: stat, stat: tinker}]}
    prowess:
    - {key: finesse, label: Finesse, steps: [{kind: stat, stat: finesse}]}
    - {key: prowl, label: Prowl, steps: [{kind: stat, stat: prowl}]}
    - {key: skirmish, label: Skirmish, steps: [{kind: stat, stat: skirmish}]}
    - {key: wreck, label: Wreck, steps: [{kind: stat, stat: wreck}]}
    resolve:
    - {key: attune, label: Attune, steps: [{kind: stat, stat: attune}]}
    - {key: command, label: Command, steps: [{kind: stat, stat: command}]}
    - {key: consort, label: Consort, steps: [{kind: stat, stat: consort}]}
    - {key: sway, label: Sway, steps: [{kind: stat, stat: sway}]}
- key: talk-of-the-town
  name: The Talk of the Town
  use: opened
  trigger: When the crew's rep is full
  start: [{kind: note, text: "The crew earns no more rep until it makes the move Move Up."}]
- key: move-up
  name: Move Up
  use: offered
  group: The crew
  trigger: When the crew's rep is full
  how_to: A weak hold becomes strong. With a strong hold, pay 8 coin for each level of the next Tier, and hold it weakly. Either way, rep starts again.
  needs_track: rep
  needs_at_least: 6
  start:
  - {kind: need, track: rep, full: true}
  - {kind: choose, options: rung}
  - {kind: track, who: shared, track: rep, change: to, amount: 0}
  lists:
    rung:
    - {key: hold, label: Strengthen your hold, steps: [&strengthen {kind: fill, who: shared, field: hold, text: Strong, was: [Weak]}]}
    - key: tier
      label: Rise a Tier
      steps:
      - &weaken {kind: fill, who: shared, field: hold, text: Weak, was: [Strong]}
      - {kind: reckon, who: shared, track: crew-coin, of_track: tier, amount: 1, times: -8, must_fit: true}
      - {kind: track, who: shared, track: tier, must_fit: true}
- key: share-out
  name: Share Out
  group: The crew
  trigger: When you take coin from the crew, or pay it in
  start: [{kind: choose, options: sums}]
  lists:
    sums:
    - {key: take-1, label: Take 1, steps: [{kind: track, who: shared, track: crew-coin, amount: -1, must_fit: true}, {kind: track, track: coin, must_fit: true}]}
    - {key: take-2, label: Take 2, steps: [{kind: track, who: shared, track: crew-coin, amount: -2, must_fit: true}, {kind: track, track: coin, amount: 2, must_fit: true}]}
    - {key: give-1, label: Pay in 1, steps: [{kind: track, track: coin, amount: -1, must_fit: true}, {kind: track, who: shared, track: crew-coin}]}
    - {key: give-2, label: Pay in 2, steps: [{kind: track, track: coin, amount: -2, must_fit: true}, {kind: track, who: shared, track: crew-coin, amount: 2}]}

# Turf, war and the law
- key: standing
  name: Standing
  use: gm
  group: The crew
  trigger: When the crew hurts a faction, or does it a good turn
  how_to: At −3 it is war. Make the move Turf and War as well.
  start:
  - {kind: progress-pick, progress: standing}
  - {kind: choose, options: shifts, text: "What did the crew do to it?"}
  lists:
    shifts:
    - {key: helped, label: They helped it, steps: [{kind: progress-mark, progress: standing}]}
    - {key: hurt, label: They hurt it, steps: [{kind: progress-mark, progress: standing, amount: -1}]}
    - {key: wounded, label: They hurt it badly, steps: [{kind: progress-mark, progress: standing, amount: -2}]}
- key: turf-and-war
  name: Turf and War
  use: gm
  group: The crew
  trigger: When the crew's place in the city changes
  how_to: Each piece of turf takes 1 off the rep that the crew needs. A war costs 1 hold while it lasts, adds 1 heat to each score, and leaves time for one free activity.
  start: [{kind: choose, options: turns}]
  lists:
    turns:
    - {key: seize, label: They seize turf, steps: [{kind: track, who: shared, track: turf, must_fit: true}, {kind: track, who: shared, track: rep, change: maximum, amount: -1}]}
    - {key: cede, label: They lose turf, steps: [{kind: track, who: shared, track: turf, amount: -1, must_fit: true}, {kind: track, who: shared, track: rep, change: maximum}]}
    - {key: slip, label: They lose hold, steps: [{kind: stop, move: lose-hold}]}
    - {key: war, label: War breaks out, steps: [{kind: track, who: shared, track: war, must_fit: true}, {kind: stop, move: lose-hold}]}
    - {key: peace, label: The war ends, steps: [{kind: track, who: shared, track: war, amount: -1, must_fit: true}, {kind: choose, options: regained, text: "What had the war cost them?"}]}
    regained:
    - {key: hold, label: Their strong hold, steps: [*strengthen]}
    - {key: tier, label: A Tier, steps: [{kind: track, who: shared, track: tier}]}
    - {key: nothing, label: Neither}
- key: lose-hold
  name: Losing Hold
  use: opened
  trigger: When the crew's grip slips
  start: [{kind: choose, options: falls, unasked: true}]
  lists:
    falls:
    - {key: hold, label: A strong hold turns weak, steps: [*weaken]}
    - {key: tier, label: A weak hold costs a Tier, steps: [{kind: track, who: shared, track: tier, amount: -1, must_fit: true}]}
    - {key: lair, label: "At Tier 0, the lair is next", steps: [{kind: note, text: There is no lower to fall. Someone comes for the lair.}]}
- key: wanted
  name: Wanted
  use: opened
  trigger: When the crew's heat is full
  start: [{kind: track, who: shared, track: wanted}]
- key: take-the-fall
  name: Take the Fall
  group: The crew
  trigger: When you, or someone in your place, goes to prison for the crew
  how_to: Nothing else lowers the wanted level. If it is you who serves the time, roll the crew's Tier.
  start:
  - {kind: choose, options: convict, text: "Who serves the time?"}
  - {kind: draw, table: sentences, row_by: track, track: wanted}
  - {kind: track, who: shared, track: wanted, amount: -1}
  - {kind: track, who: shared, track: heat, change: to, amount: 0}
  - {kind: stop, move: do-time, if_picked: me}
  lists:
    convict:
    - {key: me, label: I do}
    - {key: another, label: Someone else, blank: "Who?"}
- key: do-time
  name: Do Time
  use: opened
  trigger: When you serve a sentence
  start: [{kind: roll, rating: track, track: tier, flat: true}]
  outcomes:
  - key: critical
    top_faces: 2
    text: You come out a legend, with a claim inside the walls and +1 standing with a faction that you helped there.
    steps: [{kind: track, who: shared, track: rep, amount: 3}]
  - {key: success, text: You come out with a claim inside the walls and +1 standing with a faction that you helped there.}
  - {key: mixed, text: "The days go by, and you come out."}
  - {key: miss, text: It breaks something in you., usual_miss: false, steps: [{kind: stop, move: trauma}]}

tables:
- key: sentences
  title: Sentence by wanted level
  group: The law
  dice: 1d5-1
  rows: |
    0 Some weeks, or a beating: level 3 harm that can't be resisted
    1 Up to two months
    2 Half a year or so
    3 Up to two years
    4 Life, or the rope
