import json
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from moves.builtin import builtin_keys
from moves.models import Game
from play.samples import SampleLinks, sample_links
from tabletop.addresses.network import Listener, running_listener
from tabletop.startup import prepare


class Command(BaseCommand):
    help = "Make a sample table with ready characters, and print a link for each seat."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--game",
            metavar="KEY",
            default=builtin_keys()[0],
            help="the game to play (default: %(default)s)",
        )
        parser.add_argument(
            "--json", action="store_true", dest="as_json", help="print the links' paths as JSON"
        )
        parser.add_argument(
            "--bare", action="store_true", help="leave out the scene and the notebook's pages"
        )

    def handle(
        self, *args: Any, game: str, as_json: bool, bare: bool = False, **options: Any
    ) -> None:
        prepare()
        games = {each.key: each for each in Game.objects.order_by("key")}
        if game not in games:
            raise CommandError(f"There is no game {game!r}. The games are: {', '.join(games)}.")
        links = sample_links(games[game], prepared=not bare)
        seats = [{"character": name, "link": path} for name, path in links.seats]
        report = json.dumps({"gm": links.gm, "seats": seats}) if as_json else _as_text(links)
        self.stdout.write(report)


def _as_text(links: SampleLinks) -> str:
    running = running_listener()
    origin = (running or Listener()).origin
    rows = [("GM", links.gm), *links.seats]
    width = max(len(name) for name, _ in rows)
    lines = ["The sample table is ready. Open each link in a browser or phone of its own.", ""]
    lines += [f"  {name:<{width}}  {origin}{path}" for name, path in rows]
    if not running:
        lines += ["", "The links work once you start `tabletop serve`."]
    return "\n".join(lines)
