"""Pages and panels read a table; actions change it."""
