"""The GM's answer to a miss or a mixed result."""
