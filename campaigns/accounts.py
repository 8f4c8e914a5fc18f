"""Making GMs, and the tables that they run."""

import secrets

from django.contrib.auth.models import Group, Permission, User
from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from moves.models import Game

from . import limits
from .models import Seat, Table
from .refusals import LimitError

GM_GROUP = "Game masters"
RUN_TABLES = "campaigns.add_table"


def let_run_tables(user: User) -> None:
    group, created = Group.objects.get_or_create(name=GM_GROUP)
    if created:
        app_label, codename = RUN_TABLES.split(".")
        tables = Q(content_type__app_label=app_label, codename=codename)
        # The admin site narrows these to each GM's own games.
        games = Q(content_type__app_label=Game._meta.app_label)
        group.permissions.set(Permission.objects.filter(tables | games))
    user.groups.add(group)
    user.is_staff = True
    user.save(update_fields=["is_staff"])


def stop_running_tables(user: User) -> None:
    """They keep their seats and their games."""
    user.groups.remove(*Group.objects.filter(name=GM_GROUP))
    user.is_staff = False
    user.save(update_fields=["is_staff"])


def is_gm(user: User) -> bool:
    """Whether or not they can sign in just now."""
    return user.is_superuser or any(group.name == GM_GROUP for group in user.groups.all())


def sample_account() -> User:
    """It has no password and no permission, so it can only run the table that it is seated at."""
    return User.objects.create_user(f"sample-{secrets.token_hex(4)}", first_name=_("Sample GM"))


def require_free_seat(table: Table) -> None:
    if table.seats.count() >= limits.MOST_SEATS:
        message = _("This table is full: it seats %d. Its GM can remove someone.")
        raise LimitError(message % limits.MOST_SEATS)


def require_room_for_a_table(user: User) -> None:
    if Seat.objects.filter(user=user).count() >= limits.MOST_TABLES:
        raise LimitError(_("A GM runs %d tables at most. Delete one first.") % limits.MOST_TABLES)


def seat_gm(table: Table, user: User) -> Seat:
    if seat := table.seats.filter(user=user).first():
        return seat
    require_free_seat(table)
    require_room_for_a_table(user)
    name = user.first_name or user.get_username()
    return table.seats.get_or_create(user=user, defaults={"role": Seat.Role.GM, "name": name})[0]


def own_seat(gm: Seat) -> Seat:
    """The player's seat in which this GM plays a character."""
    if seat := Seat.objects.filter(held_by=gm).first():
        return seat
    require_free_seat(gm.table)
    return gm.table.seats.create(name=gm.name, held_by=gm)


@transaction.atomic
def open_table(name: str, game: Game, gm: User, *, no_gm: bool = False) -> Seat:
    """Return the seat to begin in. With no GM, that is a player's."""
    seat = seat_gm(Table.objects.create(name=name, game=game, no_gm=no_gm), gm)
    return own_seat(seat) if no_gm else seat
