"""Asking the dice what a GM would have said."""

from django import forms
from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _

from moves.engine import NOBODY, oracle

from ..forms import cleaned, key_field
from .base import Visit, director_action, director_read_only

QUESTION_LENGTH = 200


class QuestionForm(forms.Form):
    odds = key_field(required=True)
    words = forms.CharField(label=_("The question"), required=False, max_length=QUESTION_LENGTH)


@director_read_only
def panel(visit: Visit) -> HttpResponse:
    context = {"odds": oracle.odds_in(visit.game), "most_words": QUESTION_LENGTH}
    return visit.render("play/panels/oracle.html", context)


@director_action
def ask(visit: Visit) -> None:
    data, character = cleaned(QuestionForm, visit.data), visit.writer.in_hand(visit.seat)
    with visit.writer.new_play(visit.seat) as turn:
        oracle.ask(turn, data["odds"], data["words"], character.key if character else NOBODY)
