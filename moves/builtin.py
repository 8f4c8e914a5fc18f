"""The games that ship as YAML files."""

import logging
from hashlib import sha256
from pathlib import Path

import yaml
from django.db import transaction

from .compiling import compile_game
from .engine import rules
from .engine.checks import require_sound
from .engine.faults import FaultyRulesError
from .merging import fingerprints, merge
from .models import Game
from .publishing import publish
from .storing import store_game

FOLDER = Path(__file__).parent / "games"

logger = logging.getLogger(__name__)


def builtin_keys() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.yaml"))


def read_builtin(key: str) -> rules.Game:
    """The game as shipped, with no database. Raises `KeyError` if there is none."""
    return rules.Game.model_validate(yaml.safe_load(_source(key)))


def load_builtin_games() -> None:
    """Add and update the built-in games, and leave alone whatever was edited or deleted."""
    loaded = dict(Game.objects.values_list("key", "shipped_file"))
    for key in builtin_keys():
        digest = sha256(_source(key)).hexdigest()
        if loaded.get(key) != digest:
            _load(read_builtin(key), digest)


def _source(key: str) -> bytes:
    if key not in builtin_keys():
        raise KeyError(key)
    return (FOLDER / f"{key}.yaml").read_bytes()


@transaction.atomic
def _load(release: rules.Game, digest: str) -> None:
    game = Game.objects.select_for_update().filter(key=release.key).first()
    if game is None:
        _install(release, release, digest)
    elif not game.shipped_file:
        logger.warning("The built-in %s wasn't loaded: %s has its key.", release.name, game)
    else:
        try:
            _install(merge(compile_game(game), release, game.shipped_parts), release, digest)
        except FaultyRulesError as error:
            logger.warning(
                "%s wasn't updated, as the update clashes with its edits:\n%s", game, error
            )


def _install(merged: rules.Game, release: rules.Game, digest: str) -> None:
    require_sound(merged)
    game = store_game(merged)
    game.shipped_file, game.shipped_parts = digest, fingerprints(release)
    game.save(update_fields=["shipped_file", "shipped_parts"])
    publish(game)
