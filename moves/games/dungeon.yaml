# The basic rules. The classes, gear and campaign are in the folder of the same name.
format: 1
key: dungeon
name: Dungeon
summary: Adventurers with flaws and feelings go where they shouldn't.
how_to: |
  Say what your character does. When that sets off a move, roll **2d6 + a stat**: 10+ is a success,
  7–9 is mixed, and 6 or less is a miss. Every miss marks 1 XP, and the GM makes a move.

  With **adv**, roll three dice and keep the best two; with **dis**, keep the worst two. Their
  sources cancel one for one, and what is left is worth one extra die at most.

  A **Condition** gives dis on one stat, whether it is marked or locked. Ordinary clearing skips a
  locked one. Fill the last clear Condition and you Reach Your Limit.

  A new PC picks a **class**, which gives their best stats, HP, damage die and first moves. One with
  no class places +2, +1, +1, 0 and −1, and has a maximum of 6 to 12 HP.
credit: Follows the mechanics of the *Dungeon World 2* beta by Helena Real and Spencer Moore.
accent: amber
gm_word: GM
character_word: PC
miss_track: xp
miss_reminder: make a move
gm_moves:
- Show danger coming
- Charge a cost
- Put a choice to them
- Part the company
- Wake something
- Spring a trap
- Press on a flaw
start_numbers: [2, 1, 1, 0, -1]
level_track: level
conditions_full: reach-your-limit
bond_most: 3

stats:
- {key: str, label: STR, hint: Force and endurance, least: -1}
- {key: dex, label: DEX, hint: Speed and aim, least: -1}
- {key: int, label: INT, hint: Analysis and noticing, least: -1}
- {key: wis, label: WIS, hint: Empathy and resolve, least: -1}
- {key: cha, label: CHA, hint: Charm and trickery, least: -1}

tracks:
- {key: hp, label: HP, start: 8, most: 8, own_most: true, damage: lowers, when_restored: back-from-the-brink}
- {key: xp, label: XP, pips: 5}
- {key: level, label: Level, start: 1, at_a_glance: false}
- {key: harm, label: Harm, holders: npcs, damage: raises}

conditions:
- {key: angry, label: Angry, dis_on: int, hint: "Outburst: break something, or a friendship"}
- {key: distracted, label: Distracted, dis_on: wis, hint: "Outburst: chase the wrong thing"}
- {key: exhausted, label: Exhausted, dis_on: str, hint: "Outburst: give up on what matters"}
- {key: frightened, label: Frightened, dis_on: dex, hint: "Outburst: bolt, and leave someone exposed"}
- {key: insecure, label: Insecure, dis_on: cha, hint: "Outburst: do something rash to prove yourself"}

fields:
- {key: pronouns, label: Pronouns, at_a_glance: true}
- {key: tags, label: Tags, holders: npcs, at_a_glance: true, hint: "cunning, winged, hungry"}
- key: magic
  label: Magic sources
  kind: entries
  hint: From a class, a path or an item. You need one to Cast a Spell.
  stat_label: Casting Stat
  cost_label: Its own cost on a 7–9
  presets:
  - &arcane {name: Arcane, stat: int, cost: A school of magic is lost}
  - &divine {name: Divine, stat: wis, cost: Standing with your deity drops by 1}
  - {name: Oath, stat: str, cost: No more spells}
  - {name: Song, stat: int, cost: A school of magic is lost}
  - {name: Nature, stat: wis, cost: You owe the wild a favour}
- {key: damage, label: Damage die, kind: damage, holders: everyone, start: d6, hint: "d8, or 1d10 piercing"}
- {key: armour, label: Armour, kind: armour, holders: everyone, start: "0"}
- {key: ancestry, label: Ancestry, hint: One of your Origins}
- {key: community, label: Community, hint: One of your Origins}
- {key: background, label: Background, hint: One of your Origins}
- {key: struggle, label: Struggle, kind: choice, choices: [current, resolved], hint: never had one, section: Struggle}
- {key: advancements, label: Advancements, kind: long}
- {key: gear, label: Other gear, kind: long, hint: Odds and ends. What has weight or uses goes under Equipment}
- {key: notes, label: Notes, kind: long}

modifiers:
- {key: lead, label: Act on the lead, effect: adv, opt_in: true}
- {key: suspicion, label: Suspicion, effect: dis, once: false, stacks: false, moves: [sneak-past]}
- {key: aid, label: Aid, effect: adv}
- {key: dying, label: Dying, effect: note, stacks: false, while_needs: face-death}

guides:
- key: mag
  title: Mag guide
  text: It guides, and the GM decides, weighing severity, target, range, duration and area.
  table: |
    Mag | 0 minor | 1 standard | 2 major | 3 high | 4+ mythical
    Who can | beginners | ordinary casters | masters, reliably | masters only | legends, or a ritual
    Without magic | doable | slow, or a team job | an extreme effort | next to impossible | unheard of
    5e spell levels | 0–1 | 2–3 | 4–5 | 6–7 | 8–9
    Damage | 1d4 | 1d8 piercing | 1d12 piercing | 1d12+1d6 piercing | 1d12+1d10 piercing, or death
    Healing | 1d4 | 1d8 | 1d12 | 1d12+1d6 | raising the dead
    Messages to | the same room | the same country | spirits | other realms | any time or place
    Summoning | sprite | imp | elemental | demon | behemoth
    Reading a mind | mood | passing thoughts | hidden wishes
    Bending a mind | charm the weary | charm most folk | charm the wary | command the weakened | command the wary or alien
    Sleep | a doze | sound sleep | until tomorrow | a year | for ever
    Flight | a soft fall | a short hover | minutes | hours | for ever
    Invisibility | seconds | minutes | an hour | the day
    Making | mending | from materials | from nothing | a creature into a like one | a magic item
    Moving | | | | a boulder; a few km; a door between worlds | the party, anywhere

moves:
- key: cast-a-spell
  name: Cast a Spell
  trigger: When you work magic
  how_to: |
    Describe the effect, and the GM gives it a **mag** from 0 up. Below your Casting Stat, you roll.
    Equal to it, you roll with dis. Above it, the spell is beyond you. No bonus moves that limit.
  needs_field: magic
  start:
  - {kind: write, text: "What does the spell do?"}
  - {kind: pick_character, optional: true, self_too: true, text: "Aimed at"}
  - {kind: judge, text: mag, rating: entry, guide: mag, propose: true, beyond: too great}
  - {kind: roll, rating: entry}
  equal:
  - {kind: bonus, effect: dis, text: mag at your limit}
  above:
  - {kind: choose, options: beyond, text: The spell is beyond you}
  - {kind: stop}
  hit:
  - {kind: choose, options: effect, optional: true, text: "Does the spell hurt or heal?"}
  outcomes:
  - {key: success, text: "It works as you meant it to."}
  - key: mixed
    text: It works, at a price.
    steps: [{kind: choose, options: price}]
  - {key: miss, text: The spell turns on you.}
  lists:
    beyond:
    - key: lesser
      label: Try something smaller
      price: restate the spell
      steps: [{kind: offer, move: cast-a-spell, text: Restate the spell}]
    - key: ritual
      label: Work it as a ritual
      steps: [{kind: stop, move: perform-a-ritual}]
    price:
    - key: source
      label: Your source takes its due
      steps: [{kind: entry_cost, until: camp}]
    - key: tiring
      label: It tires you
      steps: [{kind: condition}]
    - key: twist
      label: It twists
      price: the GM says how
      blank: Suggest a twist
      steps: [{kind: choose, who: gm, options: twist, text: The spell twists, words: The twist}]
    twist:
    - {key: and, label: …and, price: it does more than meant}
    - {key: but, label: …but, price: it falls short somehow}
    effect:
    - key: damage
      label: Roll damage
      steps: [{kind: damage, guide: mag, row: Damage}]
    - key: healing
      label: Roll healing
      steps: [{kind: damage, guide: mag, row: Healing, heals: true}]

- key: defy-danger
  name: Defy Danger
  trigger: When you face a risk head on
  how_to: |
    Use it when there is a real risk and no other move fits; quiet activity is simply narrated. It
    may have to come first, to get you in position for another move. If you insist on something that
    can't work, the GM can give you the consequences with no roll.
  start:
  - {kind: write, text: "How do you do it?"}
  - {kind: choose, who: gm, options: approach, text: "Which stat fits?", propose: true}
  - {kind: roll, rating: picked}
  outcomes:
  - {key: success, text: You come through cleanly.}
  - key: mixed
    text: You come through, but not for free.
    steps: [{kind: choose, options: price}]
  - {key: miss, text: The danger has its way.}
  lists:
    approach:
    - {key: str, label: Force or endurance, stat: str}
    - {key: dex, label: Speed or aim, stat: dex}
    - {key: int, label: Analysis or noticing, stat: int}
    - {key: wis, label: Empathy or resolve, stat: wis}
    - {key: cha, label: Charm or trickery, stat: cha}
    - {key: no-way, label: That can't work, price: "no roll, no XP", steps: [{kind: stop}]}
    price:
    - key: drained
      label: It takes a lot out of you
      steps: [{kind: condition}]
    - key: attention
      label: Things escalate
      price: the GM then says how
      steps: [{kind: write, who: gm, text: "How do things escalate?"}]
    - key: sacrifice
      label: You give something up
      price: the GM weighs it
      blank: What you give up
      steps: [{kind: choose, who: gm, options: sacrifice, text: "Is the sacrifice enough?"}]
    sacrifice:
    - {key: enough, label: That is enough}
    - key: more
      label: It will take more
      steps: [{kind: write, who: gm, text: "What more does it take?"}]

- key: pull-strings
  name: Pull Strings
  trigger: When you bend an NPC your way
  how_to: |
    Nobody can be turned against their own drives. Honest argument is safest, but they have to care.
    Lies and threats move more people, and go worse when they fail. The GM may set the hints aside
    for any complication that the story has earned.
  start:
  - {kind: write, text: "What do you want of them?"}
  - {kind: pick_character, among: npcs, optional: true}
  - {kind: choose, options: approach, text: "How do you go about it?"}
  - {kind: roll, stat: cha}
  outcomes:
  - {key: success, text: They do their best for you.}
  - key: mixed
    text: They try, and it gets complicated.
    steps:
    - kind: write
      who: gm
      if_picked: deceive
      text: Add a complication
      starters: [They check your story., They dig up something about you.]
    - kind: write
      who: gm
      if_picked: persuade
      text: Add a complication
      starters: [They want a promise or payment., They do only part of it.]
    - kind: write
      who: gm
      if_picked: threaten
      text: Add a complication
      starters: [They raise the stakes right now., They will run or sell you out later.]
  - {key: miss, text: They make matters worse.}
  lists:
    approach:
    - {key: deceive, label: Deceive}
    - {key: persuade, label: Persuade}
    - {key: threaten, label: Threaten}

- key: sneak-past
  name: Sneak Past
  trigger: When you act without being noticed
  how_to: |
    It covers ambushes, locks, pockets and crowds, but only while nobody has noticed you. Once you
    are seen, you have to hide first.
  start:
  - {kind: roll, stat: dex}
  outcomes:
  - {key: success, text: Nobody saw a thing.}
  - key: mixed
    text: You manage it, with a catch.
    steps: [{kind: choose, who: gm, options: catch, text: "What is the catch?"}]
  - {key: miss, text: "You are seen, or they were waiting."}
  lists:
    catch:
    - key: suspicious
      label: Someone grows suspicious
      steps: [{kind: modifier, modifier: suspicion}]
    - key: close-call
      label: It is a close call
      steps: [{kind: condition}]
    - {key: hurry, label: The chance is about to close, price: act now or lose it}

- key: spout-lore
  name: Spout Lore
  trigger: When you dig through your memory
  how_to: |
    Ask the GM one question. No stat is rolled, so no Condition gets in the way. You get an answer
    whatever the dice say.
  start:
  - kind: write
    text: Your question
    starters: [Where is…, What caused…, What is the best way to…, What have I heard of…, How do we get into…]
  - {kind: choose, options: grounds, least: 0, most: 3, text: "What helps you remember?"}
  - {kind: roll}
  outcomes:
  - key: success
    text: A generous answer, and a lead to act on.
    steps:
    - {kind: modifier, who: table, modifier: lead}
    - &answer {kind: write, who: gm, text: Answer generously}
  - {key: mixed, text: A generous answer., steps: [*answer]}
  - key: miss
    text: The answer is dangerous, or bad news.
    steps: [{kind: write, who: gm, text: Answer with danger or bad news}]
  lists:
    grounds:
    - key: record
      label: A book or the like is at hand
      steps: [{kind: bonus, text: a record}]
    - key: origins
      label: It touches your Origins
      steps: [{kind: bonus, text: Origins}]
    - key: struggle
      label: It touches your Struggle
      needs_field: struggle
      steps: [{kind: bonus, text: Struggle}]

- key: unearth-secrets
  name: Unearth Secrets
  trigger: When you search a place or a situation
  how_to: |
    It takes hands-on work, such as feeling along a wall or questioning witnesses. Whatever is in
    plain sight, the GM just tells you. If you get to roll, you find something.
  start:
  - {kind: write, text: "How do you search?"}
  - {kind: choose, who: gm, options: hidden, text: "Is anything hidden here?"}
  - {kind: roll, stat: int}
  outcomes:
  - key: success
    text: A clear find, and one that matters.
    steps: [&find {kind: write, who: gm, text: "What do they find?"}]
  - key: mixed
    text: You find something, with strings attached.
    steps: [{kind: choose, options: price}]
  - key: miss
    text: What you find is dangerous.
    steps: [{kind: write, who: gm, text: "What dangerous thing do they find?"}]
  lists:
    hidden:
    - {key: secrets, label: There are secrets}
    - {key: nothing, label: Nothing to find, price: "no roll, no XP", steps: [{kind: stop}]}
    price:
    - {key: clue, label: It is only a clue, price: not the whole truth, steps: [*find]}
    - key: risk
      label: It puts you in danger
      price: the GM then says how
      steps: [{kind: write, who: gm, text: "What do they find, and what is the danger?"}]
    - key: rattled
      label: It rattles you
      steps: [{kind: condition}, *find]

- key: trade-blows
  name: Trade Blows
  trigger: When you fight a foe who can fight back
  how_to: |
    Whatever the result, both sides then roll damage. Armour is taken off it, though never below 1,
    and piercing damage ignores armour. Name the foe, and their harm and damage die are used.
  start:
  - {kind: pick_character, among: npcs, optional: true, text: Foe}
  - {kind: choose, options: range}
  - {kind: roll, rating: picked}
  - {kind: damage, who: target, most_if: max-dealt, least_if: min-dealt}
  - {kind: damage, who: actor, most_if: max-taken, least_if: min-taken}
  outcomes:
  - {key: success, text: You have the upper hand., steps: [{kind: choose, options: edge}]}
  - {key: mixed, text: You give as good as you get., steps: [{kind: choose, options: price}]}
  - {key: miss, text: They have the upper hand., steps: [{kind: choose, options: setback}]}
  lists:
    range:
    - {key: str, label: Melee, stat: str}
    - {key: dex, label: Ranged, stat: dex}
    edge:
    - {key: ally, label: You make an opening for a friend}
    - {key: max-dealt, label: You hit as hard as you can, price: deal maximum damage}
    - {key: min-taken, label: You are barely touched, price: take minimum damage}
    price:
    - {key: provoked, label: They get under your skin, steps: [{kind: condition}]}
    - {key: opening, label: You give the foe an opening}
    - {key: loss, label: Something breaks or is lost, blank: What}
    setback:
    - {key: min-dealt, label: You barely touch them, price: deal minimum damage}
    - {key: max-taken, label: They hit as hard as they can, price: take maximum damage}

- key: sense-motive
  name: Sense Motive
  trigger: When you read someone closely
  how_to: The answers are true. If you read another PC and miss, they ask you instead, and you mark no XP.
  start:
  - {kind: pick_character, optional: true, text: "Whom?"}
  - {kind: roll, stat: wis}
  outcomes:
  - {key: success, text: "Ask two questions, and get true answers."}
  - {key: mixed, text: "Ask one question, and get a true answer."}
  - key: miss
    text: You misread them, or give yourself away.
    usual_miss: false
    steps:
    - {kind: track, when: no-pc-target, track: xp}
    - {kind: remind, when: no-pc-target, text: make a move}
    - {kind: note, when: pc-target, text: "They ask you one question instead, and you answer truly."}
    - {kind: write, when: pc-target, who: target, text: Ask them one question}
  hit:
  - {kind: write, when: no-pc-target, who: gm, text: Answer truthfully}
  - {kind: write, when: pc-target, who: target, text: Answer truthfully}

- key: aid-a-pc
  name: Aid a PC
  group: With the others
  trigger: When you lend another PC a hand
  how_to: There is no roll. They get adv on their next one, and you pick what it costs you.
  start:
  - {kind: pick_character, among: pcs, text: "Whom?"}
  - {kind: modifier, who: target, modifier: aid}
  - {kind: choose, options: price, text: "What does it cost you?"}
  lists:
    price:
    - {key: risky, label: It is risky, price: you share the consequences}
    - {key: stressful, label: It is stressful, steps: [{kind: condition}]}
    - {key: frustrating, label: It is frustrating, steps: [{kind: bond, amount: -1}]}

- key: comfort-or-support
  name: Comfort or Support
  group: With the others
  trigger: When you share a quiet moment with another PC
  how_to: Once a game night for each PC, with no roll. For each yes, the other PC picks a reward, and may repeat one.
  once_a_night: character
  start:
  - {kind: pick_character, among: pcs, text: "With whom?"}
  - {kind: choose, options: moments, least: 0, most: 3, text: "Which of these happened?"}
  lists:
    moments:
    - key: bond
      label: You explored a bond
      steps: &reward [{kind: choose, who: target, options: reward, text: "What comes of the moment?"}]
    - {key: opened-up, label: They opened up, steps: *reward}
    - {key: struggle, label: A Struggle came to light, steps: *reward}
    reward:
    - {key: clear-own, label: You feel better, steps: [{kind: condition, action: clear}]}
    - {key: closer, label: You grow closer to them, steps: [{kind: bond}]}
    - key: clear-theirs
      label: They feel better
      price: they clear a Condition
      steps: [{kind: condition, who: actor, action: clear}]

- key: make-camp
  name: Make Camp
  group: With the others
  trigger: When the party settles down to rest
  how_to: Once a game night, for everyone at once. Whatever lasts until camp ends, and the world moves on without you.
  once_a_night: table
  start:
  - {kind: expire, until: camp}
  - {kind: remind, text: the world gets worse meanwhile}
  - {kind: condition, who: everyone, action: clear}
  - {kind: track, who: everyone, track: hp, change: full}

- key: level-up
  name: Level Up
  use: offered
  trigger: When you have 5 XP to spend
  how_to: |
    It can wait. You keep any XP beyond the 5, and nothing else resets. With a class, you pick an
    advance, and your maximum HP rises by 10 at most in all. With none, you note an advancement in words.
  needs_track: xp
  needs_at_least: 5
  start:
  - {kind: track, track: xp, amount: -5, must_fit: true}
  - {kind: track, track: level}
  - {kind: track, track: hp, change: maximum, most_gain: 10}
  - {kind: track, track: hp}
  - {kind: advance, text: Note your advancement, field: advancements}

- key: face-death
  name: Face Death
  use: offered
  trigger: When you are down to 0 HP
  how_to: Go out with one great deed, or roll a flat 2d6 for your life. A miss here gives no XP. You get one try for each fall.
  urgent: true
  needs_track: hp
  needs_at_most: 0
  start:
  - {kind: choose, options: fate}
  - {kind: roll, flat: true}
  outcomes:
  - key: success
    text: It isn't your time.
    steps: [{kind: track, track: hp, change: half}]
  - {key: mixed, text: Death offers a bargain., steps: [{kind: write, who: gm, text: Name the loss that would save them}, {kind: choose, options: bargain}]}
  - key: miss
    text: You die before this scene is over.
    usual_miss: false
    steps: [&dying {kind: modifier, modifier: dying}]
  lists:
    fate:
    - {key: fight, label: Cling to life}
    - {key: deed, label: A last great deed, price: "no roll: you do it, and die", blank: The deed, steps: [*dying, {kind: stop}]}
    bargain:
    - {key: accept, label: Accept the loss that the GM names, steps: [{kind: track, track: hp, change: to, amount: 1}]}
    - {key: die, label: "Act once more, and die", steps: [*dying]}

- key: back-from-the-brink
  name: Back from the Brink
  use: opened
  trigger: When you regain HP from 0
  how_to: It stays with you. Lock a Condition.
  start: [{kind: condition, action: lock}]

- key: end-the-session
  name: End the Session
  use: gm
  trigger: When play is over for the night
  how_to: Ask the table the three questions. Everyone marks 1 XP for each yes.
  start: [{kind: choose, who: gm, options: questions, least: 0, most: 3, text: "Which of these happened tonight?"}]
  lists:
    questions:
    - {key: bond, label: A bond grew deeper, steps: &everyone-learns [{kind: track, who: everyone, track: xp}]}
    - {key: triumph, label: "We beat a threat, or found a place or a treasure", steps: *everyone-learns}
    - {key: learned, label: We learned something, steps: *everyone-learns}

- key: perform-a-ritual
  name: Perform a Ritual
  group: With the others
  trigger: When you prepare a great working
  how_to: |
    Anyone can do it, and there is no roll. The GM gives the mag, then sets at least one requirement
    and at most as many as the mag. Meet them in play, and the magic happens.
  start:
  - {kind: write, text: "What should the ritual do?"}
  - {kind: judge, text: mag, guide: mag, propose: true}
  - {kind: choose, who: gm, options: requirements, up_to_number: true, text: "What does it require?"}
  lists:
    requirements:
    - {key: task, label: A task comes first, blank: Which task}
    - {key: time, label: It takes time, blank: How long}
    - {key: ingredient, label: It needs an ingredient, blank: Which ingredient}
    - {key: unreliable, label: The result is unreliable, blank: In what way}
    - {key: risk, label: It brings a risk, blank: Which risk}
    - {key: helper, label: It needs a helper, blank: Whom}
    - {key: destroy, label: Something must be destroyed, blank: What}

- key: reach-your-limit
  name: Reach Your Limit
  trigger: When you fill your last clear Condition
  how_to: Your marked Conditions clear. Pick one that isn't locked, and act out its outburst. It locks.
  use: opened
  start:
  - {kind: condition, action: clear-all}
  - {kind: condition, action: lock}
  - {kind: note, text: Time to act out the outburst.}

sample_table: The Sunken Keep
samples:
- name: Wizard
  playbook: wizard
  items: [evocation, staff, pack]
  stats: {str: -1, dex: 1, int: 2, wis: 0, cha: 1}
  maxima: {hp: 6}
  fields: {damage: d4, ancestry: Elf, community: The observatory, background: Failed archivist, struggle: current}
  entries: {magic: [*arcane]}
- name: Fighter
  playbook: fighter
  items: [heirloom, bandages, pack]
  stats: {str: 2, dex: 1, int: -1, wis: 1, cha: 0}
  maxima: {hp: 10}
  fields: {damage: d10, armour: "2", ancestry: Dwarf, community: The salt mines, background: Caravan guard}
- name: Cleric
  playbook: cleric
  items: [mace, bandages, pack]
  stats: {str: 1, dex: -1, int: 0, wis: 2, cha: 1}
  fields: {damage: d6, armour: "1", ancestry: Human, community: A river shrine, background: Ferry keeper}
  entries: {magic: [*divine]}
- name: Thief
  playbook: rogue
  items: [locks, shadows, climbing, dagger, pack]
  stats: {str: -1, dex: 2, int: 1, wis: 0, cha: 1}
  fields: {damage: d8, armour: "1", ancestry: Halfling, community: The rooftops, background: Locksmith, struggle: resolved}
