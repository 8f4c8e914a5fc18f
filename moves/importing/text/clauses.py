"""Goes through a sentence clause by clause, keeping track of whose each is."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from moves.importing.transcripts import Effect, Whom

from .common import read_common
from .deeds import VERBS
from .doubts import CONDITIONAL, LOOKS_LIKE_EFFECT, bears_on_a_sheet
from .known import read_known, verb_of
from .paraphrases import paraphrase
from .people import OTHER, SUBJECT, last_hurt
from .spelling import fold
from .vocabulary import GOODS, Vocabulary

_JOINT = re.compile(
    r"(?:[;:]|(?<![0-9]) -(?= |$)|(?<=[a-z])-(?=take|mark|hold)|,| and\b| but\b| then\b| so\b) ?"
)
_LEAD = re.compile(
    r"(?:(?:•|and|but|then|also|so|plus) )*(?P<you>you (?!all |two |and ))?"
    r"(?:(?:also|still|first|must|will|now|consequently|therefore|thus|accordingly|promptly) )*"
)
_YOU = re.compile(r"you'(?:re|ve|ll) ")
_PEOPLE = re.compile(r"(?:they|he|she|everyone|anyone|someone|allies)\b")
_STRANGERS = re.compile(r"(?:n?pcs|enemies|foes|opponents|people|others|those who)\b")
_THINGS = re.compile(r"(?:the|an?|your|their|it|that|those|both|all)\b")
_BOTH = re.compile(r"(?:both|each) ")
_INFLECTED = re.compile(r"(?:is|(?!dis\b)[a-z]+[^s ]s) ")
_GOES_ON = re.compile(rf"{_INFLECTED.pattern}|(?:are|become|feel) ")
_A_REWARD = re.compile(r"(?:(?:take|gain|get) )?\+[0-9] |hold [0-9]|mark (?:xp|experience)\b")
_TREATS = re.compile(
    r"(?:heal|restore|remove|mend|(?:clear|erase)(?=.* (?:harm|damage|wounds?)\b))\b(?!.*\byou)"
)
_CLEARS = re.compile(r"(?:clear|erase)\b(?!.*\byou)")
_AN_ORDER = re.compile(
    rf"$|(?:{VERBS}|choose|pick|ask|tell|say|describe|name|explain|roll|play|hold|make|give|go"
    r"|decide|declare|answer|cross|write|put|keep|leave|let|show|share|find)\b"
)
_ECHO = re.compile(r"do they|they do too|(?P<tie>they (?:take|gain|get) one (?:on|over) you)")
_STARTS_AFRESH = re.compile(r", (?:and|but) (?=(?:you|they|the \w+) (?:can|may|might)$)")
_UNDOES = re.compile(r"\b(?:or|instead|otherwise|unless|if|avoid|ignore|cancel|prevent|reduce)\b")
_YOU_TOO = re.compile(r"do you|(?:suffer|take) the same(?: amount)?")
_MARKS_ONE = re.compile(r"mark one(?: too| as well| yourself)?")
_OF_SOMETHING_ELSE = re.compile(
    r"(?:you )?(?:(?:heal|remove|clear|erase) \S+[ -](?:harm|damage) from"
    r"|(?:add|mark) \S+[ -](?:harm|damage) (?:to|on))"
    rf" (?!{OTHER}$)(?:the|your) (?!track|sheet|wound|injur|body|harm|total)\w+"
)
"""Such as a cart, whose harm is on nobody's sheet."""
_SUFFERING = re.compile(r"(?:taking|suffering) ")
_MOST_LEANING_WORDS = 4


@dataclass(frozen=True)
class _Clause:
    start: int
    spelled: str
    lead: str
    joint: str
    """What comes between it and the one before."""
    subject: str
    """"you", "they", "strangers" for people who aren't named, or "thing" for anything else."""

    @property
    def words(self) -> str:
        return fold(self.spelled)


def read_clauses(
    sentence: str, plainer: str, known: Vocabulary | None, *, doubtful: bool
) -> Iterator[Effect | None]:
    """`None` stands for something like an effect that can't be applied unasked."""
    condition = CONDITIONAL.search(plainer)
    # A condition reaches back to the start of its clause, and on to the sentence's end.
    sure_until = sentence.rfind(";", 0, condition.start()) if condition else len(sentence)
    if doubtful or (condition and condition[0] in {"or", "instead", "otherwise"}):
        sure_until = -1
    elif condition and known and known.imported and not _UNDOES.search(plainer):
        fresh = _STARTS_AFRESH.finditer(plainer, 0, condition.end())
        sure_until = max([sure_until, *(each.start() for each in fresh)])
    read = _GameReader(sentence, known).read if known else _in_any_game
    for clause in _clauses(sentence, plainer, typed=bool(known)):
        start, words = clause.start, clause.words
        is_sure = start + len(words) <= sure_until
        if found := read(clause) if is_sure else []:
            yield from (each.but(at=(start, start + len(words.rstrip()))) for each in found)
            yield from (None for each in found if LOOKS_LIKE_EFFECT.search(fold(each.terms)))
        elif LOOKS_LIKE_EFFECT.search(words) or (known and bears_on_a_sheet(clause.spelled, known)):
            yield None


def _in_any_game(clause: _Clause) -> list[Effect]:
    effect = read_common(clause.words, clause.spelled) if clause.subject == "you" else None
    return [effect] if effect else []


def _clauses(sentence: str, plainer: str, *, typed: bool) -> Iterator[_Clause]:
    folded, subject, joint, start = fold(sentence), "you", ";", 0
    for end, resume in [*(m.span() for m in _JOINT.finditer(plainer)), (len(folded), len(folded))]:
        start += len(plainer[start:end]) - len(plainer[start:end].lstrip())
        match = _LEAD.match(folded, start, end)
        lead, start = (match[0], match.end()) if match else ("", start)
        subject = _subject(subject, joint, lead, folded[start:end], typed=typed)
        yield _Clause(start, sentence[start:end], lead, joint, subject)
        joint, start = plainer[end:resume].strip(), resume


def _subject(earlier: str, joint: str, lead: str, words: str, *, typed: bool) -> str:
    if "you " in lead or _YOU.match(words):
        return "you"
    if _STRANGERS.match(words) or (earlier == "strangers" and joint not in ";:"):
        return "strangers"
    if earlier == "they" and "still " in lead:
        return earlier
    if _PEOPLE.match(words) or _THINGS.match(words):
        return "they" if _PEOPLE.match(words) else "thing"
    if typed and earlier != "you" and _INFLECTED.match(words):
        return earlier
    turns = joint == "," and lead.startswith(("but ", "so "))
    is_told = joint == "so" or (joint in ",-" and not lead and _A_REWARD.match(words))
    is_fresh = joint == ";" or (earlier == "thing" and joint in ",:-")
    return "you" if is_fresh or (typed and (turns or is_told)) else earlier


def _is_handed_over(effect: Effect, words: str) -> bool:
    is_goods = effect.kind == "track" and fold(effect.name).removesuffix("s") in GOODS
    return is_goods and effect.who == "target" and not effect.dice and words.startswith("give ")


class _GameReader:
    """Reads clauses in a game's terms, each in the light of the one before."""

    def __init__(self, sentence: str, known: Vocabulary) -> None:
        self.sentence, self.known = sentence, known
        self.whom: Whom | None = None
        """On whom the last clause's effect fell."""
        self.is_yours = True
        """The last clause was plainly the roller's."""
        self.is_order = False
        """The last clause told the roller what to do, after a colon."""
        self.others: Whom | None = None
        """The several people whom the last clause was about, if it was."""
        self.last: Effect | None = None
        self.lean: tuple[str, _Clause] | None = None
        """A verb that the next clause may share, and the clause that has it."""

    def read(self, clause: _Clause) -> list[Effect]:
        is_told = "you " in clause.lead or _YOU.match(clause.words)
        is_carried = clause.joint == "and" and clause.subject == "you" and not is_told
        # In "guards arrive and take 2 harm", nothing makes it the roller's.
        if is_carried and self.known.imported and not self.is_yours:
            return []
        # Nor is it theirs, in "they offer a deal: take it and mark XP".
        if (
            clause.subject == "they"
            and clause.joint == "and"
            and self.known.imported
            and self.is_order
        ):
            return []
        found = self._echo(clause) or self._read(clause)
        self.last = found[-1] if found else self.last if not clause.words.strip() else None
        self.is_order = clause.joint == ":" and not found and bool(_AN_ORDER.match(clause.words))
        self.is_yours = bool(is_told or is_carried or found or _AN_ORDER.match(clause.words))
        return found

    def _echo(self, clause: _Clause) -> list[Effect]:
        """As in "and so do they", which gives them what the roller has just had."""
        words = clause.words.strip()
        last, match = self.last, _ECHO.fullmatch(words)
        if last and last.who == "target" and _YOU_TOO.fullmatch(words):
            return [last.but(who="self")]
        if (
            last
            and last.kind == "condition"
            and "you " in clause.lead
            and _MARKS_ONE.fullmatch(words)
        ):
            return [Effect(kind="condition")]
        if not (last and match and last.who == "self") or (match["tie"] and last.kind != "tie"):
            return []
        return [last.but(who="target", amount=1) if match["tie"] else last.but(who="target")]

    def _read(self, clause: _Clause) -> list[Effect]:
        earlier = self.sentence[max(0, clause.start - 120) : clause.start - len(clause.lead)]
        spelled = paraphrase(clause.spelled, last_hurt(fold(earlier)), self.known.likely_hurt)
        if self.known.imported and _OF_SOMETHING_ELSE.fullmatch(fold(spelled)):
            return []
        if "plus " in clause.lead and re.fullmatch(r"your damage\W*", fold(spelled)):
            spelled = "you deal your damage"
        is_theirs = clause.subject == "they" and _SUFFERING.match(clause.words)
        if (is_theirs and "you" not in fold(earlier)) or self._is_treatment(clause, fold(spelled)):
            spelled = f"they {spelled}"
        if found := self._stated(spelled, clause) or _in_any_game(clause):
            self.lean = (verb, clause) if (verb := verb_of(spelled)) else None
        else:
            found = self._implied(spelled, clause, earlier)
        self.lean = self.lean if found else None
        self.whom = found[-1].who if found else None
        about = SUBJECT.match(clause.words)
        self.others = "others" if about and about["others"] else None
        return found

    def _is_treatment(self, clause: _Clause, words: str) -> bool:
        if not self.known.has_patient or "you " in clause.lead or self.whom == "self":
            return False
        return bool(_TREATS.match(words) or (self.whom == "target" and _CLEARS.match(words)))

    def _stated(self, spelled: str, clause: _Clause) -> list[Effect]:
        """With other people on the table, a clause can be theirs, or theirs and the roller's."""
        both = _BOTH.match(fold(spelled))
        if both and (one := read_known(spelled[both.end() :], self.known)):
            return [one, one.but(who="target")]
        whom: Whom | None = "self" if clause.subject == "you" or clause.joint == ":" else None
        if self.others and clause.joint == "and" and clause.subject != "you":
            whom = self.others
        elif (clause.subject, clause.joint) == ("they", "and"):
            whom = self.whom if self.whom in ("everyone", "others") else "target"
        found = read_known(spelled, self.known, whom)
        if found and _is_handed_over(found, fold(spelled)):
            return [found.but(who="self", amount=-found.amount), found]
        return list(filter(None, [found]))

    def _implied(self, spelled: str, clause: _Clause, earlier: str) -> list[Effect]:
        """For a clause that leaves out its subject, or its verb too."""
        words, is_aimed = fold(spelled), self.whom not in (None, "self") and clause.subject != "you"
        if is_aimed and clause.joint in ("and", "but") and _GOES_ON.match(words):
            return list(filter(None, [read_known(spelled, self.known, self.whom)]))
        is_short = 0 < len(words.split()) <= _MOST_LEANING_WORDS
        if not is_short or words.startswith(("the ", "your ")):
            return []
        leans = self.lean if clause.joint in (",", "and") else None
        if leans and (found := self._stated(leans[0] + spelled, leans[1])):
            return found
        # "You get there, Weary", unless it goes on from words that weren't understood.
        follows = self.whom or not bears_on_a_sheet(earlier, self.known)
        if clause.joint in (",", "and", "but") and follows and self.known.is_named_in(spelled):
            return self._stated(f"are {spelled}", clause)
        return []
