# What every Datasworn game takes for granted, and its files therefore leave unsaid.
dice: 1d6 vs 2d10
progress_dice: score vs 2d10
setback_dice: 2d10kl1
start_numbers: [3, 2, 2, 1, 1]
stat_most: 5
reserve: {key: momentum, label: Momentum, least: -6, most: 10, start: 2, cancels: true, burns_to: 2}
experience: {key: experience, label: Experience, at_a_glance: false}
# The ticks that one mark of progress fills, from the lowest rank to the highest.
ranks: {troublesome: 12, dangerous: 8, formidable: 4, extreme: 2, epic: 1}
boxes: 10
ticks_a_box: 4
headings: {Vow: Vows, Journey: Journeys, Combat: Fights, Connection: Connections, Expedition: Expeditions}
# Kinds of progress track that stay on the sheet once they have been rolled.
lasting: [Connection]
# The kind on which harm is marked, and whose end clears the stances below.
fights: Combat
# What is asked when one begins.
questions:
  Vow: What do you vow?
  Journey: Where are you bound?
  Combat: Name the foe, or what you fight for
  Connection: Who is it?
  Expedition: Where are you bound?
most_harm: 5
blows: {Unarmed or with a simple weapon: 1, With a deadly weapon: 2}
# Where one stands in a fight: each answer, with a pattern for the words that give it.
stances:
  Initiative:
    Yours: (?:have|retain|take|steal) (?:the )?initiative
    The foe's: lose initiative|your foe has initiative
  Position:
    In control: (?:are|stay) in control
    In a bad spot: (?:are|stay|the fight begins with you) in a bad spot
