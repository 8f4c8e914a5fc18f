"""The few questions from which a new game starts."""

import re
from typing import Any, cast

from django import forms
from django.contrib import messages
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from moves.creating import create_game
from moves.engine import FaultyRulesError
from moves.models import Game
from moves.names import NameField, as_read
from moves.starters import starter

from .ownership import OwnedAdmin
from .tools import show

MOST_NAMES = 20
DICE = {
    "2d6": _("Two six-sided dice plus a stat: 10+ succeeds, 7–9 is mixed"),
    "Nd6": _("As many six-sided dice as the stat, reading the highest: 6 succeeds, 4–5 is mixed"),
    "2d10": _("Two ten-sided dice plus a stat: 15+ succeeds, 10–14 is mixed"),
    "1d20": _("A twenty-sided die plus a stat: 17+ succeeds, 10–16 is mixed"),
}
HARM = {
    "boxes": _("They mark boxes of Harm"),
    "points": _("They lose hit points (HP)"),
    "": _("There is nothing to count"),
}
EXPERIENCE = {
    "miss": _("On every miss, and when a move says so"),
    "moves": _("Only when a move says so"),
    "": _("This game has no XP"),
}


class NamesField(forms.CharField):
    def clean(self, value: Any) -> list[str]:
        names = [name.strip() for name in re.split("[,;]", super().clean(value)) if name.strip()]
        self.validate(names)
        if len(names) > MOST_NAMES:
            raise forms.ValidationError(_("Give %d at most.") % MOST_NAMES)
        read = list(map(as_read, names))
        if twice := next((name for name in names if read.count(as_read(name)) > 1), ""):
            raise forms.ValidationError(_("“%s” is used twice.") % twice)
        return names


def _one_of(label: Any, choices: dict[str, Any], **more: Any) -> forms.ChoiceField:
    first, required = next(iter(choices)), "" not in choices
    return forms.ChoiceField(
        label=label,
        choices=choices,
        initial=first,
        required=required,
        widget=forms.RadioSelect,
        **more,
    )


class StartForm(forms.Form):
    name = NameField(label=_("What is the game called?"), max_length=200)
    dice = _one_of(_("What do players roll?"), DICE)
    stats = NamesField(
        label=_("What are its stats?"),
        help_text=_("With commas between, such as “Bold, Quick, Sharp, Warm”."),
    )
    harm = _one_of(_("How do characters get hurt?"), HARM)
    harm_most = forms.IntegerField(
        label=_("How much can they take?"),
        required=False,
        min_value=1,
        max_value=999,
        help_text=_("Blank gives 6 boxes, or 10 HP."),
    )
    conditions = NamesField(
        label=_("Are there Conditions to mark?"),
        required=False,
        help_text=_("Such as “Afraid, Angry, Tired”. Leave it blank for none."),
    )
    experience = _one_of(
        _("When do they mark XP?"), EXPERIENCE, help_text=_("5 XP buy an advance.")
    )


def start(request: HttpRequest, page: OwnedAdmin) -> HttpResponse:
    if not page.has_add_permission(request):
        raise PermissionDenied
    form = StartForm(request.POST if request.method == "POST" else None, label_suffix="")
    if form.is_valid():
        try:
            game = create_game(starter(**form.cleaned_data), cast("User", request.user))
        except FaultyRulesError as error:
            form.add_error(None, [fault.message for fault in error.faults])
        else:
            page.log_addition(request, game, str(_("Made from the questions.")))
            messages.success(
                request, _("“%s” is ready to play. Now give it your own moves.") % game
            )
            return redirect("admin:moves_game_change", game.pk)
    games = Game.objects.open_to(request.user).exclude(current=None)
    return show(
        page.admin_site, request, "game/start", str(_("A new game")), form=form, games=games
    )
