"""A whole table, with its game, as one file that another site can take in."""
