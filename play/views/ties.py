"""Ties, made and changed by hand. A count's taps go through `sheets.count`."""

from django.http import HttpResponse

from characters.ties import within_reach
from moves.engine import Actor, find, limits, outfitting, state

from .. import forms, sheet_forms
from ..limits import merged
from .base import Visit, action, read_only
from .sheets import require_editor, world_of


@read_only
def new_tie(visit: Visit, key: Actor) -> HttpResponse:
    require_editor(visit, key)
    world = world_of(visit, key)
    context = {
        "sheet": world.sheets[key],
        "others": within_reach(world, world.sheets[key]),
        "lack": limits.lack_of_room(world, key, "ties"),
    }
    return visit.render("play/sheet/new_tie.html", context)


@action
def tie(visit: Visit, key: Actor) -> None:
    require_editor(visit, key)
    visit.view.character(key)
    data = forms.cleaned(sheet_forms.TieForm, visit.as_written("words", "was"))
    kind, toward = data["key"], data["toward"]
    is_worded = getattr(find(visit.game.every_tie, kind), "form", "") == "words"
    with visit.writer.new_play(visit.seat) as turn:
        if is_worded and not data["by"]:
            stored = turn.world.sheets[key].tie_words.get(state.tie_key(kind, toward), "")
            words = merged(data["was"], stored, data["words"]).replace("\n", " / ")
            outfitting.write_tie(turn, key, kind, toward, words)
        else:
            outfitting.change_tie(turn, key, kind, toward, data["by"] or 0)
