"""Tells which words are too unsure to act on, and which of those deserve a note."""

import re

from .armour import IGNORES, PIERCES
from .asides import ALWAYS
from .common import GAIN, LOSE, TRACKS
from .mechanics import TWO_WAY_SHIFT
from .people import A_PERSON, ALLIES, OTHER
from .spelling import NUMBER, fold
from .states import DICE, RISES_OR_FALLS
from .vocabulary import HURT, Vocabulary

LOOKS_LIKE_EFFECT = re.compile(
    r"[+-] ?[0-9] ?(?:\w+ )?(?:forward|ongoing)|\bhold \+?[0-9]|[0-9][ -]hold\b"
    rf"|\b(?:{GAIN}|{LOSE})s? (?:\(?[+-]?[0-9]|(?:an? |one |two )?(?:conditions?|{TRACKS})\b)"
    rf"|(?<!\ba )(?<!\bthe )\bmark \w|[0-9][ -](?:{TRACKS})\b"
)
CONDITIONAL = re.compile(
    r"\b(?:if|unless|when|whenever|may|might|can(?!'t)|could|would|should|either|or|instead|otherwise"
    r"|spend|each|every|per|while|once|next time|long as|choose between|option)\b"
)
AFTERTHOUGHT = re.compile(r" ?(?:or|otherwise|alternatively|unless)\b")
NOT_YET = re.compile(
    r"\b(?:later|tomorrow|eventually|at the (?:start|beginning|end) of)\b"
    r"|^(?:to|in order|after|before|until|refuse|accept|fail)\b"
    r"(?! it is \w+,| you \w+ it,)[^,]{0,80},"
)
"""In a book, these put off what follows, or make it hang on a decision."""
_PRICE = re.compile(
    rf"(?:you (?:must )?)?(?:(?:spend|pay|burn) (?:{NUMBER}|an?) \w+"
    r"|spend all (?:of )?(?:your )?hold"
    rf"|(?:take|mark|suffer|lose) (?:{NUMBER}[ -]\w+|damage|harm)(?= to "
    rf"(?:{GAIN}|{LOSE}|deal|hold|give) )"
    r"|mark (?:an? )?\w+(?= to ))(?P<to> to )?"
)
_TERMS = re.compile(
    r"(?:forward|ongoing|next roll|advantage)(?: (?!and |but |if |or |unless )[\w+']+){0,6}?"
    r"(?P<terms>,? (?:when(?:ever)?|while|(?:for )?as long|(?:the )?next time)\b.*"
    rf"| until (?:(?!(?:,| and| but) (?:you )?(?:{GAIN}|{LOSE}|deal|hold) |;).)*)"
)
_TWO_TERMS = re.compile(
    r"(?:forward|ongoing|[aA]dvantage) (?:to|on|when you) [^,.;]{1,40}?( and | or )(?=\+?[A-Z])"
)
_NO_DOUBT = re.compile(
    r"\b(?:each|every) (?:ally|\w+mate|of you|player|pc|hunter|(?:\w+ )?member)\b"
    r"|(?<=you )each\b|(?<=\w) instead(?: of them)?$"
    r"|\bat once\b|\beither way\b|\beach of you\b"
    r"|(?<=\byou )and the[ym](?: each| both)|(?<=both you )and|\beach other$"
    r"|(?<=\byou )and(?= (?:the|your) \w+ (?:inflict|deal|trade|exchange) (?:harm|damage))"
    r"|(?<=everyone )and(?= everything)"
    r"|(?:(?<=\bwh(?:o|y) you )|(?<=\bhow you )|(?<=\bwhat you ))(?:should|could|would|might|can)\b"
    # Nobody turns these down.
    r"|(?<=they )(?:can|may)(?= (?:clear|heal|mark xp|take \+))"
)
_BRACKETED = re.compile(
    r"\(((?:[+-][0-9] |[0-9]\w*[ -](?=harm|damage)"
    r"|(?:take|mark|lose|gain|clear|heal|deal) )[^()]*)\)"
)
_WHICHEVER = re.compile(r"\((wh(?:ich|at)ever you (?:choose|pick)),? ([^()]*)\)")
_YOU_AND = re.compile(rf"((?:^|[,:;] |\bbut )you )and(?= (?:{OTHER}|{ALLIES})\b)")
_NEITHER = re.compile(r"(no longer \w+) or(?= )")
_LONG_DASH = re.compile(r"(?<=[^\W\d])—(?=\S)")
_A_SUM = re.compile(
    r"(?<![\w+-])[+-][0-9](?:\b|harm|armo)|\barmou?r\+[0-9]|\b(?:damage|harm) by [0-9]"
    rf"|\b(?:reduce|lower|raise|increase) it by {NUMBER}\b"
    rf"|\b{RISES_OR_FALLS} by {NUMBER}\b|\bloses? (?:\w+ ){{0,4}}hold\b(?! o[nf])"
    r"|\b(?:deal|take|suffer|inflict)s? (?!no )(?:\S+ ){1,2}(?:damage|harm)\b"
)
_AN_AMOUNT = re.compile(
    rf"\b(?:{DICE}|{NUMBER})[ -](?:more |extra |less |points? of )?(?P<name>[^\W\d_]+)"
)
_UNNAMED = re.compile(
    rf"\b{DICE}|\bfor [0-9]+$|\b(?:an?|their|your|one|the) conditions?\b"
    r"|\b(?:heal|clear|mark|deal|lose|add)s? (?:one|two|three|it|everything)$"
    r"|\b(?:harm|damage) as\b"
    r"|\b(?:take|gain|get|mark) (?:one|two) on (?:you|them)$|\bowes? (?:you|them) one$"
    r"|^(?:(?:only )?one of you does|do you|only you do|does (?:the|your) \w+)$"
    r"|(?<!n't )(?<!nobody )\bheal(?:s|ed)?\b(?! no)|\b(?:take|mark) it yourself"
)
_OF_A_ROLL = re.compile(r"when\b|.*\broll ?(?:\+|with|plus)")
_A_PICK = re.compile(
    r"\b(?:choose|pick|select)s? (?:up to|from|between|both|another(?=$| from| option)|an? option"
    r"|(?:one|two|three|[0-9])(?= ?$| (?:of|from|or|against|"
    r"options?|more|extra|additional|below)\b))\b"
)
_A_RULE = re.compile(
    r"^(?:(?:to|from) yourself|they do too)$|^for (?:an? )?n?pcs?$|\bholds [0-9]"
    r"|\b(?:re-?roll|disadvantage|armou?r by|[0-9] armou?r|xp|experience point"
    r"|(?:spend|lose)s? "
    r"(?:[0-9]+|one|an?) \w)"
    r"|\b(?:[0-9]{1,2}\+|7-9|6-) (?:result|list)|\bas (?:if|though) you(?:'d| had)? (?:roll|got)"
    r"|\b(?:ammo|rations?|debilit\w+|your (?:sheet|gear|inventory))\b|\bshifts? "
    r"(?:your|their|\w+ (?:up|down)\b)"
    r"|\b(?:suffer|inflict|deal|exchange|trade)s? (?:\S+ ){0,3}(?:harm|damage)\b"
    r"|\bwith (?:dis)?advantage\b"
    r"|^(?:dealing|taking|suffering|inflicting) (?:\S+ ){0,2}(?:damage|harm)\b"
    r"|\b(?:extra|all of the) (?:damage|harm)\b|\bthe (?:damage|harm)\b.* (?:in|on)?to you"
    r"|(?<!not )(?<!n't )\bforgets? (?:the|that|this|an?|one) (?:spell|power|ritual)"
    r"|\b(?:spell|power|ritual) is (?:forgotten|revoked)|\bdamages? (?:\w+ ){1,3}stats?\b"
    r"|\b(?:damage|harm)s? (?:them|one of|(?:the|your) (?:target|foe|enemy))"
    r"|\b(?:halve|double|reduce)s? (?:\S+ ){0,5}"
    r"(?:damage|harm)\b"
)
_ONLY_EXPLAINS = re.compile(
    r"^(?:the|an?|this|these|your) \w+ (?:should|represents?|means?|measures?)\b"
    r"|\b(?:does|do)(?: not|n't) cost\b"
)
_SETS_THE_TIME = re.compile(r"(?:after|before) you (?:inflict|deal|suffer|take) (?:harm|damage)$")
_NO_MECHANIC = re.compile(r"\((?:not|never|no) [^()]*\)")
_A_STIPULATION = re.compile(r"(?:(?<=^One )|(?<=\bthe ))conditions?(?=$| that\b)")
"""Where a game has no Conditions, the word mostly has its everyday sense."""
_A_TERM = re.compile(
    r"\b(?i:gain|get|lose|erase|mark|clear|spend|improve|reduce|inflict|suffer|give|take|add|forge"
    r"|remove|sacrifice|owe)s?(?: you| them)? (?:"
    r"(?:an?|any|all|one|two|your|their|the|[0-9]+) )?[A-Z][A-Za-z]"
    r"|\b(?:an|with) Advantage\b"
)


def without_false_doubts(sentence: str, *, buys: bool, holds: bool) -> str:
    """Blanks out what only looks like a condition, such as a price or a bonus's terms."""

    def blank(match: re.Match[str]) -> str:
        return "_" * len(match[0])

    def price(match: re.Match[str]) -> str:
        # Where hold has just been given, this is the rule for spending it later.
        if holds and "hold" in match[0]:
            return match[0]
        if not match["to"]:
            return blank(match)
        return blank(match)[:-4] + ",   " if buys else match[0]

    def two_terms(match: re.Match[str]) -> str:
        return match[0].removesuffix(match[1]) + "_" * len(match[1])

    def terms(match: re.Match[str]) -> str:
        return match[0].removesuffix(match["terms"]) + "_" * len(match["terms"])

    folded = fold(_TWO_TERMS.sub(two_terms, _LONG_DASH.sub(":", sentence)))
    folded = ALWAYS.sub(lambda match: f"{blank(match)[1:]},", folded)
    folded = _WHICHEVER.sub(
        lambda match: f"{match[2]},".rjust(len(match[0])).replace("  ", "; ", 1), folded
    )
    folded = TWO_WAY_SHIFT.sub(r"\1 ___ ", folded)
    folded = _NEITHER.sub(r"\1,  ", folded)
    folded = _YOU_AND.sub(r"\1___", folded)
    plainer = _NO_DOUBT.sub(blank, _PRICE.sub(price, _BRACKETED.sub(r":\1,", folded)))
    return _TERMS.sub(terms, plainer)


def bears_on_a_sheet(spelled: str, known: Vocabulary) -> bool:
    words = fold(spelled)
    if IGNORES.fullmatch(words) or PIERCES.fullmatch(words.removeprefix("with ")):
        return False
    if known.imported:
        spelled = _NO_MECHANIC.sub("", spelled)
        spelled = spelled if known.game.conditions else _A_STIPULATION.sub("term", spelled)
        words = fold(spelled)
    if known.imported and _ONLY_EXPLAINS.search(words) and not re.search("[0-9]", words):
        return False
    if known.imported and _SETS_THE_TIME.match(words):
        return False
    if known.imported and _needs_the_table(spelled):
        return True
    if _OF_A_ROLL.match(words):
        return False
    counted = (spelled[slice(*match.span("name"))] for match in _AN_AMOUNT.finditer(words))
    if any(name.istitle() or fold(name) in HURT or known.has_part(name) for name in counted):
        return True
    return bool(_A_SUM.search(words) or _UNNAMED.search(words) or known.is_named_in(spelled))


def _needs_the_table(spelled: str) -> bool:
    """A book has mechanics of its own, which show as capitals, and picks that aren't listed."""
    words = fold(spelled)
    pick = _A_PICK.search(words)
    if pick and not A_PERSON.match(words, pick.end()):
        return True
    return bool(_A_RULE.search(words) or _A_TERM.search(spelled))
