"""Rows for `routes.ROUTES`."""

CONSEQUENCE_ROUTES = []
