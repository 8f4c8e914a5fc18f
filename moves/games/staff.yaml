format: 1
key: staff
name: Staff
summary: Workers with a little magic try to get through a shift.
how_to: |
  Say what you do, pick the action that fits, and roll **2d6 + its rating**: 10+ is a success, 7–9 is
  mixed, and 6 or less is a miss. You have the last word on which action you roll. The DM may suggest
  another, or flag your roll as **ill-suited**. The dice then stand, but even a success may bring trouble:
  soothe a demon that needed scaring off, and it may never want to leave your side.

  After the dice land, a coworker can **Twist Fate** for you. Nothing takes effect until you keep them.

  To act against a coworker, name them on your action's form. They pick an action too, and the higher
  total wins; the actions' own outcomes don't apply. The margin says how bad it is for the loser.
credit: >-
  Follows a fan game whose authors we could not find. It descends from *Blades in the Dark* (John
  Harper), *Masks* (Brendan Conway) and *Dungeon World* (Sage LaTorra and Adam Koebel).
accent: teal
gm_word: DM
character_word: staff member
stat_word: Action ratings
miss_reminder: make a move
gm_moves:
- Upset a customer
- Let a spell run on
- Pile on another job
- Bring the boss round
- Break the equipment
- Set staff at odds
- Offer a shady shortcut
start_points: 7
start_most: 2
special_label: Special Condition
opposed: true
opposed_fallback: power-through-it
margins:
- {least: 1, label: slight}
- {least: 3, label: serious}
- {least: 6, label: severe}
ill_suited: "Ill-suited: it may do less, and even a success may bring trouble."

stats:
- {key: survey, label: Survey, hint: Read a situation, least: 0}
- {key: study, label: Study, hint: Examine with care, least: 0}
- {key: hunt, label: Hunt, hint: "Track, ambush, shoot", least: 0}
- {key: cook, label: Cook, hint: "Brew, build, fix", least: 0}
- {key: finesse, label: Finesse, hint: Speed and grace, least: 0}
- {key: sneak, label: Sneak, hint: Move unseen, least: 0}
- {key: skirmish, label: Skirmish, hint: Fight up close, least: 0}
- {key: brawn, label: Brawn, hint: "Lift, shove, break", least: 0}
- {key: attune, label: Attune, hint: Use magic, least: 0}
- {key: cater, label: Cater, hint: Mingle and console, least: 0}
- {key: boss, label: Boss, hint: Command, least: 0}
- {key: sway, label: Sway, hint: Convince, least: 0}

tracks:
- {key: stress, label: Stress, most: 9, pips: 9, when_full: burn-out, house: "Stress has a maximum, and reaching it opens Burn Out."}
- {key: xp, label: XP, pips: 5, house: XP buys a higher rating. A miss gives none.}
- {key: harm, label: Harm, holders: npcs, damage: raises}

conditions:
- {key: afraid, label: Afraid}
- {key: angry, label: Angry}
- {key: guilty, label: Guilty}
- {key: hopeless, label: Hopeless}
- {key: insecure, label: Insecure}

fields:
- {key: pronouns, label: Pronouns, at_a_glance: true}
- {key: tags, label: Tags, holders: npcs, at_a_glance: true, hint: "cunning, winged, hungry"}
- {key: damage, label: Damage die, kind: damage, holders: npcs, at_a_glance: true, hint: d6}
- {key: job, label: Job, hint: What you are paid to do}
- {key: knack, label: Magic, hint: The little that you have}
- {key: gear, label: Gear, kind: long}
- {key: notes, label: Notes, kind: long}

modifiers:
- {key: reckless, label: Reckless, amount: -1}
- {key: distracted, label: Distracted, amount: -1}
- {key: insight, label: Insight, opt_in: true}
- {key: meal, label: Meal, effect: token}

guides:
- key: which-action
  title: Which action?
  on_move_list: true
  text: You have the last word. These are the usual answers.
  table: |
    Looking | quick or broad: Survey | methodical: Study | following someone: Hunt
    Making and magic | making or mending a thing: Cook | magic with no product: Attune
    Delicate work | fine cutting, locks and formal duels: Finesse
    Fighting | a scrappy melee, which always costs: Skirmish | from afar: Hunt | raw strength and heavy objects: Brawn

house_rules:
- key: start
  title: Starting ratings
  text: How many points a new staff member spends, and the most that one rating takes, are our choice.
- key: conditions
  title: Conditions
  text: The list of Conditions is ours. They carry no penalty, but each makes it harder to Power Through It.
- key: opposed
  title: Opposed rolls
  text: >-
    A helper backs one side only. A tie has no winner and goes to the DM. A margin of 1–2 is slight,
    3–5 serious, and 6 or more severe. A defender who Powers Through It isn't compared: each roll is read
    on its own move, since otherwise having more Conditions would win.

moves:
- key: survey
  name: Survey
  group: Notice
  trigger: When you read a situation as it unfolds
  how_to: A quick or broad look. For a slow, close one, Study.
  start: [{kind: roll, stat: survey}]
  outcomes:
  - key: success
    text: Ask the DM two questions.
    steps:
    - {kind: write, text: Your two questions}
    - {kind: write, who: gm, text: Answer two questions}
  - key: mixed
    text: Ask one question, and get a murky answer.
    steps:
    - {kind: choose, options: price}
    - {kind: write, text: Your question}
    - {kind: write, who: gm, text: "Answer one question, murkily"}
  - {key: miss, text: You notice nothing of use.}
  lists:
    price:
    - &fret {key: stress, label: It wears on you, steps: [{kind: track, track: stress}]}
    - {key: reckless, label: You act before you think, steps: [{kind: modifier, modifier: reckless}]}

- key: study
  name: Study
  group: Notice
  trigger: When you examine one thing with care
  how_to: Tick Insight on a later roll that puts the knowledge to use.
  start: [{kind: roll, stat: study}]
  outcomes:
  - key: success
    text: You understand it well enough to use.
    steps:
    - {kind: modifier, modifier: insight}
    - {kind: write, who: gm, text: "What do they learn?"}
  - key: mixed
    text: You learn something, but it is murky.
    steps:
    - {kind: choose, options: price}
    - {kind: write, who: gm, text: "What do they half learn?"}
  - {key: miss, text: It tells you nothing.}
  lists:
    price:
    - *fret
    - {key: distracted, label: You can't stop thinking of it, steps: [{kind: modifier, modifier: distracted}]}

- key: hunt
  name: Hunt
  group: Notice
  trigger: When you track, ambush or shoot from afar
  how_to: Following someone is Hunt too, and so is winning a fight at a distance.
  start:
  - &foe {kind: pick_character, among: npcs, optional: true}
  - {kind: roll, stat: hunt}
  outcomes:
  - {key: success, text: You have them., steps: [{kind: choose, options: edge}]}
  - {key: mixed, text: "You are on them, but there is a snag.", steps: [{kind: choose, options: snag}]}
  - {key: miss, text: "The trail goes cold, or they find you first."}
  lists:
    edge:
    - {key: condition, label: You shake them, steps: [&foe-marks {kind: condition, who: target}]}
    - {key: weakness, label: You spot a weakness, price: an opening}
    snag:
    - {key: spotted, label: They see you}
    - &obstacle {key: obstacle, label: Something gets in the way}

- key: cook
  name: Cook
  group: Work
  trigger: When you combine, brew, build or fix
  how_to: Anything that makes or mends a thing. Magic that leaves no product is Attune.
  start: [{kind: roll, stat: cook}]
  outcomes:
  - {key: success, text: It turns out beautifully., steps: [{kind: choose, options: boon}]}
  - {key: mixed, text: It is coming along., steps: [{kind: choose, options: price}]}
  - {key: miss, text: "It spoils, or runs wild."}
  lists:
    boon:
    - key: hearty
      label: It is hearty
      steps: [{kind: modifier, who: table, modifier: meal}]
    - {key: charming, label: It charms whoever eats it}
    - {key: other, label: It has another boon, blank: Which boon}
    price:
    - &strain {key: strain, label: You strain yourself, steps: [{kind: track, track: stress, change: less-total, amount: 10}]}
    - key: problem
      label: A problem needs solving first
      price: the DM says what
      steps: [{kind: write, who: gm, text: "Which problem must be solved first?"}]

- key: finesse
  name: Finesse
  group: Work
  trigger: When you act with speed, grace or sleight
  how_to: Fine cutting, locks and formal duels belong here.
  start: [{kind: roll, stat: finesse}]
  outcomes:
  - &superb {key: success, text: You do it superbly.}
  - &done {key: mixed, text: "You do it, with a snag.", steps: [{kind: choose, options: snag}]}
  - &tangle {key: miss, text: Things get complicated.}
  lists:
    snag:
    - &tight-spot {key: tight-spot, label: You end up in a tight spot}
    - *obstacle

- key: sneak
  name: Sneak
  group: Work
  trigger: When you move quietly, or hide
  how_to: Roll when someone might notice you, and it would matter if they did.
  start: [{kind: roll, stat: sneak}]
  outcomes:
  - {key: success, text: "Not a sound, and you spot an opening."}
  - *done
  - {key: miss, text: You are out in the open.}
  lists:
    snag: [*tight-spot, *obstacle]

- key: skirmish
  name: Skirmish
  group: Force
  trigger: When you pin a foe in a close fight
  how_to: A scrappy melee always costs something, even when you win it.
  start:
  - *foe
  - {kind: roll, stat: skirmish}
  outcomes:
  - key: success
    text: You get the better of them.
    steps: [*foe-marks, {kind: choose, options: price, only: [cost, opening, tight-spot]}]
  - key: mixed
    text: You land one, and pay for it twice.
    steps: [*foe-marks, {kind: choose, options: price, least: 2, most: 2}]
  - *tangle
  lists:
    price:
    - &cost {key: cost, label: It costs you, price: Stress or a Condition, steps: [{kind: choose, options: cost, text: "What does it cost?"}]}
    - {key: opening, label: You give the foe an opening}
    - *tight-spot
    - *obstacle
    cost: &costs
    - {key: stress, label: It is stressful, steps: [{kind: track, track: stress, amount: 2}]}
    - {key: condition, label: It gets to you, steps: [{kind: condition}]}

- key: brawn
  name: Brawn
  group: Force
  trigger: When you lift, shove or break
  how_to: Raw strength and heavy objects can win a fight too.
  start: [{kind: roll, stat: brawn}]
  outcomes: [*superb, *done, *tangle]
  lists:
    snag: [*cost, *tight-spot, *obstacle]
    cost: *costs

- key: attune
  name: Attune
  group: Force
  trigger: When you use your magic
  how_to: If the magic makes or mends a thing, Cook instead.
  start: [{kind: roll, stat: attune}]
  outcomes:
  - {key: success, text: The magic works.}
  - {key: mixed, text: "It works, at a price.", steps: [{kind: choose, options: price}]}
  - {key: miss, text: The magic lashes back.}
  lists:
    price:
    - *strain
    - key: side-effect
      label: It has a side effect
      price: the DM says what
      steps: [{kind: write, who: gm, text: "What is the side effect?"}]

- key: cater
  name: Cater
  group: People
  trigger: When you mingle, or console someone
  how_to: Socialize with friends or customers, or comfort one person. In a Comfort, you each pick for yourself.
  start:
  - {kind: choose, options: mode}
  - {kind: roll, stat: cater}
  outcomes:
  - key: success
    text: They warm to you, and open up.
    steps:
    - {kind: choose, if_picked: socialize, options: reward}
    - &own-comfort {kind: choose, if_picked: comfort, options: comfort, together: true, text: "What does it do for you?"}
    - {kind: choose, if_picked: comfort, who: target, options: comfort, least: 2, most: 2, text: "What does it do for you?"}
  - key: mixed
    text: It goes well enough.
    steps:
    - {kind: choose, if_picked: socialize, options: snag}
    - *own-comfort
    - {kind: choose, if_picked: comfort, who: target, options: comfort, text: "What does it do for you?"}
  - *tangle
  lists:
    mode:
    - {key: socialize, label: Socialize, price: with friends or customers}
    - {key: comfort, label: Comfort, price: one person, steps: [{kind: pick_character, text: "Whom do you comfort?"}]}
    reward:
    - {key: joy, label: It lifts your spirits, steps: [{kind: track, track: stress, amount: -1}]}
    - {key: advice, label: You get good advice, steps: [&learn {kind: track, track: xp}]}
    - key: truth
      label: They let something slip
      price: key information
      steps: [{kind: write, who: gm, text: "What do they let slip?"}]
    snag:
    - {key: too-friendly, label: They get too friendly}
    - {key: cautious, label: They are cautious, price: they want a favour first}
    comfort:
    - {key: clear-condition, label: A feeling passes, steps: [{kind: condition, action: clear}]}
    - {key: clear-stress, label: You breathe again, steps: [{kind: track, track: stress, amount: -2}]}
    - {key: experience, label: You learn something, steps: [*learn]}

- key: boss
  name: Boss
  group: People
  trigger: When you command or intimidate
  how_to: Even a success can be refused, but refusing you takes its toll.
  start:
  - *foe
  - {kind: roll, stat: boss}
  outcomes:
  - &reckoning {key: success, text: "They go along, or pay for refusing.", steps: [{kind: choose, who: gm, options: reply, text: "What do they do?"}]}
  - {key: mixed, text: They start to obey., steps: [{kind: choose, options: price}]}
  - &refused {key: miss, text: They refuse.}
  lists:
    reply: &reply
    - {key: complies, label: They comply}
    - key: refuses
      label: They refuse
      price: they mark a Condition, and leave an opening
      steps: [{kind: note, text: That leaves an opening.}, *foe-marks]
    price:
    - *cost
    - &briefly {key: briefly, label: It won't last}
    - {key: upset, label: They take it the wrong way, price: angry or scared}
    cost: *costs

- key: sway
  name: Sway
  group: People
  trigger: When you talk someone round
  how_to: Charm, reason or a good story. Orders and threats are Boss.
  start:
  - *foe
  - {kind: roll, stat: sway}
  outcomes:
  - *reckoning
  - {key: mixed, text: They listen., steps: [{kind: choose, options: price}]}
  - *refused
  lists:
    reply: *reply
    price: [*cost, *briefly, {key: favour, label: They want something back}]
    cost: *costs

- key: power-through-it
  name: Power Through It
  group: Coping
  trigger: When you act under pressure
  how_to: >-
    Also called Act Under Pressure. Roll 2d6 + your marked Conditions, Special ones included.
    **Low is good.** The DM makes no move on a miss.
  house: One-roll bonuses and penalties are neither applied nor spent.
  start: [{kind: roll, rating: conditions, flat: true}]
  outcomes:
  - {key: success, high: 6, text: You hold together., steps: [*learn]}
  - {key: mixed, low: 7, high: 9, text: "You get through, and something gives.", steps: [{kind: choose, options: toll}]}
  - {key: miss, low: 10, usual_miss: false, text: It is too much., steps: [{kind: choose, options: collapse}]}
  lists:
    toll:
    - {key: suffer, label: You suffer in silence, price: Conditions or Stress, steps: [{kind: choose, options: suffering, text: "How do you suffer?"}]}
    - {key: special, label: It leaves a mark, price: the DM names a Special Condition, steps: [{kind: special}]}
    - {key: lose-control, label: You lose control, price: your magic goes plainly and badly wrong}
    - key: lash-out
      label: You lash out at a coworker
      steps:
      - {kind: pick_character, among: pcs, text: "At whom?"}
      - {kind: track, who: target, track: stress, amount: 2}
    suffering:
    - {key: conditions, label: It gets to you, steps: [{kind: condition, amount: 2}]}
    - {key: stress, label: It grinds you down, steps: [{kind: track, track: stress, amount: 4}]}
    collapse:
    - {key: burn-out, label: You burn out, price: the DM decides how it ends, steps: [{kind: stop, move: burn-out}]}
    - {key: two-costs, label: You pay twice over, price: pick 2 costs, steps: [{kind: choose, options: toll, least: 2, most: 2}]}

- key: eat-a-meal
  name: Eat a Meal
  group: Coping
  trigger: When you sit down to something hearty
  how_to: A good Cook roll leaves the table a Meal.
  start:
  - {kind: spend, who: table, modifier: meal}
  - {kind: track, track: stress, amount: -3}

- key: advance
  name: Get Better at It
  use: offered
  trigger: When you have 5 XP to spend
  how_to: It can wait. You keep any XP beyond the 5, and nothing else resets.
  house: 5 XP buys +1 to one rating.
  needs_track: xp
  needs_at_least: 5
  start:
  - {kind: track, track: xp, amount: -5, must_fit: true}
  - {kind: stat}

- key: twist-fate
  name: Twist Fate
  use: help
  trigger: When you nudge a coworker's luck
  how_to: >-
    Roll one die, which they may swap for either of theirs, or for neither, with no refund. You can twist
    a roll once. It takes three twists at most, each dearer than the last.
  house: The DM approves each offer, unless the table switches that off. A helper can't go past the Stress maximum.
  most_helpers: 3
  start:
  - {kind: approve}
  - {kind: track, track: stress, change: place, must_fit: true}
  - {kind: swap_die}

- key: burn-out
  name: Burn Out
  use: opened
  trigger: When you have nothing left
  how_to: It opens when Stress reaches its maximum, when more won't fit, or when you pick it as you fail to Power Through It.
  house: The whole move is ours.
  start: [{kind: choose, who: gm, options: end, text: "Are they out?"}]
  lists:
    end:
    - key: out
      label: They are out
      price: they leave the scene
      steps: [{kind: track, track: stress, change: to, amount: 0}]
    - {key: hold-on, label: They hold on, price: nothing changes}

- key: first-day
  name: First Day
  use: creation
  house: These questions are ours.
  start:
  - kind: write
    text: "What are you paid to do?"
    field: job
    starters: [Washes the pots, Tends the bar, Bakes before dawn, Counts the takings, Runs the deliveries]
  - kind: write
    text: "What little magic do you have?"
    field: knack
    starters: [Cutlery comes when called, Can taste a lie, Keeps anything warm, Is briefly in two places, Talks to the mice]
  - kind: write
    text: "What do you bring to every shift?"
    field: gear
    starters: [A knife that nobody else may touch, Very good shoes, A notebook of grudges, A sourdough starter with opinions]

sample_table: Friday Rush
samples:
- name: Chef
  stats: {cook: 2, boss: 2, attune: 1, finesse: 1, study: 1}
  fields: {job: Runs the kitchen, knack: Flames do as they are told}
- name: Waiter
  stats: {finesse: 2, sneak: 2, survey: 1, sway: 1, cater: 1}
  fields: {job: Works the floor, knack: Never spills a drop}
- name: Porter
  stats: {brawn: 2, skirmish: 2, hunt: 1, survey: 1, cook: 1}
  fields: {job: Carries things in and people out, knack: Can be very heavy}
- name: Host
  stats: {cater: 2, sway: 2, survey: 1, attune: 1, study: 1}
  fields: {job: Keeps the door and the book, knack: Knows every guest's true name}
