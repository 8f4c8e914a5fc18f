npcs:
- key: watch-patrol
  name: Watch Patrol
  tags: [in a punt, underpaid]
  drive: To be given a reason to look away
  moves: [Shine a lamp on the wrong thing, Whistle up another boat, Name a price]
- key: inspector-crake
  name: Inspector Crake
  tags: [patient, can't be bought]
  drive: To see one rich man hang, by way of you
  moves: [Be waiting in your chair, Pick up a friend, Offer a deal that is almost fair]
  text: She has a drawer for each of you. Resist, or she has already noticed.
- key: mother-pike
  name: Mother Pike
  tags: [fence, owed by everyone]
  drive: To own the debt, and never the goods
  moves: [Change the terms on delivery, Send her nephews, Sell your name with real regret]
- key: hired-duellist
  name: Hired Duellist
  tags: [quick, vain]
  drive: To be watched while winning
  moves: [Disarm before a word is said, Wound and wait, Leave when the fee runs out]
- key: drowned-clerk
  name: One of the Drowned
  tags: [dead, dripping]
  drive: To finish what the water interrupted
  moves: [Put out every flame, Fill a mouth with brine, Mistake you for someone it loved]

tables:
- key: names
  title: Names
  rows: |
    Abel Sluice
    Brannock Teal
    Cissy Marl
    Dunstan Orr
    Effie Caul
    Gideon Wrack
    Hesper Lugg
    Ines Dory
    Jory Flint
    Keziah Reed
    Lorcan Silt
    Nan Tolliver
- key: scores
  title: Scores
  dice: d8
  rows: |
    A ledger, from a counting house that floods at noon.
    A bride, from her own wedding barge, at her own request.
    The key to the great sluice, for one hour, and put back unnoticed.
    A coffin, across three districts. It mustn't get wet, or be listened to.
    A rival's whole cargo, on the night that the Watch means to seize it.
    A confession, out of a judge's safe and into another judge's.
    The bell of a sunken church, which can be reached at the year's lowest tide.
    A witness, who must be persuaded that he saw something else.
- key: twists
  title: Twists
  dice: d6
  rows: |
    Another crew is here for the same thing.
    The tide is early.
    The client is on the premises, and pretends not to know you.
    It has been moved, and somebody's friend knows where.
    The guards are already dead, and still on duty.
    It is far bigger than you were told.
- key: bargains
  title: Bargains to offer
  dice: d6
  rows: |
    You leave something of yours behind.
    A bystander gets a good look at you.
    It ruins an item.
    Your rival will hear of this.
    A friend takes the blame.
    Something under the water takes an interest.
