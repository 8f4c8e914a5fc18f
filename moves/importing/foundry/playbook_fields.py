"""What a playbook's own fields put on a sheet: its choices, its advances and its maxima."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from moves.importing.text.choices import find_cue
from moves.importing.text.spelling import excerpt, plain
from moves.importing.transcripts import ReadAdvance, ReadAnswer, ReadQuestion

from . import attributes
from .item import Item, count, label_of, members, name_key, parts
from .library import Library
from .markup import joined, section
from .offers import picks_in, titled
from .parsing import Fields, text_of
from .rolls import key_among

_ADVANCES = re.compile(r"advanc|improvement|level up", re.IGNORECASE)
_FROM_LEVEL = re.compile(r"\blevel (\d{1,2})(?:\+| or (?:higher|more|above))", re.IGNORECASE)
_TITLED = re.compile(r"#+ (.+)\n|\*\*(.+?)\*\*")
_COUNTERS = {"number", "resource", "clock", "xp", "track"}
_READ_ELSEWHERE = {"stats", "attributes", "choiceSets", "equipment"}


@dataclass
class PlaybookFields:
    library: Library
    texts: list[str] = field(default_factory=list)
    questions: list[ReadQuestion] = field(default_factory=list)
    advances: list[ReadAdvance] = field(default_factory=list)
    maxima: dict[str, int] = field(default_factory=dict)
    unused_stats: set[str] = field(default_factory=set)

    def read(self, playbook: Item) -> "PlaybookFields":
        own = playbook.system.part("attributes").given
        for key, attribute in own.items():
            self._attribute(key, Fields(attribute))
        for key, value in playbook.system.given.items():
            if key not in _READ_ELSEWHERE:
                self._system_field(key, value)
        for key, value in self.library.config.attributes.items():
            attribute = Fields(value)
            holders = [attribute.get("playbook"), *members(attribute.get("playbook"))]
            named = {name_key(text_of(holder)) for holder in holders} - {""}
            is_its = not named or named.intersection(playbook.names)
            if key not in own and is_its and _ADVANCES.search(f"{key} {attribute.text('label')}"):
                self._add_advances(self._options(attribute), attribute.text("description"))
        return self

    def _system_field(self, key: str, value: object) -> None:
        """A system's class has fields of its own: a number, or a list of named choices."""
        words, listed = self.library.words(), parts(value)
        if isinstance(value, int) and not isinstance(value, bool) and value > 0:
            if track := key_among(self.library.config.transcript.tracks, key):
                self.maxima[track] = value
                message = _(
                    "Each playbook's “%s” is taken as the maximum. "
                    "If the game adds a stat to it, raise it on each sheet."
                )
                self.library.warnings.append(message % key)
            else:
                self.texts.append(f"**{label_of(key)}:** {value}")
        elif _ADVANCES.search(key):
            self._add_advances(each.text("label") or each.text("name") for each in listed)
        elif listed and all(each.get("description") is not None for each in listed):
            answers = [
                ReadAnswer(label=label, text=words.markdown(each.text("description")))
                for each in listed
                if (label := words.label(each.text("label")))
            ]
            # The key names the whole list, and a character has one of them.
            one = re.sub(r"(?<!s)s$", "", label_of(key))
            self.questions += [ReadQuestion(text=one, answers=answers)] if answers else []

    def _attribute(self, key: str, attribute: Fields) -> None:
        words = self.library.words()
        label = label_of(words.label(attribute.text("label")) or key)
        # A playbook may word a question in its own way. The answer goes where the sheet has it.
        on_sheet = self.library.config.attributes.get(key)
        home = attributes.label_of(key, on_sheet) if on_sheet else label
        about = plain(words.markdown(attribute.text("description")))
        choices = parts(attribute.get("choices"))
        chosen = choices[0] if choices else attribute
        question = titled(label, about)
        if name_key(home) != name_key(label):
            question = titled(home, question)
        if attribute.text("type").lower() in _COUNTERS:
            track = key_among(self.library.config.transcript.tracks, key)
            if track and (most := count(chosen, "max") or count(attribute, "max")):
                self.maxima[track] = most
        elif options := self._options(chosen) or self._options(attribute):
            self._list(f"{key} {question}", question, about, options)
        else:
            values = [words.markdown(each.text("value")) for each in choices or [attribute]]
            answers = [_answer(value) for value in values if plain(value)]
            if len(answers) > 1:
                # A line of text, such as a look, can be left for later.
                least = 0 if attribute.get("custom") or attribute.text("type") == "Text" else 1
                self.questions.append(ReadQuestion(text=question, least=least, answers=answers))
            elif answers:
                self.texts.append(section(label, joined(about, *values)))
            elif attribute.get("custom") is True:
                self.questions.append(ReadQuestion(text=question, least=0))

    def _options(self, attribute: Fields) -> dict[str, tuple[bool, int]]:
        """By each label: whether it is ticked, and how many boxes it has."""
        options: dict[str, tuple[bool, int]] = {}
        for value in members(attribute.get("options")):
            option = Fields(value if isinstance(value, dict) else {"label": value})
            if label := plain(self.library.words().markdown(option.text("label"))):
                boxes = max(len(members(option.get("values"))), 1) + options.get(label, (0, 0))[1]
                options[label] = (option.get("value") is True, boxes)
        return options

    def _list(
        self, title: str, question: str, about: str, options: dict[str, tuple[bool, int]]
    ) -> None:
        stats = {key_among(self.library.config.transcript.stats, o): o for o in options}
        if "" not in stats and any(ticked for ticked, _boxes in options.values()):
            # A list of the stats, with ticks, says which of them the playbook has.
            self.unused_stats = {key for key, label in stats.items() if not options[label][0]}
        elif _ADVANCES.search(title):
            self._add_advances(options, about)
        elif find_cue(question):
            least, most = picks_in(question, len(options))
            answers = [_answer(label) for label in options]
            self.questions.append(
                ReadQuestion(text=question, least=least, most=most, answers=answers)
            )
        else:
            self.texts.append(section(question, "\n".join(f"- {label}" for label in options)))

    def _add_advances(self, texts: Iterable[str], about: str = "") -> None:
        level = _FROM_LEVEL.search(about)
        for text, times in Counter(text for text in texts if text).items():
            boxes = texts[text][1] if isinstance(texts, dict) else times
            advance = ReadAdvance(text=text, times=boxes, least_level=int(level[1]) if level else 0)
            self.advances.append(advance)


def _answer(markdown: str) -> ReadAnswer:
    """Its label is its heading, or the bold words that it opens with, or its first words."""
    title = _TITLED.match(markdown)
    if title and (label := plain(title[1] or title[2]).rstrip(":")):
        return ReadAnswer(label=excerpt(label), text=markdown[title.end() :].lstrip(": \n"))
    label = excerpt(plain(markdown))
    return ReadAnswer(label=label, text="" if label == plain(markdown) else markdown)
