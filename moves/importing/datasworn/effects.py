"""A passage's effects: its picks, its provisos and its plain sentences."""

import re
from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from .clauses import number
from .customs import CUSTOMS
from .draft import MOVE, Draft, Steps
from .meters import UnreadError
from .models.moves import Move
from .passages import Paragraph, paragraphs, sentences
from .rolls import LIST
from .sentences import bears_on_a_sheet, needs_of, steps_of
from .ticks import add_tick

_TRIGGER = re.compile(
    r"\A(?:[\w ]+, )?(?:when (?:__|\*\*)|(?:__|\*\*)when ).*?(?:__|\*\*),? ?", re.I
)
_IF = re.compile(r"if (.+?), (?!(?:[\w⟦⟧-]+, )*or )(.+)", re.IGNORECASE)
_OTHERWISE = re.compile(r"otherwise, (.+)", re.IGNORECASE)
_MATCH = re.compile(r"on an? [\w ]+ with a match, (.+)", re.IGNORECASE)
_LATER = re.compile(r"(?:when|whenever|until|once|for each|on an?|on any)\b", re.IGNORECASE)
_WHEN = re.compile(r"when you first [^,]+, (.+)", re.IGNORECASE)
_WHENEVER = re.compile(r"Whenever ([^,]+?) on a move[^,]*, add \+(\d) and (.+) on a hit\.")
_MAY = re.compile(
    r"(?:in addition, |additionally, )?you(?: or an ally)?( and (?:your|any) allies[\w ]*?)?"
    r" may (?:also |instead )?(.+)",
    re.IGNORECASE,
)
_PICK = re.compile(
    r"(?P<lead>.*?)(?:,? (?:and|but) |, | |^)(?P<all>you and your allies )?(?:you )?(?:must )?"
    r"(?P<may>may )?(?:also |each )?(?:choose|make) (?P<up_to>up to )?"
    r"(?:(?P<any>one or more|as many)|(?P<count>one|two|three))\b(?P<rest>.*)",
    re.IGNORECASE,
)
_OTHER_PICKS = {"you may...": "Choose one.", "do any of the following.": "You may choose as many."}
_FOR_EACH = re.compile(r"(?:and take|in exchange for) (\+\d \w+)")
_CARE = re.compile(r"the ally under your care|take or give")
_ONESELF = re.compile(r"\byour(?:self| own)\b", re.IGNORECASE)


def without_trigger(move: Move) -> str:
    """Making the move is the player's choice, so its first “you may” needs no second one."""
    unmarked = move.text.removeprefix(move.trigger.text.removesuffix("...")).lstrip(", ")
    rest = _TRIGGER.sub("", unmarked)
    return re.sub(r"\Ayou may (?=\w)|(?<=\n)\.\.\.you may ", "", rest)


def loss_of(draft: Draft, key: str, size: int) -> Steps:
    """What a move with no roll does for a loss of this size. Empty for any other move."""
    source = draft.bench.sources.get(key)
    if not source or source.outcomes or draft.fixed_loss or "suffer -1" not in source.text:
        return []
    inner = replace(draft, key="", fixed_loss=size, meters={}, control="", is_spilling=False)
    return read(inner, without_trigger(source))


def read(draft: Draft, text: str) -> Steps:
    steps: Steps = []
    found = paragraphs(draft.linked(text))
    # A list can have headings in it, so a pick takes every bullet that is still to come.
    bullets = [bullet for each in found for bullet in each.bullets]
    for paragraph in found:
        steps = _paragraph(draft, paragraph, bullets, steps)
        for bullet in bullets[: len(paragraph.bullets)]:
            if _IF.match(bullet):
                steps += _run(draft, sentences(bullet), [])
            elif not bullet.lower().startswith(tuple(CUSTOMS.ranks)):
                _leave(draft, [bullet])
        del bullets[: len(paragraph.bullets)]
    return steps


def _paragraph(draft: Draft, paragraph: Paragraph, bullets: list[str], before: Steps) -> Steps:
    said = [_OTHER_PICKS.get(each, each) for each in paragraph.sentences]
    if paragraph.bullets and len(said) == 1 and said[0][-1].isalpha():
        return before
    draft.last_move = ""
    place = next((n for n, each in enumerate(said) if _CARE.search(each)), len(said))
    return _run(draft, said[:place], bullets, before) + _care(draft, said[place:])


def _care(draft: Draft, said: Sequence[str]) -> Steps:
    """Words that are about whoever is looked after."""
    if not (steps := _run(draft, said, [])):
        return []
    care = draft.cases((_("The care helps"), steps))[0]
    ally: Steps = [{"kind": "pick_character", "among": "pcs"}, care | {"who": "target"}]
    options = [
        draft.option(_("Yourself"), [care], "yourself"),
        draft.option(_("An ally"), ally, "ally"),
        draft.option(_("Someone else"), [], "other"),
    ]
    ask = draft.choice("patient", options, text=_("Who is cared for?"))
    ways = {f"{LIST}/{way['key']}": way["label"] for way in draft.lists.get(LIST, ())}
    if not any(map(_ONESELF.search, ways.values())):
        return [ask]
    # The way that it was rolled may have said already.
    return [
        (care if _ONESELF.search(label) else ask) | {"if_picked": way}
        for way, label in ways.items()
    ]


def _run(
    draft: Draft, said: Sequence[str], bullets: list[str], before: Steps | None = None
) -> Steps:
    """It returns the steps from `before` too, which a match may take the place of."""
    steps, rest = list(before or ()), list(said)
    while rest:
        sentence = rest.pop(0).removeprefix("...")
        if found := _MATCH.fullmatch(sentence):
            steps = _on_a_match(draft, steps, found[1])
        elif found := _IF.fullmatch(sentence):
            steps += _provided(draft, found, rest, bullets)
        elif (found := _WHEN.fullmatch(sentence)) and _MAY.fullmatch(found[1]):
            steps += _plain(draft, found[1], label=sentence)
        elif found := _WHENEVER.fullmatch(sentence):
            more = {"hit": _plain(draft, found[3]), "trigger": sentence}
            add_tick(draft, found[1], int(found[2]), _action_moves(draft), **more)
        elif _LATER.match(sentence) and not re.search(rf"add \+\d if you {MOVE}", sentence):
            _leave(draft, [sentence, *_governed(rest)])
        elif bullets or re.search(rf": {MOVE}|^Choose one: ", sentence):
            sure = [each for each in rest if "assume an automatic" in each]
            rest = [each for each in rest if each not in sure]
            picked = _pick(draft, sentence, bullets, is_sure=bool(sure))
            steps += _plain(draft, sentence) if picked is None else picked
        else:
            steps += _plain(draft, sentence)
    return steps


def _action_moves(draft: Draft) -> list[str]:
    return [key for key, move in draft.bench.sources.items() if move.roll_type == "action_roll"]


def _leave(draft: Draft, said: Sequence[str]) -> None:
    for sentence in filter(bears_on_a_sheet, said):
        draft.leave(sentence)


def _governed(rest: list[str]) -> list[str]:
    """Takes from `rest` the sentences that hang on the proviso before them."""
    ends = (n for n, each in enumerate(rest) if _IF.match(each) or _OTHERWISE.match(each))
    end = next(ends, len(rest))
    taken, rest[:end] = rest[:end], []
    return taken


def _plain(draft: Draft, sentence: str, label: str = "") -> Steps:
    may = _MAY.fullmatch(sentence)
    try:
        steps = steps_of(draft, may[2] if may else sentence)
    except UnreadError:
        draft.leave(sentence)
        return []
    draft.last_move = next(iter(re.findall(MOVE, sentence)), draft.last_move)
    if not may or not steps or may[2].startswith("clear it"):
        return steps
    if may[1]:
        return [
            draft.choice(
                "extra", [draft.option(label or may[2], steps)], optional=True, who="everyone"
            )
        ]
    return draft.maybe(label or may[2], steps)


def _on_a_match(draft: Draft, steps: Steps, words: str) -> Steps:
    """Unless the words say that they add to the outcome, they take its place."""
    more = [step | {"when": "match"} for step in _plain(draft, words)]
    if more and "may instead" in words:
        # The usual effects are theirs to pass up.
        usual = [step | {"when": "no-match"} for step in steps]
        spared = draft.maybe(_("Take the usual result"), steps) if steps else []
        return usual + [step | {"when": "match"} for step in spared] + more
    if not more or re.search(r"\b(?:may|also|both)\b", words):
        return steps + more
    return [step | {"when": "no-match"} for step in steps] + more


def _provided(draft: Draft, found: re.Match[str], rest: list[str], bullets: list[str]) -> Steps:
    proviso, said = found[1], [found[2]]
    needs = needs_of(draft, proviso)
    is_an_aside = found[2].startswith("envision") and proviso != "you do"
    said += [] if needs or is_an_aside else _governed(rest)
    if named := re.findall(MOVE, proviso):
        draft.last_move = "" if named[1:] else named[0]
    already_left = len(draft.bench.left[draft.key])
    steps = _run(draft, said, bullets)
    if not steps and draft.bench.left[draft.key][already_left:]:
        draft.bench.left[draft.key][already_left] = draft.shown(found[0])
    otherwise, other_words = [], ""
    if rest and (other := _OTHERWISE.fullmatch(rest[0])):
        other_words = rest.pop(0)
        otherwise = _run(draft, [other[1]], [])
    if not steps:
        return draft.maybe(other_words, otherwise)
    if needs:
        cases = [(proviso, needs + steps), (_("Otherwise"), otherwise)]
        return draft.cases(*cases[: 1 + bool(otherwise)])
    if linked := re.match(rf"you {MOVE}", proviso):
        steps = [*steps, {"kind": "offer", "move": linked[1]}]
    label = re.sub(r"(?<=rank): .*", "", found[0])
    if otherwise:
        options = [draft.option(label, steps), draft.option(other_words, otherwise, "otherwise")]
        return [draft.choice("either", options)]
    return draft.maybe(label, steps)


def _pick(draft: Draft, sentence: str, bullets: list[str], *, is_sure: bool) -> Steps | None:
    """`is_sure` if the moves that it lists need no roll."""
    if not (found := _PICK.fullmatch(sentence)) or "table" in sentence:
        return None
    before = _plain(draft, found["lead"]) if found["lead"] else []
    inline = found["rest"].rpartition(": ")[2] if ": " in found["rest"] else ""
    if is_sure and inline:
        options = [_sure_hit(draft, key) for key in re.findall(MOVE, inline)]
    else:
        rider = _FOR_EACH.search(found["rest"])
        each = _plain(draft, rider[1]) if rider else []
        ways = re.split(r",? or |, ", inline) if inline else bullets
        options = [draft.option(way, _option_steps(draft, way) + each) for way in ways]
    if not options:
        return None
    bullets[:] = bullets if inline else []
    most = len(options) if found["any"] else min(number(found["count"]), len(options))
    is_free = found["up_to"] or (found["may"] and not found["all"])
    least = 0 if is_free else 1 if found["any"] or found["may"] else most
    picks = [draft.choice("choice", options, least=least, most=most)]
    if is_sure and inline:
        # The same move can be taken again.
        picks = [picks[0] | {"least": 1, "most": 1}] * most
    theirs = [pick | {"who": "others", "optional": True} for pick in picks if found["all"]]
    return before + picks + theirs


def _sure_hit(draft: Draft, key: str) -> dict[str, object]:
    source = draft.bench.sources.get(key)
    steps: Steps = []
    if source and source.outcomes and not draft.fixed_loss:
        inner = replace(draft, source=source, fixed_loss=1)
        steps = read(inner, without_heading(source.outcomes.strong_hit.text))
    return draft.option(f"⟦{key}⟧", steps, key)


def _option_steps(draft: Draft, bullet: str) -> Steps:
    """Picking it is all the consent that it needs, and a proviso of the sheet's disables it."""
    label, _colon, words = bullet.partition(": ")
    is_named = words and not re.search(r"\d|⟦|\.|^If ", label)
    draft.last_move = ""
    said = sentences(words if is_named else bullet)
    steps = _run(draft, said, [])
    is_wrapped = len(steps) == 1 and steps[0]["kind"] == "choose" and _IF.match(said[0])
    inner = draft.lists[steps[0]["options"]] if is_wrapped else []
    return list(inner[0]["steps"]) if len(inner) == 1 else steps


def without_heading(outcome: str) -> str:
    return re.sub(r"\AOn an? (?:__|\*\*)?(?:strong hit|weak hit|miss)(?:__|\*\*)?, ", "", outcome)
