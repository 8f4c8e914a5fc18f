"""Progress tracks: the lists that hold them, and the steps that work on them."""

import re

from django.utils.translation import gettext as _

from moves.engine import rules
from moves.keys import free_key

from .bench import Bench, key_for
from .customs import CUSTOMS
from .draft import Draft, Steps
from .markup import capitalised, plain
from .meters import UnreadError
from .models.moves import Move, MoveCategory

EARNING = re.compile(r"fill a box\b[^.]{0,80}\btake (\d) experience")
_EARNING_AGAIN = re.compile(r"rate of (\d) experience")
_SIZE = {"boxes": CUSTOMS.boxes, "ticks": CUSTOMS.ticks_a_box}


def add_lists(bench: Bench) -> None:
    moves = [move for package in bench.packages for _category, move in package.every_move()]
    for name in dict.fromkeys(move.tracks.category for move in moves if move.tracks):
        for key, ticks in CUSTOMS.ranks.items():
            bench.offer("ranks", rules.Rank(key=key, label=capitalised(key), mark=ticks))
        label = CUSTOMS.headings.get(name, name)
        listed = rules.ProgressList(key=free_key(name, ()), label=label, sharable=True)
        bench.offer("progress_lists", listed.but(ranks=list(CUSTOMS.ranks), **_SIZE))
    earning = next((text for m in moves if EARNING.search(text := plain(m.text))), "")
    for package in bench.packages:
        names = {key: capitalised(each.label) for key, each in package.rules.special_tracks.items()}
        if names:
            bench.offer("progress_lists", _special_list(names, earning))


def _special_list(names: dict[str, str], earning: str) -> rules.ProgressList:
    """Several are named for what their keys end in."""
    first = next(iter(names))
    word = first.rpartition("_")[2] if len(names) > 1 else names[first]
    listed = rules.ProgressList(key=key_for(free_key(word, ())), label=capitalised(word))
    listed = listed.but(always=list(dict.fromkeys(names.values())), closed=True, **_SIZE)
    if found := EARNING.search(earning):
        listed = listed.but(track=CUSTOMS.experience.key, earns=int(found[1]))
    if found and (again := _EARNING_AGAIN.search(earning)):
        listed = listed.but(starts_over=True, earns_again=int(again[1]))
    return listed


def list_for(move: Move, category: MoveCategory | None) -> str:
    """A move's “progress” is that which the progress move of its category rolls."""
    kin = (move, *(category.contents.values() if category else ()))
    return next((free_key(each.tracks.category, ()) for each in kin if each.tracks), "")


def special(draft: Draft, name: str) -> dict[str, str]:
    """The part of a step that says which, from a word of its name or from its key."""
    stem = re.split(r"[_ ]", name.lower())[0].removesuffix("s")
    for listed in draft.bench.every("progress_lists"):
        for each in listed.always:
            if each.lower().split()[0].removesuffix("s") == stem:
                return {"progress": listed.key, "named": each}
    return {}


def _step(draft: Draft, kind: str, **more: object) -> Steps:
    if not (draft.progress or draft.special):
        raise UnreadError
    return [{"kind": f"progress-{kind}", "progress": draft.progress, **draft.special, **more}]


def begin(draft: Draft) -> Steps:
    """A move that is made again for each stretch of the way goes on with the track it began."""
    questions = {free_key(name, ()): words for name, words in CUSTOMS.questions.items()}
    question = questions.get(draft.progress) or _("Give it a name")
    if draft.source and "for each segment" in draft.source.text:
        return _step(draft, "pick", or_begin=True, text=question)
    return _step(draft, "begin", text=question)


def pick(draft: Draft) -> Steps:
    return _step(draft, "pick", score=True)


def mark(draft: Draft, times: int) -> Steps:
    return [{"kind": "progress-mark", "progress": draft.progress, "amount": times}]


def tick(draft: Draft, name: str, ticks: int) -> Steps:
    if not (which := special(draft, name)):
        raise UnreadError
    return [{"kind": "progress-mark", "counted_in": "ticks", "amount": ticks, **which}]


def clear(draft: Draft, *, but: int) -> Steps:
    return _step(draft, "mark", counted_in="left", amount=but)


def clear_by_dice(draft: Draft) -> Steps:
    return _step(draft, "mark", counted_in="boxes", amount=-1, dice=CUSTOMS.setback_dice)


def raise_rank(draft: Draft) -> Steps:
    return _step(draft, "rank")


def end(draft: Draft) -> Steps:
    return _step(draft, "end")


def leave_stances(draft: Draft) -> Steps:
    keys = (free_key(label, ()) for label in CUSTOMS.stances)
    return [{"kind": "fill", "field": key} for key in keys if draft.bench.part("fields", key)]


def reward(draft: Draft, amounts: list[int], *, track: str = "", onto: str = "") -> Steps:
    """The first table of rewards that a game gives is its ranks' own."""
    bench = draft.bench
    ranks = [bench.part("ranks", key) for key in CUSTOMS.ranks]
    which = special(draft, onto) if onto else {}
    if not all(ranks) or not (track or which):
        raise UnreadError
    if not any(rank.reward for rank in ranks) and bench.added["ranks"]:
        ranks = [rank.but(reward=amount) for rank, amount in zip(ranks, amounts, strict=True)]
        for rank in ranks:
            bench.add("ranks", rank)
    full = [rank.reward for rank in ranks]
    if amounts not in (full, [0, *full[:-1]]):
        raise UnreadError
    paid = {"onto": which["progress"], "onto_named": which["named"]} if which else {"track": track}
    return _step(draft, "reward", lower=int(amounts != full), **paid)
