"""What each audience is shown, as parts that a page can swap one at a time."""
