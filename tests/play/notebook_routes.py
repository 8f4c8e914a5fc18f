"""Rows for `routes.ROUTES`."""

NOTEBOOK_ROUTES = []
