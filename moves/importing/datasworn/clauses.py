"""The wordings that state one plain effect, each with the steps that carry it out."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from django.utils.translation import gettext as _

from moves.engine import rules, signed
from moves.keys import free_key

from . import buying, meters, results, tracking
from .customs import CUSTOMS
from .draft import MOVE, Draft, Steps
from .meters import UnreadError
from .passages import tables_in

Reader = Callable[..., Steps]
"""It is given the draft, and the groups of its pattern."""
NUMBERS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "twice": 2}
COUNT = r"(an?|one|two|three|four|\d)"
_NAME = r"((?:permanently )?\w+)"
_BY_RANK = r"((?:\w+=\+?\d(?: \w+)?(?:; )?)+)"
_LEAD = r"(?:(?:then|also|you|must|first|however|next),? )*"
_END = r"(?=,| and | but | then |;|\.\.\.|:|$)"
WORDINGS: list[tuple[re.Pattern[str], Reader]] = []


def wording(pattern: str) -> Callable[[Reader], Reader]:
    """The first that fits a clause reads it, so the longer of two comes first."""

    def register(reader: Reader) -> Reader:
        WORDINGS.append((re.compile(f"{_LEAD}(?:{pattern}){_END}", re.IGNORECASE), reader))
        return reader

    return register


def number(word: str | None) -> int:
    return NUMBERS.get(word.lower()) or int(word) if word else 1


def _by_rank(table: str) -> list[int]:
    """Boxes count as their ticks."""
    given = {
        rank.lower(): int(amount) * (CUSTOMS.ticks_a_box if unit.startswith("box") else 1)
        for rank, amount, unit in re.findall(r"(\w+)=\+?(\d) ?(\w*)", table)
    }
    if given.keys() != CUSTOMS.ranks.keys():
        raise UnreadError
    return [given[rank] for rank in CUSTOMS.ranks]


# Meters and impacts


@wording(r"take up to \+(\d) (\w+), but suffer -1 (\w+) for each")
def _trade(draft: Draft, most: str, gain: str, price: str) -> Steps:
    options = [
        draft.option(
            f"+{n} {gain}", meters.change(draft, gain, n) + meters.change(draft, price, -n)
        )
        for n in range(1, int(most) + 1)
    ]
    return [draft.choice("amount", options, least=0)]


@wording(r"suffer -1 (\w+) for ([^,]+), -2 for ([^,]+), or -3 for ([^,]+)")
def _graded_loss(draft: Draft, name: str, *grades: str) -> Steps:
    if draft.fixed_loss:
        return meters.lose(draft, name, draft.fixed_loss)
    options = [
        draft.option(grade, meters.lose(draft, name, size), str(size))
        for size, grade in enumerate(grades, 1)
    ]
    return [draft.choice("loss", options, text=_("How bad is it?"))]


@wording(r"(?:they )?suffer -(\w+) equal to (?:your foe's rank|the amount of)[^,]+")
def _open_loss(draft: Draft, name: str) -> Steps:
    options = [
        draft.option(f"{signed(-size)} {name}", meters.lose(draft, name, size), str(size))
        for size in range(1, CUSTOMS.most_harm + 1)
    ]
    return [draft.choice("loss", options, text=_("How bad is it?"))]


@wording(r"they (suffer -1 (\w+) for ([^,]+), -2 for ([^,]+), or -3 for ([^,]+))")
def _their_graded_loss(draft: Draft, _whole: str, name: str, *grades: str) -> Steps:
    if name != draft.control:
        raise UnreadError
    return _graded_loss(draft, name, *grades)


@wording(r"(?:give them|they suffer(?: an additional)?) ([+-]\d) (\w+)")
def _their_meter(draft: Draft, amount: str, name: str) -> Steps:
    if name != draft.control:
        raise UnreadError
    return meters.change(draft, name, int(amount))


@wording(r"take \+(\d) (\w+) for you(?:rself)? (and any \w+)")
def _meter_and_others(draft: Draft, amount: str, name: str, others: str) -> Steps:
    draft.leave(f"+{amount} {name}: {others.removeprefix('and ')}")
    return meters.change(draft, name, int(amount))


@wording(r"all players take \+(\d) (\w+)(?: as [^,]+)?")
def _everyones_meter(draft: Draft, amount: str, name: str) -> Steps:
    return [step | {"who": "everyone"} for step in meters.change(draft, name, int(amount))]


@wording(r"(?:(?:take or give|take|suffer)(?: an additional| up to)? )?([+-]\d) (\w+)")
def _meter(draft: Draft, amount: str, name: str) -> Steps:
    name = draft.last_meter if name == "more" else name
    steps, draft.last_meter = meters.change(draft, name, int(amount)), name
    return steps


@wording(r"(?:take|mark) (\d) (experience)")
def _experience(draft: Draft, amount: str, name: str) -> Steps:
    return meters.change(draft, name, int(amount))


@wording(r"set your (?:\w+'s )?(\w+)(?: track)? to \+?(\d)")
def _set_meter(draft: Draft, name: str, value: str) -> Steps:
    return meters.set_to(draft, name, int(value))


@wording(r"set your (\w+) to its reset value")
def _reset(draft: Draft, name: str) -> Steps:
    return [
        {"kind": "track", "change": "reset", **each} for each in meters.tracks_named(draft, name)
    ]


@wording(r"spend (\d) (\w+) to (add a new asset), or (\d) \w+ to (upgrade an asset)")
def _advance(draft: Draft, price: str, name: str, buy: str, less: str, upgrade: str) -> Steps:
    ways = (
        (buy, price, buying.new_assets()),
        (upgrade, less, buying.upgrade()),
    )
    options = [
        draft.option(label, [pay | {"must_fit": True}, *steps])
        for label, cost, steps in ways
        for pay in meters.change(draft, name, -int(cost))
    ]
    return [draft.choice("advance", options, least=0)]


@wording(r"(?:may )?clear (?:it|the impact)")
def _clear_that(draft: Draft) -> Steps:
    return meters.mark(draft, draft.last_condition, "clear")


@wording(rf"clear (?:an?|the|your) {_NAME} (?:debility|impact|condition)")
def _clear_impact(draft: Draft, name: str) -> Steps:
    return meters.mark(draft, name, "clear")


@wording(rf"(?:mark|are now) {_NAME}(?: \(if currently unmarked\)| as normal)?")
def _mark_impact(draft: Draft, name: str) -> Steps:
    return meters.mark(draft, name)


@wording(r"they are ([\w ]+?) until [\w ]+")
def _mark_their_box(draft: Draft, name: str) -> Steps:
    return meters.mark_on_the_asset(draft, name)


@wording(
    rf"mark {_NAME} or {_NAME}(?: \(if currently unmarked\))?,? or (roll on the [\w ]*table[\w ]*)"
)
def _impact_or_table(draft: Draft, first: str, second: str, roll: str) -> Steps:
    options = [
        draft.option(name, [step | {"optional": False} for step in meters.mark(draft, name)])
        for name in (first, second)
    ]
    return [draft.choice("toll", [*options, draft.option(_("Roll on the table"), _draw(draft))])]


# Other moves, and bonuses to them


def _bonus(draft: Draft, amount: str, move: str = "") -> Steps:
    label = _("%s on your next move") % signed(int(amount))
    if move:
        values = {"amount": signed(int(amount)), "move": draft.bench.move_name(move)}
        label = _("%(amount)s to %(move)s") % values
    key = draft.bench.key("modifiers", f"{move}+{amount}", f"{move or 'next'}-{amount}")
    kind = rules.ModifierKind(key=key, label=label, amount=int(amount))
    draft.bench.add("modifiers", kind.but(moves=[move] if move else []))
    return [{"kind": "modifier", "modifier": key}]


@wording(r"add \+(\d) on (?:your|the) next move|make another move now, and add \+(\d)")
def _next_move(draft: Draft, amount: str | None, other: str) -> Steps:
    return _bonus(draft, amount or other)


@wording(rf"(?:when you [\w ]+, )?add \+(\d) if you {MOVE}")
def _named_move(draft: Draft, amount: str, move: str) -> Steps:
    return _bonus(draft, amount, move)


@wording(rf"(?:make that move now|{MOVE}) and add \+(\d)")
def _move_with_bonus(draft: Draft, move: str | None, amount: str) -> Steps:
    if not (move := move or draft.last_move):
        raise UnreadError
    return [*_bonus(draft, amount, move), {"kind": "offer", "move": move}]


@wording(r"add \+(\d)(?=$)")
def _that_move(draft: Draft, amount: str) -> Steps:
    if not draft.last_move:
        raise UnreadError
    return _bonus(draft, amount, draft.last_move)


def _suffer(draft: Draft, move: str, size: int) -> Steps:
    """A move that is no more than its loss is carried out on the spot."""
    from .effects import loss_of  # noqa: PLC0415

    text = f"{draft.bench.move_name(move)} ({signed(-size)})"
    return loss_of(draft, move, size) or [{"kind": "offer", "move": move, "text": text}]


@wording(rf"{MOVE} \((?:-(\d)|(\d) \w+)\)")
def _sized_move(draft: Draft, move: str, size: str | None, amount: str) -> Steps:
    return _suffer(draft, move, int(size or amount))


@wording(rf"(?:make )?{COUNT} (\w+) moves? \(-(\d)\)")
def _move_of_a_kind(draft: Draft, count: str, kind: str, size: str) -> Steps:
    moves = draft.bench.keys_like("moves", f"*/moves/{kind}/*")
    if not moves:
        raise UnreadError
    options = [draft.option(f"⟦{key}⟧", _suffer(draft, key, int(size)), key) for key in moves]
    return [draft.choice(kind, options, text=_("What does it cost you?"))] * number(count)


@wording(rf"(?:do it \(or )?{MOVE}(?: \([\w ]+\))?(?: (?:to|for|using|when) [^,⟦]+?)?\)?")
def _linked_move(draft: Draft, move: str) -> Steps:
    return [{"kind": "offer", "move": move}]


# Oracles


def _oracles(draft: Draft) -> Iterator[rules.RollTable]:
    source, bench = draft.source, draft.bench
    printed = (
        [each for each in tables_in(source.text) if bench.key_of("tables", each)] if source else []
    )
    for each in printed or (source.oracles if source else ()):
        if table := bench.part("tables", bench.key_of("tables", each)):
            yield table


@wording(r"roll on the (?:following table|table below)(?: to (?:check|see) [^,]+)?")
def _draw(draft: Draft) -> Steps:
    draws = [(each.title, [results.draw(draft, each.key)]) for each in _oracles(draft)]
    if not draws:
        raise UnreadError
    if len(draws) == 1:
        return draws[0][1]
    return [draft.choice("table", [draft.option(*each) for each in draws])]


@wording(r"roll on the (?:following table|table below) according to your stat")
def _draw_by_stat(draft: Draft) -> Steps:
    stats = {option["key"] for option in draft.lists.get("roll-with", ())}
    ids = draft.source.oracles if draft.source else ()
    tables = {each.rpartition("/")[2]: draft.bench.key_of("tables", each) for each in ids}
    if not stats or not all(map(tables.get, stats)):
        raise UnreadError
    return [
        results.draw(draft, key) | {"if_picked": f"roll-with/{stat}"}
        for stat, key in tables.items()
        if stat in stats
    ]


@wording(r"roll on the table below or choose one|envision the \w+ or roll on the following table")
def _may_draw(draft: Draft) -> Steps:
    return draft.maybe(_("Roll on the table"), _draw(draft))


@wording(r"roll that number of times or choose [\w ]+ on the table below")
def _draws(draft: Draft) -> Steps:
    options = [draft.option(str(count), _draw(draft) * count) for count in (1, 2, 3)]
    return [draft.choice("times", options, text=_("How many rolls?"), optional=True)]


# Progress


@wording(
    r"set the rank of (?:each of )?your \w+"
    r"|(?:give|choose) (?:[\w ]+? )?a (?:\w+ and )?rank(?: (?:as|to) [^,]+)?"
)
def _begin(draft: Draft) -> Steps:
    return tracking.begin(draft)


@wording(r"mark progress( twice)?(?: on your \w+)?(?:,? per (?:the rank of the \w+|its rank))?")
def _mark_progress(draft: Draft, twice: str | None) -> Steps:
    return tracking.mark(draft, 2 if twice else 1)


@wording(r"inflict (?:your|\+(\d)) harm")
def _strike(draft: Draft, more: str | None) -> Steps:
    extra, has_struck, draft.has_struck = int(more or 0), draft.has_struck, True
    if has_struck and extra:
        return tracking.mark(draft, extra)
    options = [
        draft.option(label, tracking.mark(draft, harm + extra), str(harm))
        for label, harm in CUSTOMS.blows.items()
    ]
    return [draft.choice("blow", options, text=_("How do you strike?"))]


@wording(rf"mark {COUNT} ticks? on your (\w+) (?:\w+ )?track")
def _mark_ticks(draft: Draft, count: str, name: str) -> Steps:
    return tracking.tick(draft, name, number(count))


@wording(r"(mark|clear) the (\w+)")
def _that_track(draft: Draft, verb: str, name: str) -> Steps:
    if not tracking.special(draft, name):
        if verb.lower() == "mark" or name not in (draft.progress, "objective"):
            raise UnreadError
        return tracking.end(draft)
    if verb.lower() == "clear":
        return tracking.tick(draft, name, -1)
    return draft.maybe(f"{verb} the {name}", tracking.tick(draft, name, 1))


@wording(rf"mark (experience) \({_BY_RANK}\)")
def _experience_by_rank(draft: Draft, name: str, table: str) -> Steps:
    return tracking.reward(draft, _by_rank(table), track=draft.tracks[name.lower()])


@wording(rf"mark a reward on your (\w+) legacy track per [\w' ]+ rank: {_BY_RANK}")
def _reward(draft: Draft, name: str, table: str) -> Steps:
    draft.reward = name, _by_rank(table)
    return tracking.reward(draft, draft.reward[1], onto=name)


@wording(rf"take your full legacy reward(?: per [\w' ]+ rank: {_BY_RANK})?")
def _full_reward(draft: Draft, _table: str | None) -> Steps:
    if not draft.reward:
        raise UnreadError
    return tracking.reward(draft, draft.reward[1], onto=draft.reward[0])


@wording(rf"make the (?:legacy )?reward one rank lower(?: \({_BY_RANK}\))?")
def _lower_reward(draft: Draft, _table: str | None) -> Steps:
    """The words are the rule. Where a table spells it out too, that can hold a slip."""
    if not draft.reward:
        raise UnreadError
    return tracking.reward(draft, [0, *draft.reward[1][:-1]], onto=draft.reward[0])


@wording(r"clear all but one filled progress")
def _clear_most(draft: Draft) -> Steps:
    return tracking.clear(draft, but=1)


@wording(r"clear all progress")
def _clear_all(draft: Draft) -> Steps:
    return tracking.clear(draft, but=0)


@wording(r"roll both \w+ dice, take the lowest value, and clear that number of progress boxes")
def _clear_by_dice(draft: Draft) -> Steps:
    return tracking.clear_by_dice(draft)


@wording(r"raise (?:the [\w']+|their) rank by one(?: \(if not already \w+\))?")
def _raise_rank(draft: Draft) -> Steps:
    return tracking.raise_rank(draft)


@wording(r"do not mark progress|take both|any allies who shared? this \w+ also mark the reward")
def _nothing(draft: Draft) -> Steps:
    return []


@wording(rf"(fill {COUNT} (?:clock )?segments?|activate a [\w -]+ clock|discard (?:an|the) asset)")
def _by_hand(draft: Draft, words: str, _count: str | None) -> Steps:
    """It stands apart, so the rest of its sentence can run without it."""
    draft.leave(words)
    return []


def _stance(label: str, answers: dict[str, str], answer: str) -> Reader:
    def read(draft: Draft) -> Steps:
        field: dict[str, Any] = {"kind": "choice", "choices": list(answers), "at_a_glance": True}
        part = rules.SheetField(key=free_key(label, ()), label=label, **field)
        draft.bench.offer("fields", part)
        return [{"kind": "fill", "field": part.key, "text": answer}]

    return read


for _label, _answers in CUSTOMS.stances.items():
    for _answer, _pattern in _answers.items():
        wording(_pattern)(_stance(_label, _answers, _answer))
