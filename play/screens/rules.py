"""A move's rules, as players read them."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from moves import engine
from moves.engine import (
    Game,
    Move,
    find,
    kinds,
    quality_word,
    queries,
    rules,
    state,
)


class Reader:
    """Reads one move out. Every branch is told, where a play would take just one."""

    def __init__(self, game: Game, move: Move) -> None:
        self.game, self.move = game, move
        self.situation = engine.Situation(game, engine.Play(), engine.World())
        self.act = engine.Act(move=move.key, actor="", actor_name="")
        self._told: set[str] = set()

    def _choices(self, step: engine.Step) -> Iterator[dict[str, Any]]:
        """A list that a step uses in some way of its own is told once, under its key."""
        if isinstance(step, kinds.Choose):
            yield self._choice(step) | ({"instruction": ""} if step.unasked else {})
            return
        for name, param in step.parameters().items():
            key = getattr(step, name) if param.names == "lists" else ""
            if key and key not in self._told:
                self._told.add(key)
                listing = kinds.Choose(kind="choose", options=key)
                heading = rules.caption_of(key).replace("-", " ")
                yield self._choice(listing) | {"instruction": heading, "is_aside": True}

    def _choice(self, step: kinds.Choose) -> dict[str, Any]:
        options = [
            o for o in self.move.lists.get(step.options, ()) if not step.only or o.key in step.only
        ]
        guards = self.move.options_named(step.if_picked)
        most = len(options) if step.up_to_number else step.most
        return {
            "step": step,
            "guard": " / ".join(option.label for option in guards),
            "instruction": queries.Menu(choices=(), least=step.least, most=most).instruction,
            "options": [
                {"option": each, "stat": self.game.stat_label(each.stat)}
                | self.run(each.steps, each.price)
                for each in options
            ],
        }

    def run(self, due: tuple[engine.Step, ...], written_price: str = "") -> dict[str, Any]:
        return {
            "price": queries.price(self.situation, due, self.act, written_price),
            "choices": [choice for step in due for choice in self._choices(step)],
        }

    def _rolls(self, step: kinds.Roll) -> str:
        field = find(self.game.fields, self.move.needs_field)
        if step.rating == "entry" and field:
            return field.stat_label
        rating = self.situation.rating(step, self.act)
        return rating.source if rating else ""

    def _terms(self) -> list[str]:
        """What it takes to have the move and to make it, in a few words each."""
        move, name = self.move, partial(rules.label_of, self.game.moves)
        terms = [
            move.taken and not move.comes_with and _("learned by an advance"),
            move.comes_with and _("comes with %s") % ", ".join(map(name, move.comes_with)),
            move.least_level and _("from level %d") % move.least_level,
            move.requires and _("needs %s") % name(move.requires),
            move.replaces and _("replaces %s") % name(move.replaces),
            move.uses and ngettext("%d use", "%d uses", move.uses) % move.uses,
            move.uses and state.until_label(move.uses_return),
        ]
        return [term for term in terms if isinstance(term, str) and term]

    def rule(self) -> dict[str, Any]:
        game, move = self.game, self.move
        hosts = [m for m in game.moves if m.key in move.hooks_onto] if move.hooks_onto else []
        throw = rules.throw_of(game, move, 1)
        plain, variant = (rules.bands_of(game, move, variant=form) for form in (False, True))
        return {
            "move": move,
            "playbook": find(game.playbooks, move.playbook),
            "hosts": [each.name for each in hosts],
            "hook_stat": game.stat_label(move.hook_stat),
            "terms": self._terms(),
            "extras": list(move.every_option()) if move.use == "hook" else [],
            "rolls": move.roll and self._rolls(move.roll),
            "start": self.run((*move.start, *move.above, *move.equal, *move.below)),
            "hit": self.run(move.hit),
            "outcomes": [
                {
                    "outcome": outcome,
                    "word": quality_word(outcome.key, rules.dice_of(game, move)),
                    "range": band.label(throw),
                    **self.run(outcome.steps),
                }
                for outcome in move.outcomes
                if (band := find(variant if outcome.when == "variant" else plain, outcome.key))
            ],
        }
