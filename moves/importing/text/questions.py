"""Turns the choices on a playbook's sheet into questions for a new character."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from moves.importing.transcripts import ReadAnswer, ReadQuestion

from .spelling import NUMBER, excerpt, fold, number, plain

_ASKS = re.compile(
    r"\b(?:choose|pick|circle|select)\b(?: (?P<up_to>up to))?"
    rf"(?: (?:any )?(?P<least>{NUMBER}|an?)\b(?:(?: or | to |-)(?P<most>{NUMBER})\b)?)?"
)
_FOR_EACH = re.compile(r"\b(?:for|from|in|of) each\b")
_LABELLED = re.compile(r"\*\*(?P<label>[^*]{2,60}?)[.:]?\*\*[.:]? (?P<text>.+)")
_BLANK = re.compile(r"\w+(?: \w+)?:[ _]*")
"""Such as "Name it: ____", between a question and its answers."""
_COMMA = re.compile(r",? or |, ")
_MOST_LABEL = 200
_MOST_IN_SERIES = 5
_MOST_PROMPT = 300


@dataclass(frozen=True)
class Entry:
    """A paragraph, a list item, or a small heading with the words under it."""

    markdown: str
    is_item: bool = False
    label: str = ""


@dataclass
class _Asked:
    prompt: Entry | None
    options: list[Entry] = field(default_factory=list)


def how_many(folded: str) -> tuple[int, int] | None:
    """The least and the most that these words ask for."""
    if not (asks := list(_ASKS.finditer(folded))):
        return None
    match = next((each for each in asks if each["least"]), asks[-1])
    least = number(match["least"] or "one")
    return 0 if match["up_to"] else least, max(least, number(match["most"] or "0"))


def read_questions(
    heading: str, entries: Sequence[Entry], *, is_choice: bool
) -> tuple[list[ReadQuestion], list[Entry]]:
    """The questions, and the entries that are part of none. `is_choice` if none need ask."""
    runs = [_Asked(None)]
    for entry in entries:
        text = plain(entry.markdown)
        is_free = not (entry.is_item or entry.label)
        is_option = _series(text) or _LABELLED.fullmatch(entry.markdown)
        asks = how_many(fold(text)) and (text.endswith(":") or not _LABELLED.match(entry.markdown))
        is_waiting = (
            runs[-1].prompt and not runs[-1].options and "choose" in fold(runs[-1].prompt.markdown)
        )
        if is_free and is_waiting and not asks and _BLANK.fullmatch(text):
            continue
        if is_free and (asks or not is_option):
            runs.append(_Asked(entry))
        else:
            runs[-1].options.append(entry)
    questions: list[ReadQuestion] = []
    left: list[Entry] = []
    for run in runs:
        prompt = plain(run.prompt.markdown) if run.prompt else ""
        count = how_many(fold(prompt or heading)) or ((1, 1) if is_choice and not prompt else None)
        asked = list(_questions(heading, prompt, count, run.options)) if count else []
        questions += asked
        if run.prompt and (not asked or _last_sentences(prompt) != prompt):
            left.append(run.prompt)
        left += [] if asked else run.options
    return questions, left


def _questions(
    heading: str, prompt: str, count: tuple[int, int], options: Sequence[Entry]
) -> Iterator[ReadQuestion]:
    lists = [_series(plain(each.markdown)) if not each.label else [] for each in options]
    is_lines = _FOR_EACH.search(fold(prompt)) or not any(each.is_item for each in options)
    if lists and all(lists) and (is_lines or not prompt):
        for place, labels in enumerate(lists, 1):
            text = f"{heading} ({place})" if lists[1:] else heading
            yield _question(text, count, [ReadAnswer(label=label) for label in labels])
    elif options[1:]:
        text = _last_sentences(prompt).rstrip(":.") or heading
        if heading and fold(heading) not in fold(text):
            text = f"{heading} {text}" if heading.endswith("?") else f"{heading}: {text}"
        yield _question(text, count, [_answer(each) for each in options])


def _last_sentences(prompt: str) -> str:
    """From the one that asks, with a question before it."""
    asks = list(_ASKS.finditer(fold(prompt)))
    start = prompt.rfind(". ", 0, asks[-1].start()) + 1 if asks else 0
    return excerpt(prompt[start:], _MOST_PROMPT)


def _question(text: str, count: tuple[int, int], answers: list[ReadAnswer]) -> ReadQuestion:
    least, most = (min(each, len(answers)) for each in count)
    return ReadQuestion(text=text, least=least, most=most, answers=tuple(answers))


def _series(text: str) -> list[str]:
    """The members of "this, that, or the other"."""
    members = [each.strip(" .") for each in _COMMA.split(text)]
    is_short = all(0 < len(each.split()) <= _MOST_IN_SERIES for each in members)
    is_series = members[2:] or (members[1:] and " or " in text)
    return members if is_short and is_series and not re.search(r"[(:]|\. ", text) else []


def _answer(entry: Entry) -> ReadAnswer:
    if entry.label:
        return ReadAnswer(label=entry.label, text=entry.markdown)
    if named := _LABELLED.fullmatch(entry.markdown):
        return ReadAnswer(label=plain(named["label"]), text=named["text"])
    text = plain(entry.markdown)
    is_long = len(text) > _MOST_LABEL
    return ReadAnswer(label=excerpt(text, _MOST_LABEL), text=entry.markdown if is_long else "")
