"""How much a notebook holds."""

MOST_PAGES = 1_000
MOST_LINKS = 50
MOST_SHOWN = 20
"""Places and handouts in the scene, and likewise tables that are offered on a miss."""
MOST_COPIES = 12
"""Of an NPC, in one tap."""
MOST_SHORT_LIST = 2_000
"""Characters in an NPC's moves or a threat's steps, which a table's state carries."""
