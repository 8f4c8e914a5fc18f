"""Rows for `routes.ROUTES`."""

PICTURE_ROUTES = []
