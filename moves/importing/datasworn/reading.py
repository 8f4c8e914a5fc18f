"""From a Datasworn file's JSON to a transcript."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeGuard

from django.utils.translation import gettext as _
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from moves.files import FileError
from moves.importing.limits import LimitError
from moves.importing.transcripts import ReadMove, ReadOutcome, Skipped, Transcript

from .credits import credit_of
from .markup import markdown, plain
from .models.base import Source
from .models.moves import Move, MoveCategory
from .models.package import VERSIONS, Package

_VERSION = "datasworn_version"
_ERRORS_SHOWN = 5
_NOT_READ = ("atlas", "rarities", "delve_sites", "site_domains", "site_themes")


@dataclass(frozen=True)
class File:
    name: str
    package: Package
    sources: tuple[Source, ...]
    """Those that its parts give as their own."""
    unread: tuple[str, ...]


def is_datasworn(data: object) -> TypeGuard[dict[str, Any]]:
    if not isinstance(data, dict):
        return False
    return _VERSION in data or (data.get("type") in ("ruleset", "expansion") and "_id" in data)


def read_file(data: dict[str, Any], name: str) -> File:
    if (version := data.get(_VERSION)) not in VERSIONS:
        problem = _("This is Datasworn version %(given)s, and Tabletop reads version %(known)s.")
        if version is None:
            problem = _("It gives no “datasworn_version”. Tabletop reads version %(known)s.")
        values = {"given": f"{version!s:.40}", "known": ", ".join(VERSIONS)}
        raise LimitError(name, problem % values)
    try:
        package = Package.model_validate(data)
    except ValidationError as error:
        faults = map(_explained, error.errors()[:_ERRORS_SHOWN])
        raise FileError(name, "\n".join([_("This isn't valid Datasworn."), *faults])) from error
    unread = tuple(key for key in _NOT_READ if data.get(key))
    return File(name, package, tuple(dict.fromkeys(_sources(data))), unread)


def _explained(error: ErrorDetails) -> str:
    problem = _("It is missing.") if error["type"] == "missing" else error["msg"]
    return f"{'.'.join(map(str, error['loc']))}: {problem.removeprefix('Value error, ')}"


def _sources(data: dict[str, Any]) -> Iterator[Source]:
    for key, value in data.items():
        if key == "_source":
            with suppress(ValidationError):
                yield Source.model_validate(value)
        elif isinstance(value, dict):
            yield from _sources(value)


def transcript_of(files: Sequence[File]) -> Transcript:
    """Of one ruleset and its expansions, or of expansions alone."""
    first, *others = files = sorted(files, key=lambda each: each.package.type != "ruleset")
    _check_belonging(first, others)
    why = _("This part of a Datasworn file isn't read.")
    return Transcript(
        title=first.package.title.removesuffix(" Rulebook") or first.package.id,
        source=f"datasworn:{first.package.id}",
        version=first.package.date,
        credit="\n\n".join(credit_of(each.package, each.sources) for each in files),
        text="\n\n".join(filter(None, (markdown(each.package.description) for each in files))),
        moves=tuple(
            _read_move(*found, each.name) for each in files for found in each.package.every_move()
        ),
        packages=tuple(each.package for each in files),
        skipped=tuple(
            Skipped(file=f"{each.name}: {key}", why=why) for each in files for key in each.unread
        ),
    )


def _check_belonging(first: File, others: Sequence[File]) -> None:
    ruleset, seen = first.package.ruleset or first.package.id, {first.package.id}
    for each in others:
        if each.package.ruleset != ruleset or each.package.id in seen:
            problem = _("It and %s aren't one game. Bring one ruleset, with any of its expansions.")
            raise FileError(each.name, problem % first.name)
        seen.add(each.package.id)


def _read_move(category: MoveCategory, move: Move, file: str) -> ReadMove:
    options = [each for way in move.trigger.conditions or () for each in way.roll_options or ()]
    stat = (options[0].stat or options[0].condition_meter) if len(options) == 1 else None
    outcomes = move.outcomes.by_quality() if move.outcomes else {}
    is_action = move.roll_type == "action_roll"
    return ReadMove(
        id=move.id,
        name=move.name,
        group=category.name,
        trigger=plain(move.trigger.text),
        text=move.text,
        source=markdown(move.text),
        place=file,
        rolls="stat" if stat else "chosen" if is_action else "nothing" if outcomes else "",
        stat=stat or "",
        outcomes=tuple(ReadOutcome(quality=quality) for quality in outcomes),
    )
