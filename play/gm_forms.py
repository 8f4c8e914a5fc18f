"""What the GM's own forms post."""

import hashlib

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.models import Clock
from moves.engine import Game, Modifier, RefusalError, find, rules, state
from moves.names import NameField

from .forms import ActForm, KeysField, choice_field, key_field, words_field
from .table_state import SWITCHES

MOST_AMOUNT = 20
MOST_SEGMENTS = 12


class SuggestionForm(ActForm):
    move = key_field(required=True)


class AmendmentForm(ActForm):
    change = choice_field("1", "-1", "adv", "dis", required=False)
    quality = choice_field(*rules.QUALITIES, required=False)
    words = forms.CharField(label=_("The reason"), required=False, max_length=60)

    def factor(self, game: Game) -> state.Factor | None:
        change, source = self.cleaned_data["change"], self.cleaned_data["words"] or game.gm_word
        if change in ("adv", "dis"):
            return state.Factor(source=source, effect=change)
        return state.Factor(source=source, effect="bonus", amount=int(change)) if change else None


class RequestForm(forms.Form):
    move = key_field(required=True)
    who = KeysField()
    words = words_field()


class GrantForm(forms.Form):
    who = KeysField()
    kind = key_field()
    name = NameField(label=_("Name"), required=False, max_length=60)
    effect = choice_field("bonus", "adv", "dis", "token", required=False)
    amount = forms.IntegerField(
        label=_("Amount"), required=False, min_value=-MOST_AMOUNT, max_value=MOST_AMOUNT
    )
    applies = choice_field("next", "ticked", "always", required=False)
    move = key_field()
    stat = key_field()
    until = key_field()

    def grant(self, game: Game) -> tuple[Modifier, int]:
        """The modifier, and how many of it."""
        data = self.cleaned_data
        effect, amount = data["effect"] or "bonus", 1 if data["amount"] is None else data["amount"]
        is_token, is_size = effect == "token", effect == "bonus" and not data["kind"]
        if not amount or (amount < 0 and not is_size):
            raise RefusalError(_("That amount would grant nothing."))
        if data["kind"]:
            if kind := find(game.modifiers, data["kind"]):
                lasting = kind.but(until=data["until"] or kind.until)
                return state.modifier_from(lasting, "", game.gm_word), amount
            raise RefusalError(_("This game has no “%s”.") % data["kind"])
        modifier = Modifier(
            id="",
            key="",
            label=data["name"] or str(_("Hold") if is_token else game.gm_word),
            effect=effect,
            amount=amount if effect == "bonus" else 1,
            opt_in=data["applies"] == "ticked",
            once=data["applies"] != "always",
            moves=(data["move"],) if data["move"] else (),
            stat=data["stat"],
            until=data["until"],
            source=game.gm_word,
        )
        # Grants that are alike in every way share a key, and so pile up.
        terms = modifier.model_dump_json(exclude=None if modifier.stat else {"stat"})
        key = "granted:" + hashlib.sha256(terms.encode()).hexdigest()[:12]
        return modifier.but(key=key), 1 if is_size else amount


class OnOffForm(forms.Form):
    on = forms.BooleanField(required=False)


class SwitchForm(OnOffForm):
    key = choice_field(*SWITCHES, "open_to_newcomers")


class GameForm(forms.Form):
    key = key_field(required=True)


class TableNameForm(forms.Form):
    name = NameField(label=_("Name"), max_length=80)


class ClockForm(forms.ModelForm[Clock]):
    size = forms.IntegerField(label=_("Segments"), min_value=2, max_value=MOST_SEGMENTS)

    class Meta:
        model = Clock
        fields = ["name", "size", "secret"]
        field_classes = {"name": NameField}


class ClockChangeForm(forms.Form):
    change = choice_field("1", "-1", "reveal", "hide", "remove")


class AssignmentForm(forms.Form):
    seat = forms.IntegerField(required=False)


class InvitationForm(forms.Form):
    purpose = choice_field("share-table", "own-tables")
    withdraw = forms.BooleanField(required=False)
