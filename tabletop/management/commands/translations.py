from collections.abc import Iterable
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from moves import builtin, po_files, translating
from moves.engine import rules
from moves.files import FileError, read_at_most
from moves.management.games import published_game
from play import sample_nights
from tabletop.startup import prepare


class Command(BaseCommand):
    help = "Write a game's text to a PO file. What that file has already translated is kept."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game", metavar="GAME", help="the game's key")
        parser.add_argument("language", metavar="LANGUAGE", help="a code such as es or pt-br")
        where = parser.add_mutually_exclusive_group()
        where.add_argument(
            "--output", type=Path, metavar="FILE", help="by default, GAME.LANGUAGE.po"
        )
        where.add_argument(
            "--shipped", action="store_true", help="a built-in game's file in the source code"
        )

    def handle(self, *args: str, game: str, language: str, **options: Any) -> None:
        if language not in translating.languages():
            raise CommandError(f"“{language}” isn't a language's code, such as es or pt-br.")
        try:
            if not options["shipped"]:
                prepare()
                path = options["output"] or Path(f"{game}.{language}.po")
                self._update(path, published_game(game), language)
            elif game in builtin.builtin_keys():
                path = builtin.catalogue_path(game, language)
                path.parent.mkdir(exist_ok=True)
                night = sample_nights.passages_of(game)
                self._update(path, builtin.read_builtin(game), language, night)
            else:
                raise CommandError(f"The built-in games are {', '.join(builtin.builtin_keys())}.")
        except FileError as error:
            raise CommandError(error) from error
        except OSError as error:
            raise CommandError(f"{error.filename} can't be written: {error.strerror}.") from error

    def _update(
        self, path: Path, game: rules.Game, language: str, more: Iterable[rules.Passage] = ()
    ) -> None:
        old = po_files.Catalogue(language, {})
        if path.exists():
            old = po_files.read(read_at_most(path, po_files.MOST_BYTES), str(path))
        known = game.translations.get(language, {}) | old.filled
        text = po_files.write(game, language, known, more, old.header)
        path.write_text(text, encoding="utf-8", newline="\n")
        self.stdout.write(f"Wrote {path}.")
