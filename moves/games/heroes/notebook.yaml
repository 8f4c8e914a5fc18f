npcs:
- key: hired-muscle
  name: Hired Muscle
  tags: [in a crew, paid by the hour]
  hp: 4
  damage: d4
  drive: To finish the job and go home
  moves: [Block the way out, Grab a bystander, Give up the boss's name too easily]
- key: rush-hour
  name: Rush Hour
  tags: [fast, impatient]
  hp: 10
  damage: d6
  drive: To make the city wait for her, for once
  moves: [Turn every light green, Be somewhere else already, Send a bus where it shouldn't go]
  text: She drove the night route for nineteen years, and knows every street better than you.
- key: the-landlord
  name: The Landlord
  tags: [made of brick, patient]
  hp: 18
  armour: 2
  damage: d10
  drive: To own the ground under everyone's feet
  moves: [Move the walls, Serve papers on a Hero's family, Step out of another building]
  text: He can't enter a home whose door has been shut on him three times.

tables:
- key: names
  title: Names
  rows: |
    Adaeze Holt
    Benny Okafor-Ruiz
    Captain Lindqvist
    Dot Marchetti
    Emeka Shaw
    Farah Delacroix
    Gus Tanaka
    Halina Brandt
    Imran Cole
    Josie Nakamura
    Kwame Petrov
    Lupe Ashworth
- key: complications
  title: Complications
  dice: d6
  rows: |
    Someone is filming, and has caught the wrong half of it.
    A gas main cracks under the street.
    Somebody from a Hero's everyday life is in the crowd.
    The police arrive, with orders about the Heroes.
    A second alarm sounds on the other side of town.
    The enemy is hurt, frightened, and much younger than you thought.
