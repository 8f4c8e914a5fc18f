"""The admin site's forms for an account, in words for someone who hosts a table of friends."""

from typing import Any

from django import forms
from django.contrib.auth import forms as stock
from django.contrib.auth.models import User
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from . import accounts

_WORDS: dict[str, tuple[StrOrPromise, StrOrPromise]] = {
    "first_name": (_("Name at the table"), _("Blank shows their username.")),
    "is_active": (_("Can sign in"), _("Turn this off to shut them out, and keep their tables.")),
    "is_superuser": (_("Is an admin"), _("Admins manage accounts, and can edit every game.")),
    "is_staff": (_("Can open the workshop"), _("Everyone who can run tables can.")),
    "groups": (_("Groups"), _("They can do whatever their groups can.")),
    "user_permissions": (_("Other permissions"), ""),
}


def _runs_tables() -> forms.ChoiceField:
    """Not a checkbox, so that a post without it changes nothing."""
    choices = {
        "yes": _("Yes: they can run tables, and write games of their own"),
        "no": _("No: they can't start a table, or open the workshop"),
    }
    return forms.ChoiceField(
        label=_("Game master"),
        help_text=_("Players need no account: they join by a table's link."),
        choices=choices,
        initial="yes",
        required=False,
        widget=forms.RadioSelect(attrs={"class": "radiolist"}),
    )


class NewAccountForm(stock.AdminUserCreationForm[User]):
    runs_tables = _runs_tables()


class AccountForm(stock.UserChangeForm[User]):
    runs_tables = _runs_tables()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["runs_tables"] = "yes" if accounts.is_gm(self.instance) else "no"
        for name in _WORDS.keys() & self.fields.keys():
            self.fields[name].label, self.fields[name].help_text = _WORDS[name]
        # Groups serve for nearly everyone, and this lists every table of the database.
        if "user_permissions" in self.fields and not self.initial.get("user_permissions"):
            self.fields["user_permissions"].widget = forms.MultipleHiddenInput()
