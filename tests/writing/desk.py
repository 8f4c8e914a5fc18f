"""Writing a move without a page or a database."""

from moves.engine import checks
from moves.writing import Correction, Manuscript, Words, correct, placed, verdict_on
from moves.writing.phrases import phrase

POCKET = (
    "When you pick a pocket, roll+DEX. On a 10+, pick 2; on a 7–9, pick 1: you get it; nobody"
    " notices; you take +1 forward. On a miss, mark XP."
)


class Desk:
    def __init__(self, game, text="", key=None):
        self.game = game
        self.script, self.words = Manuscript.blank(), Words(text=text)
        if key:
            self.script, self.words = Manuscript.of(game, game.moves_by_key[key])

    @property
    def reading(self):
        return self.script.reading(self.game, self.words)

    def reword(self, old, new):
        assert old in self.words.text
        self.words = self.words.but(text=self.words.text.replace(old, new))

    def correct(self, **correction):
        self.script = correct(self.reading, Correction(**correction))

    def save(self):
        assert verdict_on(self.reading).faults == []
        game, moves = placed(self.reading)
        checks.require_fit(game, self.game)
        return game, moves[0]

    def chips(self):
        """By run, with an option under its label."""
        game, move = self.reading.game, self.reading.move
        labels = {f"{name}/{o.key}": o.label for name, each in move.lists.items() for o in each}
        return {
            labels.get(run, run): "; ".join(phrase(game, move, step) for step in steps)
            for run, steps in move.runs()
            if steps
        }
