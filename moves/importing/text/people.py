"""The words for whom a clause is about."""

import re

OTHER = r"(?:the|your|an?|that) (?:target|ally|friend|patient|enemy|foe|opponent|victim)"
BAND = r"(?:crew|team|party|group|gang|squad|band)"
_IN_THE_BAND = rf"(?: (?:in|on|of) (?:the|your) {BAND})?"
SUBJECT = re.compile(
    r"(?:(?P<everyone>(?:everyone|everybody|each of you|(?:each|every) (?:player|pc)"
    rf"|(?:each|every) (?:{BAND} member|member(?= of (?:the|your) {BAND}))"
    rf"|(?:the|your) (?:whole|entire) {BAND}|all(?= \w+ )){_IN_THE_BAND})(?! else)"
    rf"|(?P<others>(?:everyone else|(?:all )?(?:your )?allies|(?:each|every) ally){_IN_THE_BAND})"
    rf"|(?P<target>they|he|she|{OTHER}))(?: (?:also|each|all))? "
)
