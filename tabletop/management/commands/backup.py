from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from tabletop.backups import back_up


class Command(BaseCommand):
    help = "Write the whole site to one file. Tables can play on meanwhile."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="the file to write")
        parser.add_argument("--replace", action="store_true", help="write over an existing file")

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        if file.exists() and not file.is_file():
            raise CommandError(f"{file} isn't a file. Name the file to write.")
        if file.exists() and not replace:
            raise CommandError(f"{file} already exists. Pick another name, or add --replace.")
        back_up(file)
        self.stdout.write(f"Backed up to {file}. It opens every account, so keep it private.")
