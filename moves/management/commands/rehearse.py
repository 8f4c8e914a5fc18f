import sys
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from moves.files import FileError
from moves.management.games import published_games
from moves.rehearsal.reports import load


class Command(BaseCommand):
    help = "Play scripted scenes against a game's current rules. No table is changed."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a scene file")

    def handle(self, *args: str, files: list[Path], **options: Any) -> None:
        games = published_games()
        try:
            programmes = [load(path, games) for path in files]
        except FileError as error:
            raise CommandError(error) from error
        results = [result for programme in programmes for result in programme.results()]
        failures = [result.failure for result in results if result.failure]
        for failure in failures:
            self.stdout.write(failure)
        self.stdout.write(f"{len(results) - len(failures)} passed, {len(failures)} failed")
        if failures:
            sys.exit(1)
