scene: Midnight over the old exchange
in_scene: [Doctor Daylight, The grid fails]
faces: {Brick: [coral, tower], Arrow: [mint, feather], Spark: [gold, bolt], Seer: [iris, eye]}
pages:
- kind: npc
  name: Doctor Daylight
  text: A lighting engineer in a mirrored coat, who hasn't slept since spring.
  secret: Something follows her in the dark, and she is right to fear it.
  drive: To abolish the night
  lines: |
    Blind a whole street
    Leave a bright double in her place
- kind: npc
  name: Lamplighter
  text: A hired hand with a ladder and a stolen battery.
  drive: To get paid before this goes wrong
  count: 3
  lines: |
    Cut a cable
    Hide behind a bystander
- kind: threat
  name: The grid fails
  size: 6
  lines: |
    The trams stop
    The hospital goes onto its generator
    Every light in the city goes out but one
- kind: place
  name: The substation by the docks
  text: It hums on one low note, and no gull will land on it.
  secret: The night guard let her in, and is very sorry.
- kind: handout
  name: A note to the mayor
  text: You have until **midnight** to switch on every lamp in the city. I am trying to save you all.
