from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from tabletop.backups import restore


class Command(BaseCommand):
    help = "Make this site what a backup holds, wholly or not at all. The server can stay up."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="a file that `tabletop backup` wrote")
        parser.add_argument(
            "--replace", action="store_true", help="keep a copy of this site's data, and replace it"
        )

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        kept = restore(file, replace=replace)
        self.stdout.write(f"Restored {file}.")
        if kept:
            self.stdout.write(f"What was here before is in {kept}")
