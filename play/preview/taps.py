"""The phone's own forms name addresses at a table. Here, each is carried out on a trial."""

from django.http import QueryDict
from django.urls import is_valid_path
from django.utils.translation import gettext as _

from moves.engine import Quality, RefusalError, answering, find, starting

from ..forms import AnswerForm, DeclarationForm, HelpForm, valid
from . import screens
from .trials import Trial


def carry_out(trial: Trial, address: str, data: QueryDict, forced: Quality | None) -> str | None:
    """Returns a panel's markup, if that is all that the address asks for."""
    route = is_valid_path(address)
    match route and (route.url_name, route.kwargs):
        case "move-form", {"actor": actor, "move": move} if move in trial.game.moves_by_key:
            return screens.move_form(trial, valid(DeclarationForm(data)).declaration(actor, move))
        case "guide", {"key": key} if guide := find(trial.game.guides, key):
            return screens.guide(guide)
        case "start", {"actor": actor, "move": move}:
            with trial.turn(None, forced) as turn:
                starting.start(turn, valid(DeclarationForm(data)).declaration(actor, move))
        case "answer", {"number": number, "token": token}:
            with trial.turn(number, forced) as turn:
                answering.answer(turn, token, valid(AnswerForm(data)).answer())
        case "help", {"number": number, "actor": actor, "move": move}:
            form = valid(HelpForm(data))
            index, place = form.cleaned_data["act"], form.cleaned_data["place"]
            with trial.turn(number, forced) as turn:
                starting.offer_help(turn, form.declaration(actor, move), index, place)
        case _:
            raise RefusalError(_("That works only at a real table."))
    return None
