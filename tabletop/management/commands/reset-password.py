# ruff: noqa: N999 - Django names a command after its file.
from typing import Any

from django.contrib.auth.models import User
from django.core.management import BaseCommand, CommandError, CommandParser

from campaigns import resets
from campaigns.links import reset_path
from tabletop.addresses.network import Listener, running_listener
from tabletop.startup import prepare


class Command(BaseCommand):
    help = "Print a one-time link with which a GM chooses a new password."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username", metavar="USERNAME")
        parser.add_argument(
            "--withdraw", action="store_true", help="End the account's link, and make no new one."
        )

    def handle(self, *args: Any, username: str, withdraw: bool = False, **options: Any) -> None:
        prepare()
        account = User.objects.filter(username=username).first()
        if account is None:
            raise CommandError(f"There is no account named {username!r}.")
        if withdraw:
            if not resets.withdraw(account):
                raise CommandError(f"{username} has no link to withdraw.")
            self.stdout.write(f"The link for {username} no longer works.")
            return
        origin = (running_listener() or Listener()).origin
        self.stdout.write(f"Give {username} this link. It works once, within a day.\n\n")
        self.stdout.write(f"  {origin}{reset_path(account)}")
