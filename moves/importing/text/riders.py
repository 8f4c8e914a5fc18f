"""What the words around a call to pick make of it: whose it is, a way out, or more at a price."""

import re

from django.utils.translation import gettext as _

from moves.importing.transcripts import Effect, ReadChoice, ReadOption, Stretch

from .notes import Notes
from .spelling import NUMBER, fold, number
from .tokens import Cue

_TO_YOU = re.compile(
    r"\byou (?:\w+ )?(?:take|mark|lose|gain|clear|get|suffer)\b|\b(?:give|grant)s? you\b"
)
_OR_FIRST = re.compile(r"\beither (?P<other>[^.:;\n]{3,40}) or ")
_DEARER = re.compile(
    r"(?:[\w ]{0,20}?,? or|[^.\n]{0,40}[.;] (?:you (?:may|can)(?: also)?|if you)) "
    r"(?P<words>(?P<price>[^.,:;\n]{3,60}?)(?: to|,(?: you (?:may|can))?) "
    r"(?:take|choose|pick|get|ask) "
    rf"(?:(?P<more>another|(?:one|1) more|an (?:extra|additional))|(?P<count>{NUMBER})|all|both)"
    rf"(?: {NUMBER}| options?| questions?| instead)?)(?=[.:\n]|$)"
)


def as_theirs(option: ReadOption) -> ReadOption:
    """When someone else picks, an option that doesn't say "you" is what they do."""
    if _TO_YOU.search(fold(option.text)):
        return option
    theirs = (each.but(who="target") if each.who == "self" else each for each in option.effects)
    return option.but(effects=tuple(theirs))


def avoided(choice: ReadChoice) -> ReadChoice | None:
    """Only what is picked takes effect, so a list with effects asks for what does happen."""
    if choice.most and not any(each.effects for each in choice.options):
        return choice.but(heading=_("What is avoided?"))
    rest = len(choice.options) - choice.most
    return choice.but(least=rest, most=rest, heading=_("What still happens?")) if rest else None


def with_alternative(
    choice: ReadChoice, cue: Cue, prose: str, notes: Notes
) -> tuple[ReadChoice, Stretch]:
    """In "either do this or pick one", the deed is one more option. Also where its words are."""
    match = _OR_FIRST.search(fold(prose), cue.start, cue.end)
    if not match or choice.most != 1:
        return choice, (0, 0)
    words = prose[slice(*match.span("other"))]
    other = ReadOption(text=words, effects=unplaced(notes.effects(words, buys=True), choice.at))
    return choice.but(options=(*choice.options, other)), match.span()


def with_dearer(
    choice: ReadChoice, cue: Cue, prose: str, notes: Notes
) -> tuple[ReadChoice, Stretch]:
    """As in "pick one, or pay to take two". Also where those words are."""
    if not (match := _DEARER.match(fold(prose), cue.end)):
        return choice, (0, 0)
    size = len(choice.options)
    count = choice.most + 1 if match["more"] else number(match["count"] or str(size))
    if not choice.most < count <= size:
        return choice, (0, 0)
    price = notes.effects(prose[slice(*match.span("price"))], buys=True)
    dearer = ReadOption(
        text=prose[slice(*match.span("words"))],
        effects=unplaced(price, choice.at),
        choice=choice.but(least=count, most=count),
    )
    return choice.but(dearer=dearer), (match.start("words") - 3, match.end())


def unplaced(effects: tuple[Effect, ...], at: Stretch) -> tuple[Effect, ...]:
    """For effects that were read from a copy of their words."""
    return tuple(each.but(at=at) for each in effects)
