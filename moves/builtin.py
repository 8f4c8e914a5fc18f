"""The games that ship as YAML files.

Each is `<key>.yaml`. Files in a folder named `<key>` add to its lists, in the order of their paths.
`order.txt` gives the order in which a site offers them. Their translations are
`locale/<language>/<key>.po`.
"""

import logging
import re
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

import yaml
from django.db import transaction

from . import po_files
from .compiling import compile_game
from .engine import FaultyRulesError, checks, rules
from .keys import free_key
from .merging import Fingerprints, fingerprints, merge
from .models import Game
from .publishing import Release, revise_rules
from .storing import Rows

FOLDER = Path(__file__).parent / "games"
_ORDER = (FOLDER / "order.txt").read_text(encoding="utf-8").split()
_LOADER = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader

Catalogues = tuple[tuple[str, bytes], ...]
"""Each is a language and its PO file."""

logger = logging.getLogger(__name__)


def builtin_keys() -> list[str]:
    found = {path.stem for path in FOLDER.glob("*.yaml")}
    return [*(key for key in _ORDER if key in found), *sorted(found.difference(_ORDER))]


def shipped_as(game: Game) -> str:
    """The key of the built-in game that this is, or blank for one of the site's own.

    Its row has a number after that key if the site had taken the key before the game shipped.
    """
    return re.sub(r"-\d+$", "", game.key) if game.shipped_file else ""


def read_builtin(key: str) -> rules.Game:
    """The game as shipped, with no database. Raises `KeyError` if there is none."""
    return _joined(_sources(key), _catalogues(key))


def digest_of(key: str) -> str:
    catalogues = (language.encode() + content for language, content in _catalogues(key))
    return sha256(b"".join((*_sources(key), *catalogues))).hexdigest()


def catalogue_path(key: str, language: str) -> Path:
    return FOLDER / "locale" / language / f"{key}.po"


def load_builtin_games() -> None:
    """Add and update the built-in games, and leave alone whatever was edited or deleted."""
    games = list(Game.objects.only("key", "shipped_file"))
    loaded = {shipped_as(game): game for game in games}
    for key in builtin_keys():
        digest = digest_of(key)
        if key not in loaded:
            own_key = free_key(key, {game.key for game in games})
            _install(read_builtin(key).but(key=own_key), digest)
        elif loaded[key].shipped_file != digest:
            _load(Game.objects.get(pk=loaded[key].pk), read_builtin(key), digest)


def _sources(key: str) -> tuple[bytes, ...]:
    if key not in builtin_keys():
        raise KeyError(key)
    paths = (FOLDER / f"{key}.yaml", *sorted((FOLDER / key).rglob("*.yaml")))
    return tuple(path.read_bytes() for path in paths)


def _catalogues(key: str) -> Catalogues:
    paths = sorted(FOLDER.glob(f"locale/*/{key}.po"))
    return tuple((path.parent.name, path.read_bytes()) for path in paths)


@lru_cache(maxsize=8)
def _joined(sources: tuple[bytes, ...], catalogues: Catalogues) -> rules.Game:
    game, *additions = (yaml.load(source, _LOADER) for source in sources)  # noqa: S506
    for addition in additions:
        game |= {name: [*game.get(name, ()), *parts] for name, parts in addition.items()}
    read = {
        code: po_files.read(content, f"{code}/{game['key']}.po") for code, content in catalogues
    }
    translations = {code: each.filled for code, each in read.items() if each.filled}
    return rules.Game.model_validate(game | {"translations": translations})


def _load(game: Game, release: rules.Game, digest: str) -> None:
    try:
        _update(game, release.but(key=game.key), digest)
    except FaultyRulesError as error:
        logger.warning("%s wasn't updated, as the update clashes with its edits:\n%s", game, error)


def _install(release: rules.Game, digest: str) -> None:
    checked, rows = Release(release, None), Rows(release)
    shipped = {"shipped_file": digest, "shipped_parts": fingerprints(release)}
    with transaction.atomic():
        game = Game.objects.create(key=release.key, **rows.settings, **shipped)
        rows.write(game)
        checked.publish(game, None)


def _update(game: Game, release: rules.Game, digest: str) -> None:
    fitting, clashes = _without_clashing_additions(game, release)
    revise_rules(
        game,
        lambda saved: merge(compile_game(saved), fitting, saved.shipped_parts),
        None,
        # With the old digest, what was held back is tried again at the next start.
        shipped_file=game.shipped_file if clashes else digest,
        shipped_parts=fingerprints(fitting),
    )
    if clashes:
        held_back = FaultyRulesError(clashes)
        logger.warning("%s lacks the new parts that clash with its edits:\n%s", game, held_back)


def _without_clashing_additions(
    game: Game, release: rules.Game
) -> tuple[rules.Game, list[rules.Fault]]:
    """One deleted move shouldn't cost a game every new part that has nothing to do with it."""
    ours, clashes = compile_game(game), list[rules.Fault]()
    known = _keys(fingerprints(ours)) | _keys(game.shipped_parts)
    while True:
        faults = checks.check(merge(ours, release, game.shipped_parts))
        new = [f for f in faults if f.place.part and (f.place.part, f.place.key) not in known]
        if not new:
            return release, clashes
        clashes += new
        for name, key in {(fault.place.part, fault.place.key) for fault in new}:
            kept = [part for part in getattr(release, name) if rules.part_key(part) != key]
            release = release.but(**{name: kept})


def _keys(parts: Fingerprints) -> set[tuple[str, str]]:
    return {(name, key) for name, pieces in parts.items() for key, _digest in pieces}
