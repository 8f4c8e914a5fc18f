"""The parts that tell of people arriving at a table."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from campaigns import knocks, limits
from campaigns.models import Seat
from moves.engine import Game, Sheet, find, making
from moves.names import as_read

from ..making.drafts import Draft
from .parts import Contents, Part

# Before any ruling, since its asker can do nothing until it is answered.
FIRST_IN_THE_INBOX = -limits.MOST_SEATS * knocks.MOST_AT_A_SEAT


def for_everyone(contents: Contents) -> Iterator[Part]:
    view = contents.view
    for seat in view.seats.values():
        if seat.role == Seat.Role.PLAYER and not view.characters_of(seat):
            content = contents.plain("newcomer", seat.pk, seat_id=seat.pk, player=seat.name)
            yield Part("newcomers", f"newcomer-{seat.pk}", seat.pk, content)
    for key, sheet in view.world.sheets.items():
        if draft := Draft.on(sheet):
            player = view.seats.get(view.characters[key].player_id or 0)
            values = _progress(view.game, sheet, draft) | {"player": player.name if player else ""}
            yield Part(
                "newcomers", f"draft-{key}", int(key), contents.plain("draft", key, **values)
            )


def _progress(game: Game, sheet: Sheet, draft: Draft) -> dict[str, object]:
    return {
        "key": sheet.id,
        "name": sheet.name,
        "playbook": getattr(find(game.playbooks, draft.playbook), "label", ""),
        "place": min(draft.done + 1, draft.screens),
        "screens": draft.screens,
    }


def for_viewer(contents: Contents) -> Iterator[Part]:
    view = contents.view
    table, seat = view.table, view.viewer
    if seat.role == Seat.Role.TV and table.open_to_newcomers and not table.archived:
        content = contents.plain("invitation", code=table.join_code)
        yield Part("invitation", "the-invitation", 0, content)
    if seat.is_gm:
        yield from _knocks(contents)
        yield from _namesakes(contents)
    else:
        yield from _loose_ends(contents)


def _loose_ends(contents: Contents) -> Iterator[Part]:
    """A player's drafts, and the questions that now have somebody to name."""
    view, game, seat = contents.view, contents.view.game, contents.view.viewer
    for sheet in (view.world.sheets[each.key] for each in view.characters_of(seat)):
        key = sheet.id
        if draft := Draft.on(sheet):
            values = _progress(game, sheet, draft) | {"seat_id": seat.pk}
            yield Part("offers", f"own-draft-{key}", 0, contents.plain("own_draft", key, **values))
        others = (s for s in view.world.sheets.values() if not (s.npc or s.retired or s is sheet))
        for move in filter(None, map(game.moves_by_key.get, sheet.unasked if any(others) else ())):
            for step in making.naming_steps(move)[:1]:
                values = {"key": key, "name": sheet.name, "move": move.key, "step": step}
                content = contents.plain("unasked", (key, move.key), **values)
                yield Part("offers", f"unasked-{key}-{move.key}", 0, content)


def _knocks(contents: Contents) -> Iterator[Part]:
    view = contents.view
    waiting = ((seat, each.tag) for seat in view.seats.values() for each in knocks.at(seat))
    for place, (seat, tag) in enumerate(waiting):
        names = tuple(view.world.sheets[each.key].name for each in view.characters_of(seat))
        content = contents.plain(
            "knock", (seat.pk, tag), seat_id=seat.pk, player=seat.name, tag=tag, characters=names
        )
        yield Part("inbox", f"knock-{seat.pk}-{tag}", FIRST_IN_THE_INBOX + place, content)


@lru_cache(maxsize=1024)
def _repeated(names: tuple[str, ...]) -> tuple[str, ...]:
    counts = Counter(map(as_read, names))
    return tuple({as_read(name): name for name in names if counts[as_read(name)] > 1}.values())


def _namesakes(contents: Contents) -> Iterator[Part]:
    """However they came about. NPCs may share a name, as a band of goblins would."""
    names = tuple(each.name for each in contents.view.world.sheets.values() if not each.npc)
    for place, name in enumerate(_repeated(names)):
        content = contents.plain("namesakes", place, character=name)
        yield Part("newcomers", f"namesakes-{place}", -1 - place, content)
