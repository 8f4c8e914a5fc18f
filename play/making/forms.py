"""The shape of what each screen posts."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from characters.models import NAME_LENGTH
from moves.engine import Answer, Game
from moves.names import NameField

from ..forms import AnswerForm, key_field, valid, words_field


class PlaceForm(forms.Form):
    at = key_field()
    playbook = key_field()
    surprise = forms.BooleanField(required=False)


class SharedSheetForm(PlaceForm):
    name = NameField(label=_("The name"), max_length=NAME_LENGTH, required=False)


class NameForm(forms.Form):
    name = NameField(label=_("The name"), max_length=NAME_LENGTH)
    namesake = forms.BooleanField(required=False)


class ReplyForm(AnswerForm):
    starter = words_field()

    def answer(self) -> Answer:
        """Only what a new character's questions take: no dice, whispers or rulings."""
        given = super().answer()
        words = self.cleaned_data["starter"] or given.words
        return Answer(picks=given.picks, blanks=given.blanks, number=given.number, words=words)


def posted_stats(game: Game, data: QueryDict) -> dict[str, int]:
    form = forms.Form(data)
    for stat in game.set_stats:
        form.fields[f"stat-{stat.key}"] = forms.IntegerField(label=stat.label)
    cleaned = valid(form).cleaned_data
    return {stat.key: cleaned[f"stat-{stat.key}"] for stat in game.set_stats}
