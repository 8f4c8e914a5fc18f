from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from moves.exporting import export_yaml
from moves.management.games import published_game


class Command(BaseCommand):
    help = "Print a game's current rules as YAML, which `tabletop import` reads back."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game", metavar="GAME", help="the game's key")
        parser.add_argument("--output", type=Path, metavar="FILE", help="write to this file")

    def handle(self, *args: str, game: str, output: Path | None, **options: Any) -> None:
        text = export_yaml(published_game(game))
        if output is None:
            # Redirected output would otherwise take the system's encoding, and lose characters.
            if reconfigure := getattr(self.stdout, "reconfigure", None):
                reconfigure(encoding="utf-8")
            self.stdout.write(text, ending="")
            return
        try:
            output.write_text(text, encoding="utf-8", newline="\n")
        except OSError as error:
            raise CommandError(f"{output} can't be written: {error.strerror}.") from error
