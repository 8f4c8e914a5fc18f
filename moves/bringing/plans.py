"""From what was read to a saved game, for the page and the command alike."""

import json
from dataclasses import dataclass
from typing import Any, cast

from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from moves.creating import create_game
from moves.engine import Frozen, rules
from moves.importing.assembling import Assembled, Decisions, Provenance, assemble
from moves.importing.datasworn import assembling as datasworn
from moves.importing.progress import Progress, silent
from moves.importing.transcripts import Transcript
from moves.keys import free_key
from moves.models import Game, Import
from moves.publishing import revise_rules

Brought = Transcript | rules.Game


def as_json(value: Frozen) -> str:
    return json.dumps(value.model_dump(mode="json"), separators=(",", ":"))


def packed(brought: Brought) -> list[Any]:
    return [isinstance(brought, Transcript), brought.model_dump(mode="json")]


def unpacked(is_transcript: bool, data: Any) -> Brought:
    return Transcript.model_validate(data) if is_transcript else rules.Game.model_validate(data)


def titled(brought: Brought, title: str) -> Brought:
    """A source with no title goes by its file's, so that it is known when it comes again."""
    if isinstance(brought, Transcript) and not brought.title:
        return brought.but(title=title)
    return brought


def source_of(brought: Brought) -> str:
    if isinstance(brought, rules.Game):
        return ""
    return (brought.source or brought.title).replace("\0", "")


def imports_of(source: str) -> QuerySet[Import]:
    """Those that were saved, the latest first."""
    saved = Import.objects.filter(stage=Import.Stage.SAVED, source=source, game__isnull=False)
    return saved.order_by("-touched") if source else saved.none()


@dataclass(frozen=True)
class Plan:
    brought: Brought
    name: str
    decisions: Decisions
    progress: Progress = silent

    def assembled(self, into: Game | None) -> Assembled:
        if isinstance(self.brought, rules.Game):
            return Assembled(self._export(self.brought))
        base = into.current.read() if into and into.current else None
        last = imports_of(source_of(self.brought)).filter(game=into).first() if into else None
        earlier = Provenance.model_validate(json.loads(last.provenance)) if last else None
        assembler = datasworn.assemble if self.brought.packages else assemble
        return assembler(self.brought, self.name, base, self.decisions, earlier, self.progress)

    def _export(self, game: rules.Game) -> rules.Game:
        out = {place for place, move in self.decisions.moves.items() if move.left_out}
        if out:
            game = game.but(moves=[move for n, move in enumerate(game.moves) if n not in out])
        if self.name not in ("", game.name):
            game = game.but(name=self.name, key=free_key(self.name, (), "game"))
        return game

    def save(
        self, into: Game | None, owner: User | None, row: Import | None = None
    ) -> tuple[Game, Assembled]:
        """The game and the record of its import are written together, or else neither is."""
        source, made, provenance = source_of(self.brought), None, ""

        def rules_for(game: Game | None) -> rules.Game:
            nonlocal made, provenance
            made = self.assembled(game)
            provenance = as_json(made.provenance)
            self.progress(_("Saving the game"), 0, 0)
            return made.game

        def record(game: Game) -> None:
            imports_of(source).filter(game=game).delete()
            kept: dict[str, Any] = {"game": game, "source": source, "provenance": provenance}
            kept |= {"stage": Import.Stage.SAVED, "touched": timezone.now()}
            emptied = {"pasted": "", "transcript": "", "review": "", "decisions": "{}"}
            if row is None:
                Import.objects.create(**kept)
            elif not Import.objects.filter(pk=row.pk, claim=row.claim).update(**kept, **emptied):
                raise GivenUpError

        if into:
            revise_rules(into, rules_for, owner, alongside=record)
        game = into or create_game(rules_for(None), owner, alongside=record)
        return game, cast("Assembled", made)


class GivenUpError(Exception):
    """The import was discarded meanwhile, or someone else has taken over its work."""
