scene: Ten minutes to opening
in_scene: [The Critic, The orders pile up]
faces: {Chef: [coral, flame], Waiter: [sky, feather], Porter: [gold, anchor], Host: [orchid, key]}
pages:
- kind: npc
  name: The Critic
  text: Table four. One small notebook, and no reflection in the spoons.
  secret: She hasn't tasted anything for two hundred years, and hopes that tonight is the night.
  drive: To be surprised
  lines: |
    Order something that isn't on the menu
    Write a single word, slowly
- kind: npc
  name: Pantry imp
  text: About the size of a pepper mill, and as good for the eyes.
  drive: To be promoted to the kitchen
  count: 3
  lines: |
    Swap two labels
    Help
- kind: threat
  name: The orders pile up
  size: 6
  lines: |
    A table asks for the manager
    The soup runs out
    The whole room stands up to leave
- kind: place
  name: The wine cellar
  text: It has one more flight of stairs than it had yesterday.
  secret: The owner is at the bottom, and doesn't want to be found.
- kind: handout
  name: A note on the fridge
  text: Back by nine. Whatever the gentleman at table seven offers you, **don't sign it**.
