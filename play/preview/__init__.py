"""The panel beside the move editor. It plays unsaved rules, and stores nothing."""
