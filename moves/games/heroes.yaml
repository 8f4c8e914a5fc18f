format: 1
key: heroes
name: Heroes
summary: People with Powers stand between the city and trouble.
how_to: |
  Roll **as many d6 as your attribute**, plus one for each Move Bonus, and read the highest: 6 is a
  success, 4–5 is mixed, and 1–3 is a miss.

  Any move can be **POWERED**: make it with one of your Powers, and it rolls that Power's Key Attribute
  instead, even if that is lower. Some moves do more when POWERED.

  After the dice land, another Hero can **Team Up** with you, or against you. Nothing takes effect
  until you keep them.
credit: >-
  Follows a fan game whose authors we could not find. It descends from *Blades in the Dark* (John
  Harper), *Masks* (Brendan Conway) and *Dungeon World* (Sage LaTorra and Adam Koebel).
accent: blue
gm_word: Narrator
character_word: Hero
stat_word: Attributes
dice: Nd6
success_from: 6
mixed_from: 4
miss_reminder: make a move
gm_moves:
- Endanger a bystander
- Wreck a landmark
- Let the villain gain
- Ask whom they save
- Let a Power overshoot
- Sour the public
- Bring home into it
start_numbers: [3, 2, 2, 2, 1, 1, 1]
variant_label: POWERED
variant_field: powers

stats:
- {key: prowess, label: Prowess, hint: Force, least: 0, most: 4}
- {key: agility, label: Agility, hint: Speed and aim, least: 0, most: 4}
- {key: stamina, label: Stamina, hint: Enduring, least: 0, most: 4}
- {key: intelligence, label: Intelligence, hint: Quick wits, least: 0, most: 4}
- {key: willpower, label: Willpower, hint: Resolve, least: 0, most: 4}
- {key: charisma, label: Charisma, hint: Grace and leverage, least: 0, most: 4}
- {key: perception, label: Perception, hint: Noticing, least: 0, most: 4}

tracks:
- {key: harm, label: Harm, holders: everyone, damage: raises, house: "Harm is a plain count. The Narrator says when it is too much."}

conditions:
- {key: impeded, label: Impeded}

fields:
- {key: pronouns, label: Pronouns, at_a_glance: true}
- {key: tags, label: Tags, holders: npcs, at_a_glance: true, hint: "cunning, winged, hungry"}
- {key: damage, label: Damage die, kind: damage, holders: npcs, at_a_glance: true, hint: d6}
- {key: powers, label: Powers, kind: entries, hint: "Name one, such as Flight.", stat_label: Key Attribute}
- {key: identity, label: Everyday identity}
- {key: gear, label: Gear, kind: long}
- {key: notes, label: Notes, kind: long}

modifiers:
- {key: answers, label: Act on the answers, opt_in: true, house: "Observing gives one Move Bonus, used once."}

house_rules:
- key: dice
  title: The dice
  text: >-
    The pool and its ranges are our reading. Add everything up first. At zero dice or fewer, roll two
    and read the lowest, which is never a double 6. A pool holds ten dice at most.
- key: start
  title: Starting attributes
  text: The numbers that a new Hero spreads over their attributes are our choice.
- key: impeded
  title: Impeded
  text: It is a Condition with no penalty of its own. It lasts as long as the story says.

moves:
- key: aggression
  name: Aggression
  trigger: When you attack with brute force
  how_to: For a careful strike, or one from a distance, use Precision.
  start:
  - &enemy {kind: pick_character, among: npcs, optional: true, text: Enemy}
  - {kind: roll, stat: prowess}
  outcomes:
  - key: success
    text: Your blow lands.
    steps: [&strike {kind: choose, options: strike, most: 2, text: "What does it do to them?"}]
  - key: mixed
    text: It lands, and there is fallout.
    steps: [*strike, &fallout {kind: choose, who: gm, options: fallout, text: "What is the fallout?"}]
  - {key: miss, text: The fight turns against you.}
  lists:
    strike: &strikes
    - {key: harm, label: Harm them, steps: [&harm-them {kind: track, who: target, track: harm}]}
    - {key: impede, label: Impede them, steps: [{kind: condition, who: target, condition: impeded}]}
    fallout:
    - key: hits-back
      label: The enemy hits back
      price: harm, impede, or both
      steps: [{kind: choose, who: gm, options: riposte, most: 2, text: "What does it do to the Hero?"}]
    - {key: breaks, label: Something inconvenient breaks, blank: What}
    riposte:
    - {key: harm, label: It harms the Hero, steps: [&harm-you {kind: track, track: harm}]}
    - {key: impede, label: It impedes the Hero, steps: [{kind: condition, condition: impeded}]}

- key: precision
  name: Precision
  trigger: When you strike exactly, or from a distance
  how_to: Here it is you who picks what a mixed result costs.
  start:
  - *enemy
  - {kind: roll, stat: agility}
  outcomes:
  - {key: success, text: You hit a weak point., steps: [*harm-them]}
  - {key: mixed, text: "You hit, at a price.", steps: [*harm-them, {kind: choose, options: price}]}
  - {key: miss, text: "You miss, and they make you regret it."}
  lists:
    price:
    - &hits-back {key: hits-back, label: The enemy hits back, steps: [*harm-you]}
    - &exposed {key: exposed, label: It took a step into danger}
    - {key: cover, label: They guard against the like, price: it won't be so easy again}

- key: fake-out
  name: Fake Out
  trigger: When you turn the surroundings on an enemy
  how_to: Lure them under the crane, or taunt them off the ledge. How you do it sets the attribute.
  variant_note: Your Power does the work, so no approach is asked.
  start:
  - *enemy
  - {kind: choose, when: plain, options: approach, text: "How do you draw them in?"}
  - {kind: roll, rating: picked}
  outcomes:
  - {key: success, text: They fall for it., steps: [*strike]}
  - {key: mixed, text: "They fall for it, and there is fallout.", steps: [*strike, *fallout]}
  - {key: miss, text: They see it coming.}
  lists:
    approach:
    - {key: trickery, label: Trickery, stat: intelligence}
    - {key: goading, label: Goading, stat: charisma}
    - {key: speed, label: Speed, stat: agility}
    strike: *strikes
    fallout:
    - *hits-back
    - *exposed
    - {key: wise, label: They get wise to it, price: the trick is spent for this scene}

- key: defy-danger
  name: Defy Danger
  trigger: When you act in spite of a threat
  how_to: Your approach sets the attribute.
  variant_note: Your Power does the work, so no approach is asked.
  start:
  - {kind: choose, when: plain, options: approach, text: "How do you get through?"}
  - {kind: roll, rating: picked}
  outcomes:
  - {key: success, text: "You do it, and the threat passes."}
  - {key: mixed, text: "You do it, but not cleanly.", steps: [*fallout]}
  - {key: miss, text: The threat comes true.}
  lists:
    approach:
    - {key: prowess, label: Force, stat: prowess}
    - {key: agility, label: Dodging or speed, stat: agility}
    - {key: stamina, label: Enduring, stat: stamina}
    - {key: intelligence, label: Quick wits, stat: intelligence}
    - {key: willpower, label: Resolve, stat: willpower}
    - {key: charisma, label: Grace, stat: charisma}
    - {key: perception, label: Spotting it, stat: perception}
    fallout:
    - {key: sacrifice, label: Something must be given up, blank: What}
    - {key: risk, label: A new or lasting risk, blank: Which}
    - {key: lesser, label: A smaller calamity, blank: Which}

- key: observe
  name: Observe
  trigger: When you take time to study a scene or a person
  how_to: Tick the bonus on a later roll that acts on the answers.
  variant_note: It takes no time, and you can ask about the distant past and future.
  house: >-
    The source reads this move alone on 10+ and 7–9, which a pool can't roll, so we read it like the
    rest. For 2d6 + Perception instead, set this move's dice to 2d6 in the admin site.
  start: [{kind: roll, stat: perception}]
  outcomes:
  - key: success
    text: You take it all in.
    steps: [{kind: choose, options: questions, most: 3, text: "What do you ask?"}]
  - key: mixed
    text: One thing stands out.
    steps: [{kind: choose, options: questions, text: "What do you ask?"}]
  - {key: miss, text: You overlook what matters.}
  hit:
  - {kind: modifier, modifier: answers}
  - {kind: write, who: gm, text: Answer their questions}
  lists:
    questions:
    - {key: recent, label: "What went on here just now?"}
    - {key: imminent, label: "What is coming?"}
    - {key: lookout, label: "What do I need to watch for?"}
    - {key: useful, label: "What could I use, or profit by?"}
    - {key: control, label: "Who calls the shots?"}
    - {key: disguise, label: "What is passing for something else?"}
    - {key: direction, label: "Which way did they go?"}
    - {key: distant-past, label: "What went on here long ago?", when: variant}
    - {key: distant-future, label: "What will come of this, far ahead?", when: variant}

- key: manipulate
  name: Manipulate
  trigger: When you move an NPC with a promise or a threat
  how_to: State your leverage first. With none, there is no roll.
  variant_note: You need no leverage, they obey only briefly, and two 6s are a critical.
  start:
  - {kind: write, when: plain, text: "What is your leverage?"}
  - {kind: pick_character, among: npcs, optional: true}
  - {kind: roll, stat: charisma}
  outcomes:
  - {key: critical, when: variant, top_faces: 2, text: "They obey for a moment, and think it was their own idea."}
  - {key: success, text: They do it on trust., variant_text: They obey for a moment.}
  - key: mixed
    text: They do it, once you give them something solid.
    variant_text: They obey for a moment, and there is fallout.
    steps: [{kind: choose, when: variant, who: gm, options: fallout, text: "What is the fallout?"}]
  - {key: miss, text: They won't be moved.}
  lists:
    fallout:
    - {key: obvious, label: Everyone can tell who did it}
    - {key: distracted, label: The Hero is left open}

- key: knowledge-is-power
  name: Knowledge is Power
  trigger: When you recall something
  how_to: Say how you come to know it.
  variant_note: Both Move Bonuses are yours without asking.
  start:
  - {kind: write, text: "How do you know?"}
  - {kind: choose, when: plain, options: grounds, least: 0, most: 2, text: "What helps?"}
  - {kind: bonus, when: variant, text: reference}
  - {kind: bonus, when: variant, text: experience}
  - {kind: roll, stat: intelligence}
  outcomes:
  - key: success
    text: You recall a fact that you can use.
    steps: [{kind: write, who: gm, text: Give a useful fact}]
  - key: mixed
    text: You recall a curious fact. Its use is up to you.
    steps: [{kind: write, who: gm, text: Give a curious fact}]
  - {key: miss, text: Your memory lets you down.}
  lists:
    grounds:
    - {key: reference, label: A reference is at hand, steps: [{kind: bonus, text: reference}]}
    - {key: experience, label: You have related experience, steps: [{kind: bonus, text: experience}]}

- key: team-up
  name: Team Up
  use: help
  trigger: When you step into another Hero's move
  how_to: >-
    Their whole pool is rolled again, and **the new dice stand even if they are worse**. You may share
    in the fallout, wholly or in part.
  variant_note: You can roll just one die again instead.
  house: It is free, once for each Hero on each roll. The Narrator approves it, unless the table switches that off.
  shares_fallout: true
  start:
  - {kind: choose, options: intent}
  - {kind: approve}
  - {kind: reroll, when: plain}
  - {kind: choose, when: variant, options: reach, text: "Which dice do you roll again?"}
  lists:
    intent:
    - {key: assist, label: Assist}
    - {key: disrupt, label: Disrupt}
    reach:
    - {key: all-dice, label: All the dice, steps: [{kind: reroll}]}
    - {key: one-die, label: One die, steps: [{kind: reroll, one_die: true}]}

- key: origin-story
  name: Origin Story
  use: creation
  house: These questions, and starting with one or two Powers, are ours.
  start:
  - kind: entry
    field: powers
    text: Name your Power
    starters: [Flight, Living Lightning, Giant's Strength, Shrinking, Stopping Time]
  - {kind: choose, options: more, text: "Is that your only Power?"}
  - kind: write
    text: "Who are you the rest of the time?"
    field: identity
    starters: [A night bus driver, A supply teacher, The mayor's least favourite reporter, A student who is always late]
  lists:
    more:
    - {key: one, label: One is plenty}
    - key: two
      label: There is another
      steps:
      - kind: entry
        field: powers
        text: Name your other Power
        starters: [Force Fields, Talking to Machines, Walking Through Walls, Healing Touch]

sample_table: Harbour City
samples:
- name: Brick
  stats: {prowess: 3, agility: 1, stamina: 2, intelligence: 1, willpower: 2, charisma: 2, perception: 1}
  entries: {powers: [{name: Stone Skin, stat: stamina}]}
- name: Arrow
  stats: {prowess: 1, agility: 3, stamina: 2, intelligence: 2, willpower: 1, charisma: 1, perception: 2}
  entries: {powers: [{name: Hawk Sight, stat: perception}]}
- name: Spark
  stats: {prowess: 2, agility: 2, stamina: 1, intelligence: 1, willpower: 3, charisma: 2, perception: 1}
  entries: {powers: [{name: Flame, stat: willpower}]}
- name: Seer
  stats: {prowess: 1, agility: 1, stamina: 1, intelligence: 2, willpower: 2, charisma: 2, perception: 3}
  entries: {powers: [{name: Visions, stat: perception}, {name: Whisper, stat: willpower}]}
