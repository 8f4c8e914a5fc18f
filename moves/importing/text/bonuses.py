"""Reads a bonus or a penalty for later rolls, such as “take +1 forward”."""

import re

from moves.importing.transcripts import Effect, Whom

from .naming import moves_in
from .people import OTHER
from .spelling import fold
from .vocabulary import Vocabulary

_SIZE = r"(?:(?P<amount>[+-] ?[0-9])(?: bonus| penalty)?|(?P<edge>(?:dis)?advantage|adv|dis))"
LASTING = re.compile(
    r"(?:(?:take|gain|get|have|has|carry|carries|suffer|add|receive"
    rf"|(?P<give>give|grant)s? (?:them|{OTHER}))s? (?:an? )?|roll with )?{_SIZE} ?"
    r"(?:(?P<stat>[^\W\d_]{2,30}) (?=forward|ongoing))?"
    r"(?:(?P<ongoing>ongoing|(?:to|on) all (?:your )?rolls)"
    r"|forward(?: (?:in)?to your next roll$)?"
    r"|(?:(?:in|on)?to|on|for) (?:your|their|the) (?:very )?next (?:roll|move)"
    r"|(?=(?:to|on) your next (?!damage|harm)\w))\b"
    r"(?! (?:to|on|for) (?:your |their )?(?:damage|harm|armou?r|an? ally|you or))"
)
NEXT_ROLL = re.compile(
    rf"your next roll (?:gets|has|takes|is (?:made )?(?:at|with)) (?:an? )?{_SIZE}$"
)
_FLAVOUR = re.compile(
    r"(?:from(?! now)|as(?! long)|because|due to|thanks to|out of|owing to|too|anyway|in return"
    r"|for (?:your|the) (?:trouble|effort|pain|strain)s?|for (?:being|having))\b"
)
_AN_EDGE = re.compile(
    rf"(?:get|gain|take|suffer|(?P<give>give|grant)s?(?: them| {OTHER})?)s? (?:an? )?"
    rf"(?P<edge>(?:dis)?advantage)(?P<aimed> to (?:them|some(?:one|body)|{OTHER})(?: \(.*\))?)?"
    r"(?= (?:to|against|on|when|for|until|while) \w|$)"
)
_ANY_ROLL = re.compile(r"(?:to|on|for) (?:your|their|the)(?: next)? (?:roll|move|action)")
_FOR_A_STAT = re.compile(
    r"(?:(?:to|on|for|with)(?: all| any)?(?: your| their)?(?: next)?(?: rolls? (?:with|using))? \+?"
    r"|(?:when(?:ever)?|(?:the )?next time) (?:(?:you|they) )?(?:next )?(?:roll(?:ing)?|us"
    r"(?:e|ing))"
    r" ?(?:\+|with)? ?|(?:to|on)(?: your next| any)? rolls? ?\+ ?)"
    r"(?P<stat>[^\W\d_]{2,30})\b(?: (?:rolls?|moves?)\b)?"
)
_FOR_MOVES = re.compile(r"(?:to|on|for|when(?:ever)? (?:you|they)(?: next)?) ")
_ACTING = r"(?:if|when(?:ever)?|while|each time|the first time) (?:you )?act(?:ing)? on [^,;]{1,80}"
_TAKEN = (
    r"(?:you )?(?:take|get|gain|have|roll with) "
    r"(?:(?P<amount>\+[0-9])|(?:an? )?advantage)(?P<ongoing> ongoing)?"
)
_FOR_ACTING = (
    re.compile(rf"(?P<terms>{_ACTING}), {_TAKEN}(?: forward)?"),
    re.compile(rf"{_TAKEN} (?P<terms>{_ACTING})"),
)
_ANYONE = rf"(?:you(?:rself)? or {OTHER}|{OTHER} or you(?:rself)?)"
_FORWARD = r"(?P<amount>\+[0-9]) forward"
_LEAD, _TERMS = r"(?P<lead>(?:[^,;:]*(?:[,;:]| and) )?)", r"(?P<terms>(?: (?!and |or |if )[\w']+)*)"
_FOR_ANYONE = (
    re.compile(rf"{_LEAD}(?:(?:give|grant) )?{_FORWARD} (?:to|for) {_ANYONE}{_TERMS}"),
    re.compile(
        rf"{_LEAD}(?:(?:give|grant) {_ANYONE}|{_ANYONE} (?:take|get|gain)s?) {_FORWARD}{_TERMS}"
    ),
)
_DOES_MORE = re.compile(
    r"[0-9]|\b(?:if|when|whenever|unless|may|can|or|spend|mark|clear|deal|heal|take|lose|suffer)\b"
)
_BOOST = re.compile(
    r"(?:(?:take|gain|get|have|has|deal|inflict)s? )?"
    r"(?:(?P<sign>[+-]) ?)?(?P<size>[1-9]?d[0-9]{1,2}|[1-9])"
    r"(?:[ -](?P<what>damage|harm|armou?r))?(?: (?P<span>forward|ongoing))?"
    r"(?: (?:to|on) (?:your |their )?(?P<to>damage|armou?r))?"
    r"(?: (?P<terms>(?:for|until the end of|throughout)(?: the rest of)? (?:the|this)"
    r" (?:scene|fight|battle)))?"
)
_ONLY_ENDS = re.compile(
    r"$|(?:until|till|for the (?:rest|scene)|this scene|while|as long|throughout)\b"
)


def lasting(match: re.Match[str], spelled: str, known: Vocabulary) -> Effect | None:
    said = match.groupdict("")
    edge = said["edge"]
    amount = (-1 if edge.startswith("dis") else 1) if edge else int(said["amount"].replace(" ", ""))
    terms = spelled[match.end() :].strip(" ,")
    terms = "" if _FLAVOUR.match(fold(terms)) else terms
    effect = Effect(kind="forward", amount=amount, edge=bool(edge), terms=terms)
    effect = effect.but(kind="ongoing") if said.get("ongoing") else effect
    if not said.get("stat"):
        return _narrowed(effect, known)
    # "+1 armour forward" is no bonus to a roll.
    if not (stat := known.stat(said["stat"])):
        return None
    return _narrowed(effect.but(terms=f"to {stat.label} {terms}".strip()), known)


def _narrowed(effect: Effect, known: Vocabulary) -> Effect:
    """Terms that name a stat or moves can be applied without asking."""
    terms = fold(effect.terms)
    match = _FOR_A_STAT.match(terms)
    if match and (stat := known.stat(match["stat"])):
        if terms.startswith((" and ", " or "), match.end()):
            return effect
        return effect.but(
            stat=stat.label, ticked=not _ONLY_ENDS.match(terms[match.end() :].strip())
        )
    if known.imported and (match := _FOR_MOVES.match(terms)):
        named = re.split(r"\b(?:until|till|for the|while)\b", terms[match.end() :])[0]
        moves, rest = moves_in(named, known)
        if moves and rest.startswith(" "):
            return effect.but(
                moves=moves, ticked=bool(re.sub(r"\b(?:and|or)\b|\brolls?\b|\W", "", rest))
            )
    return effect


def boost(spelled: str, whom: Whom) -> Effect | None:
    """One that is only for some blows is left, since nobody would be asked about it."""
    if not (match := _BOOST.fullmatch(fold(spelled))) or not (match["span"] or match["terms"]):
        return None
    what = match["what"] or match["to"]
    if not what or (what.startswith("arm") and "d" in match["size"]):
        return None
    if not match["sign"] and not what.startswith("arm"):
        return None
    return Effect(
        kind="boost",
        name="armour" if what.startswith("arm") else "damage",
        plus=(match["sign"] or "+") + re.sub("^d", "1d", match["size"]),
        lasts=match["span"] != "forward",
        terms=match["terms"] or "",
        who=whom,
    )


def for_acting_on(sentence: str) -> Effect | None:
    """A whole sentence such as "When you act on the answers, take +1"."""
    folded = fold(sentence)
    for match in filter(None, (each.fullmatch(folded) for each in _FOR_ACTING)):
        terms = sentence[slice(*match.span("terms"))]
        if not match["amount"] and re.search("take advantage|an advantage", sentence):
            continue
        return Effect(
            kind="ongoing" if match["ongoing"] else "forward",
            amount=int(match["amount"] or 1),
            edge=not match["amount"],
            terms=terms[0].lower() + terms[1:],
            at=match.span(),
        )
    return None


def for_anyone(sentence: str, known: Vocabulary) -> Effect | None:
    """A whole sentence whose one effect is a bonus for "you or an ally"."""
    folded = fold(sentence)
    match = next(filter(None, (each.fullmatch(folded) for each in _FOR_ANYONE)), None)
    if not (match and known.imported) or _DOES_MORE.search(match["lead"]):
        return None
    terms = sentence[slice(*match.span("terms"))].strip()
    effect = Effect(kind="forward", amount=int(match["amount"]), terms=terms, who="target")
    return _narrowed(effect.but(or_self=True, at=(match.end("lead"), match.end())), known)


def an_edge(spelled: str, known: Vocabulary) -> Effect | None:
    """ "Get an Advantage" is about dice only as a game's own term, which then has an opposite."""
    match = _AN_EDGE.match(fold(spelled))
    if not match or not spelled[match.start("edge")].isupper() or known.has_part(match["edge"]):
        return None
    is_good = match["edge"] == "advantage"
    texts = (each.how_to for each in known.game.moves)
    if is_good and not known.once("edges", lambda: any("Disadvantage" in each for each in texts)):
        return None
    terms = spelled[match.end() :].strip()
    terms = "" if _ANY_ROLL.fullmatch(fold(terms)) or _FLAVOUR.match(fold(terms)) else terms
    who: Whom = "target" if match["give"] else "self"
    edge = Effect(kind="forward", amount=1 if is_good else -1, edge=True, terms=terms, who=who)
    edge = edge.but(kind="ongoing") if fold(terms).startswith(("until ", "while ")) else edge
    return _narrowed(edge.but(or_self="yourself" in (match["aimed"] or "")), known)
