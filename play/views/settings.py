"""How a table is run."""

from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils.translation import gettext as _

from campaigns import knocks
from campaigns.models import Link, new_code
from moves.admin.ownership import may_read
from moves.engine import GM, NOBODY, RefusalError
from moves.models import Game

from .. import forms, gm_forms
from .base import Visit, gm_action, gm_read_only, reopening_action


def _kin(visit: Visit) -> QuerySet[Game]:
    """The other games that this table's sheets fit: its game's original, and this GM's copies."""
    game = visit.view.table.game
    games = Game.objects.open_to(visit.request.user).exclude(pk=game.pk)
    return games.filter(lineage=game.lineage, current__isnull=False)


@gm_read_only
def settings(visit: Visit) -> HttpResponse:
    table = visit.view.table
    context = {
        "kin": _kin(visit),
        "may_open_game": may_read(visit.request.user, table.game),
        "may_delete": visit.seat == next(s for s in visit.view.seats.values() if s.is_gm),
    }
    return visit.render("play/panels/settings.html", context)


def _require_no_orphans(visit: Visit) -> None:
    """With no GM, a secret is seen only by its character's player, and some have none."""
    played = {key for key, each in visit.view.characters.items() if each.player_id}
    for _game, play in visit.view.plays.values():
        if play.acts and play.decisions and play.secret_with not in (NOBODY, GM, *played):
            message = _("A secret move of %s's is still open. Finish or cancel it first.")
            raise RefusalError(message % play.acts[0].actor_name)


@gm_action
def switch(visit: Visit) -> None:
    data = forms.cleaned(gm_forms.SwitchForm, visit.data)
    if data["key"] == "no_gm" and data["on"]:
        _require_no_orphans(visit)
    setattr(visit.writer.table, data["key"], data["on"])
    visit.writer.follow_settings()
    visit.writer.redraw = data["key"] == "no_gm"


@gm_action
def rename_table(visit: Visit) -> None:
    visit.writer.table.name = forms.cleaned(gm_forms.TableNameForm, visit.data)["name"]


@gm_action
def switch_game(visit: Visit) -> None:
    """Sheets keep their values by key, and open plays keep the rules that they began under."""
    game = _kin(visit).filter(key=forms.cleaned(gm_forms.GameForm, visit.data)["key"]).first()
    if game is None:
        raise RefusalError(_("A table can switch only to a copy of its game, or back."))
    visit.writer.table.game, visit.writer.redraw = game, True


@gm_action
def renew_invitation(visit: Visit) -> None:
    """Everyone who has a seat keeps it."""
    visit.writer.table.join_code, visit.writer.table.code_known_to = new_code(), ""
    for seat in visit.writer.seats.values():
        knocks.keep(seat, [])
    visit.writer.end_seat_links()
    Link.objects.filter(seat__table=visit.writer.table, purpose=Link.Purpose.SAMPLE_GM).delete()


@reopening_action
def archive(visit: Visit) -> None:
    visit.require_gm()
    table = visit.writer.table
    table.archived, table.paused = forms.cleaned(gm_forms.OnOffForm, visit.data)["on"], False
