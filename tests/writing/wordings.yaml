# Made-up moves in varied wordings, and the chips that each should give.
- name: Shield Bash
  game: dungeon
  text: |-
    Shield Bash
    When you slam your shield into a foe, roll +STR. On a 10+, deal your damage and take +1 forward. On a 7-9, deal your damage but lose 2 HP. On a 6-, you take 3 damage.
  does:
    start: The player names a target; 2d6 + STR
    success: Deal your damage; Take +1 forward
    mixed: Deal your damage; Lose 2 HP
    miss: Take 3 damage
- name: Field Medic
  game: dungeon
  text: 'Field Medic: When you patch someone up, roll with Wisdom. On a hit, they heal 1d6. On a 7-9 you
    also mark Exhausted.'
  does:
    start: The player names a target; 2d6 + WIS
    success: Heal 1d6 HP (the target)
    mixed: Heal 1d6 HP (the target); Mark Exhausted
- name: Second Wind
  game: dungeon
  text: |-
    Second Wind
    When you catch your breath, heal 1d6 and clear a Condition.
  does:
    start: Heal 1d6 HP; Clear a Condition
- name: Stand Guard
  game: dungeon
  text: |-
    **Stand Guard**
    When you stand watch, roll+WIS.
    10+: hold 3
    7-9: hold 1
    6-: you doze off and become Distracted
    Spend your hold 1 for 1 to:
    - spot the danger first
    - take +1 forward
    - give an ally +1 forward
  does:
    start: 2d6 + WIS
    Take +1 forward: Take +1 forward
    Give an ally +1 forward: Take +1 forward (the target)
    success: Hold 3
    mixed: Hold 1
    miss: Mark Distracted
- name: Taunt
  game: dungeon
  text: |-
    Taunt
    When you mock an enemy, roll 2d6+CHA. On a 10+ they're furious and you take +1 ongoing against them. On a 7–9, the GM picks 1:
    * They hit you: take 1d4 damage
    * You mark Angry
    * Their friends join in
    On a miss, take -1 forward and mark 1 Heat.
  does:
    start: 2d6 + CHA
    'They hit you: take 1d4 damage': Take 1d4 damage
    You mark Angry: Mark Angry
    success: Take +1 ongoing against them
    mixed: The GM picks 1 of 3
    miss: Take −1 forward
  lacks:
    Heat: tracks
- name: Burst
  game: dungeon
  text: |-
    Burst
    When you spend 1 hold, deal 1d8 damage.
  does:
    start: The player names a target; Spend 1 hold; Deal 1d8 damage
- name: Blood Magic
  game: dungeon
  text: |-
    Blood Magic
    When you cut your palm, lose 1d4 HP and roll+INT. On a 10+, regain 2 HP. On a 7-9, take disadvantage on your next roll. On a miss, mark 2 XP.
  does:
    start: Lose 1d4 HP; 2d6 + INT
    success: Heal 2 HP
    mixed: Take Disadvantage forward
    miss: Mark 1 XP
- name: Heart to Heart
  game: dungeon
  text: |-
    Heart to Heart
    Whenever you open up to a friend, roll plus CHA. On a 10+, you both clear a Condition and you gain 1 Bond with them. On a 7-9, they clear a condition. On a miss, lose a Bond with them.
  does:
    start: The player names a target; 2d6 + CHA
    success: Clear a Condition; Clear a Condition (the target); Gain 1 Bond
    mixed: Clear a Condition (the target)
    miss: Lose 1 Bond
- name: Rally
  game: dungeon
  text: |-
    Rally
    When you shout orders, roll+CHA. On a strong hit, your allies take +1 forward. On a weak hit, choose one: everyone marks XP, you heal 2 HP, or nothing happens. On a miss, you are Frightened.
  does:
    start: 2d6 + CHA
    Everyone marks XP: Mark 1 XP (everyone)
    You heal 2 HP: Heal 2 HP
    success: Take +1 forward (everyone else)
    mixed: The player picks 1 of 3
    miss: Mark Frightened
- name: Double Shift
  game: staff
  text: |-
    Double Shift
    When you work through the night, roll+Brawn. On a 10+, clear 2 Stress. On a 7-9, take 1 stress. On a miss, mark 2 Stress and mark XP.
  does:
    start: 2d6 + Brawn
    success: Clear 2 Stress
    mixed: Mark 1 Stress
    miss: Mark 2 Stress; Mark 1 XP
- name: Smoke Break
  game: staff
  text: |-
    Smoke Break
    When you slip out the back, recover 1 Stress and clear Angry.
  does:
    start: Clear 1 Stress; Clear Angry
- name: Read the Room
  game: staff
  text: |-
    Read the Room
    When you size up a table, roll+Survey. On a 10+, ask 3. On a 7-9, ask 1. Take +1 forward when acting on the answers.
    - Who is in charge?
    - Who will tip?
    - What's about to go wrong?
  does:
    start: 2d6 + Survey
    success: Take +1 forward when acting on the answers; The player picks 3 of 3
    mixed: Take +1 forward when acting on the answers; The player picks 1 of 3
- name: Haymaker
  game: heroes
  text: |-
    Haymaker
    When you wind up, roll Prowess. On a 6, inflict 2 harm. On a 4-5, deal 1 harm and take 1 harm. On a 1-3, you are Impeded.
  does:
    start: The player names a target; Dice equal to Prowess
    success: Deal 2 Harm
    mixed: Deal 1 Harm; Take 1 Harm
    miss: Mark Impeded
- name: Quick Wits
  game: dungeon
  text: |-
    Quick Wits
    When you bluff, roll with Wits. On a 10+, take a String on them. On a 7-9, they take a String on you.
  does:
    start: 2d6 + a stat of their choice
  lacks:
    String: tie_kinds
    Wits: stats
- name: Berserk
  game: dungeon
  text: |-
    Berserk
    When you give in to rage, mark Angry and take +1 ongoing until the end of the scene.
  does:
    start: Mark Angry; Take +1 ongoing until the end of the scene
- name: Tumble
  game: dungeon
  text: |-
    Tumble
    If you leap from a height, roll DEX. Success: you land well. Partial: you land hard and suffer 1 damage. Failure: take d8 damage and mark a Condition.
  does:
    start: 2d6 + DEX
    mixed: Take 1 damage
    miss: Take 1d8 damage; Mark a Condition
- name: Gamble
  game: dungeon
  text: |-
    Gamble
    When you bet big, roll+nothing. On a 12+, gain 3 Coin. On a 10-11, gain 1 Coin. On a 7-9, you may lose 1 HP to try again. On a 6 or less, mark an extra XP.
  does:
    start: 2d6, adding nothing
    miss: Mark 1 XP
  lacks:
    Coin: tracks
- name: Focus
  game: dungeon
  text: |-
    Focus
    When you meditate, roll+WIS. On a 10+ hold 2. On a 7-9 hold 1. Spend 1 hold to take +1 forward.
  does:
    start: 2d6 + WIS
    Take +1 forward: Take +1 forward
    success: Hold 2
    mixed: Hold 1
- name: Prayer
  game: dungeon
  text: |-
    Prayer
    When you pray, spend 1 XP to heal 2d6.
  does:
    start: Spend 1 XP; Heal 2d6 HP
- name: Long Rest
  game: dungeon
  text: |-
    Long Rest
    When you sleep in a real bed, heal fully and clear all Conditions.
  does:
    start: Back to full HP; Clear all Conditions
- name: Trip
  game: dungeon
  text: |-
    Trip
    When you sweep the leg, roll+dex
    on a 10+ they fall and take 2 damage
    on a 7-9 you both fall, lose 1 hp
    on a miss you lose 2 hp and get -1 to your next roll
  does:
    start: 2d6 + DEX
    success: The player names a target; Deal 2 damage
    mixed: Lose 1 HP
    miss: Lose 2 HP; Take −1 forward
- name: Bargain
  game: dungeon
  text: |-
    Bargain
    When you haggle, roll+CHA. On a hit, you get it. On a 7-9, also choose two:
    1. It costs you 1 HP
    2. You owe them a favour
    3. Mark Insecure
  does:
    start: 2d6 + CHA
    It costs you 1 HP: Spend 1 HP
    Mark Insecure: Mark Insecure
    mixed: The player picks 2 of 3
- name: Scout
  game: dungeon
  text: |-
    Scout
    When you scout ahead, roll + INT. On a 10+, choose 2. On a 7-9, choose 1.

    - You find a shortcut (+1 forward)
    - You find food: heal 2
    - Nobody sees you

    On a miss, the GM makes a move and you mark experience.
  does:
    start: 2d6 + INT
    You find a shortcut (+1 forward): Take +1 forward
    'You find food: heal 2': Heal 2 HP
    success: The player picks 2 of 3
    mixed: The player picks 1 of 3
- name: Wild Shot
  game: dungeon
  text: |-
    Wild Shot
    When you shoot blind, roll+DEX-1. On a 10+, deal 1d6+1 damage to them. On a 7-9, take their damage. On a miss, if they see you, lose 3 HP.
  does:
    start: The roll gets −1, for “Wild Shot”.; 2d6 + DEX
    success: The player names a target; Deal 1d6+1 damage
    mixed: Take their damage
- name: Catch
  game: dungeon
  text: |-
    Catch
    When you catch a falling friend, roll+STR. On a 10+, you're both fine. On a 7-9, you catch them, but it hurts: take 2 damage and −1 forward. On a miss, you each take 1d6 damage.
  does:
    start: 2d6 + STR
    mixed: Take 2 damage; Take −1 forward
    miss: The player names a target; Take 1d6 damage; Deal 1d6 damage
- name: Hex
  game: dungeon
  text: |-
    Hex
    When you curse someone, roll+INT. On a 10+, the target takes -1 ongoing. On a 7-9, the target takes -1 forward and you mark the Cursed condition. Miss: Mark XP, and you gain Suspicion.
  does:
    start: The player names a target; 2d6 + INT
    success: Take −1 ongoing (the target)
    mixed: Take −1 forward (the target)
    miss: Gain “Suspicion”
  lacks:
    Cursed: conditions
- name: Study
  game: dungeon
  text: |-
    Study
    When you study a tome, roll +INT. On a 7+, hold 1. On a 10+, hold 3 instead.
  does:
    start: 2d6 + INT
    success: Hold 3
    mixed: Hold 1
- name: Cheat Death
  game: dungeon
  text: |-
    Cheat Death
    When you would die, roll+WIS. On a 10+ you get back up with 1 HP. On a 7-9 choose 1: lose 2 HP; mark a condition; take -1 ongoing. Either way the GM tells you what you saw.
  does:
    start: 2d6 + WIS
    Lose 2 HP: Lose 2 HP
    Mark a condition: Mark a Condition
    Take -1 ongoing: Take −1 ongoing
    mixed: The player picks 1 of 3
- name: Ambush
  game: dungeon
  text: |-
    Ambush
    When you strike from hiding, roll+DEX with advantage. On a hit, deal 1d8 damage. On a miss, take 2 damage.
  does:
    start: The player names a target; The roll gets adv, for “Ambush”.; 2d6 + DEX
    success: Deal 1d8 damage
    mixed: Deal 1d8 damage
    miss: Take 2 damage
- name: Hot Meal
  game: dungeon
  text: |-
    Hot Meal
    When you cook for the party, share a story and heal 2.
  does:
    start: Heal 2 HP
- name: Spin
  game: dungeon
  text: |-
    Spin
    When you whirl about, mark Dizzy and mark Momentum.
  does: {}
  lacks:
    Dizzy: conditions
    Momentum: tracks
