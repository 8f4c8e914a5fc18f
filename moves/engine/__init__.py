"""The rules as pure Python. The rest of the project imports only what `__all__` lists."""

from . import checks, dice, kinds, particles, queries, rules, state
from .base import Format, Frozen, RefusalError
from .commands import (
    answering,
    consequences,
    directing,
    editing,
    forecast,
    making,
    oracle,
    outfitting,
    revising,
    starting,
    tabletalk,
    threatening,
)
from .commands.referee import Pinned, Referee, situation_in
from .commands.starting import Declaration
from .dice import dice_named, formulas, is_notation, is_pool
from .kinds.injuries import nursing
from .kinds.progress import by_hand as progress
from .queries import Situation, carrying, contests, helping, limits, needs, owning
from .queries.beginning import StatRule
from .rules import Entry, Game, Move, Quality, Step, find, quality_word
from .rules.faults import Fault, FaultyRulesError, Place
from .state import Act, Answer, Plan, Play, Prompt, Task, secrecy
from .state.sheets import GM, NOBODY, TABLE, Actor, Modifier, Sheet, World
from .turns import Hand, Turn, serials
from .wording import Message, signed, translate_with

# fmt: off
__all__ = [  # noqa: RUF022
    # A game, a table and a play
    "Game", "Move", "Step", "Entry", "Quality", "Place", "Fault", "FaultyRulesError",
    "World", "Sheet", "Modifier", "Actor", "GM", "TABLE", "NOBODY",
    "Play", "Act", "Prompt", "Task", "Plan", "Pinned", "Situation", "situation_in",
    # Playing: a referee opens a turn, and a command runs on it
    "Referee", "Turn", "Hand", "Declaration", "Answer", "RefusalError", "serials",
    "starting", "answering", "revising", "directing", "editing", "tabletalk",
    "making", "oracle", "outfitting", "progress", "consequences", "threatening", "nursing",
    # Asking, which changes nothing
    "forecast", "needs", "contests", "helping", "secrecy", "formulas",
    "owning", "carrying", "limits", "StatRule",
    # The rooms, for what is seldom needed
    "dice", "rules", "state", "queries", "kinds", "checks",
    # Small tools
    "Frozen", "Format", "find", "dice_named", "is_notation", "is_pool",
    "quality_word", "Message", "signed", "translate_with", "particles",
]
# fmt: on
