from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from moves import builtin, po_files
from play import sample_nights


class Command(BaseCommand):
    help = "Bring a built-in game's PO file up to date with its text."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game", metavar="GAME", choices=builtin.builtin_keys())
        parser.add_argument("language", metavar="LANGUAGE", help="a code such as es or pt-br")
        parser.add_argument("--shipped", action="store_true", required=True)

    def handle(self, *args: str, game: str, language: str, **options: Any) -> None:
        path = builtin.FOLDER / "locale" / language / f"{game}.po"
        known = po_files.read(path.read_bytes()) if path.exists() else {}
        rules, night = builtin.read_builtin(game), sample_nights.passages_of(game)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(po_files.write(rules, language, known, night))
