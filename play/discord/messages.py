"""A public play as a Discord message."""

import re
from collections.abc import Iterable, Iterator
from html import unescape
from typing import Any

from django.utils.html import strip_tags
from django.utils.translation import gettext as _

from moves.engine import Game, Play, contests, quality_word, state

from ..screens import cards
from ..templatetags.table import inline_markdown

MOST_CHARACTERS = 4096
"""In an embed's description. With the footer, it stays within a message's 6,000."""
COLOURS = {"critical": 0x6FD39A, "success": 0x6FD39A, "mixed": 0xF0B95B, "miss": 0xF58A7E}
PLAIN_COLOUR = 0x7D7294
# What could begin formatting, a list, a link, a mention or an emoji.
_MARKS = re.compile(r"[-\\*_~`|<>\[\]@:#]|(?<=\d)\.(?= )")


def escaped(text: str) -> str:
    """On one line, so that nobody's words can pass for the card's own."""
    return _MARKS.sub(r"\\\g<0>", " ".join(text.split()))


def _clipped(text: str) -> str:
    """Counted in UTF-16, which is the stricter reading of Discord's "characters"."""
    units = text.encode("utf-16-le")
    if len(units) <= 2 * MOST_CHARACTERS:
        return text
    return units[: 2 * (MOST_CHARACTERS - 1)].decode("utf-16-le", "ignore").rstrip("\\") + "…"


def _payload(lines: Iterable[str], footer: str = "", colour: int = PLAIN_COLOUR) -> dict[str, Any]:
    """Discord shows a footer as it is, with no formatting."""
    description = _clipped("\n".join(filter(None, lines)))
    embed = {"description": description, "color": colour, "footer": {"text": footer or "Tabletop"}}
    return {"embeds": [embed], "allowed_mentions": {"parse": []}}


def _dice(faces: Iterable[tuple[int, bool]]) -> str:
    return " ".join(f"`{face}`" if kept else f"~~`{face}`~~" for face, kept in faces)


def _act(game: Game, play: Play, index: int) -> Iterator[str]:
    act = play.acts[index]
    if act.void or not cards.is_told(game, act):
        return
    target = act.target_name and f" → {escaped(act.target_name)}"
    yield f"**{escaped(cards.heading(game, act))}**{target}"
    yield act.words and f"“{escaped(act.words)}”"
    if roll := cards.shown_roll(play, index):
        own = (at for at in range(len(roll.faces)) if at not in roll.plan.throw.against)
        dice = _dice((roll.faces[at], at in roll.reading.kept) for at in own)
        reasons = escaped(", ".join(cards.reasons(roll)))
        yield f"{dice} {reasons and f'({reasons}) '}= **{cards.score(roll)}**".lstrip()
        if not contests.is_side(play, index):
            text = unescape(strip_tags(inline_markdown(cards.outcome_text(game, act, roll))))
            yield f"**{escaped(quality_word(roll.quality, roll.plan.dice))}**" + (
                text and f" · {escaped(text)}"
            )


def _line(play: Play, line: state.Line) -> str:
    if line.struck or (line.act is not None and play.acts[line.act].void):
        return ""
    words = line.words and f"“{escaped(line.words)}”"
    dice = _dice((die.face, die.kept) for die in line.dice)
    return " ".join(filter(None, (dice, escaped(line.text), words)))


def _story(game: Game, play: Play) -> Iterator[str]:
    yield play.title and f"**{escaped(play.title)}**"
    for _place, event in cards.events(play):
        yield from _act(game, play, event) if isinstance(event, int) else [_line(play, event)]
    yield escaped(cards.verdict(game, play))


def _speech(speech: state.Speech) -> str:
    words = escaped(speech.words)
    return f"**{escaped(speech.name)}** " + (f"“{words}”" if speech.in_character else words)


def card(game: Game, play: Play, by: str) -> dict[str, Any]:
    """`play` must hold only what everyone may see."""
    if play.ended == "undone":
        gone = _("(removed)") if play.speech else _("Undone")
        return _payload([f"~~{escaped(cards.title(game, play))}~~ {escaped(gone)}"], by)
    if play.speech:
        return _payload([_speech(play.speech)], by)
    roll = cards.shown_roll(play, 0) if play.acts and not contests.is_side(play, 0) else None
    colour = COLOURS.get(roll.quality, PLAIN_COLOUR) if roll else PLAIN_COLOUR
    return _payload(_story(game, play), by, colour)


def trial(table_name: str) -> dict[str, Any]:
    text = _("This is a test. The public cards of %s will be posted here.") % table_name
    return _payload([escaped(text)])
