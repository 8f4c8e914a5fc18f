"""The accounts under which strangers try a sample table. They are few, and don't last."""

from datetime import timedelta

from django.conf import settings
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.contrib.auth.models import Group, User
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from moves.models import Game

from . import accounts, broadcasts, limits
from .access import Visitor
from .models import Seat, Table
from .refusals import LimitError

GROUP = "Visitors"
STAY = timedelta(hours=limits.VISITOR_HOURS)


def present() -> QuerySet[User]:
    """One whom the site's admin has given a password or tables of their own is here to stay."""
    passing = User.objects.filter(password__startswith=UNUSABLE_PASSWORD_PREFIX, is_staff=False)
    return passing.filter(groups__name=GROUP)


def games_for(user: Visitor) -> QuerySet[Game]:
    """Only the built-in games, since a site's own may not be for strangers to read."""
    welcome = settings.VISITOR_SAMPLES and (
        not user.is_authenticated or present().filter(pk=user.pk).exists()
    )
    games = Game.objects.filter(owner=None, current__isnull=False).exclude(shipped_file="")
    return games.order_by("pk") if welcome else games.none()


def new_account() -> User:
    """Call it in a transaction. The group's row is the lock that keeps the count true."""
    group = Group.objects.select_for_update().get_or_create(name=GROUP)[0]
    if present().count() >= limits.MOST_VISITORS:
        raise LimitError(_("All of this site's sample tables are in use. Try again later."))
    account = accounts.sample_account()
    account.groups.add(group)
    return account


def see_out(leaving: QuerySet[User]) -> None:
    """With the sample that each opened, and no other table."""
    for account in leaving:
        with transaction.atomic():
            tables = Table.objects.filter(seats__user=account, expires__isnull=False)
            for seat in Seat.objects.filter(table__in=tables):
                broadcasts.evict(seat)
            tables.delete()
            account.delete()


def see_out_the_overdue() -> None:
    now = timezone.now()
    if overdue := present().filter(date_joined__lt=now - STAY):
        see_out(overdue)
        Session.objects.filter(expire_date__lt=now).delete()
