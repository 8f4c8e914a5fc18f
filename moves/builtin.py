"""The games that ship as YAML files."""

import logging
from hashlib import sha256
from pathlib import Path

import yaml
from django.db import transaction

from .compiling import compile_game
from .engine import FaultyRulesError, rules
from .merging import fingerprints, merge
from .models import Game
from .publishing import Release, revise_rules
from .storing import Rows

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


def _load(release: rules.Game, digest: str) -> None:
    game = Game.objects.filter(key=release.key).first()
    shipped = {"shipped_file": digest, "shipped_parts": fingerprints(release)}
    if game is None:
        checked, rows = Release(release, None), Rows(release)
        with transaction.atomic():
            game = Game.objects.create(key=release.key, **rows.settings, **shipped)
            rows.write(game)
            checked.publish(game, None)
    elif not game.shipped_file:
        logger.warning("The built-in %s wasn't loaded: %s has its key.", release.name, game)
    else:
        try:
            revise_rules(
                game,
                lambda saved: merge(compile_game(saved), release, saved.shipped_parts),
                None,
                **shipped,
            )
        except FaultyRulesError as error:
            logger.warning(
                "%s wasn't updated, as the update clashes with its edits:\n%s", game, error
            )
