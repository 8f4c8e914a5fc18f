"""What becomes of each stat, track and Condition: kept, renamed, merged or dropped."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from typing import Any

from django.utils.translation import gettext as _

from moves.engine import rules
from moves.importing.text.spelling import fold
from moves.importing.transcripts import Effect, ReadMove
from moves.names import is_blank

from .decisions import PartDecision
from .drafts import Drafts, damage_way
from .effects import effects_of
from .results import PartKind, PartReport, Question

_KINDS: dict[type, PartKind] = {rules.Stat: "stat", rules.Track: "track"}
_ALIKE = 0.65
_SURELY_ALIKE = 0.85
_STAT_NAMES = {"stat": ("name",), "shift": ("name", "lowered")}


def _kind(part: object) -> PartKind:
    return _KINDS.get(type(part), "condition")


def _id(part: Any) -> str:
    return f"{_kind(part)}:{part.key}"


def _could_be_one(part: Any, other: Any) -> bool:
    for_npcs = (getattr(each, "holders", "") == "npcs" for each in (part, other))
    return part is not other and type(part) is type(other) and len(set(for_npcs)) == 1


def _likeness(part: Any, other: Any) -> float:
    return SequenceMatcher(None, fold(part.label), fold(other.label)).ratio()


class Sheet:
    def __init__(
        self, drafts: Drafts, moves: Mapping[str, ReadMove], decisions: Mapping[str, PartDecision]
    ) -> None:
        self.drafts, self.known, host = drafts, drafts.known, drafts.host
        self._had: list[Any] = [*host.stats, *host.tracks, *host.conditions]
        self._users = defaultdict[str, list[str]](list)
        for identity, move in moves.items():
            for name in set(self._named_by(move)):
                self._users[name].append(identity)
        self._new = [
            part
            for collection, parts in drafts.parts.items()
            for part in parts
            if self._users[_id(part)] or (collection, part.key) in drafts.listed
        ]
        self._every = {_id(part): part for part in (*self._had, *self._new)}
        self._decided = {_id(p): self._decision(p, decisions.get(_id(p))) for p in self._new}
        self._final = {name: self._followed(name) for name in self._every}

    def _named_by(self, move: ReadMove) -> Iterator[str]:
        known, rolled = self.known, self.drafts.rolled
        names = [move.stat, move.changes.stat if move.changes else ""]
        parts: list[Any] = [known.track(move.spends_track)] if move.spends_track else []
        for effect in effects_of(move):
            names += (getattr(effect, cell) for cell in _STAT_NAMES.get(effect.kind, ("stat",)))
            if effect.kind == "condition" and effect.name:
                parts.append(known.condition(effect.name))
            elif effect.kind in ("track", "damage"):
                parts.append(self._track_of(effect))
        return map(_id, filter(None, (*parts, *map(rolled, filter(None, names)))))

    def _track_of(self, effect: Effect) -> rules.Track | None:
        known, theirs = self.known, effect.who == "target"
        if effect.kind == "damage":
            return known.damage_track()
        own = known.track(effect.name) or (theirs and known.track(effect.name, npcs=True))
        return own or (known.damage_track() if damage_way(effect.name) else None)

    def _candidates(self, part: Any) -> list[Any]:
        """The game's own parts that a new one may be, the likeliest first."""
        fitting = [each for each in self._had if _could_be_one(part, each)]
        fitting.sort(key=lambda each: -_likeness(part, each))
        # A game's stats are usually all there, so a further one is always worth asking about.
        return [each for each in fitting if _kind(part) == "stat" or _likeness(part, each) > _ALIKE]

    def _likely(self, part: Any) -> str:
        best = self._candidates(part)[:1]
        return _id(best[0]) if best and _likeness(part, best[0]) >= _SURELY_ALIKE else ""

    def _decision(self, part: Any, given: PartDecision | None) -> PartDecision:
        """One that can't be carried out is passed over, and a name that is taken is a merge."""
        if given is None:
            likely = self._likely(part)
            return PartDecision(action="merge", to=likely) if likely else PartDecision()
        others = {name: each for name, each in self._every.items() if _could_be_one(part, each)}
        if given.action == "rename":
            label = " ".join(given.to.split())
            if twin := next((n for n, o in others.items() if fold(o.label) == fold(label)), ""):
                return PartDecision(action="merge", to=twin)
            return PartDecision() if is_blank(label) else given.but(to=label)
        return PartDecision() if given.action == "merge" and given.to not in others else given

    def _followed(self, name: str) -> Any:
        trail: list[str] = []
        while (decided := self._decided.get(name, PartDecision())).action == "merge":
            if name in trail:
                # Parts that are merged into each other become one of them.
                return self._every[min(trail[trail.index(name) :])]
            trail.append(name)
            name = decided.to
        part = self._every[name]
        if decided.action == "rename":
            return part.but(label=decided.to)
        return None if decided.action == "drop" else part

    def became(self, part: Any) -> Any:
        return self._final.get(_id(part)) if part else None

    def users_of(self, part: Any) -> list[str]:
        """The moves that name it, or anything that was merged into it."""
        names = (name for name, final in self._final.items() if final == part)
        return list(dict.fromkeys(user for name in names for user in self._users[name]))

    def made(self, kind: PartKind) -> list[Any]:
        finals = ((part, self.became(part)) for part in self._new if _kind(part) == kind)
        return [final for part, final in finals if final and final.key == part.key]

    def rolled(self, name: str) -> rules.Stat | rules.Track | None:
        renamed = (each for each in self.made("stat") if fold(each.label) == fold(name))
        part = self.drafts.rolled(name)
        return self.became(part) if part else next(renamed, None)

    def stat(self, name: str) -> rules.Stat | None:
        part = self.rolled(name) if name else None
        return part if isinstance(part, rules.Stat) else None

    def track(self, name: str) -> rules.Track | None:
        track: rules.Track | None = self.became(self.known.track(name))
        return track

    def resolved(self, effect: Effect) -> Effect | None:
        """With the names that its parts ended up with. Nothing, if one of them is gone."""
        if effect.kind == "track":
            return self._on_a_track(effect)
        if effect.kind == "condition" and effect.name:
            condition = self.became(self.known.condition(effect.name))
            return effect.but(name=condition.label) if condition else None
        for cell in _STAT_NAMES.get(effect.kind, ("stat",)):
            if stat := self.stat(getattr(effect, cell)):
                effect = effect.but(**{cell: stat.label})
            elif getattr(effect, cell):
                return effect.but(stat="", moves=()) if cell == "stat" else None
        return effect

    def _on_a_track(self, effect: Effect) -> Effect | None:
        """Harm taken is health lost."""
        if not (read := self._track_of(effect)) or not (track := self.became(read)):
            return None
        ways = {damage_way(effect.name) or read.damage, track.damage}
        amount = -effect.amount if ways == {"lowers", "raises"} else effect.amount
        return effect.but(name=track.label, amount=amount)

    def reports(self) -> Iterator[PartReport]:
        for name, part in self._every.items():
            decided, final = self._decided.get(name, PartDecision()), self._final[name]
            yield PartReport(
                id=name,
                kind=_kind(part),
                label=final.label if final and decided.action == "rename" else part.label,
                name=part.label,
                uses=len(self._users[name]),
                made=name in self._decided,
                action=decided.action,
                into=decided.to if decided.action == "merge" else "",
            )

    def questions(self) -> Iterator[Question]:
        for part in self._new:
            if candidates := self._candidates(part):
                own = ("", _("No, add “%s” to the game") % part.label)
                choices = [(_id(each), _("Yes, it is %s") % each.label) for each in candidates]
                choices.insert(1 if self._likely(part) else 0, own)
                decided = self._decided[_id(part)]
                yield Question(
                    id=_id(part),
                    text=_("Does the game have “%s” under another name?") % part.label,
                    choices=tuple(choices),
                    answer=decided.to if decided.action == "merge" else "",
                )
