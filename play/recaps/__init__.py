"""A night's story."""
