"""Gives a game a part that it lacks, while a move's full form stays open."""

from typing import cast

from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from pydantic import ValidationError

from moves import models
from moves.engine import FaultyRulesError, Game, RefusalError, checks
from moves.publishing import revise_rules
from moves.writing import Correction
from moves.writing.corrections import part_for
from moves.writing.parts import NewParts

from .effects import Effects
from .names import Names
from .ownership import editable_games
from .writing import published


@require_POST
def make_part(request: HttpRequest, pk: int) -> JsonResponse:
    """Answers with all that the page's selects and its menu of effects now offer."""
    if not request.user.has_perm("moves.change_game"):
        raise PermissionDenied
    if (game := editable_games(request.user).filter(pk=pk).first()) is None:
        raise Http404
    try:
        asked = Correction.model_validate_json(request.POST.get("part", ""))
    except ValidationError:
        asked = Correction()
    if (collection := asked.make) is None:
        return JsonResponse({"refusal": _("Choose what to make.")})

    def revise(latest: models.Game) -> Game:
        rules = published(latest)
        return NewParts().plus(collection, part_for(rules, collection, asked)).added_to(rules)

    try:
        revise_rules(game, revise, cast("User", request.user), strict=True)
    except RefusalError as refusal:
        return JsonResponse({"refusal": str(refusal)})
    except FaultyRulesError as error:
        faults = checks.explained(error.faults, published(game))
        return JsonResponse({"refusal": " ".join(fault.sentence for fault in faults)})
    effects = Effects(published(game))
    return JsonResponse(
        {
            "told": _("The game now has “%s”, and this form offers it.") % asked.name.strip(),
            "names": Names(game).for_script()[collection],
            "game": effects.for_script(),
            "ready": [(button.label, button.step) for button in effects.ready()],
        }
    )
