"""Portraits and scenery that people upload."""
