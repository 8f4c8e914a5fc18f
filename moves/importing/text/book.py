"""Reads a paste, or all the files of a book together."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from moves.importing.limits import check_move_count
from moves.importing.progress import Progress, silent
from moves.importing.transcripts import ReadMove, ReadPlaybook, ReadThing, Skipped, Transcript

from .blocks import as_flow, as_markdown
from .finding import find_moves, holds_only_moves
from .headings import SECTION, UNMARKED, could_be_name
from .linked import with_linked_notes, without_site_furniture
from .move import read_flow
from .outline import Section, outline_of
from .owning import owned, with_prerequisites
from .passages import NAMED_PLAYBOOK, Passage, passages_in
from .playbooks import Sheet, numbers_for_all
from .ranges import is_pool
from .signs import Sign, sign_of
from .spelling import excerpt, fold
from .topics import bare, topic_of

_MOST_OPENING = 1_500
_MOST_SOURCE = 4_000
_STAT_IN_NAME = re.compile(r" \(\+?(\w+)\)$")


def read_text(text: str, name: str) -> Transcript:
    transcript = read_book([(name, text)])
    is_blank = not (transcript.text or transcript.moves or transcript.skipped)
    return transcript.but(text=text.strip()) if is_blank else transcript


def read_book(files: Sequence[tuple[str, str]], progress: Progress = silent) -> Transcript:
    """Each file's name, with its folders, and its Markdown."""
    divided, files = [], with_linked_notes(files)
    for done, (name, text) in enumerate(files):
        progress(_("Looking for moves"), done, len(files))
        divided.append((name, _named_by_file(passages_in(text, name), name)))
    root = outline_of(without_site_furniture(divided))
    sections = [each for each in root.walk() if each.passage]
    is_paste = holds_only_moves(root) and (len(files) == 1 or _all_hold_moves(sections))
    found = _as_pasted(sections) if is_paste else find_moves(root)
    names = ", ".join(name for name, _text in files[:3]) + (", …" if files[3:] else "")
    check_move_count(names, len(found))
    moves = {}
    for done, section in enumerate(found):
        progress(_("Reading moves"), done, len(found))
        moves[section] = _move(section, is_paste=is_paste)
    transcript = _with_playbooks(root, moves)
    dice, settled = _settle_dice(list(transcript.moves))
    prose = [each for each in sections if each not in moves]
    first = sections[0] if sections and len(files) == 1 else None
    is_titled = first and first not in moves and (is_paste or not first.topic)
    no_moves = _("Nothing in %s reads as a move, with a trigger, a roll and its results.") % names
    return transcript.but(
        title=first.name if first and is_titled else "",
        text=_loose(prose) if is_paste else _opening(prose),
        moves=tuple(settled),
        dice=dice,
        skipped=() if is_paste else _left_out(files, prose, found),
        warnings=transcript.warnings if moves else (no_moves,),
    )


def _named_by_file(passages: list[Passage], name: str) -> list[Passage]:
    """A note often has no heading, because its app shows the file's name as one."""
    path = PurePosixPath(name)
    is_note = path.suffix.lower() in {".md", ".markdown"} and could_be_name(path.stem)
    if not (is_note and passages) or topic_of(path.stem) == "moves":
        return passages
    headed = [each for each in passages if each.heading and topic_of(each.name) != "example"]
    if headed or passages[0].heading or sum(each.rolls for each in passages) > 1:
        return passages
    title = path.stem if " " in path.stem else re.sub(r"[-_]", " ", path.stem)
    title = title.capitalize() if title.islower() else title
    own = [each for each in passages if not each.heading]
    note = Passage(
        replace(own[0].first, kind="heading", markdown=title, depth=UNMARKED, quoted=False),
        [block for each in own for block in each.blocks],
        is_move=any(each.is_move or sign_of(each.blocks) >= Sign.MECHANICS for each in own),
        source="\n\n".join(each.source for each in own),
    )
    return [note, *(each for each in passages if each.heading)]


def _all_hold_moves(sections: Sequence[Section]) -> bool:
    with_moves = {each.file for each in sections if each.sign >= Sign.MECHANICS}
    return all(each.file in with_moves for each in sections)


def _as_pasted(sections: Sequence[Section]) -> list[Section]:
    moves = [each for each in sections if each.passage and each.passage.is_move]
    # A word such as "Example" names no move, unless there is nothing else.
    moves = [each for each in moves if each.topic != "example" or " " in each.name] or moves
    is_boxed = all(each.is_aside for each in moves)
    return [
        each
        for each in moves
        if each.sign >= Sign.MECHANICS
        or (each.topic not in {"about", "gm"} and (is_boxed or not each.is_aside))
    ]


def _move(section: Section, *, is_paste: bool) -> ReadMove:
    passage = section.passage or Passage(None, section.own)
    blocks = passage.blocks if is_paste and not (section.cue and section.playbook) else section.own
    move = read_flow(section.name, as_flow(blocks))
    doubt = _("The name ran into the text. Check where it ends.")
    stat = _STAT_IN_NAME.search(move.name)
    return with_prerequisites(
        move.but(
            name=move.name[: stat.start()]
            if stat and fold(stat[1]) == fold(move.stat)
            else move.name,
            warnings=(doubt, *move.warnings) if passage.first.guessed else move.warnings,
            text=as_markdown(blocks),
            group=_pasted_group(passage) if is_paste else _group(section),
            playbook=passage.playbook if is_paste else "",
            source=passage.source if is_paste else passage.source[:_MOST_SOURCE],
            place=f"{section.file}:{passage.first.number}",
        )
    )


def _group(section: Section) -> str:
    listed = (each.name for each in section.ancestors() if each.topic == "moves")
    return excerpt(next(listed, "")[:200])


def _with_playbooks(root: Section, moves: dict[Section, ReadMove]) -> Transcript:
    playbooks: dict[str, ReadPlaybook] = {}
    things: dict[str, ReadThing] = {}
    named, warnings = dict(moves), []
    for_all = numbers_for_all(root)
    for section in dict.fromkeys(each.playbook for each in moves if each.playbook):
        called = NAMED_PLAYBOOK.fullmatch(section.name[:100])
        name = excerpt((called[1] or called[2]) if called else section.name[:200])
        own, questions = owned(section, name, moves)
        named |= own
        sheet = Sheet()
        sheet.read(section, moves, is_top=True)
        sheet.questions += questions
        sheet.numbers.fall_back_on(for_all)
        if added := sheet.numbers.added_to_hp:
            warnings.append(_("The book adds %s to a playbook's HP. Add it on each sheet.") % added)
        playbooks.setdefault(fold(name), sheet.playbook(name))
        things |= {thing.id: thing for thing in sheet.things}
    return Transcript(
        moves=tuple(named.values()),
        playbooks=tuple(playbooks.values()),
        things=tuple(things.values()),
        warnings=tuple(dict.fromkeys(warnings)),
    )


def _loose(prose: Sequence[Section]) -> str:
    parts = []
    for passage in filter(None, (each.passage for each in prose)):
        heading = f"## {passage.heading.markdown}" if passage.heading else ""
        parts.append(f"{heading}\n\n{as_markdown(passage.blocks)}".strip())
    return "\n\n".join(filter(None, parts))


def _opening(prose: Sequence[Section]) -> str:
    """The first paragraphs of the introduction, or else of the book."""
    told = [each for each in prose if each.blocks and not (each.playbook or each.is_playbook)]
    introductions = [
        each
        for each in told
        if any(bare(holder.name) == "introduction" for holder in (each, *each.ancestors()))
    ]
    is_one_file = len({each.file for each in prose}) == 1
    blocks, length = [], 0
    for section in (introductions or [each for each in told[:1] if is_one_file and not each.topic])[
        :1
    ]:
        for block in section.blocks:
            if (length := length + len(block.markdown)) <= _MOST_OPENING:
                blocks.append(block)
    return as_markdown(blocks)


def _left_out(
    files: Sequence[tuple[str, str]], prose: Sequence[Section], moves: Sequence[Section]
) -> tuple[Skipped, ...]:
    with_moves = {each.file for each in moves}
    names: dict[str, list[str]] = {}
    for section in prose:
        if section.blocks and not (section.playbook or section.is_playbook):
            names.setdefault(section.file, []).append(section.name)
    skipped = []
    for file, _text in files:
        if file not in with_moves:
            why = _("It has no moves, or only repeats moves that are given elsewhere.")
            skipped.append(Skipped(file=file, why=why))
        elif count := len(names.get(file, ())):
            why = ngettext(
                "Its moves were read. %(count)d section of prose was left out: %(names)s.",
                "Its moves were read. %(count)d sections of prose were left out: %(names)s.",
                count,
            )
            listed = excerpt(", ".join(filter(None, names[file][:40])), 300) or "…"
            skipped.append(Skipped(file=file, why=why % {"count": count, "names": listed}))
    return tuple(skipped)


def _pasted_group(passage: Passage) -> str:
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
