"""Making a character, one screen at a time."""
