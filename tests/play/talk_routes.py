"""Rows for `routes.ROUTES`. None sets a webhook, so no test of every route can send anything."""

SEATED = (200, 200, 200, 404, 404, 403)
GM_ONLY = (200, 403, 403, 404, 404, 403)
GM_REFUSED = (409, 403, 403, 404, 404, 403)
NO_SPEECH = (404, 403, 403, 404, 404, 403)

TALK_ROUTES = [
    ("say", "post", "", SEATED, {"words": "Mind the step."}),
    ("speech-menu", "get", "{play}", NO_SPEECH),
    ("unsay", "post", "{play}", NO_SPEECH),
    ("webhook", "get", "", GM_ONLY),
    ("set-webhook", "post", "", GM_REFUSED, {"address": "our channel"}),
    ("test-webhook", "post", "", GM_REFUSED),
    ("remove-webhook", "post", "", GM_ONLY),
]
