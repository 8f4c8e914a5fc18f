"""Rows for `routes.ROUTES`, whose table has a GM."""

GM_ONLY = (200, 403, 403, 404, 404, 403)

GMLESS_ROUTES = [
    ("scene-tools", "get", "", GM_ONLY),
    ("gm-moves", "get", "", GM_ONLY),
    ("new-clock", "get", "", GM_ONLY),
    ("notebook-search", "get", "tables", GM_ONLY),
    ("oracle", "get", "", GM_ONLY),
    ("ask-oracle", "post", "", GM_ONLY, {"odds": "even", "words": "Is it locked?"}),
    ("own-seat", "post", "", (302, 403, 403, 404, 404, 403)),
]
