"""The words for whom a clause is about."""

import re

from moves.importing.transcripts import Whom

GM = r"(?:gm|mc|dm|st|narrator|keeper|referee|game ?master|storyteller|facilitator|overlord)"
_OF_CHOICE = r" of your (?:choice|choosing)"
OTHER = (
    r"(?:(?:(?:the|your|an?|that|one|another|any one) (?:target|ally|friend|patient|enemy|foe"
    r"|opponent|victim|attacker|villain|monster|hunter"
    r"|[a-z]{3,6}mate|companion|comrade|partner|rival)"
    r"|(?:one|another) (?:other )?(?:pc|character|player)"
    rf"|one of (?:them|your (?:allies|friends|[a-z]{{3,6}}mates)))(?:{_OF_CHOICE}| you choose)?"
    rf"|(?:some(?:one|body)(?: else)?|(?:an?|one|another) \w{{2,20}})(?:{_OF_CHOICE}| you choose))"
)
THEM = rf"(?:them|him|her|{OTHER})"
ALLIES = r"(?:all )?(?:of )?(?:your )?(?:allies|[a-z]{3,6}mates)"
BAND = r"(?:crew|team|party|group|gang|squad|band)"
_IN_THE_BAND = rf"(?: (?:in|on|of) (?:the|your) {BAND})?"
SUBJECT = re.compile(
    rf"(?:(?P<others>(?:every(?:one|body) else|{ALLIES}"
    rf"|(?:each|every) (?:ally|[a-z]{{3,6}}mate)){_IN_THE_BAND})"
    r"|(?P<everyone>(?:everyone|everybody|(?:each|all) of you|you all"
    r"|(?:each|every) (?:player|pc|hunter)"
    rf"|(?:each|every) (?:{BAND} member|member(?= of (?:the|your) {BAND}))"
    rf"|(?:the|your) (?:(?:whole|entire) {BAND}|crew|team|party)|all(?= \w+ )){_IN_THE_BAND})"
    rf"|(?P<target>they|he|she|{OTHER})|(?P<self>you))(?: (?:also|each|all))? "
)
A_PERSON = re.compile(
    r" (?:of your |(?!and |or |of |but |the |your )\w+ )?(?:enem(?:y|ies)|all"
    r"(?:y|ies)|foes?|targets?|creatures?|opponents?|person|people"
    r"|characters?|pcs?|npcs?|players?|members?|\w+mates?|friends?|victims?|companions?|someone)\b"
    r"(?!')"
)
_SOMEONE = rf"(?:some(?:one|body)|another|others|people|{THEM}|\w+ (?:wounded|injured|hurt|dying))"
_TENDING = re.compile(
    r"\byou\b.*\b(?:patch|heal|treat|tend|bandage|stitch|sew|bind|mend|nurse|cure|dress|revive"
    r"|stabili[sz]e|operate|doctor|fix|hands|first aid|medic\w*|med ?kit|care|look after|healing"
    r"|splint|surgery|(?:bullet|arrow|shrapnel)s? (?:out|from))\b"
    rf"(?! (?:up |to )?your(?:self| own| wounds)).*\b{_SOMEONE}\b"
    rf"|\bgive {_SOMEONE} (?:first aid|medic)|\b(?:give|do|perform|administer) (?:\w+ )?first aid$"
)
_HURT = re.compile(
    r"\b(?P<self>you(?:'re| (?:are|get|catch|eat|take|fall|crash|slip|trip))|hurts$"
    r"|(?<=\w )(?<!and )(?<!but )you(?= ?$|[,:;(]| (?:\(|-|up|down|back|hard|in|on|with|and)\b))"
    rf"|\b(?P<target>{THEM})\b"
)


def tends_another(trigger: str) -> bool:
    return bool(_TENDING.search(trigger))


def last_hurt(earlier: str) -> Whom | None:
    """Whom these words last leave on the receiving end."""
    for match in reversed(list(_HURT.finditer(earlier.rstrip(" ,:;(-")))):
        return "self" if match["self"] else "target"
    return None
