from typing import Any

from django import forms
from django.contrib.auth.forms import UserCreationForm
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from moves.models import Game
from moves.names import NameField

from .access import Visitor
from .models import Table


def playable_games(user: Visitor) -> QuerySet[Game]:
    return Game.objects.open_to(user).filter(current__isnull=False).order_by("pk")


class GameForm(forms.Form):
    def __init__(self, user: Visitor, *args: Any) -> None:
        super().__init__(*args)
        games = playable_games(user)
        self.fields["game"] = forms.ModelChoiceField(
            games,
            label=_("Game"),
            empty_label=None,
            widget=forms.RadioSelect,
            # Their own newest game, or else the site's first.
            initial=lambda: games.filter(owner=user.pk or 0).last() or games.first(),
        )


class TableForm(GameForm):
    name = NameField(label=_("Name of the table"), max_length=80)
    no_gm = forms.BooleanField(label=_("Play with no GM"), required=False)


class AccountForm(UserCreationForm[User]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].help_text = _("Letters and digits, with no spaces.")
        self.fields["password1"].help_text = _("At least 8 characters.")
        self.fields["password2"].help_text = ""


class CodeForm(forms.Form):
    code = forms.CharField(
        label=_("Join code"),
        max_length=40,
        widget=forms.TextInput({"autocapitalize": "characters", "autocomplete": "off"}),
    )

    def clean_code(self) -> str:
        code = "".join(filter(str.isalnum, self.cleaned_data["code"])).upper()
        if not Table.objects.filter(join_code=code).exists():
            raise forms.ValidationError(_("No table has that code. Ask your GM to show it again."))
        return code


class DeletionForm(forms.Form):
    name = forms.CharField(label=_("Type the table's name to confirm"))

    def __init__(self, table: Table, *args: Any) -> None:
        super().__init__(*args)
        self.table = table

    def clean_name(self) -> str:
        if self.cleaned_data["name"].casefold().split() != self.table.name.casefold().split():
            raise forms.ValidationError(_("That isn't this table's name. Nothing was deleted."))
        return self.table.name
