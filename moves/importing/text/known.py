"""Reads one clause in a game's own terms: whose it is, which part it names, and which way."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

from moves.engine import rules
from moves.importing.transcripts import Effect, Whom

from .spelling import NUMBER, fold, number
from .vocabulary import HEALTH, HURT, Vocabulary

_OTHER = r"(?:the|your|an?|that) (?:target|ally|friend|patient|enemy|foe|opponent|victim)"
_BAND = r"(?:crew|team|party|group|gang|squad|band)"
_IN_THE_BAND = rf"(?: (?:in|on|of) (?:the|your) {_BAND})?"
_SUBJECT = re.compile(
    r"(?:(?P<everyone>(?:everyone|everybody|each of you|(?:each|every) (?:player|pc)"
    rf"|(?:each|every) (?:{_BAND} member|member(?= of (?:the|your) {_BAND}))"
    rf"|(?:the|your) (?:whole|entire) {_BAND}|all(?= \w+ )){_IN_THE_BAND})(?! else)"
    rf"|(?P<others>(?:everyone else|(?:all )?(?:your )?allies|(?:each|every) ally){_IN_THE_BAND})"
    rf"|(?P<target>they|he|she|{_OTHER}))(?: (?:also|each|all))? "
)
_GAIN = {"take", "gain", "get", "mark", "receive", "earn", "add", "suffer", "have", "tick", "carry"}
_LOSE = {"shake", "shrug", "lose", "clear", "erase", "remove", "unmark", "reduce", "lower", "drop"}
_MEND = {"heal", "recover", "regain", "restore"}
_PAY = {"spend", "pay", "burn", "use", "cost"}
_DEAL = {"deal", "inflict", "do"}
_BLOWS = {"take", "suffer", "receive", *_DEAL}
_VERBS = "|".join(sorted(_GAIN | _LOSE | _MEND | _PAY | _DEAL | {"give", "raise", "increase"}))
_DICE = r"[1-9]?d[0-9]{1,2}(?: ?[+-] ?[0-9]{1,2}\b)?"
_COUNT = rf"(?:(?P<dice>{_DICE})|(?P<sign>[+-])? ?(?P<count>{NUMBER}|an?))"
_DEED = re.compile(
    rf"(?:it )?(?P<verb>{_VERBS})(?:e?s)?\b(?: (?P<you>you|yourself)\b| (?P<them>them|{_OTHER})\b)?"
    rf"(?: (?:for|by|back|off)\b)?(?: (?P<all>all(?: of)?(?: your)?|fully|to full)\b| {_COUNT}\b)?"
    r"(?: (?P<extra>extra|additional|more|another)\b)?[ -]?(?:points? of )?"
    r"(?P<whose>your |their |its |the )?"
)
_BARE = re.compile(r"(?P<sign>[+-]) ?(?P<count>[0-9]) ")
_BY = re.compile(rf" by (?P<count>{NUMBER})$")
_SIZE = r"(?:(?P<amount>[+-] ?[0-9])(?: bonus| penalty)?|(?P<edge>(?:dis)?advantage|adv|dis))"
_LASTING = re.compile(
    r"(?:(?:take|gain|get|have|has|carry|carries|suffer|add|receive"
    rf"|(?P<give>give|grant)s? (?:them|{_OTHER}))s? (?:an? )?|roll with )?{_SIZE} ?"
    r"(?:(?P<ongoing>ongoing|(?:to|on) all (?:your )?rolls)"
    r"|forward(?: (?:in)?to your next roll$)?"
    r"|(?:(?:in|on)?to|on|for) (?:your|their|the) (?:very )?next (?:roll|move)"
    r"|(?=(?:to|on) your next (?!damage|harm)\w))\b"
    r"(?! (?:to|on|for) (?:your )?(?:damage|harm|armou?r|an? ally))"
)
_NEXT_ROLL = re.compile(
    rf"your next roll (?:gets|has|takes|is (?:made )?(?:at|with)) (?:an? )?{_SIZE}$"
)
_FLAVOUR = re.compile(
    r"(?:from(?! now)|as(?! long)|because|due to|thanks to|out of|owing to|too|anyway|in return"
    r"|for (?:your|the) (?:trouble|effort|pain|strain)s?|for (?:being|having))\b"
)
_BECOMES = re.compile(
    r"(?:you're|they're|are|is|becomes?|feels?|gets?|ends? up)"
    r"(?: (?:now|left|also|both)| (?P<ends>no longer))? "
)
_VERB = re.compile(rf"(?:{_SUBJECT.pattern})?(?:{_BECOMES.pattern}|(?:{_VERBS})(?:e?s)? )")
_AT = re.compile(rf" to (?:(?P<you>you|yourself)|(?P<them>them|{_OTHER}))$")
_TOWARD = re.compile(r" (?:with|on|over|towards?|against) (?:them|him|her|you|the|your|that|some)")
_ASIDE = re.compile(
    r"$| \(| (?:as|from|too|now|immediately|back|damage|for (?:your|the)|in (?:the|return|exchange)"
    r"|yourself|anyway|doing|each|ignoring|to (?:them|it|you|the|your|yourself))\b"
)
_HOLD_LEFT = (
    r"(?:(?:all|any|the rest)(?: of)?(?: your| their)?(?: remaining| unspent| leftover)?"
    r"|(?:your|their) (?:remaining|unspent|leftover)) holds?"
    r"(?: (?:that )?(?:you|they)(?: still)?(?: have| had|'ve got| are holding|'re holding))?"
    r"(?: left| remaining)?"
)
_LOSES_HOLD = re.compile(
    rf"(?:(?P<pays>spend)|lose|clear|erase|drop|forfeit|discard)s? {_HOLD_LEFT}$"
)
_HOLD_IS_LOST = re.compile(rf"{_HOLD_LEFT} (?:is|are) (?:lost|gone)$")
RISES_OR_FALLS = (
    r"(?:(?P<up>(?:go(?:es)?|ticks?) up|rises?|increases?|climbs?|grows?)"
    r"|(?:go(?:es)?|ticks?) down|drops?|falls?|decreases?)"
)
_SHIFTS = re.compile(
    rf"(?P<whose>your |their |everyone's |the (?:{_BAND}'s )?)?(?P<name>.{{1,40}}?) "
    rf"{RISES_OR_FALLS}(?: (?:by )?(?:(?P<dice>{_DICE})|(?P<count>{NUMBER})))?$"
)
_OWNERS: dict[str, Whom] = {"your ": "self", "their ": "target", "everyone's ": "everyone"}
_FELT = re.compile(r"(?:ed|en|ry|zy|ty|id|ful|less|ous|ure|ing|sick)$")
"""How a word ends that describes someone, and so is a Condition rather than a track."""
_MOST_NAME_WORDS = 4


def read_known(spelled: str, known: Vocabulary, whom: Whom | None = "self") -> Effect | None:
    """With no `whom`, a clause counts only if it says whose it is."""
    spelled = spelled.rstrip(" ?")
    if effect := _befalls(spelled, known):
        return effect
    if subject := _SUBJECT.match(fold(spelled)):
        spelled, whom = spelled[subject.end() :], cast("Whom", subject.lastgroup)
    elif fold(spelled).startswith(("it costs", "your next roll ")):
        whom = "self"
    if whom is None:
        return None
    words = fold(spelled)
    if match := _LOSES_HOLD.match(words):
        return Effect(kind="hold", amount=-1, whole=True, who=whom, price=bool(match["pays"]))
    if match := _LASTING.match(words):
        return _lasting(match, spelled).but(who="target" if match["give"] else whom)
    if match := _NEXT_ROLL.match(words):
        return _lasting(match, spelled)
    if (match := _BECOMES.match(words)) and (felt := _felt(spelled[match.end() :], known)):
        who = "target" if words.startswith("they're") else whom
        return Effect(kind="condition", name=felt, who=who, amount=-1 if match["ends"] else 1)
    if match := _DEED.match(words) or _BARE.match(words):
        return _Deed.of(match, spelled, whom).effect(known)
    return None


def verb_of(spelled: str) -> str:
    """A clause up to its verb, which the next may lean on: "mark this and that"."""
    match = _VERB.match(fold(spelled))
    return spelled[: match.end()] if match else ""


def _befalls(spelled: str, known: Vocabulary) -> Effect | None:
    """A clause whose subject is the thing that changes."""
    words = fold(spelled)
    if _HOLD_IS_LOST.match(words):
        who: Whom = "target" if re.search(r"\bthe(?:y|ir)\b", words) else "self"
        return Effect(kind="hold", amount=-1, whole=True, who=who)
    match = _SHIFTS.match(words)
    return _shift(match, spelled, known) if match else None


def _shift(match: re.Match[str], spelled: str, known: Vocabulary) -> Effect | None:
    """As in "your Heat goes up by 2"."""
    name, said = spelled[slice(*match.span("name"))], match.groupdict("")
    who, dice = _OWNERS.get(said["whose"], "self"), said["dice"].replace(" ", "")
    track = known.track(name) or (known.track(name, npcs=True) if who == "target" else None)
    is_counted = bool(said["count"] or dice)
    is_new = is_counted and said["whose"] and name.isalpha() and name.istitle()
    if not (track and (is_counted or track.label == name)) and (not is_new or known.stat(name)):
        return None
    return Effect(
        kind="track",
        name=track.label if track else name,
        amount=number(said["count"] or "1") * (1 if said["up"] else -1),
        who=who,
        dice=f"1{dice}" if dice.startswith("d") else dice,
    )


def _felt(spelled: str, known: Vocabulary) -> str:
    """The Condition that these words name, or one that the game may come to have."""
    name = re.split(r" (?:from|by|as|too|now)\b", spelled)[0]
    if condition := known.condition(name):
        return condition.label
    return name if name.isalpha() and name.istitle() and _FELT.search(name) else ""


def _lasting(match: re.Match[str], spelled: str) -> Effect:
    edge = match["edge"] or ""
    amount = (
        (-1 if edge.startswith("dis") else 1) if edge else int(match["amount"].replace(" ", ""))
    )
    terms = spelled[match.end() :].strip(" ,")
    terms = "" if _FLAVOUR.match(fold(terms)) else terms
    if match.groupdict().get("ongoing"):
        return Effect(kind="ongoing", amount=amount, edge=bool(edge), terms=terms)
    return Effect(kind="forward", amount=amount, edge=bool(edge), terms=terms)


@dataclass(frozen=True)
class _Deed:
    """A verb, how much, and the words that may name a part."""

    verb: str
    rest: str
    base: Effect
    """Its amount has no direction yet."""
    counted: bool
    owned: bool

    @classmethod
    def of(cls, match: re.Match[str], spelled: str, who: Whom) -> "_Deed":
        said, rest = match.groupdict(""), spelled[match.end() :]
        count = said["count"]
        if by := _BY.search(fold(rest)):
            count, rest = by["count"], rest[: by.start()]
        verb = "lose" if said["sign"] == "-" else said.get("verb", "gain")
        aimed = _AT.search(fold(rest))
        ends = aimed.groupdict("") if aimed else said
        if ends.get("them") or ends.get("you"):
            # For a blow, `who` is its dealer.
            who = "target" if bool(ends["them"]) != (verb in _DEAL) else "self"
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
        return cls(verb, rest, base, bool(count or dice), bool(said.get("whose")))

    @property
    def _signed(self) -> int:
        return self.base.amount * (-1 if self.verb in _LOSE | _MEND | _PAY else 1)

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
        for name, after in self._names():
            if _TOWARD.match(after) and (tie := self._tie(known, name)):
                return tie
            if _ASIDE.match(after) and (effect := self._part(known, name)):
                return effect
        return None

    def _tie(self, known: Vocabulary, name: str) -> Effect | None:
        tie = known.tie(name)
        is_new = self.counted and name.istitle() and not known.track(name)
        if not tie and (not is_new or fold(name).startswith("condition")):
            return None
        who = "target" if self.verb == "part with" else self.base.who
        return self.base.but(
            kind="tie", name=tie.label if tie else name, amount=self._signed, who=who
        )

    def _part(self, known: Vocabulary, name: str) -> Effect | None:
        word, base = fold(name), self.base.but(amount=self._signed)
        # What is given to someone unnamed, or taken off a blow, is on no sheet.
        softens = word == "damage" and self.verb in ("reduce", "lower")
        if softens or (self.verb == "part with" and not known.tie(name)):
            return None
        track = known.track(name)
        is_blow = (
            self.verb in _BLOWS and self.counted and known.has_armour and track and track.damage
        )
        if word in HURT and (self.verb in _DEAL or base.dice or is_blow or not track):
            return self._hurt(known, name, heals=self.verb in _LOSE | _MEND)
        if self.verb in _DEAL:
            dealt = known.track(name) if self.counted else None
            who = "target" if base.who == "self" else "self"
            return self._on(dealt).but(who=who) if dealt else None
        if track:
            return self._on(track)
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
        # An unknown word is taken for a track only where it is spelled and used like one.
        is_new = word in HEALTH or (name[:1].isupper() and " " not in name and not self.owned)
        if is_new and not self.counted and self.verb in ("mark", "clear") and _FELT.search(word):
            return base.but(kind="condition", name=name)
        if is_new and (self.counted or self.verb in ("mark", "clear")):
            full = word in HEALTH or self.verb in ("regain", "restore")
            return self._on(rules.Track(key="new", label=name, start=int(full)))
        return None

    def _on(self, track: rules.Track) -> Effect:
        """Some tracks count what is left, and others what has been suffered."""
        is_health = track.damage == "lowers" or fold(track.label) in HEALTH
        amount = self._signed
        if self.verb in _MEND and track.damage != "raises":
            refills = is_health or track.start > 0 or self.verb in ("regain", "restore")
            amount = self.base.amount if refills else amount
        elif is_health and self.verb in {"take", "suffer", "mark"} | _DEAL:
            amount = -self.base.amount
        return self.base.but(name=track.label, amount=amount)

    def _hurt(self, known: Vocabulary, name: str, *, heals: bool) -> Effect | None:
        base = self.base.but(amount=self.base.amount * (-1 if heals else 1), price=False)
        if self.verb in _DEAL:
            base = base.but(who="target" if base.who == "self" else "self")
        if not self.counted and not base.whole:
            own_die = self.owned or self.verb in _DEAL
            has_dice = any(field.kind == "damage" for field in known.game.fields)
            is_rolled = own_die and has_dice and not heals
            return base.but(kind="damage", whole=True) if is_rolled else None
        on_npc = base.who == "target" and not heals
        track = (on_npc and known.damage_track(npcs=True)) or known.damage_track()
        if track is None:
            return base.but(name=name or "Harm")
        is_blow = self.verb in _BLOWS and known.has_armour and base.amount > 0 and not base.extra
        if (base.dice or is_blow) and base.who in ("self", "target"):
            return base.but(
                kind="damage", dice=base.dice or str(base.amount), amount=-1 if heals else 1
            )
        by = -base.amount if track.damage == "lowers" else base.amount
        return base.but(name=track.label, amount=by)
