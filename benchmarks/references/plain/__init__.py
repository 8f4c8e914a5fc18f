"""The least that a stock Django app does for a roll. It keeps its data in the current folder."""
