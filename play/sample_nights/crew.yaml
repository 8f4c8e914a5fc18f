scene: Low tide under the Mint
in_scene: [Comptroller Vane, The tide comes back]
faces: {Marrow: [coral, tower], Wick: [mint, feather], Odile: [gold, bolt], Tansy: [iris, eye]}
pages:
- kind: npc
  name: Comptroller Vane
  text: She weighs every coin that enters the city, and works late on spring tides.
  secret: A third of the vault is gilded lead. A burglary would explain that very nicely.
  drive: To have someone else to blame
  lines: |
    Leave a door unlocked on purpose
    Call a thief by their real name
- kind: npc
  name: Night porter
  text: Waders, a lantern, and a boathook that has never hooked a boat.
  drive: To reach dawn with dry socks
  count: 2
  lines: |
    Come round early
    Ring the flood bell
- kind: threat
  name: The tide comes back
  size: 6
  lines: |
    Water over the ankles
    The drain that you came in by is full
    The vault floods to the ceiling
- kind: place
  name: The wet vault
  text: Twice a day the sea is its lock. Weed hangs from shelves of sealed strongboxes.
  secret: A clerk drowned here in the spring, and is still counting.
- kind: handout
  name: The job
  text: Box **forty-one**, unopened, to the eel stall by sunrise. Six coin. Take nothing else.
