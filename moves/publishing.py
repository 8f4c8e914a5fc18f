"""Turn a game's rows into the revision that its tables play.

Compiling and checking a big game takes seconds, and on SQLite every table waits for a transaction.
So both come first, and the transaction only makes sure that nobody has published meanwhile.
"""

from collections.abc import Callable, Collection
from typing import TypeVar

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Max

from .compiling import Edit
from .engine import FaultyRulesError, checks, rules
from .models import Game, Revision
from .revisions import rules_of
from .signals import revision_published
from .storing import Rows

T = TypeVar("T")
Alongside = Callable[[Game], None]
"""Writes more in the transaction that saves a game."""


class Release:
    """Rules that have passed the checks, to follow the revision `base`.

    `strict` is for what is typed into a form, which may not bring in a slip either.
    """

    def __init__(self, new: rules.Game, base: Revision | None, strict: bool = False) -> None:
        checks.require_sound(new)
        before = base.read() if base else None
        if strict and (slips := checks.slips(new, before)):
            raise FaultyRulesError(slips)
        self.base = base
        self.is_new = before != new
        self.document = new.model_dump(mode="json")

    def follows(self, game: Game) -> bool:
        """Lock the game, and say whether its current revision is still the base."""
        locked = Game.objects.select_for_update().get(pk=game.pk)
        return locked.current_id == (self.base.pk if self.base else None)

    def publish(self, game: Game, author: User | None) -> Revision:
        if self.base and not self.is_new:
            game.current = self.base
            return self.base
        last = game.revisions.aggregate(last=Max("number", default=0))["last"]
        document = self.document | {"key": game.key}
        revision = game.revisions.create(number=last + 1, rules=document, author=author)
        # SQLite hands out the id of a rolled-back revision again.
        rules_of.cache_clear()
        game.current = revision
        game.save(update_fields=["current"])
        revision_published.send(sender=Game, game=game)
        return revision


def revise_rules(
    game: Game,
    revise: Callable[[Game], rules.Game],
    author: User | None,
    *,
    strict: bool = False,
    alongside: Alongside | None = None,
    **columns: object,
) -> None:
    """Store and publish what `revise` makes of the game, or raise `FaultyRulesError`.

    If someone else publishes meanwhile, `revise` is asked again.
    """
    while True:
        game.refresh_from_db()
        new = rules.Game.model_validate(revise(game).model_dump() | {"key": game.key})
        release, rows = Release(new, game.current, strict), Rows(new)
        with transaction.atomic():
            if release.follows(game):
                Game.objects.filter(pk=game.pk).update(**rows.settings, **columns)
                game.refresh_from_db()
                rows.write(game)
                release.publish(game, author)
                if alongside:
                    alongside(game)
                return


class _UncheckedError(Exception):
    def __init__(self, edit: Edit) -> None:
        self.edit = edit


class Publisher:
    """Publishes an edit of rows, by making it twice: once to see what it leaves, and for good."""

    def __init__(self, strict: bool = False) -> None:
        self._strict = strict
        self._release: Release | None = None
        self._order: list[str] = []

    def run(self, attempt: Callable[[], T]) -> T:
        """`attempt` changes rows in a transaction, and calls `publish` before that ends.

        Raises `FaultyRulesError`, with nothing changed, if they fail the checks.
        """
        while True:
            try:
                return attempt()
            except _UncheckedError as unchecked:
                edit = unchecked.edit
            try:
                self._release = Release(edit.compile(), edit.game.current, self._strict)
                self._order = edit.order
            except FaultyRulesError:
                if not edit.is_overtaken():
                    raise

    def publish(self, game: Game, author: User | None, moves: Collection[str] = ()) -> Revision:
        """`moves` are the keys of those whose rows have changed, in more than their order."""
        release = self._release
        order = game.moves.values_list("key", flat=True)
        if release and release.follows(game) and list(order) == self._order:
            return release.publish(game, author)
        raise _UncheckedError(Edit(game, moves))


def publish(game: Game, author: User | None = None) -> Revision:
    """Return the game's current revision, which is new only if the saved rows have changed.

    Raises `FaultyRulesError` if they fail the checks.
    """
    publisher = Publisher()
    return publisher.run(transaction.atomic(lambda: publisher.publish(game, author)))
