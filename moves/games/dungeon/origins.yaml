# Asked of every new PC, after their class's own questions.
moves:
- key: origins
  name: Origins
  use: creation
  how_to: Whatever touches your Origins gives +1 to Spout Lore.
  start:
  - kind: write
    text: "What is your ancestry?"
    field: ancestry
    starters: [Human, Dwarf, Elf, Halfling, Orc, Goblin]
  - kind: write
    text: "Which community raised you?"
    field: community
    starters: [A fishing village, A city under siege, A mountain monastery, A travelling fair, The deep mines]
  - kind: write
    text: "What were you before this?"
    field: background
    starters: [Gravedigger, Deserter, Disowned heir, Ship's cook, Tax collector, Shepherd]
