"""Reads Datasworn, a JSON format for games of action dice, challenge dice and progress tracks."""
