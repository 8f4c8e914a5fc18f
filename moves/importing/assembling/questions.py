"""The move that gives a new character their first moves and gear, and asks them questions."""

import re
from collections import Counter
from collections.abc import Iterable

from django.utils.translation import gettext as _

from moves.engine import Step, kinds, making, rules
from moves.importing.text.choices import find_cue
from moves.importing.text.spelling import excerpt, plain
from moves.importing.text.vocabulary import bare
from moves.importing.transcripts import ReadAnswer, ReadPlaybook, ReadQuestion
from moves.keys import free_key
from moves.writing.effects import MOST_AT_ONCE

from .belongings import add_listed, field_for
from .parts import Parts

MOST_QUESTIONS = making.MOST_ANSWERS // 2
"""An answer may lead to a question of its own."""
_LONGEST_LABEL = 60
_LONGEST_HINT = 400
_TITLE = re.compile(r"([^:?]+)(?:: |(\?) )")


def _title(question: str) -> str:
    """Without what follows it, such as how to answer."""
    found = _TITLE.match(question)
    return found[1] + (found[2] or "") if found and not find_cue(found[0]) else question


class Interview:
    def __init__(self, parts: Parts, moves: dict[str, rules.Move]) -> None:
        self.parts, self.moves = parts, moves
        self.common_fields = set(parts.added["fields"])
        self.playbook, self.holders, self.labels = "", "pcs", Counter[str]()

    def add(self, playbook: str, read: ReadPlaybook) -> None:
        self.playbook, self.holders = playbook, "shared" if read.shared else "pcs"
        self.labels.clear()
        start = [*self._learning(self.parts.move_keys(read.moves)), *self._gaining(read.things)]
        lists: dict[str, list[rules.Option]] = {}
        if len(read.questions) > MOST_QUESTIONS:
            note = _("%(playbook)s asks only its first %(n)d questions.")
            self.parts.warnings.append(note % {"playbook": read.name, "n": MOST_QUESTIONS})
        for question in read.questions[:MOST_QUESTIONS]:
            if not question.answers:
                field = self._field(question, "long")
                start.append(kinds.Write(kind="write", text=question.text, field=field))
                continue
            name = free_key(question.text, lists, "list")
            most = max(min(question.most, len(question.answers)), 1)
            lists[name] = self._options(question.but(most=most), set(read.moves))
            pick = kinds.Choose(kind="choose", options=name, text=question.text, most=most)
            start.append(pick.but(least=max(min(question.least, most), 0)))
        if start:
            name = _("Making a character: %s") % read.name
            key = self.parts.keys.of("moves", f"+creation/{playbook}", name)
            move = rules.Move(key=key, name=name, use="creation", playbook=playbook)
            self.parts.add("moves", move.but(start=start, lists=lists))

    def _learning(self, keys: Iterable[str]) -> list[Step]:
        """Of those that they don't have anyway."""
        every = (self.moves.get(key) or self.parts.base.moves_by_key[key] for key in keys)
        due = [m.key for m in every if m.taken or m.playbook not in ("", self.playbook)]
        runs = (due[at : at + MOST_AT_ONCE] for at in range(0, len(due), MOST_AT_ONCE))
        return [kinds.Learn(kind="learn", moves=tuple(run), amount=len(run)) for run in runs]

    def _gaining(self, ids: Iterable[str]) -> list[Step]:
        counts = Counter(self.parts.things[each] for each in ids if each in self.parts.things)
        return [
            kinds.HandleThing(kind="thing", item=key, amount=min(count, MOST_AT_ONCE))
            for key, count in counts.items()
        ]

    def _options(self, question: ReadQuestion, given: set[str]) -> list[rules.Option]:
        options, field = [], ""
        given_keys = set(self.parts.move_keys(given))
        for place, answer in enumerate(question.answers, 1):
            keys = self.parts.move_keys(answer.moves) or self._own_move(answer.label)
            for key in set(keys) - given_keys:
                # A move that is picked isn't one that the whole playbook starts with.
                if (move := self.moves.get(key)) and move.playbook == self.playbook:
                    self.moves[key] = move.but(taken=True)
            steps = [*self._learning(keys), *self._gaining(answer.things)]
            if not (steps or keys):
                field = field or self._field(question, "things" if question.most > 1 else "text")
                steps = [self._noting(answer, field, is_one=question.most == 1)]
            key = f"{free_key(' '.join(answer.label.split()[:4]), (), 'option')}-{place}"
            hint = excerpt(plain(answer.text), _LONGEST_HINT)
            options.append(rules.Option(key=key, label=answer.label, price=hint, steps=steps))
        return options

    def _own_move(self, label: str) -> list[str]:
        namesakes = self.parts.known.moves_named(label)
        return [move.key for move in namesakes if move.playbook == self.playbook][:1]

    def _noting(self, answer: ReadAnswer, field: str, *, is_one: bool) -> Step:
        """A line of text holds one answer, so several go on a list."""
        if is_one:
            words = ": ".join(filter(None, (answer.label, plain(answer.text))))
            return kinds.Fill(kind="fill", field=field, text=words)
        key = add_listed(self.parts, field, answer.label, answer.text)
        return kinds.HandleThing(kind="thing", item=key)

    def _field(self, question: ReadQuestion, kind: str) -> str:
        """Playbooks that ask the same question share a place on the sheet."""
        label = excerpt(_title(question.text), _LONGEST_LABEL).rstrip(":") or _("Answer")
        self.labels[bare(label)] += 1
        if (count := self.labels[bare(label)]) > 1:
            label = f"{label} {count}"
        key = field_for(self.parts, label, kind, self.holders)
        field = self.parts.added["fields"].get(key)
        if field and (field.comes_with or key not in self.common_fields):
            owners = dict.fromkeys((*field.comes_with, self.playbook))
            self.parts.add("fields", field.but(comes_with=list(owners)))
        return key
