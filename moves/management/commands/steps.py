from typing import Any

from django.core.management.base import BaseCommand

from moves.reference import step_reference


class Command(BaseCommand):
    help = "Print every kind of step that a game file can use, with its fields, as Markdown."

    def handle(self, *args: str, **options: Any) -> str:
        return step_reference()
