"""What people ask of the engine: start, answer, help, amend, undo."""
