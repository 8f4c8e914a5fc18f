"""What anyone can put on the table without making a move."""

from ..dice import formulas
from ..state import NOBODY, Actor
from ..turns import Turn


def roll_formula(turn: Turn, text: str, words: str, thrown_by: Actor = NOBODY) -> None:
    formula, turn.play.thrown_by = formulas.parse(text), thrown_by
    total, dice = formula.read(turn.roll(formula.sides))
    turn.say(None, f"{formula.text} = {total}", dice=dice, words=words)


def show_move(turn: Turn, move_key: str) -> None:
    move = turn.game.require_move(move_key)
    turn.play.title, turn.play.shows = move.name, move.key
