"""A table's public cards, sent on to a Discord channel."""
