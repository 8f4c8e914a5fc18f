"""A stand-in for a later release: one more app, whose migration reads the tables."""
