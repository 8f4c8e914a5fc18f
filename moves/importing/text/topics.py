"""What a heading says about the text under it."""

import re
from typing import Literal

from .spelling import fold

Topic = Literal["", "example", "about", "gm", "gear", "list", "sheet", "moves"]

_GM = r"(?:gm|mc|dm|game ?master|master of ceremonies|keeper|narrator|referee|director)"
_FOES = r"(?:monster|npc|threat|front|danger|enem(?:y|ie)|adversar(?:y|ie)|villain|creature|foe)s?"
_MOVES = r"(?:moves|mosse|movim[ie]{1,2}ntos|man(?:œ|oe)uvres|spielzüge|ruchy)"
_NUMBERING = re.compile(r"^(?:(?:chapter|part|appendix) \w{1,5}|[0-9][0-9.]{0,5})\W{1,3}")
_PATTERNS: dict[Topic, str] = {
    "example": (
        r"(?:an? |some |extended |play |for )?(?:examples?|exemples?|esempio?|ejemplos?|exemplos?"
        r"|beispiele?|samples?)\b.*|(?:.* )?(?:examples|in play)|sidebar\b.*|commentary"
        r"|(?:tip|hint|quote|cite|faq)s?|(?:design(?:er'?s'?)?|author's) notes?\b.*"
    ),
    "gm": (
        rf"(?:the |for the |being the |how to )?{_GM}(?:'?s|ing)?(?: (?:chapter|section|guide))?"
        rf"|.*\b{_GM}(?:'?s|ing)? (?:moves|advice|tools|principles|agendas?)\b.*"
        rf"|(?:running|hacking|customi[sz]ing|preparing) (?:the|your|an?|this) .*|principles"
        r"|advice (?:for|on) .*"
        rf"|(?:{_FOES}|hard|soft|location|dungeon|(?:soft|hard) (?:and|&) \w+) moves"
        rf"|(?:making|creating|writing|designing|building) (?:\w+ ){{0,2}}"
        rf"(?:moves|playbooks|classes|{_FOES})|new (?:classes|playbooks)"
        rf"|(?:the )?{_FOES}(?: (?:and|&) \w+)?|bestiary|(?:the )?first session"
    ),
    "about": (
        r"(?:table of )?contents|index|glossary|credits|(?:special )?thanks\b.*|acknowledge?ments"
        r"|licen[cs]e|legal|copyright|backers|playtest\w*|introduction|foreword|preface|afterword"
        r"|overview|welcome\b.*|about(?: th.*)?|what (?:you(?:'ll| will)? need|is this).*"
        r"|how to (?:play|use|read)\b.*|(?:getting|get) started|setting up|set-?up"
        r"|safety(?: tools)?"
        r"|playing the game|the (?:basics|conversation|dice|rules)|rolling(?: the)? dice|dice"
        r"|(?:using|reading|about|how|what are) (?:the |an? )?moves?\b.*|inspirations?|influences"
        r"|moves (?:in detail|explained)"
        r"|character creation|(?:creating|making) (?:an? |your )?characters?|change ?log"
        r"|release notes|to-?do|installation|bibliography|intro"
        r"|before (?:you )?(?:begin|start|play)\w*"
        r"|(?:a )?(?:notes?|word) (?:on|about|from) .*|(?:end|start)ing (?:the|a) (?:game|campaign)"
        r"|introdu[czç]\w+|einleitung|sommaire|[ií]ndice|inhalt\w*|cr[eé]dit(?:s|os|i)|danksagung"
        r"|remerciements|ringraziamenti|agradecim\w+"
    ),
    "moves": rf"(?:.{{0,60}} )?{_MOVES}(?: ?[(:-].{{0,40}})?|{_MOVES} .{{0,30}}(?:base|básic\w+)",
    "gear": r"(?:\w+ )?(?:gear|equipment|inventory|possessions)",
    "list": (
        r"(?:[\w'-]+ ){0,2}(?:spells|cantrips|rotes|items|weapons|tags)|spell list|treasures?"
        r"|artifacts"
    ),
    "sheet": (
        r"(?:your |choose (?:an? |your )?|starting )?(?:names?|looks?|appearance|stats|ratings"
        r"|attributes|alignments?|drives?|agendas?|bonds|history|hx|relationships|backstory|races?"
        r"|backgrounds?|origins?|demeanou?r|introductions|companions"
        r"|(?:advanced )?(?:advance(?:ment)?s?|improvements?))"
    ),
}
_TOPICS = {topic: re.compile(pattern) for topic, pattern in _PATTERNS.items()}
OWN_MOVES = re.compile(r"(?:starting|advanced|playbook|class|your|optional) moves\b.*")
PLAYERS_MOVES = re.compile(
    r"(?:the )?(?:basic|starting|advanced|peripheral|player'?s?'?) moves\b.*"
)
PLAYBOOKS = re.compile(r"(?:the |character )?(?:playbooks|classes|skins|archetypes)")


def bare(name: str) -> str:
    """Folded, and without its number."""
    return _NUMBERING.sub("", fold(name[:120]).replace("_", " ")).strip(" :.")


def topic_of(name: str) -> Topic:
    words = bare(name)
    return next((topic for topic, pattern in _TOPICS.items() if pattern.fullmatch(words)), "")
