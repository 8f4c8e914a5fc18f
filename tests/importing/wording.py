"""Reading one move as an import does: once by itself, and again in a game."""

from moves.engine import kinds, rules
from moves.importing.text import Vocabulary, in_game, read_move

STATS = [rules.Stat(key=label.lower(), label=label) for label in ("Grit", "Wits", "Heart")]
TRACKS = [
    rules.Track(key="hp", label="HP", start=10, most=10, damage="lowers"),
    rules.Track(key="xp", label="XP"),
    rules.Track(key="morale", label="Morale", holders="shared"),
]


def rolled(name, stat):
    start = [kinds.Roll(kind="roll", stat=stat)]
    return rules.Move(key=name.lower().replace(" ", "-"), name=name, start=start)


GAME = rules.Game(
    key="river",
    name="River",
    stats=STATS,
    tracks=TRACKS,
    conditions=[rules.Condition(key="soaked", label="Soaked")],
    items=[rules.Item(key="quiver", label="Quiver", field="gear", tags=["darts"], uses=3)],
    moves=[
        rolled("Sound the Ford", "wits"),
        rolled("Haul", "grit"),
        rolled("Row", "grit"),
        rules.Move(key="bail-out", name="Bail Out", how_to="You have a Disadvantage."),
    ],
)


def imported(text):
    return in_game(read_move("Try", text), Vocabulary(GAME))


def told(effects):
    """Each effect in a few words, with whatever isn't as usual."""
    usual = {"kind", "name", "amount", "at", "terms"}
    return [
        " ".join(
            [
                *filter(None, [each.kind, each.name, f"{each.amount:+}"]),
                *(
                    f"{key}={value}"
                    for key, value in each.model_dump(exclude_defaults=True, exclude=usual).items()
                ),
            ]
        )
        for each in effects
    ]


def picks(choice):
    return choice and (choice.who, choice.most, len(choice.options))
