"""Saying something, and the GM's way to remove it."""

from django import forms
from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _

from moves.engine import NOBODY, Play, RefusalError, state

from ..forms import cleaned, key_field, words_field
from ..views.base import Visit, action, gm_action, gm_read_only
from .voices import hearers, voices


class SpeechForm(forms.Form):
    words = words_field(required=True)
    voice = key_field()
    whisper = forms.BooleanField(required=False)
    hearer = key_field()


@action
def say(visit: Visit) -> None:
    data, own = cleaned(SpeechForm, visit.data), voices(visit.view)
    voice = own.get(data["voice"] or next(iter(own)))
    if voice is None:
        raise RefusalError(_("You can't speak as that character now."))
    speech, secret_with = state.Speech(words=data["words"], **voice._asdict()), NOBODY
    if data["whisper"]:
        if (hearer := hearers(visit.view).get(data["hearer"])) is None:
            raise RefusalError(_("Pick someone at the table to whisper to."))
        if not (visit.seat.is_gm or voice.speaker in visit.view.own.characters):
            raise RefusalError(_("You can whisper only in your own voice."))
        speech, secret_with = speech.but(hearer_name=hearer.name), data["hearer"]
    with visit.writer.new_play(visit.seat, secret_with) as turn:
        turn.play.title, turn.play.speech = speech.name, speech


def _speech_in(play: Play) -> state.Speech:
    if play.speech is None:
        raise Http404
    return play.speech


@gm_read_only
def menu(visit: Visit, number: int) -> HttpResponse:
    speech = _speech_in(visit.view.including_play(number).plays[number].play)
    return visit.render("talk/menu.html", {"speech": speech, "number": number})


@gm_action
def unsay(visit: Visit, number: int) -> None:
    """Unlike an undo, it keeps no record of the words."""
    with visit.writer.turn(visit.seat, number) as turn:
        turn.play.speech, turn.play.ended = _speech_in(turn.play).but(words=""), "undone"
