import json
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from moves.engine import rules
from moves.management.games import published_game


class Command(BaseCommand):
    help = "Print the exact odds of each outcome of a move."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game", metavar="GAME", help="the game's key")
        parser.add_argument("move", metavar="MOVE", help="the move's key")
        rating = "the total modifier, or the size of the pool"
        parser.add_argument("--rating", type=int, required=True, metavar="N", help=rating)
        parser.add_argument("--adv", type=int, default=0, metavar="K", help="sources of adv")
        parser.add_argument("--dis", type=int, default=0, metavar="K", help="sources of dis")
        parser.add_argument("--powered", action="store_true", help="use the move's variant form")
        parser.add_argument("--json", action="store_true", help="print fractions by outcome key")

    def handle(self, *args: str, adv: int, dis: int, powered: bool, **options: Any) -> None:
        game = published_game(options["game"])
        move = game.moves_by_key.get(key := options["move"])
        if move is None or move.roll is None:
            problem = f"{move.name} has no roll" if move else f"{game.name} has no move “{key}”"
            rolled = ", ".join(each.key for each in game.moves if each.roll) or "none"
            raise CommandError(f"{problem}. Moves with a roll: {rolled}.")
        if min(adv, dis) < 0:
            raise CommandError("--adv and --dis count sources, so they can't be negative.")
        if powered and not game.variant_field:
            raise CommandError(f"Moves in {game.name} have no powered form. Leave out --powered.")
        throw = rules.throw_of(game, move, options["rating"], adv - dis)
        bands = rules.bands_of(game, move, variant=powered)
        chances = rules.odds(bands, throw)
        if options["json"]:
            self.stdout.write(json.dumps({key: str(chance) for key, chance in chances.items()}))
            return
        width = max(len(str(chance)) for chance in chances.values())
        labels = {band.key: band.label(throw) for band in bands}
        room = max(6, *map(len, labels.values())) + 1
        for band in bands:
            chance = chances[band.key]
            self.stdout.write(
                f"{band.key:<9}{labels[band.key]:<{room}}{chance!s:>{width}}{float(chance):>8.1%}"
            )
