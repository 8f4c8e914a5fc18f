"""The small forms, within a playbook's, that each word one question."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from moves.playbooks import gear, questions
from moves.playbooks.workings import Workings

KINDS = {
    "list": _("Pick from a list"),
    "words": _("Write in an answer"),
    "character": _("Name another character"),
    "gear": _("Pick gear from a list"),
}


class TidyLinesField(forms.CharField):
    widget = forms.Textarea(attrs={"rows": 3})

    def clean(self, value: Any) -> tuple[str, ...]:
        lines = (" ".join(line.split()) for line in super().clean(value).splitlines())
        return tuple(filter(None, lines))


class WordingForm(forms.Form):
    text = forms.CharField(label=_("Question"), required=False)
    answers = TidyLinesField(label=_("Answers, one to a line"), required=False)
    picks = forms.IntegerField(label=_("How many to pick"), min_value=1, required=False)

    @property
    def wording(self) -> questions.Wording:
        cells = self.cleaned_data
        text = " ".join(cells.get("text", "").split())
        return questions.Wording(text, cells.get("answers", ()), cells.get("picks") or 1)

    def check_the_list(self) -> None:
        answers, picks = self.wording.answers, self.wording.picks
        if not answers:
            self.add_error("answers", _("Give the answers to pick from, one to a line."))
        elif repeated := next((each for each in answers if answers.count(each) > 1), ""):
            self.add_error("answers", _("“%s” is used twice.") % repeated)
        elif picks > len(answers):
            message = _("Nobody can pick %(picks)d from a list of %(answers)d.")
            self.add_error("picks", message % {"picks": picks, "answers": len(answers)})
        for line in answers:
            try:
                gear.read_line(line)
            except forms.ValidationError as error:
                self.add_error("answers", error)


class QuestionForm(WordingForm):
    remove = forms.BooleanField(label=_("Remove this question"), required=False)

    def __init__(self, question: questions.Question, data: Any) -> None:
        prefix, wording = f"asked-{question.name}", question.wording
        initial = {"text": wording.text, "answers": "\n".join(wording.answers)}
        # One that was added since the page was opened isn't in the post.
        data = data if data and f"{prefix}-text" in data else None
        super().__init__(data, prefix=prefix, initial=initial | {"picks": wording.picks})
        self.question, self.title = question, KINDS[question.kind]
        if question.kind != "list":
            del self.fields["picks"]
            self.fields["answers"].label = _("Suggestions, one to a line")
        if question.kind == "character":
            del self.fields["answers"]

    def clean(self) -> None:
        if self.cleaned_data.get("remove") or self.wording == self.question.wording:
            return
        if self.question.wording.text and not self.wording.text:
            self.add_error("text", _("Word the question, or tick “Remove this question”."))
        if self.question.kind == "list":
            self.check_the_list()

    def save(self, workings: Workings) -> None:
        if self.cleaned_data["remove"]:
            questions.remove_question(workings, self.question)
        elif self.wording != self.question.wording:
            questions.reword(workings, self.question, self.wording)


class NewQuestionForm(WordingForm):
    kind = forms.ChoiceField(label=_("The player will"), choices=KINDS, required=False)
    tie = forms.ChoiceField(
        label=_("With that character, they start"),
        required=False,
        help_text=_("A tie is a bond, debt or string between two characters."),
    )
    field_order = ["text", "kind"]

    def __init__(self, ties: dict[str, str], data: Any, prefix: str) -> None:
        super().__init__(data, prefix=prefix, initial={"picks": 1})
        tie: Any = self.fields["tie"]
        tie.choices = [*(ties or {questions.NEW_TIE: str(_("Bond"))}).items(), ("", _("Nothing"))]
        tie.initial = tie.choices[0][0]
        self.fields["answers"].help_text = _("For a written answer, these are only suggestions.")

    @property
    def is_begun(self) -> bool:
        return bool(self["text"].value() or self["answers"].value())

    @property
    def asks(self) -> str:
        return self.cleaned_data.get("kind") or "list"

    def clean(self) -> None:
        if self.is_begun and not self.wording.text:
            self.add_error("text", _("Word the question."))
        if self.is_begun and self.asks in ("list", "gear"):
            self.check_the_list()

    def save(self, workings: Workings) -> None:
        if self.is_begun:
            questions.add_question(workings, self.asks, self.wording, self.cleaned_data["tie"])
