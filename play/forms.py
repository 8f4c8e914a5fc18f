"""What the table's forms post. These check the shape; the engine checks the rules."""

from functools import cache
from typing import Any, TypeVar

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from campaigns.limits import MOST_MERGED_NOTES, MOST_NOTES, MOST_WORDS
from characters.models import NAME_LENGTH
from moves.engine import Answer, Declaration, RefusalError
from moves.names import NameField

KEY_LENGTH = 130

F = TypeVar("F", bound=forms.BaseForm)


def valid(form: F) -> F:
    if not form.is_valid():
        name, errors = next(iter(form.errors.items()))
        if name not in form.fields:
            raise RefusalError(errors[0])
        values = {"field": form[name].label, "error": errors[0]}
        raise RefusalError(_("%(field)s: %(error)s") % values)
    return form


def cleaned(form_class: type[forms.Form], data: QueryDict) -> dict[str, Any]:
    return valid(form_class(data)).cleaned_data


class TextField(forms.CharField):
    """Browsers count a line break as one character, and may send it as two."""

    def to_python(self, value: Any) -> str | None:
        return super().to_python(value.replace("\r\n", "\n") if value else value)


class KeysField(forms.MultipleChoiceField):
    def __init__(self) -> None:
        super().__init__(required=False)

    def valid_value(self, value: str) -> bool:
        return len(value) <= KEY_LENGTH

    def clean(self, value: Any) -> tuple[str, ...]:
        return tuple(super().clean(value))


def key_field(*, required: bool = False) -> forms.CharField:
    return forms.CharField(required=required, max_length=KEY_LENGTH)


def words_field(*, required: bool = False) -> TextField:
    return TextField(label=_("Your words"), required=required, max_length=MOST_WORDS)


def choice_field(*keys: str, required: bool = True) -> forms.ChoiceField:
    return forms.ChoiceField(choices=[(key, key) for key in keys], required=required)


class _SharedFields(dict[str, forms.Field]):
    def __deepcopy__(self, memo: object) -> dict[str, forms.Field]:
        return dict(self)


@cache
def _blanks(form: type[forms.Form]) -> dict[str, Any]:
    optional = {name: field for name, field in form.base_fields.items() if not field.required}
    return {
        k: f.clean(f.widget.value_from_datadict(QueryDict(), {}, k)) for k, f in optional.items()
    }


class QuickForm(forms.Form):
    """It alters none of its fields, and cleans only those that were sent or are required.

    A roll sends few. Copying and cleaning them all took half as long as its rules do.
    """

    def __init__(self, data: QueryDict) -> None:
        every = self.base_fields.items()
        vars(self)["base_fields"] = _SharedFields(
            (k, f) for k, f in every if f.required or k in data
        )
        super().__init__(data)

    def clean(self) -> dict[str, Any]:
        return _blanks(type(self)) | self.cleaned_data


class TokenForm(forms.Form):
    once = forms.SlugField(
        label=_("The form"),
        max_length=64,
        error_messages={"required": _("its one-use token is missing. Reload the page.")},
    )


def token_in(data: QueryDict) -> str:
    """The form is made only to word a refusal."""
    try:
        return str(TokenForm.base_fields["once"].clean(data.get("once")))
    except forms.ValidationError:
        return str(cleaned(TokenForm, data)["once"])


class ChoiceForm(QuickForm):
    picks = KeysField()
    use = KeysField()
    words = words_field()
    real_dice = forms.BooleanField(required=False)

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data)
        for key in data.getlist("picks"):
            self.fields[f"blank-{key}"] = words_field()

    def blanks(self) -> dict[str, str]:
        data = self.cleaned_data
        return {key: data[f"blank-{key}"] for key in data["picks"] if data[f"blank-{key}"]}


class AnswerForm(ChoiceForm):
    number = forms.IntegerField(label=_("The number"), required=False)
    other_number = forms.IntegerField(label=_("The number"), required=False)
    overrule = forms.BooleanField(required=False)
    whisper = forms.BooleanField(required=False)
    decline = forms.BooleanField(required=False)
    only = key_field()
    """A button's pick, which sets aside whatever is ticked."""

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data)
        # Radio buttons need a name for each group.
        self.group_names = [name for name in data if name.startswith("pick-")]
        self.fields |= {name: key_field() for name in self.group_names}
        self.face_names: list[str] = []
        while (name := f"face-{len(self.face_names)}") in data:
            self.fields[name] = forms.IntegerField(label=_("A die"))
            self.face_names.append(name)

    def answer(self) -> Answer:
        data = self.cleaned_data
        if data["decline"]:
            return Answer()
        given = {name: data[name] for name in Answer.model_fields if name in data}
        grouped = filter(None, (data[name] for name in self.group_names))
        given["picks"] = (data["only"],) if data["only"] else (*given["picks"], *grouped)
        if given["number"] is None:
            given["number"] = data["other_number"]
        faces = [data[name] for name in self.face_names]
        return Answer(**given, blanks=self.blanks(), faces=faces, all_or_none=True)


class DeclarationForm(ChoiceForm):
    proposal = forms.CharField(required=False, max_length=64)
    target = key_field()
    against = key_field()
    entry = key_field()
    variant = key_field()
    hooks = KeysField()
    stat = key_field()
    typed = forms.IntegerField(label=_("The number"), required=False)
    secret = forms.BooleanField(required=False)
    follows = forms.IntegerField(required=False, min_value=0, max_value=2**62)
    chose = forms.BooleanField(required=False)

    def declaration(self, actor: str, move: str) -> Declaration:
        data = self.cleaned_data
        given = {name: data[name] for name in Declaration.model_fields if name in data}
        choice = None
        if data["chose"]:
            choice = Answer(picks=data["picks"], blanks=self.blanks(), all_or_none=True)
        return Declaration(actor=actor, move=move, choice=choice, **given)


class ActForm(forms.Form):
    act = forms.IntegerField(min_value=0)


class HelpForm(DeclarationForm, ActForm):
    place = forms.IntegerField()


class CounterForm(forms.Form):
    group = choice_field("stats", "tracks", "maxima", "bonds", "ties")
    key = key_field(required=True)
    by = forms.IntegerField(label=_("The change"), min_value=-999, max_value=999)


class ConditionForm(forms.Form):
    key = key_field(required=True)
    mark = choice_field("clear", "marked", "locked")


class FieldForm(forms.Form):
    key = key_field(required=True)
    words = TextField(label=_("The text"), required=False, max_length=MOST_NOTES)
    was = TextField(required=False, max_length=MOST_MERGED_NOTES)


class NameForm(forms.Form):
    name = NameField(label=_("Name"), max_length=NAME_LENGTH)


class EntryForm(NameForm):
    key = key_field(required=True)
    stat = key_field()
    cost = forms.CharField(label=_("The cost"), required=False, max_length=200)
    remove = forms.BooleanField(required=False)


class PlaybookForm(forms.Form):
    key = key_field()


class SpecialForm(NameForm):
    remove = forms.BooleanField(required=False)


class FreeRollForm(forms.Form):
    formula = forms.CharField(label=_("The dice"), required=False)
    quick = forms.CharField(required=False)
    words = words_field()
    secret = forms.BooleanField(required=False)


class LogForm(forms.Form):
    character = forms.IntegerField(required=False, min_value=0, max_value=2**62)
    move = key_field()
    before = forms.IntegerField(required=False, min_value=0, max_value=2**62)


class ClearForm(forms.Form):
    owner = key_field(required=True)
    modifier = key_field(required=True)


class PlayerForm(TokenForm):
    name = NameField(
        label=_("Your name"),
        max_length=NAME_LENGTH,
        widget=forms.TextInput({"autofocus": True, "autocomplete": "given-name"}),
    )


class PagingForm(forms.Form):
    """Where a page has got to in the log."""

    version = forms.IntegerField(required=False)
    cards = forms.IntegerField(required=False)
    before = forms.IntegerField(required=False, min_value=0, max_value=2**62)
