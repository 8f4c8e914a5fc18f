"""The routes that make a character, as rows for `routes.ROUTES`."""

OWNER_ONWARD = (302, 302, 403, 404, 404, 403)
NAMED = {"playbook": "bard", "name": "New"}

MAKING_ROUTES = [
    ("new-character", "get", "", (200, 200, 200, 404, 404, 403), {"playbook": "bard"}),
    ("new-character", "post", "", (302, 302, 302, 404, 404, 403), NAMED),
    ("new-shared-sheet", "get", "", (200, 403, 403, 404, 404, 403)),
    ("new-shared-sheet", "post", "", (409, 403, 403, 404, 404, 403), {"playbook": "bard"}),
    ("making", "get", "{actor}", OWNER_ONWARD),
    ("making", "post", "{actor}", OWNER_ONWARD, {"surprise": "on"}),
    ("take-up", "get", "{actor}", (200, 200, 403, 404, 404, 403), {"at": "playbook"}),
    ("take-up", "post", "{actor}", OWNER_ONWARD, {"at": "playbook", "playbook": "bard"}),
    ("finish-making", "post", "{actor}", OWNER_ONWARD),
    ("discard-draft", "post", "{actor}", OWNER_ONWARD),
    ("name-later", "post", "{actor} new-wizard", (409, 409, 403, 404, 404, 403)),
]
