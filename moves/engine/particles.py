"""Korean particles, whose form follows the sound before them. A translation writes both forms."""

import re
from string import ascii_uppercase

_FORMS = {
    "이(가)": ("이", "가"),
    "은(는)": ("은", "는"),
    "을(를)": ("을", "를"),
    "과(와)": ("과", "와"),
    "아(야)": ("아", "야"),
    "(으)로": ("으로", "로"),
    "(이)": ("이", ""),
}
"""After a consonant, and after a vowel."""
_EITHER = "|".join(map(re.escape, _FORMS))
_MARK = "\ue000"
_UNMARKED = re.compile(_EITHER)
_MARKED = re.compile(f"{_MARK}({_EITHER})")
_SILENT_END = re.compile(r"(?:</\w+>|&#?\w+;| ?\([^()]*\)|[”’\"'」』».!?…*])+$")
_LOOKED_BACK = 80

_FIRST_SYLLABLE, _LAST_SYLLABLE, _FINALS = "가", "힣", 28
_NO_FINAL, _RIEUL = 0, 8
_DIGITS = dict(zip("0123456789", "영일이삼사오육칠팔구", strict=True))
_CAPITALS = dict(
    zip(ascii_uppercase, "이비씨디이프지치이이이엘엠엔오피큐알스티유이유스이트", strict=True)
)
"""How each letter's name ends, for a word such as GM that is spelt out."""
_SPELT_OUT = re.compile(r"\b[A-Z]{1,3}$", re.ASCII)


def marked(wording: str) -> str:
    """Before its values go in, so that a value which has both forms is left as it was typed."""
    return wording if wording.isascii() else _UNMARKED.sub(rf"{_MARK}\g<0>", wording)


def settled(text: str) -> str:
    """Both forms stay after a word in another script, whose sound can't be told."""
    return _MARKED.sub(_fitting, text) if _MARK in text else text


def _fitting(found: re.Match[str]) -> str:
    before = found.string[max(0, found.start() - _LOOKED_BACK) : found.start()]
    words = _SILENT_END.sub("", before)
    syllable = (_CAPITALS if _SPELT_OUT.search(words) else _DIGITS).get(words[-1:], words[-1:])
    if not _FIRST_SYLLABLE <= syllable <= _LAST_SYLLABLE:
        return found[1]
    final = (ord(syllable) - ord(_FIRST_SYLLABLE)) % _FINALS
    after_consonant, after_vowel = _FORMS[found[1]]
    is_open = final == _NO_FINAL or (final == _RIEUL and found[1] == "(으)로")
    return after_vowel if is_open else after_consonant
