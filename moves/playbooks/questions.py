"""What a new character is asked."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from hashlib import sha256
from itertools import takewhile, zip_longest

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from moves.engine import rules
from moves.keys import free_key
from moves.models import Move, Option, Step

from . import gear
from .workings import Workings, append

ASKING = {"choose": "list", "write": "words", "pick_character": "character"}
NEW_TIE = "+"


@dataclass(frozen=True)
class Wording:
    text: str
    answers: tuple[str, ...] = ()
    """The options of a list, or the suggestions for words."""
    picks: int = 1

    @property
    def digest(self) -> str:
        return sha256(repr(self).encode()).hexdigest()[:10]


@dataclass(frozen=True)
class Question:
    name: str
    """Made from its wording, so it outlasts its rows, and tells if it has been reworded."""
    kind: str
    wording: Wording
    step: Step


def _tidy(text: object) -> str:
    return " ".join(str(text or "").split())


def _options(step: Step) -> QuerySet[Option]:
    options = step.owner.options.filter(list_key=step.parameters.get("options"))
    return options.filter(key__in=only) if (only := step.parameters.get("only")) else options


def questions_of(workings: Workings) -> list[Question]:
    found, seen = [], Counter[str]()
    for step in workings.opening_steps():
        if kind := ASKING.get(step.kind):
            cells = step.parameters
            answers = _options(step) if kind == "list" else cells.get("starters") or ()
            text, picks = _tidy(cells.get("text")), cells.get("most") or 1
            wording = Wording(text, tuple(map(_tidy, answers)), picks)
            seen[wording.digest] += 1
            found.append(Question(f"{wording.digest}_{seen[wording.digest]}", kind, wording, step))
    return found


def add_question(workings: Workings, kind: str, wording: Wording, tie: str = "") -> None:
    """Its answer gets a place on the sheet."""
    move, text = workings.opening_move(), wording.text
    if kind == "words":
        field = workings.field_for(text, "text").key
        workings.add_step(move, "write", text=text, field=field, starters=list(wording.answers))
    elif kind == "character":
        workings.add_step(move, "pick_character", among="pcs", text=text)
        if tie:
            workings.add_step(move, "tie", tie=_new_tie(workings) if tie == NEW_TIE else tie)
    else:
        name = free_key(text, set(move.options.values_list("list_key", flat=True)), "list")
        picks = wording.picks
        workings.add_step(move, "choose", options=name, text=text, least=picks, most=picks)
        # A line of text holds one answer, so several go on a list.
        gives = "fill" if kind == "list" and picks == 1 else "thing"
        holds = "text" if gives == "fill" else "things"
        field = workings.field_for(text, holds).key if kind == "list" else ""
        for label in wording.answers:
            _add_option(workings, move, name, label, gives, field)


def _new_tie(workings: Workings) -> str:
    ties = workings.game.tie_kinds
    return str((ties.first() or append(ties, _("Bond"), label=_("Bond"), most=3)).key)


def _add_option(
    workings: Workings, move: Move, list_key: str, label: str, gives: str, field: str
) -> Option:
    option: Option = append(move.options, label, label=label, list_key=list_key)
    run = rules.option_run(list_key, option.key)
    if gives == "fill":
        workings.add_step(move, "fill", run, field=field, text=label)
    elif gives == "thing":
        count, cells = gear.read_line(label)
        item = gear.item_for(workings, cells, field)
        workings.add_step(move, "thing", run, item=item.key, amount=count)
    return option


def _steps_under(option: Option) -> QuerySet[Step]:
    return option.move.steps.filter(hook=rules.option_run(option.list_key, option.key))


def _pattern(workings: Workings, options: Sequence[Option]) -> tuple[str, str]:
    """What a new option should give, and to which field: the same as all the others do."""
    fields = dict(workings.game.items.values_list("key", "field"))
    patterns = [
        {
            (step.kind, step.parameters.get("field") or fields.get(step.parameters.get("item"), ""))
            for step in _steps_under(option).filter(kind__in=("fill", "thing"))
            if step.parameters.get("handling") in (None, "", "gain")
        }
        for option in options
    ]
    return min(set.intersection(*patterns), default=("", "")) if patterns else ("", "")


def _relabel(workings: Workings, option: Option, label: str) -> None:
    """A step that only repeated the old label follows it. Any other was set by hand, and stays."""
    for step in _steps_under(option):
        if step.kind == "fill" and step.parameters.get("text") == option.label:
            workings.change_step(step, text=label)
        item = workings.game.items.filter(key=step.parameters.get("item")).first()
        if item and gear.is_named(item, _tidy(option.label)):
            gear.rewrite(workings, step, label)
    option.label = label


def _remove_option(option: Option) -> None:
    _steps_under(option).delete()
    option.delete()


def _change_options(workings: Workings, step: Step, labels: Sequence[str]) -> None:
    options = list(_options(step))
    before, pattern = [_tidy(option) for option in options], _pattern(workings, options)
    kept = {label: each for label, each in zip(before, options, strict=True) if label in labels}
    for _tag, start, end, new_start, new_end in SequenceMatcher(None, before, labels).get_opcodes():
        gone = [option for option in options[start:end] if option not in kept.values()]
        come = [label for label in labels[new_start:new_end] if label not in kept]
        for option, label in zip_longest(gone, come):
            if label is None:
                _remove_option(option)
            elif option is None:
                name = step.parameters["options"]
                kept[label] = _add_option(workings, step.owner, name, label, *pattern)
            else:
                _relabel(workings, option, label)
                kept[label] = option
    places = sorted(option.position for option in kept.values())
    for position, label in zip(places, labels, strict=True):
        kept[label].position = position
        kept[label].save()
    if step.parameters.get("only"):
        workings.change_step(step, only=[kept[label].key for label in labels])


def reword(workings: Workings, question: Question, new: Wording) -> None:
    step, old = question.step, question.wording
    workings.edited.add(step.owner.key)
    if new.text != old.text:
        workings.change_step(step, text=new.text)
        for field in workings.game.fields.filter(label=old.text):
            if field.comes_with == [workings.playbook.key]:
                field.label = new.text
                field.save()
    if new.picks != old.picks:
        least = step.parameters.get("least", 1)
        least = new.picks if least == old.picks else min(least, new.picks)
        workings.change_step(step, least=least, most=new.picks)
    if new.answers != old.answers and question.kind == "list":
        _change_options(workings, step, new.answers)
    elif new.answers != old.answers:
        workings.change_step(step, starters=list(new.answers))


def remove_question(workings: Workings, question: Question) -> None:
    """Its place on the sheet stays, since characters may have answered it."""
    step = question.step
    run = list(step.owner.steps.filter(hook="start"))
    if question.kind == "character":
        for tie in takewhile(lambda each: each.kind == "tie", run[run.index(step) + 1 :]):
            workings.remove_step(tie)
    workings.remove_step(step)
    name = step.parameters.get("options")
    if question.kind == "list" and not step.owner.steps.filter(parameters__options=name).exists():
        for option in step.owner.options.filter(list_key=name):
            _remove_option(option)
