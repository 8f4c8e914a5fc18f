"""What goes with a playbook."""

from typing import Any

from moves.models import Playbook


def _owners(playbook: Playbook) -> set[str]:
    own = playbook.game.moves.filter(playbook=playbook.key)
    return {playbook.key, *own.values_list("key", flat=True)}


def _limited(playbook: Playbook) -> list[Any]:
    game = playbook.game
    parts = (*game.tracks.all(), *game.conditions.all(), *game.fields.all(), *game.items.all())
    return [part for part in parts if getattr(part, "comes_with", ())]


def belongings(playbook: Playbook) -> list[Any]:
    """Its moves, the parts of the sheet that nobody else has, and the things listed there."""
    game, owners = playbook.game, _owners(playbook)
    parts = [part for part in _limited(playbook) if owners.issuperset(part.comes_with)]
    lists = [part.key for part in parts if part._meta.model is game.fields.model]
    listed = (*game.items.filter(field__in=lists), *game.presets.filter(field__in=lists))
    return [*game.moves.filter(playbook=playbook.key), *dict.fromkeys((*parts, *listed))]


def remove_playbook(playbook: Playbook) -> None:
    game, owners = playbook.game, _owners(playbook)
    for row in belongings(playbook):
        row.delete()
    for part in _limited(playbook):
        part.comes_with = [key for key in part.comes_with if key not in owners]
        part.save()
    game.samples = [each for each in game.samples if each.get("playbook") != playbook.key]
    game.save(update_fields=["samples"])
    playbook.delete()
