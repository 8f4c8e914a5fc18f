"""Rows for `routes.ROUTES`. That table's game has no progress tracks, so its owner is refused."""

OWNER = (200, 200, 403, 404, 404, 403)
OWNER_REFUSED = (409, 409, 403, 404, 404, 403)
WHICH = {"which": "quests:none"}

PROGRESS_ROUTES = [
    ("progress", "get", "{actor}", OWNER, WHICH),
    ("begin-progress", "post", "{actor}", OWNER_REFUSED, {"key": "quests", "name": "Go home"}),
    ("fill-progress", "post", "{actor}", OWNER_REFUSED, WHICH | {"marks": "1"}),
    ("revise-progress", "post", "{actor}", OWNER_REFUSED, WHICH | {"name": "Go home"}),
    ("end-progress", "post", "{actor}", OWNER_REFUSED, WHICH),
]
