format: 1
key: crew
name: Crew
summary: A gang of thieves climbs the underworld of a half-drowned harbour city.
how_to: |
  Say what you do, and pick the action. The GM says how dangerous it is and how much it can achieve.
  Roll **as many d6 as your rating** and read the highest: 6 is a success, 4–5 comes at a price, and
  1–3 goes badly. Two 6s are a critical. With no dice, roll two and read the lowest.

  You can **resist** any consequence, and pay in stress. Don't plan: begin the score, and **flash
  back** to the preparations when you need them. After the score come the payoff and downtime.
credit: >-
  This work is based on Blades in the Dark (found at <http://www.bladesinthedark.com/>), product of One
  Seven Design, developed and authored by John Harper, and licensed for our use under the
  [Creative Commons Attribution 3.0 Unported license](http://creativecommons.org/licenses/by/3.0/).
  The wording, the city, the playbooks and the crews are our own.
accent: violet
character_word: scoundrel
stat_word: Actions
dice: Nd6
success_from: 6
mixed_from: 4
start_most: 2
sample_table: The Wet Vault Job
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
- {key: insight, label: Insight, hint: Resists being fooled or outthought, least: 0, most: 4, counts: [hunt, study, survey, tinker]}
- {key: hunt, label: Hunt, hint: "Track, ambush, shoot from afar", least: 0, most: 4}
- {key: study, label: Study, hint: Read a page or a person closely, least: 0, most: 4}
- {key: survey, label: Survey, hint: "Size up a place, see trouble coming", least: 0, most: 4}
- {key: tinker, label: Tinker, hint: "Locks, traps and machines", least: 0, most: 4}
- {key: prowess, label: Prowess, hint: Resists wounds and strain, least: 0, most: 4, counts: [finesse, prowl, skirmish, wreck]}
- {key: finesse, label: Finesse, hint: Light fingers and fine handling, least: 0, most: 4}
- {key: prowl, label: Prowl, hint: "Sneak, climb, strike unseen", least: 0, most: 4}
- {key: skirmish, label: Skirmish, hint: Fight at close quarters, least: 0, most: 4}
- {key: wreck, label: Wreck, hint: Smash it or blow it up, least: 0, most: 4}
- {key: resolve, label: Resolve, hint: Resists fear and pressure, least: 0, most: 4, counts: [attune, command, consort, sway]}
- {key: attune, label: Attune, hint: Reach for the uncanny, least: 0, most: 4}
- {key: command, label: Command, hint: Be obeyed, least: 0, most: 4}
- {key: consort, label: Consort, hint: Mix with friends and contacts, least: 0, most: 4}
- {key: sway, label: Sway, hint: "Charm, argue, lie", least: 0, most: 4}

tracks:
- {key: stress, label: Stress, most: 9, pips: 9, dealt: true, when_full: trauma}
- {key: coin, label: Coin, most: 4, pips: 4, at_a_glance: false}
- {key: stash, label: Stash, most: 40, at_a_glance: false}
- {key: xp, label: Playbook XP, most: 8, when_full: playbook-advance, <<: &experience {pips: 8, rolls_over: true, at_a_glance: false, section: Experience}}
- {key: insight-xp, label: Insight XP, most: 6, when_full: insight-advance, <<: *experience}
- {key: prowess-xp, label: Prowess XP, most: 6, when_full: prowess-advance, <<: *experience}
- {key: resolve-xp, label: Resolve XP, most: 6, when_full: resolve-advance, <<: *experience}
- {key: new-xp, label: XP to place, at_a_glance: false, section: Experience}

fields:
- {key: pronouns, label: Pronouns, at_a_glance: true}
- {key: gear, label: Items, kind: things, hint: "What is added here takes no load: loot, a gift, an asset."}
- {key: calling, label: Earns XP for, section: Experience}
- {key: alias, label: Alias and look}
- {key: heritage, label: Heritage}
- {key: background, label: Background}
- {key: vice, label: Vice}
- {key: friend, label: Close friend}
- {key: rival, label: Rival}
- {key: notes, label: Notes, kind: long}

guides:
- key: round
  title: How a night goes
  text: |
    1. **Free play.** Talk, gather information, and pick a target.
    2. **The score.** Name a plan and one detail, pick your loads, and the GM rolls the engagement.
       Then act, resist and flash back until it is done or given up.
    3. **Downtime.** The crew takes its payoff, its heat and its entanglement, and each of you has
       two activities.

    When the session ends, everyone earns XP.
- key: growing
  title: Growing
  text: >-
    A desperate roll marks XP in its attribute. A full attribute track raises one of its four actions,
    up to 3, and a full playbook track gives an ability. An attribute is the number of its actions
    that have any dice, so breadth is what helps you resist.
