"""How large pictures may be as they arrive, and how large they are kept."""

from campaigns.limits import MB

MOST_BYTES = 20 * MB
MOST_PIXELS = 55_000_000
"""Phones that are sold as taking 50 million take a few more."""
MOST_OF_A_TABLE = 1_000
MOST_BYTES_OF_A_TABLE = 30 * MB
"""As they are kept. It leaves room in an exported table for the log."""

SIDES = {"portrait": 512, "scenery": 2048}
"""The longer side of what is kept, in pixels."""
SMALL_SIDES = {"portrait": 160, "scenery": 720}
