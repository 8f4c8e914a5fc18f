"""Reads what a playbook says about making a character."""

from moves.importing.transcripts import ReadPlaybook


def read_playbook(name: str, markdown: str) -> ReadPlaybook:
    return ReadPlaybook(name=name, text=markdown)
