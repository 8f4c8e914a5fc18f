"""An import from its upload to its saved game: a stored row, and the long work done on it."""
