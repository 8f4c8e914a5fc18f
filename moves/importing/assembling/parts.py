"""The stats, tracks, Conditions, modifiers and playbooks that imported moves turn out to need."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from moves.engine import Step, is_pool, kinds, rules, signed
from moves.importing.transcripts import Effect, Transcript
from moves.keys import free_key

MOST_AT_ONCE = 20
MOST_PIPS = 12
_POOL_MOST = 4

Part = TypeVar("Part", rules.Stat, rules.Track, rules.Condition, rules.Playbook)


def _named(parts: list[Part], name: str) -> Part | None:
    wanted = name.casefold()
    return next((part for part in parts if wanted in (part.key, part.label.casefold())), None)


def _ensure(
    parts: list[Part], name: str, make: Callable[..., Part], key: str = "", **more: object
) -> Part:
    found = _named(parts, name) or _named(parts, key)
    if found is None:
        key = free_key(key or name, {part.key for part in parts})
        found = make(key=key, label=capfirst(name), **more)
        parts.append(found)
    return found


class Parts:
    def __init__(self, base: rules.Game, transcript: Transcript) -> None:
        self.base = base
        self.stats, self.tracks = list(base.stats), list(base.tracks)
        self.conditions, self.playbooks = list(base.conditions), list(base.playbooks)
        self.modifiers = {kind.key: kind for kind in base.modifiers}
        self.special_label = base.special_label
        self._move_keys = set(base.moves_by_key)
        self._holds: dict[str, str] = {}
        for stat in transcript.stats:
            self._stat(stat.label, stat.key)
        for track in transcript.tracks:
            most = track.most if track.most and track.most > 0 else None
            pips = most if most and most <= MOST_PIPS else 0
            _ensure(self.tracks, track.label, rules.Track, track.key, most=most, pips=pips)
        for name in transcript.conditions:
            _ensure(self.conditions, name, rules.Condition)
        # Every stat is known before any move is built, since one may leave the choice open.
        for move in transcript.moves:
            if move.rolls == "stat" and move.stat:
                self.roll_of(move.stat)

    def _stat(self, name: str, key: str = "") -> rules.Stat:
        bounds = {"least": 0, "most": _POOL_MOST} if is_pool(self.base.dice) else {}
        return _ensure(self.stats, name, rules.Stat, key, **bounds)

    def roll_of(self, name: str) -> kinds.Roll:
        if not _named(self.stats, name) and (track := _named(self.tracks, name)):
            return kinds.Roll(kind="roll", rating="track", track=track.key)
        return kinds.Roll(kind="roll", stat=self._stat(name).key)

    def move_key(self, name: str) -> str:
        key = free_key(name, self._move_keys, "move")
        self._move_keys.add(key)
        return key

    def playbook(self, name: str) -> str:
        return _ensure(self.playbooks, name, rules.Playbook).key if name else ""

    def hold_of(self, move_key: str) -> str:
        return self._holds.get(move_key, "")

    def need_conditions(self, notes: list[str]) -> None:
        if not self.conditions:
            self.special_label = self.special_label or _("Condition")
            note = _("The source lists no Conditions, so the GM names each as it is marked.")
            notes += [] if note in notes else [note]

    def _condition(self, effect: Effect, notes: list[str]) -> Step | None:
        key = _ensure(self.conditions, effect.name, rules.Condition).key if effect.name else ""
        if self.conditions:
            action = "mark" if effect.amount > 0 else "clear"
            values = {"action": action, "amount": abs(effect.amount), "condition": key}
            return kinds.ChangeCondition.model_validate({"kind": "condition", **values})
        self.need_conditions(notes)
        return kinds.NameSpecial(kind="special") if effect.amount == 1 else None

    def _lasting(self, effect: Effect) -> str:
        """A bonus usually depends on the story, so it waits for a tick. A penalty doesn't."""
        key = f"{effect.kind}-{'plus' if effect.amount > 0 else 'minus'}-{abs(effect.amount)}"
        wording = _("%s forward") if effect.kind == "forward" else _("%s ongoing")
        kind = rules.ModifierKind(
            key=key,
            label=wording % signed(effect.amount),
            amount=effect.amount,
            opt_in=effect.amount > 0,
            once=effect.kind == "forward",
        )
        return self.modifiers.setdefault(key, kind).key

    def step_for(
        self, effect: Effect, move_key: str, move_name: str, notes: list[str]
    ) -> Step | None:
        step: Step | None = None
        if effect.kind == "track" and effect.name:
            track = _ensure(self.tracks, effect.name, rules.Track).key
            change = "less-total" if effect.less_total else "by"
            step = kinds.ChangeTrack(kind="track", track=track, amount=effect.amount, change=change)
        elif effect.kind == "condition" and effect.amount:
            step = self._condition(effect, notes)
        elif effect.kind in ("forward", "ongoing") and effect.amount:
            step = kinds.Grant(kind="modifier", modifier=self._lasting(effect))
        elif effect.kind == "hold" and 0 < effect.amount <= MOST_AT_ONCE:
            hold = self._holds.setdefault(move_key, free_key(f"hold-{move_key}", self.modifiers))
            label = _("Hold: %s") % move_name
            self.modifiers[hold] = rules.ModifierKind(key=hold, label=label, effect="token")
            step = kinds.Grant(kind="modifier", modifier=hold, amount=effect.amount)
        if step is None:
            notes.append(_("One of its effects is left for the table to carry out."))
        return step

    def game(self, moves: Sequence[rules.Move]) -> rules.Game:
        tracks = list(self.tracks)
        if all(track.holders == "pcs" for track in tracks):
            key = free_key("npc-harm", {track.key for track in tracks})
            tracks.append(rules.Track(key=key, label=_("Harm"), holders="npcs", damage="raises"))
        return self.base.but(
            stats=self.stats,
            tracks=tracks,
            conditions=self.conditions,
            playbooks=self.playbooks,
            modifiers=list(self.modifiers.values()),
            special_label=self.special_label,
            moves=[*self.base.moves, *moves],
        )
