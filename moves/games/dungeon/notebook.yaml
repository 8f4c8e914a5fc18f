npcs:
- key: toll-goblin
  name: Toll Goblin
  group: Under the ground
  tags: [small, in a gang]
  hp: 3
  armour: 1
  damage: d6
  drive: To be paid for a bridge that it didn't build
  moves: [Double the price, Cut a rope, Whistle for its cousins]
  text: It keeps careful accounts, and honours any receipt, however badly forged.
- key: candle-wight
  name: Candle Wight
  group: Under the ground
  tags: [dead, silent]
  hp: 9
  damage: d8
  piercing: true
  drive: To be warm again
  moves: [Drink a flame from across the room, Wear the face of someone mourned, Follow at a distance]
  text: It was a miner whose lamp went out. It leaves alone anyone who gives it a light freely.
- key: lintel-ogre
  name: Lintel Ogre
  group: Under the ground
  tags: [huge, tired]
  hp: 16
  armour: 2
  damage: d10
  pierces: 1
  drive: To put the ceiling down for a moment
  moves: [Let a corner drop, Kick someone into a wall, Beg a stranger to take a turn]
  text: It has held up the hall for sixty years, and fights with its feet.
- key: road-captain
  name: Road Captain
  group: On the way there
  tags: [courteous, mounted]
  hp: 8
  armour: 1
  damage: d8
  drive: To feed forty deserters through the winter
  moves: [Name the archers in the trees, Offer fair terms once, Take a hostage and treat them well]

tables:
- key: names
  title: Names
  rows: |
    Abeth Crake
    Bram Underhay
    Corvane
    Dilly Marl
    Esker of the Fens
    Fenna Tallow
    Gorse
    Hesper Quill
    Ivo Two-Coats
    Junia Stroud
    Kettle
    Old Maudry
- key: complications
  title: Complications
  dice: 2d6
  rows: |
    2 The floor gives way, and the party lands in two places.
    3-4 Something heard that, and is coming to look.
    5-6 The light gutters. One more draught will put it out.
    7 It takes far longer than anyone thought.
    8-9 A strap breaks, and something useful slides out of reach.
    10-11 Rivals got here first, and one of them is hurt.
    12 The way back is no longer where it was.
