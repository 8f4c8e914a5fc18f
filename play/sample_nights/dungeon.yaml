scene: The bridge at dusk
in_scene: [The Drowned Warden, The tide comes in]
faces: {Wizard: [sky, moon], Fighter: [coral, sword], Cleric: [gold, sun], Thief: [orchid, moth]}
pages:
- kind: npc
  name: The Drowned Warden
  text: A knight in rusted plate, who drips even in dry weather.
  secret: He can't leave the bridge, and will trade his key for news of his daughter.
  drive: To let nobody cross twice
  hp: 12
  armour: 2
  damage: d8
  lines: |
    Sweep the bridge with his chain
    Call the river up over the stones
- kind: npc
  name: Eel-folk
  text: Thin, quick and curious about buckles.
  drive: To carry off whatever shines
  hp: 3
  damage: d4
  count: 3
  lines: |
    Snatch something and dive
    Come up from behind
- kind: threat
  name: The tide comes in
  size: 6
  lines: |
    The ford is gone
    The lower stair floods
    The sea door shuts until dawn
- kind: place
  name: The flooded crypt
  text: Coffins knock against the ceiling like moored boats.
  secret: The third coffin is dry inside, and someone has been sleeping in it.
- kind: handout
  name: A letter in a bottle
  text: Father, I have gone below to stop the bell. If it rings a **third** time, lock the gate and don't wait for me.
