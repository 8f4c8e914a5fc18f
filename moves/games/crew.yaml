format: 1
key: crew
name: Crew
summary: A gang of thieves climbs the underworld of a drowned city.
how_to: |
  Say what you do, and pick the action. The GM says how dangerous it is and how much it can achieve.
  Roll **as many d6 as your rating** and read the highest: 6 is a success, 4–5 comes at a price, and
  1–3 goes badly. Two 6s are a critical. With no dice, roll two and read the lowest.

  You can **resist** any consequence, and pay in stress. Don't plan: begin the score, and **flash
  back** to the preparations when you need them. After the score come the payoff and downtime.
credit: >-
  This work is based on [Blades in the Dark](http://www.bladesinthedark.com/), product of One Seven
  Design, developed and authored by John Harper, and licensed for our use under the
  [Creative Commons Attribution 3.0 Unported license](http://creativecommons.org/licenses/by/3.0/).
  The wording, the city, the playbooks and the crews are our own.
accent: violet
character_word: scoundrel
stat_word: Actions
dice: Nd6
success_from: 6
mixed_from: 4
miss_reminder: deal a consequence
gm_moves:
- Raise the alarm
- Close the way out
- Bring in a rival
- Leave a witness
- Split the crew
- Break or take their gear
- Let the chance slip

stats:
- {key: hunt, label: Hunt, hint: "Track, ambush, shoot from afar", least: 0, most: 4}
- {key: study, label: Study, hint: Read a page or a person closely, least: 0, most: 4}
- {key: survey, label: Survey, hint: "Size up a place, see trouble coming", least: 0, most: 4}
- {key: tinker, label: Tinker, hint: "Locks, traps and machines", least: 0, most: 4}
- {key: finesse, label: Finesse, hint: Light fingers and fine handling, least: 0, most: 4}
- {key: prowl, label: Prowl, hint: "Sneak, climb, strike unseen", least: 0, most: 4}
- {key: skirmish, label: Skirmish, hint: Fight at close quarters, least: 0, most: 4}
- {key: wreck, label: Wreck, hint: Smash it or blow it up, least: 0, most: 4}
- {key: attune, label: Attune, hint: Reach for the uncanny, least: 0, most: 4}
- {key: command, label: Command, hint: Be obeyed, least: 0, most: 4}
- {key: consort, label: Consort, hint: Mix with friends and contacts, least: 0, most: 4}
- {key: sway, label: Sway, hint: "Charm, argue, lie", least: 0, most: 4}

tracks:
- {key: stress, label: Stress, most: 9, pips: 9}
- {key: coin, label: Coin, most: 4, pips: 4, at_a_glance: false}
- {key: xp, label: Playbook XP, most: 8, pips: 8, at_a_glance: false, section: Experience}
- {key: insight-xp, label: Insight XP, most: 6, pips: 6, at_a_glance: false, section: Experience}
- {key: prowess-xp, label: Prowess XP, most: 6, pips: 6, at_a_glance: false, section: Experience}
- {key: resolve-xp, label: Resolve XP, most: 6, pips: 6, at_a_glance: false, section: Experience}

fields:
- {key: pronouns, label: Pronouns, at_a_glance: true}
- {key: items, label: Items, kind: things}
- {key: vice, label: Vice}
- {key: notes, label: Notes, kind: long}

items:
- {key: armour, label: Armour, field: items, weight: 2, uses: 1, uses_return: score}
- {key: heavy-armour, label: Heavy armour, field: items, weight: 3, uses: 1, uses_return: score}

moves:
- key: fortune
  name: Fortune
  trigger: When chance decides, and nobody is at risk
  start: [{kind: roll, rating: number, flat: true}]
  outcomes:
  - {key: critical, top_faces: 2, text: It could hardly go better.}
  - {key: success, text: It goes well.}
  - {key: mixed, text: It goes partly well.}
  - {key: miss, text: Little comes of it., usual_miss: false}
