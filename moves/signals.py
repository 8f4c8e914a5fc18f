from django.dispatch import Signal

revision_published = Signal()
"""Sent with `game`, whose `current` is the new revision, inside the publishing transaction."""
