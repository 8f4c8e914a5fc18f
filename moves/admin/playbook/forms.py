import re
from typing import Any, cast

from django import forms
from django.utils.html import escape
from django.utils.translation import gettext as _

from moves.admin.forms import RuleForm
from moves.amounts import write_amounts
from moves.engine import is_pool
from moves.models import Game
from moves.playbooks import advances, questions
from moves.playbooks.workings import Workings

from .outfit import AdvanceForm, GearForm, NewAdvancesForm
from .questions import NewQuestionForm, QuestionForm, WordingForm

SPARE_QUESTIONS = 6
_ASKED = re.compile(r"(asked-(\w+)_\d+)-text")


class PlaybookForm(RuleForm):
    """The playbook's own row, and a small form for each of its workings."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        game = self.instance.game = cast("Game", self.names.game)
        self.workings = workings = Workings(self.instance)
        data, ties = self.data if self.is_bound else None, self.names.of("tie_kinds")
        self.questions = [QuestionForm(each, data) for each in questions.questions_of(workings)]
        self.new_questions = [
            NewQuestionForm(ties, data, f"question-{n}") for n in range(SPARE_QUESTIONS)
        ]
        self.gear = GearForm(workings, data)
        self.advances = [
            AdvanceForm(workings, move, data) for move in advances.advances_of(workings)
        ]
        self.new_advances = NewAdvancesForm(workings, data)
        if "key" in self.fields:
            self.fields["key"].widget = forms.HiddenInput()
        if (stats := self.names.of("stats")) and "stat_lines" in self.fields:
            numbers = [*game.start_numbers, *[1] * len(stats)]
            line = dict(zip(stats, numbers, strict=False))
            example = write_amounts(line, stats, signed=not is_pool(game.dice))
            hint = _(
                "Such as “%s”. Write several lines to let the player pick one. Leave it blank, "
                "and they place the game's usual numbers."
            )
            self.fields["stat_lines"].help_text = escape(hint % example)
        if "maxima" in self.fields and (track := game.tracks.filter(own_most=True).first()):
            hint = _(
                "Leave it blank for the usual %(track)s limit of %(usual)d, or write another, "
                "such as “%(track)s %(more)d”."
            )
            if usual := track.most:
                values = {"track": track, "usual": usual, "more": usual + 2}
                self.fields["maxima"].help_text = escape(hint % values)

    def posted_parts(self) -> list[Any]:
        parts = [*self.questions, *self.new_questions, self.gear, *self.advances, self.new_advances]
        return [part for part in parts if part.is_bound]

    def clean_label(self) -> str:
        label: str = self.cleaned_data["label"]
        others = self.workings.game.playbooks.exclude(pk=self.instance.pk)
        if "label" in self.changed_data and others.filter(label__iexact=label).exists():
            raise forms.ValidationError(_("This game already has a playbook called %s.") % label)
        return label

    def clean(self) -> dict[str, Any] | None:
        if [part for part in self.posted_parts() if not part.is_valid()]:
            self.add_error(None, _("Nothing was saved yet. See what is marked below."))
        self._rescue_overtaken_questions()
        return super().clean()

    def _rescue_overtaken_questions(self) -> None:
        """An edit of a question that has changed meanwhile is shown, and neither one is lost."""
        present = {form.prefix for form in self.questions}
        for prefix, digest in (m.groups() for m in map(_ASKED.fullmatch, self.data) if m):
            typed = WordingForm(self.data, prefix=prefix)
            if prefix not in present and typed.is_valid() and typed.wording.digest != digest:
                message = _(
                    "A question was changed elsewhere while you were editing it. The saved one is "
                    "below. Yours said: %s"
                )
                words = " / ".join([typed.wording.text, *typed.wording.answers])
                self.add_error(None, message % words)

    def withhold_errors(self) -> None:
        """For a draft that is only being shown again."""
        for part in self.posted_parts():
            part.errors.clear()
        self._rescue_overtaken_questions()

    def save_workings(self) -> set[str]:
        """Returns the keys of the moves that it has edited."""
        for part in self.posted_parts():
            part.save(self.workings)
        return self.workings.edited
