"""What a Condition hinders. The PbtA system has only its label: `Shaken (-2 to stand firm)`."""

import re
from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from moves.importing.transcripts import ReadHindrance, ReadMove, Transcript

from .parsing import plain_dashes

_EXPLAINED = re.compile(r" ?[(\[]|: | - | (?=[-+]\d)")
_AMOUNT = re.compile(r"(?<![\w-])([-+]) ?(\d)(?!\w)")
_PIECES = re.compile(r"[,;/&]|\b(?:or|and|ou|et|oder|und|o|y|e)\b")
_FILLERS = {
    *("a", "an", "the", "to", "on", "for", "when", "with", "you", "your", "all", "any", "take"),
    *("roll", "rolls", "rolling", "move", "moves", "ongoing"),
}
_MOST_LABEL = 300


def read_condition(label: str) -> tuple[str, ReadHindrance | None]:
    """Its name, and what follows. Until it is `aimed`, that stands in place of its moves."""
    label = label[:_MOST_LABEL]
    found = _EXPLAINED.search(plain_dashes(label), 1)
    if not found:
        return label, None
    name = label[: found.start()].strip()
    text = label[found.end() :].strip(" ()[]")
    amount = _AMOUNT.search(plain_dashes(text))
    if amount is None:
        return name, ReadHindrance(condition=name, text=text) if text else None
    number = int(amount[1] + amount[2])
    return name, ReadHindrance(condition=name, text=text, amount=number, moves=(text,))


def aimed(transcript: Transcript) -> Transcript:
    """With each hindrance's words matched to the game's stats and moves."""
    hindrances: list[ReadHindrance] = []
    unclear = []
    rolled = [(move, words) for move in transcript.moves if (words := _words(move.name))]
    for each in transcript.hindrances:
        if each.moves != (each.text,):
            hindrances.append(each)
        elif found := list(_aims(each.but(moves=()), transcript, rolled)):
            hindrances += found
        else:
            hindrances.append(each.but(amount=0, moves=()))
            unclear.append(each.condition)
    warnings = transcript.warnings
    if unclear:
        message = _("It isn't clear which rolls these Conditions hinder, so that is text: %s.")
        warnings += (message % ", ".join(unclear),)
    return transcript.but(hindrances=tuple(hindrances), warnings=warnings)


def _aims(
    hindrance: ReadHindrance, transcript: Transcript, moves: Sequence[tuple[ReadMove, list[str]]]
) -> Iterator[ReadHindrance]:
    text = plain_dashes(hindrance.text).lower()
    if len({found[0] for found in _AMOUNT.finditer(text)}) > 1:
        return
    rest = _AMOUNT.sub("", text)
    pieces = [words for piece in _PIECES.split(rest) if (words := _words(piece))]
    if not pieces:
        yield hindrance
    stats = [s for s in transcript.stats if _words(s.label) in pieces or [s.key] in pieces]
    yield from (hindrance.but(stat=stat.key) for stat in stats)
    pieces = [each for each in pieces if all(each != _words(stat.label) for stat in stats)]
    whole = f" {' '.join(_words(rest))} "
    names = [move.name for move, words in moves if words[1:] and f" {' '.join(words)} " in whole]
    names += filter(None, (_move_meant(piece, moves) for piece in pieces))
    if names:
        yield hindrance.but(moves=tuple(dict.fromkeys(names)))


def _move_meant(piece: list[str], moves: Sequence[tuple[ReadMove, list[str]]]) -> str:
    """A label cuts a name short. Everyone's rolled moves come before the others."""
    fitting = [(move, words) for move, words in moves if set(piece) <= set(words)]
    for group in (
        [move for move, words in fitting if words == piece],
        [move for move, _words in fitting if move.rolls and not move.playbook],
        [move for move, _words in fitting if move.rolls],
    ):
        if names := {move.name for move in group}:
            return names.pop() if len(names) == 1 else ""
    return ""


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"\w+", text.lower()) if word not in _FILLERS]
