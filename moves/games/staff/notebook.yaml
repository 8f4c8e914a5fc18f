npcs:
- key: inspector
  name: The Inspector
  tags: [thorough, early]
  hp: 4
  drive: To find the one thing that is wrong
  moves: [Open the door that you hoped would stay shut, Write something down, Ask who is in charge]
  text: She has never been offered a seat and a hot meal, and wouldn't know what to do.
- key: regular
  name: The Regular
  tags: [loud, loyal]
  hp: 6
  damage: d4
  drive: To have everything as it used to be
  moves: [Order what is no longer served, Take a stranger's side, Know a secret about the building]
- key: pantry-imp
  name: Pantry Imp
  tags: [tiny, sticky]
  hp: 3
  damage: d4
  drive: To taste everything once
  moves: [Swap two labels, Hide in what is about to be served, Become two imps when shouted at]

tables:
- key: names
  title: Names
  rows: |
    Alder Pym
    Bettany Sloe
    Mr Crumb
    Dagny Fell
    Edwige
    Fitch Barleycorn
    Madam Gall
    Hob Lacey
    Isaura Venn
    Jory Puddock
    Nan Tuckett
    Young Wick
- key: complications
  title: Complications
  dice: d6
  rows: |
    A party of twelve arrives, and says that it booked.
    The delivery is here, and it is alive.
    Yesterday's spell has not worn off.
    Two guests who must never meet are about to.
    The owner has promised something, and told nobody.
    The last of something essential has just been used.
