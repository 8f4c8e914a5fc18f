"""Plays scripted scenes through the engine, with fixed dice and no database."""
