"""Rows for `routes.ROUTES`."""

TALK_ROUTES = []
