import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser, OutputWrapper

from moves.creating import create_game
from moves.engine import FaultyRulesError, checks, rules
from moves.files import FileError
from moves.importing.assembling.game import Assembled, assemble
from moves.importing.sources import read_sources
from moves.importing.summary import MoveSummary, summarise
from moves.importing.transcripts import Transcript
from moves.importing.unpacking import files_at
from moves.keys import free_key

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


class Command(BaseCommand):
    help = "Make a new game from text, Foundry VTT items or an exported game. None is overwritten."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a file or folder")
        parser.add_argument("--name", default="", help="the new game's name")
        parser.add_argument("--dry-run", action="store_true", help="read, and save nothing")
        parser.add_argument("--json", action="store_true", help="print the reading as JSON")

    def handle(self, *args: str, paths: list[Path], name: str, **options: Any) -> None:
        try:
            source = read_sources(files_at(paths))
            made = _assembled(source, name.strip(), paths[0])
            checks.require_sound(made.game)
            key = None if options["dry_run"] else create_game(made.game, None).key
        except (FileError, FaultyRulesError) as error:
            raise CommandError(error) from error
        moves = summarise(source)
        if options["json"]:
            self.stdout.write(json.dumps({"moves": moves}))
        else:
            for move, defaults in zip(moves, made.notes, strict=True):
                self.describe(move, defaults)
        out = self.stderr if options["json"] else self.stdout
        for warning in source.warnings if isinstance(source, Transcript) else ():
            _say(out, f"warning: {warning}")
        count = "1 move" if len(moves) == 1 else f"{len(moves)} moves"
        if key is None:
            _say(out, f"Read {count}. Nothing was saved.")
        else:
            _say(out, f"Imported {made.game.name}, with {count}. Its key is {key}")

    def describe(self, move: MoveSummary, defaults: Sequence[str]) -> None:
        _say(self.stdout, move["name"] + (f" (+{move['stat']})" if move["stat"] else ""))
        for span, quality in move["outcomes"].items():
            choice = move["choices"].get(span)
            picks = ", {} picks {} of {}".format(*choice) if choice else ""
            _say(self.stdout, f"  {span:<6} {quality}{picks}")
        for warning in move["warnings"]:
            _say(self.stdout, f"  warning: {warning}")
        for default in defaults:
            _say(self.stdout, f"  default: {default}")


def _say(out: OutputWrapper, line: str) -> None:
    """Imported words mustn't steer the terminal."""
    out.write(_CONTROL.sub(" ", line), style_func=str)


def _assembled(source: Transcript | rules.Game, name: str, path: Path) -> Assembled:
    if isinstance(source, Transcript):
        return assemble(source, name or source.title or path.resolve().stem)
    game = source.but(name=name, key=free_key(name, (), "game")) if name else source
    return Assembled(game, [[] for _move in game.moves])
