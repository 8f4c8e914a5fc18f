"""What the GM posts of a consequence."""

from typing import get_args

from django import forms
from django.utils.translation import gettext_lazy as _

from characters.models import NAME_LENGTH
from moves.engine import formulas, state, threatening

from ..forms import ActForm, key_field, words_field

MOST_INJURY_NAME = 120


def injury_name_field() -> forms.CharField:
    return forms.CharField(label=_("Its name"), max_length=MOST_INJURY_NAME, required=False)


class WhichRollForm(forms.Form):
    """With neither, it is the play's first such roll, and whoever made it."""

    act = forms.IntegerField(required=False)
    on = key_field()


class VictimForm(ActForm):
    on = key_field(required=True)


class StrikeForm(VictimForm):
    npc = key_field(required=True)


class HarmForm(VictimForm):
    damage = forms.CharField(label=_("Damage"), max_length=formulas.MOST_CHARACTERS)
    piercing = forms.BooleanField(required=False)


class BurdenForm(VictimForm):
    track = key_field(required=True)
    amount = forms.IntegerField(min_value=1, max_value=state.MOST_NUMBER)


class ConditionForm(VictimForm):
    condition = key_field(required=True)


class NamedConditionForm(VictimForm):
    name = forms.CharField(label=_("Its name"), max_length=NAME_LENGTH)


class ThingForm(VictimForm):
    thing = key_field(required=True)


class TickForm(ActForm):
    clock = key_field(required=True)


class ComplicationForm(ActForm):
    table = key_field(required=True)


class MoveForm(ActForm):
    move = words_field(required=True)
    npc = key_field()


class TakingBackForm(ActForm):
    consequence = forms.IntegerField(min_value=1)


class NarrationForm(ActForm):
    words = words_field(required=True)
    whisper = forms.BooleanField(required=False)


class DealtForm(forms.Form):
    act = forms.IntegerField(required=False)
    on = key_field(required=True)
    what = forms.RegexField(
        rf"^({'|'.join(get_args(threatening.Form))}) ([1-9]|10)( [\w-]+)?$", label=_("Consequence")
    )
    words = injury_name_field()
    stat = key_field()
    relief = forms.IntegerField(min_value=0, max_value=9, required=False)
    piercing = forms.BooleanField(required=False)

    def clean_what(self) -> tuple[str, int, str]:
        """One button gives its form, its amount and any key."""
        form, amount, *key = self.cleaned_data["what"].split()
        return form, int(amount), "".join(key)
