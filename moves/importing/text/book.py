"""Reads a whole paste or Markdown file."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from moves.files import FileError
from moves.importing.limits import MOST_CHARACTERS, MOST_LINES, MOST_MOVES
from moves.importing.progress import Progress, silent
from moves.importing.transcripts import ReadMove, Transcript

from .blocks import Wrapping, as_markdown
from .headings import SECTION, mark_headings
from .lines import count_lines, split_lines
from .move import read_flow
from .passages import Passage, find_passages
from .ranges import is_pool
from .spelling import excerpt, fold


def read_book(files: Sequence[tuple[str, str]], progress: Progress = silent) -> Transcript:
    read = [read_text(text, name) for name, text in files]
    return Transcript(moves=tuple(move for each in read for move in each.moves))


def read_text(text: str, name: str) -> Transcript:
    passages = _passages(text, name)
    starts = [0, *(passage.first.start for passage in passages[1:]), len(text)]
    sources = zip(passages, starts, starts[1:], strict=False)
    read = [_move(each, text[start:end], name) for each, start, end in sources if each.is_move]
    dice, moves = _settle_dice(read)
    loose = []
    for passage in (each for each in passages if not each.is_move):
        heading = f"## {passage.heading.markdown}" if passage.heading else ""
        loose.append(f"{heading}\n\n{as_markdown(passage.blocks)}".strip())
    return Transcript(
        title=passages[0].name if passages and not passages[0].is_move else "",
        text="\n\n".join(filter(None, loose)) if passages else text.strip(),
        moves=tuple(moves),
        dice=dice,
        warnings=() if moves else (_("No moves were found in %s.") % name,),
    )


def _passages(text: str, name: str) -> list[Passage]:
    if len(text) > MOST_CHARACTERS:
        raise FileError(name, _("It is longer than %d characters.") % MOST_CHARACTERS)
    if count_lines(text) > MOST_LINES:
        raise FileError(name, _("It has more than %d lines.") % MOST_LINES)
    lines = split_lines(text)
    wrapping = Wrapping.of(lines)
    lines = mark_headings(lines, wrapping)
    too_many = FileError(name, _("It has more than %d moves or headings.") % MOST_MOVES)
    if sum(line.kind == "heading" for line in lines) > MOST_MOVES:
        raise too_many
    passages = find_passages(lines, wrapping)
    if sum(passage.is_move for passage in passages) > MOST_MOVES:
        raise too_many
    return passages


def _move(passage: Passage, source: str, name: str) -> ReadMove:
    move = read_flow(passage.name, passage.flow)
    doubt = _("The name ran into the text. Check where it ends.")
    return move.but(
        warnings=(doubt, *move.warnings) if passage.first.guessed else move.warnings,
        text=as_markdown(passage.blocks),
        group=_group(passage),
        playbook=passage.playbook,
        source=source.strip(),
        place=f"{name}:{passage.first.number}",
    )


def _group(passage: Passage) -> str:
    """The nearest section. A title on top is one only if it says so."""
    if not passage.parents:
        return ""
    section = passage.parents[-1]
    name = excerpt(section.name[:200])
    is_title = section.first.start == 0 and section.level not in range(2, 7)
    return "" if is_title and not SECTION.fullmatch(fold(name)) else name


def _settle_dice(moves: list[ReadMove]) -> tuple[str, list[ReadMove]]:
    """The dice that most moves' ranges imply, with a warning on each move that differs."""
    pools = {
        place: is_pool([(outcome.low, outcome.high) for outcome in move.outcomes])
        for place, move in enumerate(moves)
        if move.outcomes
    }
    if not any(pools.values()):
        return "", moves
    pool = sum(pools.values()) * 2 >= len(pools)
    if pool:
        warning = _("Its ranges are for 2d6, but other moves here roll a pool of dice.")
    else:
        warning = _("Its ranges are for a pool of dice, but other moves here roll 2d6.")
    return "Nd6" if pool else "2d6", [
        move if pools.get(place, pool) == pool else move.but(warnings=(warning, *move.warnings))
        for place, move in enumerate(moves)
    ]
