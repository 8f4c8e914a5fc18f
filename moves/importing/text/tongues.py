"""Tells English from other languages, and holds the few words of theirs that help.

Rolls, ranges and lists are found by their shape, so a language that isn't here is still read.
"""

import re

from .spelling import fold

HANGUL = "가-힣"
WHEN = (
    r"quando|cuando|quand|lorsque|lorsqu(?=')|wenn|immer wenn|sobald|kiedy|gdy|när|når|wanneer"
    r"|(?:ogni volta|cada vez|chaque fois|sempre|siempre) (?:che|que)"
)
ROLLS = (
    r"tir[aie]|tirad?[as]|lanza|lanci?a|lancez?|jettez?|jet|rol[ae]|jogue|w[üu]rf\w{0,4}|wirf"
    r"|rzu[ćt]|rzucasz|sl[åa]|rulla?|gooi"
)
PICKS = (
    r"scegl\w+|sceglier\w+|elig\w+|elij\w+|elegir\w*|escog\w+|escoj\w+|selecci?ion\w+|escolh\w+"
    r"|chois\w+|w[äa]hl\w*|wybierz\w*|wybiera\w*|välj\w*|velg\w*|vælg\w*|kies\w*|valitse\w*"
)
QUESTIONS = r"domand[ae]|preguntas?|perguntas?|questions?|fragen?|pyta\w+|fråg\w+|vra\w+|질문"
HOLDS = (
    r"spend\w*|gast\w+|d[ée]pens\w+|ausgeben|gib|wyda\w+|reten\w+|reti?[eé][nm]\w*|trattien\w+"
    r"|prese|prendi|reserva\w*|halte|zatrzym\w+|håll\w*|예비\w*|소비\w*|써서|쓰면"
)
GM = (
    r"mj|mg|sl|dj|mdj|mc|gm|dm|master|maestr[oa]|mestre|narrat\w+|narrador\w*|director\w*"
    r"|meneu\w+|maître|spielleit\w+|mistrz\w*|prowadząc\w+|spelled\w+|마스터\w*|진행자\w*"
)
UP_TO = r"fino a|hasta|até|jusqu'à|bis zu|do|maksymalnie|upp till|tot|최대"
OR = r"o|u|ou|oder|lub|albo|eller|of|oppure|또는"
AND_UP = r"più|más|mais|plus|mehr|höher|więcej|mer|högre|meer|superiore?"
AND_DOWN = r"menos?|moins|weniger|niedriger|mniej|mindre|lägre|minder|inferiore?"
MISS = (
    r"fall(?:imento|isci|o|as)|falh\w+|fracas+\w+|échec|échou\w+|fehlschlag|misserfolg|poraż\w+"
    r"|pud[łl]\w+|miss|misslyck\w+|실패"
)
NEGATES = (
    r"non|no|não|nunca|mai|ne|jamais|nicht|nie|niemals|inte|aldrig|invece|lugar|vez|lieu"
    r"|(?:an)?statt|anstelle|zamiast|istället|stället|대신\w*|없\w*|않\w*"
)
POSSESSIVES = r"la tua|il tuo|tu|su|ta|ton|votre|sua|seu|a sua|o seu|dein\w*|twoj\w+|din|ditt|je"
_COUNTS = (
    "uno una un um uma une ein eine einen eins eines jeden jedną jedno jedna"
    " en ett één een 하나 한",
    "due dos dois duas deux zwei dwa dwie två twee 둘 두",
    "tre tres três trois drei trzy drie 셋 세",
    "quattro cuatro quatro quatre vier cztery fyra 넷 네",
)
COUNTS = {word: count for count, words in enumerate(_COUNTS, 1) for word in words.split()}

_WORD = re.compile(r"[^\W\d_]{2,}")
_ENGLISH = re.compile(
    r"the|you|your|they|their|them|and|when|whenever|with|that|this|it|its|are|from|but|if|or|can"
    r"|may|have|has|who|what|not|one|two|rolls?|choose|picks?|mark|take|gain|hold|hit|clear|lose"
)
_FOREIGN = re.compile(
    rf"{WHEN}|{ROLLS}|{PICKS}|con|com|avec|sur|bei|mit|przy|vid|på|una?|uma?|une|ein\w*|el|la|le"
    r"|il|los|les|der|das|und|och|que|che|tu|du|se|się|nie|você|de|di"
)
_PLAIN_ENOUGH = 0.1
_ENOUGH_WORDS = 12
_SAMPLE = 2000


def is_foreign(text: str) -> bool:
    """English is mostly its small words. A few words with none of them may be anything."""
    words = _WORD.findall(fold(text[:_SAMPLE]))
    english = sum(1 for word in words if _ENGLISH.fullmatch(word))
    if english > len(words) * _PLAIN_ENOUGH:
        return False
    foreign = sum(1 for word in words if not word.isascii() or _FOREIGN.fullmatch(word))
    return foreign > english or (not english and len(set(words)) >= _ENOUGH_WORDS)
