"""The stats, tracks and Conditions that a source has, and that its new home doesn't."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import Any, TypeVar

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from moves.engine import checks, is_pool, rules
from moves.importing.text import Vocabulary
from moves.importing.text.spelling import fold
from moves.importing.text.vocabulary import BURDENS, EXPERIENCE, HEALTH, HURT, abbreviates
from moves.importing.transcripts import Effect, ReadMove, ReadTrack, Transcript
from moves.names import is_blank
from moves.writing.parts import Missing, new_part

from .keys import Keys

Part = TypeVar("Part", rules.Stat, rules.Track, rules.Condition, rules.Playbook)

MOST_PIPS = 12
MOST_OF_A_KIND = 60
"""Made from moves' words alone. No sheet could show more."""
USUAL_HEALTH = 10
_POOL_MOST = 4
_INITIALS = 2
_SHORT = 3
_LEVEL = "level"
_TOWARD = re.compile(
    r"(?: with|(?<=s) (?:on|over)) (?:them|him|her|that (?:pc|person|character))\b"
)


def spelled(name: str) -> str:
    return name.upper() if len(name) <= _INITIALS else capfirst(name)


def damage_way(name: str) -> str:
    """Which way damage moves a track of this name, if at all."""
    return "lowers" if fold(name) in HEALTH else "raises" if fold(name) in HURT else ""


def _gist(name: str) -> str:
    word = fold(name)
    return "xp" if word in EXPERIENCE else "hp" if word in HEALTH else word.removesuffix("s")


def _are_twins(one: str, other: str) -> bool:
    return fold(one) == fold(other) or abbreviates(one, other)


def _rolls_a_tie(move: ReadMove) -> bool:
    """What is held toward someone differs from person to person, so it is no stat."""
    return bool(move.wording and _TOWARD.match(fold(move.wording.flow), move.roll_at[1]))


class Drafts:
    """Under the source's own names, whatever the review makes of them later."""

    def __init__(self, host: rules.Game, transcript: Transcript, keys: Keys) -> None:
        self.host, self.transcript, self.keys = host, transcript, keys
        self.parts: dict[str, list[Any]] = {"stats": [], "tracks": [], "conditions": []}
        self.listed: set[tuple[str, str]] = set()
        """The collection and key of those that the source lists, and that no move has to name."""
        self.assumed: dict[str, str] = {}
        """By a track's key: what was assumed about it."""
        self.aliases: dict[str, rules.Stat | rules.Track] = {}
        """By the sheet's own key, which a move may roll."""
        self._in_host = self.known = Vocabulary(host)
        self._from_the_sheet()

    def _add(self, collection: str, name: str, part: Part, stem: str = "") -> Part:
        part = part.but(key=self.keys.of(collection, name, stem or part.label))
        self.parts[collection].append(part)
        grown = {collection: [*getattr(self.known.game, collection), part]}
        self.known = Vocabulary(self.known.game.but(**grown))
        return part

    def _listed(self, collection: str, name: str, there: Part | None, new: Part) -> Part:
        if there and not self.keys.came_earlier(collection, name):
            return there
        part = self._add(collection, self.keys.distinct(collection, name), new, name)
        self.listed.add((collection, part.key))
        return part

    def _stat(self, label: str, least: int | None = None, most: int | None = None) -> rules.Stat:
        stat = rules.Stat(key="new", label=spelled(label))
        stat = stat.but(least=0, most=_POOL_MOST) if is_pool(self.host.dice) else stat
        ends = (stat.least if least is None else least, stat.most if most is None else most)
        least, most = sorted(max(-checks.MOST_STAT, min(end, checks.MOST_STAT)) for end in ends)
        return stat.but(least=least, most=most)

    def _from_the_sheet(self) -> None:
        transcript, host = self.transcript, self._in_host
        for stat in transcript.stats:
            new = self._stat(stat.label or stat.key, stat.least, stat.most)
            made = self._listed("stats", stat.key or stat.label, host.stat(new.label), new)
            self.aliases[fold(stat.key)] = made
        for read in transcript.tracks:
            npcs, way = read.holders == "npcs", damage_way(read.label)
            there = host.track(read.label, npcs=npcs) or (way and host.damage_track(npcs=npcs))
            name = f"npc-{read.key}" if npcs else read.key or read.label
            track = self._listed("tracks", name, there or None, self._track(read))
            self.aliases.setdefault(fold(name), track)
        for name in dict.fromkeys(transcript.conditions):
            condition = rules.Condition(key="new", label=capfirst(name))
            self._listed("conditions", name, host.condition(name), condition)

    def _track(self, read: ReadTrack) -> rules.Track:
        most = read.most if read.most and read.most > 0 else None
        start = min(read.start, most or read.start)
        track = rules.Track(
            key="new",
            label=capfirst(read.label or read.key),
            holders=read.holders,
            start=start,
            least=min(start, 0),
            most=most,
            pips=most if most and most <= MOST_PIPS else 0,
            section=read.section,
            comes_with=read.playbooks,
        )
        is_first = not self.known.damage_track(npcs=read.holders == "npcs")
        way = damage_way(read.label) or damage_way(read.key)
        if not (way and is_first) or read.playbooks or read.holders == "shared":
            return track
        if way == "raises":
            return track.but(damage=way)
        most = most or max(start, 0) or USUAL_HEALTH
        return track.but(damage=way, start=start or most, most=most, own_most=True, pips=0)

    def rolled(self, name: str) -> rules.Stat | rules.Track | None:
        return self.aliases.get(fold(name)) or self.known.stat(name) or self.known.track(name)

    def find_stats(self, read: Iterable[ReadMove], corrected: Collection[ReadMove]) -> None:
        """A sheet has them all. So do playbooks' lines, unless numbers are left to be placed."""
        if self.transcript.stats:
            return
        books = [each for each in self.transcript.playbooks if each.stat_lines and not each.shared]
        lined = Counter(name for each in books for line in each.stat_lines for name in line)
        are_whole = any(len(each.stat_lines[0]) > 1 and not each.start_numbers for each in books)
        rolling = [move for move in (*read, *corrected) if move.rolls == "stat" and not are_whole]
        ties = {fold(move.stat) for move in rolling if _rolls_a_tie(move)}
        rolled = Counter(move.stat for move in rolling if fold(move.stat) not in ties)
        are_short = all(any(len(n) <= _SHORT for n in rolled if _are_twins(n, m)) for m in rolled)
        in_capitals = are_short and any(name.isupper() for name in lined + rolled)
        standing = {*lined, *(move.stat for move in corrected)}
        for name in (names := lined + rolled):
            if is_blank(name) or self.rolled(name) or len(self.parts["stats"]) >= MOST_OF_A_KIND:
                continue
            if name not in lined and fold(name) in BURDENS | HEALTH | EXPERIENCE:
                self._need_track(name, [])
                continue
            twins = [each for each in names if each == name or _are_twins(each, name)]
            label = max(twins, key=lambda twin: (twin in standing, names[twin]))
            label = label.upper() if in_capitals and len(label) <= _SHORT else label
            stat = self._add("stats", fold(name), self._stat(label))
            self.aliases[fold(name)] = stat
            if name in lined:
                self.listed.add(("stats", stat.key))

    def find_the_rest(self, effects: Sequence[Effect]) -> list[str]:
        """Makes what these effects name, unless a sheet would have listed it. Returns the names."""
        wanted: dict[str, list[Effect]] = {}
        before = sum(map(len, self.parts.values()))
        for effect in effects:
            if effect.kind == "track" and not is_blank(effect.name):
                wanted.setdefault(_gist(effect.name), []).append(effect)
            elif effect.kind == "condition":
                self._need_condition(effect.name)
        # Harm goes to health where a game has both words, and so health comes first.
        for gist in sorted(wanted, key=lambda gist: (gist == "damage", gist != "hp")):
            names = Counter(effect.name for effect in wanted[gist])
            self._need_track(min(names, key=lambda name: (-names[name], len(name))), wanted[gist])
        hindered = {each.dis_on or each.stat for each in self.host.conditions}
        marks_harm = self.host.stats and hindered == {each.key for each in self.host.stats}
        if any(effect.kind == "damage" for effect in effects) and not marks_harm:
            self._need_track("damage", [])
        is_grown = sum(map(len, self.parts.values())) > before
        made = (*self.parts["tracks"], *self.parts["conditions"]) if is_grown else ()
        return [_gist(part.label) for part in made]

    def _need_condition(self, name: str) -> None:
        is_closed = self.transcript.stats or self.transcript.conditions
        is_full = len(self.parts["conditions"]) >= MOST_OF_A_KIND
        if not (is_blank(name) or is_closed or is_full or self.known.condition(name)):
            self._add("conditions", fold(name), rules.Condition(key="new", label=capfirst(name)))

    def _need_track(self, name: str, effects: Sequence[Effect]) -> None:
        known = self.known
        is_there = known.track(name) or (damage_way(name) and known.damage_track())
        is_closed = bool(self.transcript.tracks) or len(self.parts["tracks"]) >= MOST_OF_A_KIND
        # A sheet with no track for harm means a game that counts it in some other way.
        is_closed = is_closed or bool(self.transcript.stats and damage_way(name))
        if is_there or is_closed or (known.stat(name) and not damage_way(name)):
            return
        name = _("HP") if fold(name) == "damage" else name
        # What moves only ever take from would be of no use empty.
        is_supply = bool(effects) and all(effect.amount < 0 for effect in effects)
        is_supply = is_supply and fold(name) not in BURDENS | EXPERIENCE
        start = Missing(name=name, part="tracks", lowered=is_supply).start
        track = new_part(known.game, "tracks", spelled(name), start)
        if any(effect.shared for effect in effects):
            track = track.but(holders="shared")
        track = self._add("tracks", _gist(name), track)
        if track.start:
            note = _("The source doesn't say where %(track)s starts, so it starts at %(n)d.")
            self.assumed[track.key] = note % {"track": track.label, "n": track.start}

    def level_track(self, *, needed: bool) -> rules.Track | None:
        """One is made if moves wait for a level, and the source keeps no count of it."""
        found = rules.find(self.host.tracks, self.host.level_track) or self.known.track(_LEVEL)
        if found or not needed:
            return found
        new = rules.Track(key="new", label=_("Level"), start=1, at_a_glance=False)
        return self._listed("tracks", _LEVEL, None, new)
