"""Rows for `routes.ROUTES`."""

RECAP_ROUTES = []
