"""A small invented Datasworn ruleset, with one asset for each thing that assets can do."""

OUTCOMES = {
    "strong_hit": {"text": "On a __strong hit__, it goes well."},
    "weak_hit": {"text": "On a __weak hit__, it will do."},
    "miss": {"text": "On a __miss__, it goes badly."},
}
SOURCE = {"title": "Reef", "authors": [{"name": "Tabletop"}], "license": None}
SWIM, BARTER = "reef/moves/sea/swim", "reef/moves/sea/barter"


def stat(name):
    return {"using": "stat", "stat": name}


def move(move_id, name, *options):
    way = {"method": "player_choice", "roll_options": list(options)}
    return {
        "_id": move_id,
        "name": name,
        "roll_type": "action_roll",
        "trigger": {"text": f"When you {name.lower()}...", "conditions": [way]},
        "text": f"When you {name.lower()}, roll.",
        "outcomes": OUTCOMES,
    }


def enhancing(*moves, rolling=(), method="player_choice"):
    ways = [{"method": method, "roll_options": list(rolling)}] if rolling else []
    return {"roll_type": "action_roll", "enhances": moves or None, "trigger": {"conditions": ways}}


def ability(text, *enhancements, **more):
    linked = text.replace("Swim", f"[Swim](id:{SWIM})").replace("Barter", f"[Barter](id:{BARTER})")
    return {"text": linked, "enhance_moves": enhancements, **more}


def asset(name, *abilities, enabled=True, **more):
    own = f"reef/assets/gear/{name.lower()}"
    numbered = [
        {"_id": f"{own}/abilities/{place}", "enabled": enabled and place == 0, **each}
        for place, each in enumerate(abilities)
    ]
    return {"_id": own, "name": name, "category": "Gear", "abilities": numbered, **more}


def meter(label, most, **controls):
    bounds = {"min": 0, "max": most, "value": most}
    return {"label": label, "field_type": "condition_meter", **bounds, "controls": controls}


def box(label, **flags):
    return {"label": label, "field_type": "checkbox", "value": False, **flags}


def control(name, using="asset_control"):
    return {"using": using, "control": name}


ASSETS = [
    asset(
        "Raft",
        ability("It floats."),
        controls={"hull": meter("hull", 4, leaking=box("leaking", is_impact=True))},
        attachments={"assets": ["*/assets/gear/sail"]},
    ),
    asset(
        "Sail",
        ability(
            "When you Barter from your deck, you may roll +hull.",
            enhancing(BARTER, rolling=[control("hull", "attached_asset_control")]),
        ),
    ),
    asset(
        "Fins",
        ability(
            "When you Swim against the current, add +1 and take +1 momentum on a hit. On a strong"
            " hit with a match, take another +2 momentum. When you Barter them away, add +2.",
            enhancing(SWIM),
            enhancing(BARTER),
        ),
        ability("When you Swim, add +1.", enhancing("*/moves/*/swim")),
        ability("When you make a move in the shallows, reroll any dice.", enhancing()),
        controls={"torn": {"label": "torn", "field_type": "card_flip", "disables_asset": True}},
    ),
    asset(
        "Otter",
        ability(
            "When you Swim behind your otter, roll +its pluck.",
            enhancing(SWIM, rolling=[control("pluck")]),
            name="Guide",
        ),
        ability("It has grown.", name="Sleek", enhance_asset={"controls": {"pluck": {"max": 5}}}),
        enabled=False,
        options={"name": {"label": "name", "field_type": "text", "value": None}},
        controls={"pluck": meter("pluck", 3)},
    ),
    asset(
        "Charm",
        ability(
            "When you Barter with it in sight, you may roll +its stat.",
            enhancing(BARTER, rolling=[{"using": "asset_option", "option": "shell"}]),
        ),
        ability(
            "When you sing to it, roll +guile.",
            moves={
                "sing": move("reef/assets/gear/charm/abilities/1/moves/sing", "Sing", stat("guile"))
            },
        ),
        options={
            "shell": {
                "label": "shell",
                "field_type": "select_value",
                "choices": {
                    "conch": {"label": "conch", **stat("lungs")},
                    "cowrie": {"label": "cowrie", **stat("guile")},
                },
            }
        },
    ),
    asset("Debt", ability("Somebody wants paying."), count_as_impact=True),
]

REEF = {
    "_id": "reef",
    "type": "ruleset",
    "datasworn_version": "0.0.10",
    **SOURCE,
    "rules": {"stats": {name: {"label": name} for name in ("lungs", "guile")}},
    "moves": {
        "sea": {
            "_id": "reef/collections/moves/sea",
            "name": "At Sea",
            "contents": {
                "swim": move(SWIM, "Swim", stat("lungs")),
                "barter": move(BARTER, "Barter", stat("guile")),
            },
        }
    },
    "assets": {
        "gear": {
            "_id": "reef/collections/assets/gear",
            "name": "Gear",
            "contents": {each["name"].lower(): each for each in ASSETS},
        }
    },
}
