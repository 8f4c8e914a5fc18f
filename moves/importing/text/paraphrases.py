"""Puts the many ways of saying an effect into the few that the other modules read."""

import re
from collections.abc import Iterable

from moves.importing.transcripts import Whom

from .people import ALLIES, BAND, GM, OTHER, THEM
from .spelling import NUMBER, fold
from .states import DICE

_Rules = list[tuple[re.Pattern[str], str]]


def _rules(*pairs: tuple[str, str]) -> _Rules:
    """In each, the first words become the second, in which `{name}` is what a group matched."""
    return [(re.compile(pattern), plain) for pattern, plain in pairs]


_N = rf"(?P<n>{DICE}|{NUMBER})"
_HARM = r"(?P<harm>harm|damage|dmg|wounds?|hp)\b"
_BLOW = rf"{_N}(?:[ -](?:points? of )?{_HARM}|$)"
_WORDS = r"(?:[\w']+ )"
_GIVER = r"they |it |this |(?:your|their|the|something|which|that) (?:\w+ ){0,2}"
_GIVES = rf"(?:{_GIVER})?(?:give|grant|earn)s?"
_MENDS = r"(?:heal|patch|mend|stitch|fix|bandage|cure|restore|treat)"
_SUFFERS = r"(?:are|get|catch|eat|take|fall|crash|slip|trip)"
_STRIKES = r"(?:hit|strike|shoot|stab|slash|punch|blast|smash|cut|burn|attack|connect|land)"
_UNREAL = re.compile(
    r"n't\b|\b(?:not|never|nearly|almost|avoids?|without|tr(?:y|ies)|threatens?|risks?|about to)\b"
)
_PLAINER = _rules(
    (r"^(?P<who>you|they)'re ", "{who} are "),
    (r"^(?:you'll|you will) (?:need to |have to )?(?=spend|pay|take|mark|suffer|lose)", "you "),
    (rf"\ban (?:additional|extra) (?={NUMBER}-harm)", ""),
    (r"(?<=\+[0-9])(?=[a-z]{2,} (?:with|on) )", " "),
    (r"^(?:only|just|immediately|instantly|do(?= take| get)|get to|have to) ", ""),
    (r"^(?P<who>they) (?:can|may|get to|also|only|just|still) ", "{who} "),
    (r" (?:either way|no matter what|whatever happens|as well|afterwards?|though|instead.*)$", ""),
    (r"^(?:both of you|the two of you|you two|you and the[ym])(?: both| each)? ", "both "),
    (rf"^both you and (?:the[ym]|{OTHER}) ", "both "),
    (
        r"^(?:each of you|you each|you both|each|both) (?P<verb>gain|take|get|lose|erase)s? "
        r"(?P<what>.+) (?:on|over|with|to) (?:the other|each other|one another)$",
        "both {verb} {what} on them",
    ),
    (
        r"^(?:you and (?:the|your) \w+|you and the[ym]|both) (?:inflict|deal|trade|exchange) "
        rf"{_HARM}(?: as established)?(?: (?:on|to|with) (?:each other|one another))?$",
        "both take {harm}",
    ),
    (rf"^you and {OTHER}(?: both| each)? ", "both "),
    (rf"^you and {ALLIES}(?: all| each)? ", "everyone "),
    (rf"^{_GIVES} (?:you|the pc) (?=[+-][0-9] |(?:an? )?(?:dis)?advantage)", "you get "),
    (rf"^{_WORDS}{{0,4}}(?:put|leave|place)s? you at (?=(?:an? )?(?:dis)?advantage)", "you get "),
    (rf"^{_GIVES} them (?=[+-][0-9] (?:to|on) their roll)", "they take "),
    (r"^(?:you )?are at (?=[+-][0-9] (?:forward|ongoing))", "you take "),
    (r"^(?P<verb>take|carry) (?P<n>[1-3]) (?=forward|ongoing)", "{verb} +{n} "),
    (
        rf"^the (?:camp|company|caravan|{BAND}) (?:take|get|gain)s? "
        r"(?=\+[0-9] (?:forward|ongoing))",
        "everyone takes ",
    ),
    (
        rf"^(?:you )?owe (?:{THEM}|someone(?: there)?) (?P<n>{NUMBER}|an?)"
        r" (?:additional |extra )?"
        r"(?P<tie>\w+)(?: for (?:the|their) \w+)?$",
        "they gain {n} {tie} on you",
    ),
    (
        rf"^(?:they|he|she|someone(?: there)?) owes? you (?P<n>{NUMBER}|an?) (?P<tie>\w+)$",
        "you gain {n} {tie} on them",
    ),
    (
        rf"^(?:inflict|impose|place) (?P<what>(?:{NUMBER}|an?) conditions?(?: of \w+ choice)?)"
        rf" (?:up)?on {THEM}$",
        "they mark {what}",
    ),
    (rf"^(?:you )?give {THEM} the condition \"?(?P<name>\w+)\"?$", "they are {name}"),
    (r"^cancel their (?P<tie>\w+)(?: over you)?$", "they lose {tie} over you"),
    (rf"^(?P<gm>the {GM}(?: will)?) adjusts? (?=your (?:label|stat)s$)", "{gm} shift "),
    (
        r"(?<=shift )(?:any )?one (?:of your )?(?P<stats>(?:label|stat)s?) up"
        r" and (?:one|another|any other) down$",
        "your {stats}",
    ),
    (
        rf"^(?P<gm>the {GM}) (?:gives|will give) you (?P<what>an? condition)$",
        "you mark {what} of {gm}'s choice",
    ),
    (rf"^(?:you )?(?:make {THEM}|force {THEM} to) (?=mark |take |lose )", "they "),
    (rf"^(?:they|he|she|{OTHER}) pays? you (?={NUMBER}[ -])", "you gain "),
    (
        rf"^(?:they|he|she|the \w+) (?:take|steal)s? (?P<what>{NUMBER}[ -](?!{_HARM}|stress)\w+)"
        r" from you$",
        "you lose {what}",
    ),
    (
        r"^(?:you )?erase (?P<what>(?:an?|one) \w+) (?:that )?you owe them$",
        "they lose {what} on you",
    ),
    (
        r"^(?:you )?erase (?P<what>(?:an?|one) \w+) (?:that )?they owe you$",
        "you lose {what} on them",
    ),
    (r"\badd (?P<n>[1-3]) (?=to your next roll$)", "take +{n} "),
    (r"^(?:you )?subtract (?P<n>[1-3]) from your next roll$", "you take -{n} forward"),
    (r"^(?:you )?subtract (?P<n>[1-3]) from their next roll$", "they take -{n} forward"),
    (r"\ban? (?:appropriate|relevant|fitting|new|suitable) (?=condition)", "a "),
    (r"^(?:you )?harm them$", "you deal harm"),
    (
        rf"^(?:they|it|{OTHER}) (?:inflict|deal)s? (?P<blow>(?:{NUMBER}[ -])?harm) (?:on|to) you$",
        "you take {blow}",
    ),
    (r"(?<=\w) (?:box(?:es)?|segments?) of (?=\w+$)", " "),
    (rf"^(?P<who>you|they|{OTHER}) (?:are|is) healed (?:of|for|by) ", "{who} heal "),
    (r"^(?:this|that|which|doing so|the move)(?: will)? (?=costs?\b)", "it "),
    (r"^costing\b", "it costs"),
    (
        r"^(?:it|this|that|which) (?:adds|earns you|gives you|gets you|means)(?= \+?\w+ )",
        "you gain",
    ),
    (rf"^(?:[\w']+ ){{1,8}}giving (?={THEM} [+-][0-9])", "give "),
    (
        rf"^(?:give|grant) (?P<n>[+-][0-9] (?:forward|ongoing)) to (?:{THEM}|someone|another \w+)",
        "give them {n}",
    ),
    (r"^(?:must|has to|have to|need to) ", ""),
    (
        r"^they (?:take|get|add) (?P<n>[+-][0-9])(?: (?:to|on) (?:their|the|that) roll)?$",
        "they take {n} forward",
    ),
    (r"^that's (?=[+-][0-9])", "you "),
    (r"^(?P<stem>tak|los|leav|mak|giv|us|restor|reduc)ing ", "{stem}e "),
    (r"^(?P<stem>deal|do|inflict|suffer|mark|gain|heal|clear|burn|add)ing ", "{stem} "),
    (r"\b(?:use|burn|eat)s? (?:up|through) (?=\w+ )", "use "),
    (rf"\b(?:draw|attract|pick up|rack up|grab|score|bank)s? (?=\+?{NUMBER} )", "gain "),
    (rf"^(?:find|loot|salvage|scavenge|steal) (?={NUMBER} )", "gain "),
    (r"^(?:at (?:the|a) (?:cost|price) of) ", "it costs you "),
    (r"^runs? out of ", "lose all "),
    (r"^refills? (?:your |the )?", "regain all "),
    (rf"^(?:knock|take|shave) {_N} off (?P<name>.+)$", "reduce {name} by {n}"),
    (rf"\banother (?={NUMBER}[ -])", ""),
    (r" on (?:one another|each other)$", " on them"),
    (r"\bdmg\b", "damage"),
    (rf"\b{_N} (?!less|fewer|extra|more|additional|point)[a-z]+ damage\b", "{n} damage"),
    (rf"\b(?P<verb>deal|inflict)s? {_N}$", "{verb} {n} damage"),
    (
        rf"\btakes? (?P<n>{DICE}|{NUMBER}(?= \w))(?: in return| back| yourself| too)?$",
        "take {n} damage",
    ),
    (r"^(?:trade|exchange) (?P<harm>harm|damage)\b.*", "both take {harm}"),
    (r"^clear one(?: too| of your own| yourself)?$", "clear a condition"),
    (rf"\b{_N} of (?P<whose>your|their) conditions\b", "{n} {whose} conditions"),
    (rf"^add {_N} to (?P<name>(?!your next|.* pool$).+)$", "raise {name} by {n}"),
    (r"^(?P<name>[a-z]+) (?P<by>[+-][0-9])$", "{by} {name}"),
    (r"^cures? (?:them of )?", "they clear "),
)
_WHAT_HAPPENS = _rules(
    (rf"^{_WORDS}{{0,5}}(?:leave|make)s? you (?:feel(?:ing)? )?", "you are "),
    (rf"^{_WORDS}{{0,5}}(?:leave|make)s? {THEM} (?:feel(?:ing)? )?", "they are "),
    (rf"^{_WORDS}{{0,5}}(?:costs you|drains you of|drains(?=.* from you$)) ", "it costs you "),
    (rf"^{_WORDS}{{0,4}}{_MENDS}\w* {THEM} (?:up )?for {_N}\b.*", "they heal {n}"),
    (rf"^{_WORDS}{{0,4}}{_MENDS}\w* you(?:rself)? (?:up )?for {_N}\b.*", "you heal {n}"),
    (rf"^{_WORDS}{{1,6}}you(?:rself|r \w+)? {_WORDS}{{0,4}}for {_BLOW}.*", "you take {n} {harm}"),
    (rf"^{_WORDS}{{1,6}}{THEM} {_WORDS}{{0,4}}for {_BLOW}.*", "you deal {n} {harm}"),
    (rf"^(?:it|they|he|she|the \w+) \w+ back for {_BLOW}.*", "you take {n} {harm}"),
    (rf"^(?P<who>you |they |){_SUFFERS} {_WORDS}{{0,5}}for {_BLOW}.*", "{who}take {n} {harm}"),
    (rf"^{_WORDS}{{1,4}}(?:deal|do|give)e?s? you {_N}[ -]{_HARM}.*", "you take {n} {harm}"),
    (rf"^{_STRIKES} {_WORDS}{{0,4}}for {_BLOW}.*", "deal {n} {harm}"),
    (rf"^(?:{_WORDS}{{1,3}}(?:deals|does|inflicts) )?{_BLOW} to you\b.*", "you take {n} {harm}"),
    (rf"^(?:{_WORDS}{{1,3}}(?:deals|does|inflicts) )?{_BLOW} to {THEM}\b.*", "you deal {n} {harm}"),
)
_COUNTS_OTHER_THINGS = re.compile(
    rf"\b(?:pay|paid|charge|sell|buy|ask|owe|hold|wait)\w* .*\bfor {_N}$"
)
_UNAIMED = re.compile(
    rf"(?:(?P<dealt>(?:(?:it|which|the \w+|your \w+) )?(?:deals|does|inflicts|\w+s (?:up )?for)"
    rf"|dealing|doing|inflicting) )?{_N}[ -]{_HARM}(?= \(|$| ap$)"
)
_SOMEONE_DEALS = re.compile(rf"{OTHER} (?:deals|does|inflicts) ")
_BLOWS: dict[Whom | None, str] = {"self": "you take", "target": "you deal"}


def paraphrase(spelled: str, hurt: Whom | None = None, likely: Whom | None = None) -> str:
    """A blow that names nobody falls on whoever was last `hurt`, or else is `likely` to be."""
    spelled = spelled.strip()
    if _UNREAL.search(folded := fold(spelled)) or _COUNTS_OTHER_THINGS.search(folded):
        return spelled
    if not _SOMEONE_DEALS.match(folded) and (blow := _UNAIMED.match(folded)):
        # On a good roll, a bare amount may as well be the little that the roller suffers.
        whom = hurt or (likely if blow["dealt"] or likely == "self" else None)
        if whom in _BLOWS and (hurt or not folded.partition(" ")[0].endswith("ing")):
            return f"{_BLOWS[whom]} {blow['n']} {blow['harm']}"
    return _rewritten(spelled, (*_PLAINER, *_WHAT_HAPPENS))


def _rewritten(spelled: str, rules: Iterable[tuple[re.Pattern[str], str]]) -> str:
    for pattern, plain in rules:
        if match := pattern.search(fold(spelled)):
            said = {name: spelled[slice(*match.span(name))] for name in pattern.groupindex}
            words = plain.format_map(said | {"harm": said.get("harm") or "damage"})
            spelled = spelled[: match.start()] + words + spelled[match.end() :]
    return spelled
