"""The least game with rows of each sort, for tests that load its pages many times."""

from moves.engine import rules

KEY = "cast-a-spell"
SPELL = {
    "key": KEY,
    "name": "Cast a Spell",
    "start": [{"kind": "choose", "options": "price"}, {"kind": "roll", "stat": "int"}],
    "outcomes": [{"key": key, "text": "So it goes."} for key in ("success", "mixed", "miss")],
    "lists": {"price": [{"key": word, "label": word} for word in ("sweat", "time", "noise")]},
}
SMALL_GAME = rules.Game.model_validate(
    {
        "key": "small",
        "name": "Small",
        "stats": [{"key": "int", "label": "INT"}, {"key": "dex", "label": "DEX"}],
        "playbooks": [{"key": "mage", "label": "Mage"}],
        "moves": [
            {"key": "rest", "name": "Rest", "start": [{"kind": "note", "text": "Time passes."}]},
            SPELL,
        ],
    }
)
