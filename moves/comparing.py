"""What changed between two versions of a game's rules, in the words of the editor's labels."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import Any

from django.db.models import Model
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from . import models
from .amounts import NOTHING, write_amounts
from .dice_words import dice_in_words
from .engine import Frozen, Step, checks, rules
from .mirror import KEY_LISTS, PARTS, cell_names, keys_in
from .models.base import FORMS
from .models.move import QUALITIES
from .parameters import parameters_of

_NAMED_IN: dict[str, tuple[str, ...]] = {
    name: (part,) for name, part in checks.REFERENCES.items()
} | KEY_LISTS
_Group = Mapping[str, "_Piece"]


@dataclass(frozen=True)
class Change:
    """With only `after` it is an addition, and with only `before` a removal."""

    place: str
    what: str
    before: str = ""
    after: str = ""


@dataclass(frozen=True)
class _Piece:
    """A rule as it reads. Its cells and pieces go by key, so that a new name is only a new name."""

    kind: str
    name: str
    cells: Mapping[str, tuple[str, object, str]] = field(default_factory=dict)
    """Each is a label, the value, and the value in words."""
    steps: tuple[tuple[str, str], ...] = ()
    """Each is the step as data, and in words."""
    groups: Mapping[str, _Group] = field(default_factory=dict)


def changes_between(old: rules.Game, new: rules.Game) -> list[Change]:
    was, now = (_Reader(game).piece(game, models.Game, game.name) for game in (old, new))
    return [*_compare(was, now, ()), *_compare_translations(old, new)]


def _compare_translations(old: rules.Game, new: rules.Game) -> Iterator[Change]:
    """A whole language that comes or goes is one change."""
    place = _("Translations")
    for language in old.translations | new.translations:
        was, now = (game.translations.get(language, {}) for game in (old, new))
        if not (was and now):
            yield Change(place, _("Language"), language if was else "", language if now else "")
            continue
        for text in was | now:
            if was.get(text) != now.get(text):
                yield Change(f"{place} › {language}", text, was.get(text, ""), now.get(text, ""))


def _compare(old: _Piece, new: _Piece, path: tuple[str, ...]) -> Iterator[Change]:
    place = " › ".join(path) or _("The game")
    for name, (label, value, words) in new.cells.items():
        _label, old_value, old_words = old.cells[name]
        if value != old_value:
            yield Change(place, label, old_words, words)
    was, now = ([data for data, _words in piece.steps] for piece in (old, new))
    for tag, old_start, old_end, start, end in SequenceMatcher(None, was, now).get_opcodes():
        if tag != "equal":
            before = "\n".join(words for _data, words in old.steps[old_start:old_end])
            after = "\n".join(words for _data, words in new.steps[start:end])
            yield Change(place, _("Step"), before, after)
    for name, group in new.groups.items():
        yield from _compare_group(old.groups[name], group, path, place)


def _compare_group(old: _Group, new: _Group, path: tuple[str, ...], place: str) -> Iterator[Change]:
    if [key for key in old if key in new] != [key for key in new if key in old]:
        before, after = (", ".join(p.name for p in group.values()) for group in (old, new))
        yield Change(place, _("Order"), before, after)
    yield from (Change(place, old[key].kind, before=old[key].name) for key in old if key not in new)
    yield from (Change(place, new[key].kind, after=new[key].name) for key in new if key not in old)
    for key, piece in new.items():
        if key in old:
            yield from _compare(old[key], piece, (*path, piece.name))


class _Reader:
    def __init__(self, game: rules.Game) -> None:
        self.names = {
            name: {rules.part_key(part): rules.name_of(part) for part in getattr(game, name)}
            for name in PARTS
        }
        self.names["tie_kinds"] = {kind.key: kind.label for kind in game.every_tie}

    def piece(self, rule: Frozen, model: type[Model], name: str) -> _Piece:
        cells = {}
        for cell in cell_names(type(rule)):
            column: Any = model._meta.get_field(cell)
            value = getattr(rule, cell)
            if cell in KEY_LISTS and not keys_in(model, cell):
                words = "\n".join(value)
            else:
                words = self.cell(cell, value, dict(column.choices or ()))
            cells[cell] = capfirst(str(column.verbose_name)), value, words or _("(blank)")
        kind = capfirst(str(model._meta.verbose_name))
        return _Piece(kind, name, cells, self.steps(getattr(rule, "steps", ())), self.groups(rule))

    def parts(self, parts: Iterable[Frozen], model: type[Model]) -> _Group:
        return {rules.part_key(p): self.piece(p, model, rules.name_of(p)) for p in parts}

    def groups(self, rule: Frozen) -> dict[str, _Group]:
        if isinstance(rule, rules.Game):
            return {n: self.parts(getattr(rule, n), model) for n, (_rule, model) in PARTS.items()}
        if isinstance(rule, rules.SheetField):
            return {"presets": {p.name: self.piece(p, models.Preset, p.name) for p in rule.presets}}
        if not isinstance(rule, rules.Move):
            return {}
        headings = {
            "start": _("When the move is made"),
            "below": _("If the GM's number is below the stat"),
            "equal": _("If the GM's number equals the stat"),
            "above": _("If the GM's number is above the stat"),
            "hit": _("After any outcome but a miss"),
        }
        runs = {
            run: _Piece("", headings[run], steps=self.steps(getattr(rule, run)))
            for run in rules.MOVE_RUNS
        }
        outcomes = {
            rules.outcome_run(each.key, each.when): self.piece(each, models.Outcome, _heading(each))
            for each in rule.outcomes
        }
        options = {
            rules.option_run(name, each.key): self.piece(each, models.Option, each.label)
            for name, listed in rule.lists.items()
            for each in listed
        }
        return {"runs": runs, "outcomes": outcomes, "options": options}

    def steps(self, run: tuple[Step, ...]) -> tuple[tuple[str, str], ...]:
        return tuple((step.model_dump_json(), self.step(step)) for step in run)

    def step(self, step: Step) -> str:
        told = []
        for each in parameters_of(step.kind):
            if (value := getattr(step, each.name)) != each.usual or (
                each.is_telling and value != 0
            ):
                words = self.words(value, each.labels, KEY_LISTS.get(each.name, [each.param.names]))
                told.append(_("%(label)s: %(value)s") % {"label": each.label, "value": words})
        return _with_details(step.title, "; ".join(told))

    def cell(self, name: str, value: Any, choices: Mapping[Any, object]) -> str:
        if name == "dice":
            return dice_in_words(value)
        if name == "maxima":
            return write_amounts(value, self.names["tracks"], signed=False)
        if name == "stat_lines":
            lines = (write_amounts(line, self.names["stats"], signed=True) for line in value)
            return "\n".join(line or NOTHING for line in lines)
        return self.words(value, choices, _NAMED_IN.get(name, ()))

    def words(self, value: object, choices: Mapping[Any, object], named_in: Iterable[str]) -> str:
        names = choices or {k: v for part in named_in for k, v in self.names.get(part, {}).items()}
        values = value if isinstance(value, tuple) else (value,)
        return ", ".join(_in_words(each, names) for each in values) or _("(blank)")


def _in_words(value: object, names: Mapping[Any, object]) -> str:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, rules.Sample):
        return value.name
    return "" if value is None else str(names.get(value, value))


def _heading(outcome: rules.Outcome) -> str:
    form = "" if outcome.when == "always" else FORMS[outcome.when]
    return _with_details(QUALITIES[outcome.key], form)


def _with_details(name: object, details: object) -> str:
    return _("%(text)s (%(terms)s)") % {"text": name, "terms": details} if details else str(name)
