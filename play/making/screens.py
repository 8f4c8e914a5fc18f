"""What each screen shows."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _

from characters import display
from characters.creation import rating_label, ready_sheet
from characters.faces import Face, first_face
from characters.layout import playbook_face
from characters.things import alike
from moves.engine import Game, Sheet, StatRule, carrying, kinds, owning, rules
from moves.names import as_read

from ..visibility import TableView
from ..writer import Writer
from .course import (
    LAST_LOOK,
    NAME,
    PLAYBOOK,
    STATS,
    Course,
    Question,
    bar_to_taking_up,
    playbook_of,
)

Context = dict[str, Any]
MOST_TO_SWIPE = 12
MOST_UNFOLDED_TEXT = 320


def unused_samples(table: Writer | TableView) -> list[Sheet]:
    game, taken = table.game, {as_read(sheet.name) for sheet in table.world.sheets.values()}
    return [
        ready_sheet(game, each) for each in game.ready_characters if as_read(each.name) not in taken
    ]


def sample_face(table: Writer | TableView, sample: Sheet) -> Face:
    """As if the unused samples joined in turn, so that each differs from the party and the rest."""
    party = [each.face for each in table.characters.values() if not each.npc]
    for each in unused_samples(table):
        party.append(first_face(each.name, npc=False, party=party))
        if each.name == sample.name:
            break
    return party[-1]


def ready_characters(view: TableView) -> list[Context]:
    """Those whom nobody plays, and the game's own. A GM can only add the latter."""
    free = (view.world.sheets[key] for key, each in view.characters.items() if not each.player_id)
    waiting = [each for each in free if each in view.world.pcs and not view.viewer.is_gm]
    faces = {key: each.face for key, each in view.characters.items()}
    return [
        display.glance(view.game, each) | {"face": faces.get(each.id) or sample_face(view, each)}
        for each in waiting + unused_samples(view)
    ]


def _rated(game: Game, stats: Mapping[str, int]) -> list[str]:
    return [f"{game.stat_label(key)} {rating_label(game, n)}" for key, n in stats.items()]


def _best_stats(game: Game, playbook: rules.Playbook) -> list[str]:
    """Those that are the best in every line, or else in any."""
    lines = playbook.stat_lines
    top = max((number for line in lines for number in line.values()), default=0)
    best = [stat for stat in game.set_stats if any(line.get(stat.key) == top for line in lines)]
    sure = {stat.key: top for stat in best if all(line.get(stat.key) == top for line in lines)}
    if sure or not best:
        return _rated(game, sure)
    return [f"{' / '.join(stat.label for stat in best)} {rating_label(game, top)}"]


def _maximum(track: rules.Track, most: int) -> str:
    """A track that begins empty would otherwise read as full."""
    if track.damage == "raises" or (not track.damage and track.start == 0):
        return _("%(track)s up to %(most)d") % {"track": track.label, "most": most}
    return f"{most} {track.label}"


def _playbook(course: Course, playbook: rules.Playbook) -> Context:
    game, key = course.game, playbook.key
    maxima = [_maximum(t, playbook.maxima[t.key]) for t in game.tracks if t.key in playbook.maxima]
    others = (s for s in course.world.sheets.values() if s.id != course.who and not s.retired)
    return {
        "playbook": playbook,
        "face": playbook_face(game, key),
        "is_wordy": len(playbook.text) > MOST_UNFOLDED_TEXT,
        "numbers": [*_best_stats(game, playbook), *maxima, *filter(None, [playbook.damage])],
        # One that needs another comes with that other, and needn't be read before choosing.
        "starting": [move for move in owning.starting_moves(game, key) if not move.requires],
        "later": [m for m in game.moves if m.playbook == key and m.taken and m.can_be_owned],
        "picked_by": [sheet.name for sheet in others if playbook_of(sheet) == key],
        "disabled": bar_to_taking_up(course.sheet, key),
    }


def _playbooks(course: Course, data: QueryDict) -> Context:
    cards = [_playbook(course, each) for each in course.playbooks]
    shown = data.get("from") or (course.playbook.key if course.playbook else "")
    current = next((card for card in cards if card["playbook"].key == shown), cards[0])
    are_many = len(cards) > MOST_TO_SWIPE
    shows_all = bool(data.get("all")) or (are_many and not shown)
    return {"cards": cards, "current": current, "shows_all": shows_all, "are_many": are_many}


def _line(course: Course, data: QueryDict) -> int:
    rule, stats = course.rule, course.draft.stats
    asked = {str(place): place for place in range(len(rule.lines))}.get(data.get("line", ""))
    fitting = (
        n for n, line in enumerate(rule.lines) if stats and not rule.problem_with(line, stats)
    )
    return next(fitting, 0) if asked is None else asked


def _first_numbers(rule: StatRule, line: Mapping[str, int]) -> dict[str, int]:
    """Numbers are placed already, so that one tap swaps two. Points are still to spend."""
    if rule.points and not rule.numbers:
        return {stat.key: line.get(stat.key, 0) for stat in rule.game.set_stats}
    stats = rule.at_random_on(line, Random(0))  # noqa: S311 - they are sorted next
    free = [stat.key for stat in rule.free(line)]
    return stats | dict(zip(free, sorted((stats[key] for key in free), reverse=True), strict=True))


def _stats(course: Course, data: QueryDict) -> Context:
    game, rule, place = course.game, course.rule, _line(course, data)
    line, kept = rule.lines[place], course.draft.stats
    free, first = rule.free(line), _first_numbers(rule, line)
    values = first | kept if kept and not rule.problem_with(line, kept) else first
    numbers = sorted((first[stat.key] for stat in free), reverse=True) if rule.numbers else []

    def choices(stat: rules.Stat) -> list[int]:
        if stat not in free:
            return []
        least = first[stat.key] if rule.points else stat.least
        return sorted(set(numbers)) or [*range(least, rule.most(stat, line) + 1)]

    rows = [
        {
            "stat": stat,
            "value": data.get(f"stat-{stat.key}", str(values[stat.key])),
            "text": rating_label(game, values[stat.key]),
            "choices": [(str(n), rating_label(game, n)) for n in choices(stat)],
        }
        for stat in game.set_stats
    ]
    return {
        "lines": [", ".join(_rated(game, each)) for each in rule.lines],
        "line": place,
        "rows": rows,
        "numbers": ", ".join(rating_label(game, number) for number in numbers),
        "points": 0 if numbers else rule.points,
        "total": rule.points + sum(line.values()),
    }


def _question(question: Question, data: QueryDict) -> Context:
    """What was just refused is shown again, or else what was said before."""
    step, said, menu = question.prompt.task.step, question.answer, question.menu
    picks = data.getlist("picks") or (said.picks if said else ())
    blanks = said.blanks if said else {}
    return {
        "prompt": question.prompt,
        "step": step,
        "menu": menu,
        "choices": [
            (each, each.key in picks, data.get(f"blank-{each.key}", blanks.get(each.key, "")))
            for each in (menu.choices if menu else ())
        ],
        "one_tap": menu and menu.least == menu.most == 1 and not any(c.blank for c in menu.choices),
        "words": data.get("words", said.words if said else ""),
        "number": data.get("number", said.number if said else None) or 0,
        "names_someone": isinstance(step, kinds.PickCharacter),
    }


def _last_look(course: Course) -> Context:
    if course.end is None:
        return {}
    game, situation = course.game, course.end.situation
    sheet = situation.world.sheets[course.who]
    tracks = (t for t in game.tracks if t.own_most and t.at_a_glance and sheet.has(t))
    moves = (game.moves_by_key.get(key) for key in sheet.moves)
    damage, armour = (
        carrying.damage_of(situation, sheet)[0],
        carrying.armour_of(situation, sheet)[0],
    )
    numbers = [_maximum(track, most) for track in tracks if (most := sheet.most(track))]
    numbers += [_("deals %s") % carrying.damage_label(game, damage)] if damage else []
    numbers += [_("armour %d") % armour] if armour else []
    is_rated = not sheet.shared or any(sheet.stats.values())
    return {
        "numbers": numbers,
        "stats": [
            (s, rating_label(game, sheet.stats.get(s.key, 0))) for s in game.set_stats if is_rated
        ],
        "moves": [move for move in moves if move and owning.owns(game, sheet, move)],
        "things": alike(sheet.things),
    }


def screen(course: Course, at: str, data: QueryDict) -> tuple[str, Context]:
    """A template and its context."""
    keys = list(course.screens)
    place = keys.index(at)
    context = {
        "course": course,
        "sheet": course.sheet,
        "at": at,
        "place": place + 1,
        "face": playbook_face(course.game, course.draft.playbook),
        "bar": [each <= place for each in range(len(keys))],
        "back": keys[place - 1] if place else "",
    }
    if question := course.question(at):
        return "making/question.html", context | _question(question, data)
    details: dict[str, Callable[[], Context]] = {
        PLAYBOOK: lambda: _playbooks(course, data),
        NAME: lambda: {"name": data.get("name", course.sheet.name)},
        STATS: lambda: _stats(course, data),
        LAST_LOOK: lambda: _last_look(course),
    }
    return f"making/{at.replace('-', '_')}.html", context | details[at]()
