"""Reads a verb, an amount and the part that they change, such as “mark 2 Stress”."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from moves.engine import rules
from moves.importing.transcripts import Effect, Whom

from .people import OTHER
from .spelling import NUMBER, fold, number
from .states import DICE, FELT
from .vocabulary import BURDENS, HEALTH, HURT, Vocabulary, named

_GAIN = {"take", "gain", "get", "mark", "receive", "earn", "add", "suffer", "have", "tick", "carry"}
_LOSE = {"shake", "shrug", "lose", "clear", "erase", "remove", "unmark", "reduce", "lower", "drop"}
_MEND = {"heal", "recover", "regain", "restore"}
_PAY = {"spend", "pay", "burn", "use", "cost"}
_DEAL = {"deal", "inflict", "do"}
_RELIEVES = {"heal", "clear", "erase", "remove", "unmark"}
_CHANGES_A_STAT = {"gain", "lose", "raise", "increase", "reduce", "lower"}
_HOLDS_OVER = {"take", "gain", "get", "lose", "give"}
_BLOWS = {"take", "suffer", "receive", *_DEAL}
VERBS = "|".join(sorted(_GAIN | _LOSE | _MEND | _PAY | _DEAL | {"give", "raise", "increase"}))
_COUNT = rf"(?:(?P<dice>{DICE})|(?P<sign>[+-])? ?(?P<count>{NUMBER}|an?))"
DEED = re.compile(
    rf"(?:it )?(?P<verb>{VERBS})(?:e?s)?\b(?: (?P<you>you|yourself)\b| (?P<them>them|{OTHER})\b)?"
    rf"(?: (?:for|by|back|off)\b)?(?: (?P<all>all(?: of)?(?: your)?"
    rf"|any(?= \w+s (?:that )?you have)|fully|to full)\b| {_COUNT}\b)?"
    r"(?: (?P<extra>extra|additional|more|another)\b)?[ -]?(?:points? of )?"
    r"(?P<whose>your |their |its |the )?"
)
BARE = re.compile(r"(?P<sign>[+-]) ?(?P<count>[0-9]) ")
_BY = re.compile(rf" by (?P<count>{NUMBER})$")
_AT = re.compile(rf" to (?:(?P<you>you|yourself)|(?P<them>them|{OTHER}))$")
_FROM = re.compile(rf" from (?:(?P<you>yourself)|(?P<them>them|him|her|their \w+|{OTHER}))$")
_TOWARD = re.compile(
    r"(?: (?:that )?you (?:have|hold))? (?:with|on|over|to(?= them)|towards?|against)"
    r" (?:them|him|her|you|the|your|that|some|one of them)"
)
_MEASURED = re.compile(
    r"\b(?:forward|ongoing|equal to|halved?|half|doubled?|twice|times|minus|plus|less than|per)\b"
)
_PLUS = re.compile(rf" ?(?:(?P<less>-)|\+|plus) ?(?P<more>{DICE}|[0-9]{{1,2}})(?: damage)?$")
_ASIDE = re.compile(
    r"$| \(| (?:as|from|too|now|immediately|back|damage|for (?:your|the)|in (?:the|return|exchange)"
    r"|yourself|anyway|[a-z]{2,}ing|each|ap|because|(?:for|by) \w+ing|on the way|along"
    r"|with \+?[0-9] piercing|[0-9] piercing|that ignores|ignores?"
    r"|of your|of (?:their|the \w+'s) choice"
    r"|right|through|to (?:them|it|you|the|your|yourself))\b"
)
_MOST_NAME_WORDS = 4


@dataclass(frozen=True)
class Deed:
    """A verb, how much, and the words that may name a part."""

    verb: str
    rest: str
    base: Effect
    """Its amount has no direction yet."""
    counted: bool
    owned: bool
    is_more: bool = False
    """The amount may be an adjustment to another."""

    @classmethod
    def of(cls, match: re.Match[str], spelled: str, who: Whom) -> "Deed":
        said, rest = match.groupdict(""), spelled[match.end() :]
        count = said["count"]
        if by := _BY.search(fold(rest)):
            count, rest = by["count"], rest[: by.start()]
        verb = "lose" if said["sign"] == "-" else said.get("verb", "gain")
        aimed = _AT.search(fold(rest))
        aimed = aimed or (_FROM.search(fold(rest)) if verb in _RELIEVES else None)
        ends = aimed.groupdict("") if aimed else said
        # Whoever is paid doesn't bear the price.
        if (ends.get("them") or ends.get("you")) and verb not in ("pay", "spend"):
            # For a blow, `who` is its dealer.
            who = "target" if bool(ends["them"]) != (verb in _DEAL) else "self"
        elif said.get("whose") == "their " and verb in _LOSE | _MEND | {"raise", "increase"}:
            who = "target"
        elif verb == "give":
            verb = "part with"
        dice = said.get("dice", "").replace(" ", "")
        base = Effect(
            kind="track",
            amount=number(count or "1"),
            who=who,
            dice=f"1{dice}" if dice.startswith("d") else dice,
            whole=bool(said.get("all")),
            price=verb in _PAY,
            extra=bool(said.get("extra")),
        )
        if not (count or dice) and (plus := _PLUS.search(fold(rest))):
            more = re.sub("^d", "1d", plus["more"].replace(" ", ""))
            base, rest = base.but(plus=(plus["less"] or "+") + more), rest[: plus.start()]
        is_more = bool(said["sign"]) or (base.extra and verb in _DEAL)
        return cls(verb, rest, base, bool(count or dice), bool(said.get("whose")), is_more)

    @property
    def _signed(self) -> int:
        return self.base.amount * (-1 if self.verb in _LOSE | _MEND | _PAY else 1)

    @property
    def _changes(self) -> bool:
        """A book also speaks of tracks in passing: "you have 3 Luck", "add your Level to it"."""
        is_measured = self.counted or self.base.whole
        return self.verb != "have" and (is_measured or not (self.owned or self.verb in _PAY))

    def _names(self) -> Iterator[tuple[str, str]]:
        """Each way to cut the rest into a name and what follows, the longest name first."""
        words = self.rest.split(" ")
        for length in range(min(len(words), _MOST_NAME_WORDS), 0, -1):
            name = " ".join(words[:length])
            yield name.strip('"“”'), fold(self.rest[len(name) :])

    def effect(self, known: Vocabulary) -> Effect | None:
        if self.verb in _MEND and not self.rest:
            measured = self.counted or self.base.whole
            return self._hurt(known, "", heals=True) if measured else None
        if _MEASURED.search(fold(self.rest)):
            return None
        for name, after in self._names():
            if _TOWARD.match(after) and (tie := self._tie(known, name, after)):
                return tie
            if _ASIDE.match(after) and (effect := self._part(known, name)):
                return effect if effect.whole or not effect.plus else None
        return None

    def _tie(self, known: Vocabulary, name: str, after: str = "") -> Effect | None:
        tie = known.tie(name)
        is_used_so = self.counted or (
            self.verb in _HOLDS_OVER and after in (" over you", " over them")
        )
        is_new = is_used_so and name.istitle() and not known.track(name)
        if not tie and (not is_new or re.search("^condition|advantage$", fold(name))):
            return None
        who = "target" if self.verb == "part with" else self.base.who
        if who not in ("self", "target"):
            return None
        return self.base.but(
            kind="tie", name=tie.label if tie else name, amount=self._signed, who=who
        )

    def _part(self, known: Vocabulary, name: str) -> Effect | None:
        word, base = fold(name), self.base.but(amount=self._signed)
        # What is given to someone unnamed, or taken off a blow, is on no sheet.
        is_a_blow = word == "damage" or (known.imported and word == "harm")
        softens = is_a_blow and self.verb in ("reduce", "lower")
        # In a book, "+1 damage" joins a blow that something else deals.
        adds = known.imported and self.is_more and word in HURT
        if softens or adds or (self.verb == "part with" and not known.tie(name)):
            return None
        track = known.track(name)
        is_blow = (
            self.verb in _BLOWS and self.counted and known.has_armour and track and track.damage
        )
        if self.verb == "cost" and word in BURDENS:
            return replace(self, verb="take", base=self.base.but(price=False))._part(known, name)
        is_unmeasured = self.verb in _BLOWS and not self.counted
        is_hurt = word in HURT or (track and track.damage == "raises")
        if is_hurt and (self.verb in _DEAL or base.dice or is_blow or is_unmeasured or not track):
            return self._hurt(known, name, heals=self.verb in _LOSE | _MEND)
        if self.verb in _DEAL:
            dealt = known.track(name) if self.counted else None
            who: Whom = "target" if base.who == "self" else "self"
            if word == "condition" or known.condition(name):
                return self._held(known, name, base.but(who=who))
            return self._on(known, dealt).but(who=who) if dealt else None
        if track:
            return self._on(known, track) if self._changes or not known.imported else None
        if word in HEALTH and known.damage_track():
            return self._hurt(known, name, heals=self.verb in _MEND or self.verb == "gain")
        return self._held(known, name, base)

    def _held(self, known: Vocabulary, name: str, base: Effect) -> Effect | None:
        word = fold(name)
        if condition := known.condition(word.removesuffix(" condition")):
            return base.but(kind="condition", name=condition.label)
        if word in ("condition", "conditions") and (self.counted or base.whole):
            return base.but(kind="condition")
        if word == "hold" and self.counted:
            return base.but(kind="hold")
        if known.tie(name):
            return self._tie(known, name)
        if modifier := known.modifier(name):
            return base.but(kind="modifier", name=modifier.label)
        if stat := named(known.game.stats, name):
            is_change = self.counted and self.verb in _CHANGES_A_STAT and not base.dice
            # "Take +1 Wits" may be for one roll, but what is gained is kept.
            return base.but(kind="stat", name=stat.label) if is_change else None
        return self._new(known, name, base)

    def _new(self, known: Vocabulary, name: str, base: Effect) -> Effect | None:
        """An unknown word is taken for a track only where it is spelled and used like one."""
        word = fold(name)
        if word.endswith("advantage"):
            return None
        is_new = word in HEALTH or (name[:1].isupper() and " " not in name and not self.owned)
        if is_new and not self.counted and self.verb in ("mark", "clear") and FELT.search(word):
            return base.but(kind="condition", name=name)
        if is_new and (self.counted or self.verb in ("mark", "clear")):
            full = word in HEALTH or self.verb in ("regain", "restore")
            return self._on(known, rules.Track(key="new", label=name, start=int(full)))
        return None

    def _on(self, known: Vocabulary, track: rules.Track) -> Effect:
        """Some tracks count what is left, and others what has been suffered."""
        is_health = track.damage == "lowers" or fold(track.label) in HEALTH
        amount = self._signed
        if self.verb in _MEND and track.damage != "raises":
            refills = is_health or track.start > 0 or self.verb in ("regain", "restore")
            counted, _space, unit = fold(track.label).rpartition(" ")
            refills = refills or (unit == "points" and counted not in BURDENS)
            # To regain what is used by marking it is to erase a mark.
            counts_marks = not (is_health or track.start) and known.is_marked(track)
            amount = self.base.amount if refills and not counts_marks else amount
        elif self.verb == "mark" and (is_health or track.start == track.most):
            amount = -abs(amount)
        elif is_health and self.verb in {"take", "suffer"} | _DEAL:
            amount = -self.base.amount
        return self.base.but(name=track.label, amount=amount)

    def _hurt(self, known: Vocabulary, name: str, *, heals: bool) -> Effect | None:
        base = self.base.but(amount=self.base.amount * (-1 if heals else 1), price=False)
        if self.verb in _DEAL:
            base = base.but(who="target" if base.who == "self" else "self")
        if not self.counted and not base.whole:
            has_dice = any(field.kind == "damage" for field in known.game.fields)
            is_dealt = self.verb in _BLOWS and (has_dice or known.damage_track() or known.imported)
            return base.but(kind="damage", whole=True) if is_dealt else None
        on_npc = base.who == "target" and not heals
        track = (on_npc and known.damage_track(npcs=True)) or known.damage_track()
        is_rolled = known.imported and (base.dice or fold(name) == "damage")
        if track is None and not is_rolled:
            return base.but(name=name or "Harm")
        is_blow = self.verb in _BLOWS and known.has_armour and base.amount > 0 and not base.extra
        if (base.dice or is_blow or is_rolled) and base.who in ("self", "target"):
            return base.but(
                kind="damage", dice=base.dice or str(abs(base.amount)), amount=-1 if heals else 1
            )
        if track is None:
            return None
        by = -base.amount if track.damage == "lowers" else base.amount
        return base.but(name=track.label, amount=by)
