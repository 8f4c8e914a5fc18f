"""Ending what somebody held at a table, besides their seat."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib.auth.models import User
from django.db import transaction

from campaigns import broadcasts, links, writes
from campaigns.access import vacate
from campaigns.models import Device, Link, Seat, Table
from moves.arranging import copy_game
from moves.models import Game, Revision

from .discord.models import Webhook


def end_links_seen_by(gm: Seat) -> None:
    """A GM can read every link to the table, and may have opened one in any browser."""
    table = gm.table
    table.characters.update(seat_link="")
    Link.objects.filter(seat__table=table, purpose=Link.Purpose.MOVE_SEAT).delete()
    gm.links.all().delete()
    for tv in table.seats.filter(role=Seat.Role.TV):
        vacate(tv)
        links.issue(tv, Link.Purpose.TV)
    tried = Device.objects.filter(seat__table=table, user=gm.user_id)
    for seat in table.seats.filter(devices__in=tried).distinct():
        broadcasts.evict(seat)
    tried.delete()


def end_webhook_of(gm: Seat) -> bool:
    """Whether they had set one. Its channel may be theirs alone."""
    deleted, _by_model = Webhook.objects.filter(set_by=gm).delete()
    return bool(deleted)


def copy_for(table: Table) -> Game:
    """The same rules, for the GM who opened the table. The game's owner keeps the original."""
    revision = Revision.objects.get(pk=table.revision_id)
    owner = User.objects.get(seats=table.founder)
    return copy_game(revision, revision.game.name, owner)


@contextmanager
def spare_copy(remover: Seat, key: int) -> Iterator[Game | None]:
    """Made ahead of removing the game's owner, since a large game is slow to copy under a lock."""
    table = remover.table
    owners = table.seats.filter(user__games=table.game_id).exclude(pk=remover.pk)
    if not (remover.is_gm and any(each.pk == key and each != table.founder for each in owners)):
        yield None
        return
    copy = copy_for(table)
    try:
        yield copy
    finally:
        if not copy.tables.exists():
            copy.delete()


def shut_out(instance: User, **_signal: object) -> None:
    """For an account that is about to be deleted or deactivated."""
    for seat in instance.seats.all():
        with transaction.atomic():
            table = Table.objects.filter(pk=writes.lock(seat.table_id).pk)
            end_links_seen_by(seat)
            if end_webhook_of(seat):
                table.update(has_webhook=False)
            broadcasts.evict(seat)
            table.update(code_known_to=seat.name)
            writes.refresh(table)


def account_saving(instance: User, **_signal: object) -> None:
    """A deactivated GM keeps their seats for the day they come back, and nothing else."""
    if not instance.is_active and User.objects.filter(pk=instance.pk, is_active=True).exists():
        shut_out(instance)
