"""Rows for `routes.ROUTES`."""

WATCHING = (200, 200, 200, 404, 404, 200)
GM_ONLY = (200, 403, 403, 404, 404, 403)

RECAP_ROUTES = [
    ("previously", "get", "1", WATCHING),
    ("recap-editor", "get", "1", GM_ONLY),
    ("retell", "post", "1", GM_ONLY, {"words": "They crossed the river."}),
    ("restore-recap", "post", "1", GM_ONLY),
]
