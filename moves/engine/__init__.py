"""The rules as pure Python: no Django, no I/O, and the dice are passed in."""
