"""Rows for `routes.ROUTES`. The scene's play has no roll yet, so it takes no consequence."""

GM_ONLY = (200, 403, 403, 404, 404, 403)
GM_REFUSED = (409, 403, 403, 404, 404, 403)
ROLL = {"act": "0", "on": "{actor}"}

CONSEQUENCE_ROUTES = [
    ("consequences", "get", "{play}", GM_ONLY),
    ("consequence-threat", "post", "{play}", GM_REFUSED, ROLL | {"what": "complication 1"}),
    ("threat", "get", "", GM_ONLY),
    ("deal-threat", "post", "", GM_ONLY, ROLL | {"what": "complication 1"}),
    ("consequence-strike", "post", "{play}", GM_REFUSED, ROLL | {"npc": "{other}"}),
    ("consequence-harm", "post", "{play}", GM_REFUSED, ROLL | {"damage": "d6"}),
    ("consequence-burden", "post", "{play}", GM_REFUSED, ROLL | {"track": "xp", "amount": "1"}),
    ("consequence-condition", "post", "{play}", GM_REFUSED, ROLL | {"condition": "angry"}),
    ("consequence-named-condition", "post", "{play}", GM_REFUSED, ROLL | {"name": "Damp"}),
    ("consequence-thing", "post", "{play}", GM_REFUSED, ROLL | {"thing": "{thing}"}),
    ("consequence-tick", "post", "{play}", GM_REFUSED, ROLL | {"clock": "{clock}"}),
    ("consequence-complication", "post", "{play}", GM_REFUSED, ROLL | {"table": "complications"}),
    ("consequence-move", "post", "{play}", GM_REFUSED, ROLL | {"move": "Charge a cost"}),
    ("consequence-narration", "post", "{play}", GM_REFUSED, ROLL | {"words": "The door slams."}),
    ("consequence-take-back", "post", "{play}", GM_REFUSED, ROLL | {"consequence": "1"}),
]
