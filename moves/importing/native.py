"""Reads Tabletop's own format: a game's rules as YAML."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from moves.engine import Fault, checks, rules
from moves.files import Document, FileError, Route, parse_yaml_text
from moves.mending import with_visible_names

from .limits import check_move_count, most_values

FORMAT: int = rules.Game.model_fields["format"].default
FIRST_FORMAT = 1
"""That of a file which gives none, so that it is upgraded like any other."""
_ERRORS_SHOWN = 10


def read_game(text: str, name: str) -> rules.Game:
    """A game that passes the checks, or a `FileError` with the line of each fault."""
    document = parse_yaml_text(text, name, most_values(text))
    if not isinstance(document.data, dict):
        raise document.error([], _("A game starts with “format”, “key” and “name”."))
    number = document.data.get("format", FIRST_FORMAT)
    if isinstance(number, int) and number > FORMAT:
        newer = _("It is in format %(given)d, and this Tabletop reads %(known)d. Update Tabletop.")
        raise document.error(["format"], newer % {"given": number, "known": FORMAT})
    if isinstance(moves := document.data.get("moves"), list):
        check_move_count(name, len(moves))
    try:
        game = rules.Game.model_validate({"format": number} | document.data)
    except ValidationError as error:
        raise _failure(document, [_explained(each) for each in error.errors()]) from error
    if faults := checks.check(game):
        raise _failure(document, [(_route(game, fault), str(fault)) for fault in faults])
    return with_visible_names(game)


def _failure(document: Document, problems: Sequence[tuple[Route, str]]) -> FileError:
    (route, first), *others = problems[:_ERRORS_SHOWN]
    lines = [first, *(str(document.error(*problem)) for problem in others)]
    if more := len(problems) - len(lines):
        lines.append(ngettext("And %d more.", "And %d more.", more) % more)
    return document.error(route, "\n".join(lines))


def _explained(error: ErrorDetails) -> tuple[Route, str]:
    route = tuple(error["loc"])
    field = next((key for key in reversed(route) if isinstance(key, str)), "")
    if error["type"] == "missing":
        return route, _("“%s” is missing.") % field
    if error["type"] == "extra_forbidden":
        return route, _("There is no field “%s” here.") % field
    if error["input"] is None:
        return route, _("“%s” is blank. Fill it in, or leave it out.") % field
    if error["type"] == "string_type":
        return route, _("“%s” must be text. Put it in quotes.") % field
    return route, f"{field}: {rules.explain(error) or error['msg'] + '.'}"


def _route(game: rules.Game, fault: Fault) -> Route:
    place = fault.place
    route: Route = ()
    for position, part in enumerate(getattr(game, place.part, ())):
        if rules.part_key(part) == place.key:
            route = (place.part, position)
            if isinstance(part, rules.Move) and place.run:
                route += _run_route(part, place.run, place.step)
    return (*route, fault.field)


def _run_route(move: rules.Move, run: str, step: int | None) -> Route:
    holders: dict[str, Route] = {
        rules.outcome_run(outcome.key, outcome.when): ("outcomes", position)
        for position, outcome in enumerate(move.outcomes)
    }
    for name, options in move.lists.items():
        for position, option in enumerate(options):
            holders[rules.option_run(name, option.key)] = ("lists", name, position)
    if run in holders:
        return holders[run] if step is None else (*holders[run], "steps", step)
    return (run,) if step is None else (run, step)
