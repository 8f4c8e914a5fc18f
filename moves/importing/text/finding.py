"""Tells a book's moves from its prose. A passage is judged by its words, place and company."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal

from rapidfuzz import fuzz

from .headings import UNMARKED
from .outline import Section
from .signs import Sign, words_of
from .topics import PLAYERS_MOVES, bare

Setting = Literal["prose", "barred", "sheet", "playbook", "moves"]

_DISCUSSING = re.compile(r"^(?:using|about|more on|understanding) |,? (?:explained|in detail)$")
_NEIGHBOURS = 4
_MOSTLY = 0.6
_SOME = 0.3
_MOST_NAME_WORDS = 10
_ALIKE = 75
_SMALL = 3_000
_FEW = 3


def holds_only_moves(root: Section) -> bool:
    """If so, whatever has a name is a move, and nothing is left out."""
    sections = [each for each in root.walk() if each.passage]
    bookish = sum(
        (each.topic in {"about", "gm", "example", "list"} or each.sign == Sign.ABOUT_THE_GAME)
        and each.sign < Sign.TRIGGER_AND_MECHANICS
        and bool(each.blocks or each.children)
        for each in sections
    )
    sheet = sum(each.topic in {"sheet", "gear"} for each in sections)
    sizes = [(each, sum(len(block.markdown) for block in each.blocks)) for each in sections]
    whole = sum(size for _each, size in sizes)
    likely = sum(size for each, size in sizes if each.sign >= Sign.MECHANICS)
    if bookish > bool(likely) or sheet >= _FEW:
        return False
    if whole > _SMALL:
        own = sum(len(b.markdown) for each in sections if each.sign > Sign.BRIEF for b in each.own)
        return likely >= whole * _MOSTLY and own >= whole * 0.8
    spoken = sum(each.sign >= Sign.SPEAKS_TO_YOU for each in sections)
    named = sum(bool(each.name and each.blocks) for each in sections)
    return bool(likely) or named < _FEW or spoken >= named * _MOSTLY


def find_moves(root: Section) -> list[Section]:
    """In the book's order, each once."""
    found = set(_moves_under(root, "prose"))
    names = {bare(each.name) for each in found}
    found = {each for each in found if not _discusses(bare(each.name), names)}
    if not any(each.sign == Sign.ROLL or _is_listed(each) for each in found):
        return []
    return _defining([each for each in root.walk() if each in found])


def _discusses(name: str, moves: set[str]) -> bool:
    return (subject := _DISCUSSING.sub("", name)) != name and subject in moves


def _is_listed(section: Section) -> bool:
    return any(each.topic == "moves" for each in section.ancestors())


def _moves_under(parent: Section, setting: Setting) -> Iterator[Section]:
    found = set()
    if setting != "barred":
        is_boxed = sum(each.is_aside for each in parent.children) * 2 > len(parent.children)
        flow = [each for each in parent.children if is_boxed or not each.is_aside]
        found = {each for each in parent.children if each.sign == Sign.ROLL and _may_be_move(each)}
        for may_be, run in groupby(flow, key=_may_be_move):
            if may_be:
                found |= set(_in_company(list(run), setting))
    yield from found
    for child in parent.children:
        yield from _moves_under(child, "sheet" if child in found else _setting(child, setting))


def _setting(section: Section, outer: Setting) -> Setting:
    if section.is_playbook:
        return "playbook"
    if section.topic == "moves":
        if PLAYERS_MOVES.fullmatch(bare(section.name)):
            return "moves"
        is_explained = len(section.blocks) > 1 and all(
            each.sign < Sign.TRIGGER_AND_MECHANICS for each in section.children
        )
        return outer if outer == "barred" or (is_explained and not section.playbook) else "moves"
    if outer == "barred" or _is_title(section):
        return outer
    # A sheet may list its moves with no heading, straight after whatever came before.
    triggers = sum(each.sign >= Sign.TRIGGER_AND_MECHANICS for each in section.children)
    if section.playbook and (section.cue or (triggers >= _FEW and section.topic == "sheet")):
        return "moves"
    # An example's heading may be larger than the names of the moves that come after it.
    if section.topic == "example" and outer in {"moves", "playbook"}:
        return outer
    # Under a heading with no mark, it is only a guess where the section ends.
    is_guessed = section.passage is not None and section.passage.level > UNMARKED - 3
    if section.topic in {"gm", "example", "list", "gear"}:
        return "sheet" if is_guessed and not section.name.lower().endswith("moves") else "barred"
    return "sheet" if section.topic == "sheet" or "?" in section.name else outer


def _is_title(section: Section) -> bool:
    """What stands over the whole book names it, and says nothing of its parts."""
    alone = all(len(each.children) == 1 for each in section.ancestors())
    return alone and (not section.passage or any(each.topic for each in section.children))


def _may_be_move(section: Section) -> bool:
    if not section.own or section.is_playbook or len(section.name.split()) > _MOST_NAME_WORDS:
        return False
    if not section.name:
        holder = section.parent
        is_announced = holder is not None and (holder.topic == "moves" or not holder.passage)
        is_listed = holder is not None and PLAYERS_MOVES.fullmatch(bare(holder.name))
        return is_announced and section.sign >= (Sign.TRIGGER if is_listed else Sign.ROLL)
    if section.topic in {"example", "about", "moves"}:
        return False
    if section.topic:
        holder = section.parent
        is_among_moves = holder is not None and (holder.topic == "moves" or bool(holder.cue))
        return section.sign >= (Sign.TRIGGER if is_among_moves else Sign.ROLL)
    is_holder = any(not each.is_aside and each.topic != "example" for each in section.children)
    return section.sign >= Sign.TRIGGER_AND_MECHANICS or not is_holder


def _in_company(run: Sequence[Section], setting: Setting) -> Iterator[Section]:
    signs = [each.sign for each in run]
    is_list = setting == "moves" and sum(s >= Sign.MECHANICS for s in signs) >= len(run) * _SOME
    for place, section in enumerate(run):
        before = signs[max(0, place - _NEIGHBOURS) : place]
        after = signs[place + 1 : place + 1 + _NEIGHBOURS]
        near = [*before, section.sign, *after]
        is_between = min(max(side[:2], default=0) for side in (before[::-1], after)) >= Sign.TRIGGER
        is_dense = sum(sign >= Sign.MECHANICS for sign in near) >= len(near) * _MOSTLY
        if is_list or (setting == "playbook" and max(near) >= Sign.TRIGGER):
            least = Sign.BRIEF if is_between else Sign.SPEAKS_TO_YOU
        elif is_dense and Sign.ROLL in near:
            least = Sign.SPEAKS_TO_YOU if is_between else Sign.MECHANICS
        elif is_dense and setting != "sheet" and section.sign != Sign.TRIGGER:
            least = Sign.TRIGGER_AND_MECHANICS
        else:
            least = Sign.TRIGGER if setting == "moves" else Sign.ROLL
        if section.sign >= least:
            yield section


def _defining(moves: list[Section]) -> list[Section]:
    """A move that is printed again, to discuss it or to sum up, counts where it is defined."""
    kept: dict[str, list[Section]] = {}
    for move in sorted(moves, key=_authority, reverse=True):
        namesakes = kept.setdefault(re.sub(r"\(.*\)|\W", "", bare(move.name)) or _opening(move), [])
        if not any(_repeats(move, other) for other in namesakes[:50]):
            namesakes.append(move)
    chosen = {move for namesakes in kept.values() for move in namesakes}
    return [move for move in moves if move in chosen]


def _authority(move: Section) -> tuple[bool, ...]:
    siblings = move.parent.children[:20] if move.parent else []
    is_discussed = any(len(each.own) + 1 < len(each.blocks) for each in [move, *siblings])
    return (
        move.playbook is not None,
        move.sign == Sign.ROLL,
        move.sign >= Sign.TRIGGER,
        _is_listed(move),
        not is_discussed,
    )


def _repeats(move: Section, other: Section) -> bool:
    if move.playbook is other.playbook:
        return True
    if move.playbook and other.playbook:
        return bare(move.playbook.name) == bare(other.playbook.name)
    loose = other if move.playbook else move
    return loose.sign < Sign.ROLL or fuzz.ratio(_opening(move), _opening(other)) > _ALIKE


def _opening(move: Section) -> str:
    return " ".join(map(words_of, move.own[:2]))[:120]
