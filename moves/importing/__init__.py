"""Brings games in from pasted text and other tools, and takes them out again."""
