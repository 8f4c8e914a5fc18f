"""Serving a picture, and changing a character's face."""

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe

from campaigns.access import seats_held
from campaigns.limits import YEAR
from characters import faces
from moves.engine import Actor

from .. import kept_states
from ..forms import cleaned
from ..views.base import Visit, action_after, read_only
from ..visibility import visible_to
from .encoding import CONTENT_TYPE, Prepared, prepared
from .models import Picture
from .storing import discard, require_owner, store


@require_safe
def picture(request: HttpRequest, slug: str, key: str) -> HttpResponse:
    """An image's request can't say which of a browser's seats it is for, so any will do."""
    seats = seats_held(request.user, request.COOKIES).filter(table__slug=slug)
    views = (visible_to(kept_states.load(seat.table), seat) for seat in seats)
    copies = Picture.objects.filter(table__slug=slug, key=key)
    copy = copies.values_list("small" if "small" in request.GET else "full", flat=True)
    if not (any(view.may_see_picture(key) for view in views) and (content := copy.first())):
        raise Http404
    response = HttpResponse(bytes(content), CONTENT_TYPE)
    patch_cache_control(response, private=True, max_age=YEAR, immutable=True)
    return response


class FaceForm(forms.Form):
    colour = forms.ChoiceField(choices=faces.COLOUR_NAMES)
    emblem = forms.ChoiceField(choices=faces.EMBLEM_NAMES)
    remove = forms.BooleanField(required=False)


@read_only
def edit_face(visit: Visit, key: Actor) -> HttpResponse:
    visit.require_control(key)
    character = visit.view.character(key)
    party = [each for each in visit.view.characters.values() if each != character and not each.npc]
    colours = [
        (colour, label, [each.name for each in party if each.colour == colour and each.name])
        for colour, label in faces.COLOUR_NAMES.items()
        if colour != faces.NPC_COLOUR or character.npc
    ]
    emblems = [
        (faces.Face(character.face.colour, emblem), label)
        for emblem, label in faces.EMBLEM_NAMES.items()
    ]
    context = {"character": character, "colours": colours, "emblems": emblems}
    return visit.render("pictures/edit_face.html", context)


def _new_portrait(visit: Visit, key: Actor) -> Prepared | None:
    visit.require_control(key)
    if "picture" not in visit.request.FILES:
        return None
    require_owner(visit.view.table)
    return prepared(visit.request.FILES.get("picture"), "portrait")


@action_after(_new_portrait)
def save_face(visit: Visit, portrait: Prepared | None, key: Actor) -> None:
    visit.require_control(key)
    writer, chosen = visit.writer, cleaned(FaceForm, visit.data)
    character = writer.character(key)
    character.colour, character.emblem = chosen["colour"], chosen["emblem"]
    if portrait or chosen["remove"]:
        discard(writer.table, character.portrait)
        character.portrait = store(writer.table, portrait) if portrait else ""
    writer.redraw = True
