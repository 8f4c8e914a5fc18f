import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser, OutputWrapper

from moves.bringing.plans import Brought, Plan, imports_of, source_of, titled
from moves.bringing.reviews import Review, review_of
from moves.engine import FaultyRulesError, checks, rules
from moves.files import FileError
from moves.importing.assembling import Assembled, Decisions
from moves.importing.sources import read_download
from moves.importing.summary import MoveSummary, Report, report
from moves.management.games import published_game
from moves.management.progress import Meter, printable
from moves.models import Game

MOST_LISTED = 30
"""More moves or skipped files than this are listed only on request."""
_CHANGES = {
    "new": "new",
    "updated": "updated",
    "same": "unchanged",
    "kept": "kept as edited",
    "deleted": "deleted earlier",
}


class Command(BaseCommand):
    help = "Make or update a game from a Foundry VTT module, a book, notes, Datasworn or an export."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a file or folder")
        where = parser.add_mutually_exclusive_group()
        where.add_argument("--name", default="", help="the new game's name")
        where.add_argument(
            "--into",
            default="",
            metavar="GAME",
            help="add to the game with this key, or update it, keeping its edits",
        )
        parser.add_argument("--dry-run", action="store_true", help="read, and save nothing")
        parser.add_argument("--json", action="store_true", help="print the reading as JSON")

    def handle(self, *args: str, paths: list[Path], name: str, **options: Any) -> None:
        into = _game(options["into"]) if options.get("into") else None
        try:
            with Meter(self.stderr) as meter:
                brought = titled(read_download(paths, meter), paths[0].resolve().stem)
                if into and isinstance(brought, rules.Game):
                    raise CommandError("An export is a whole game, so it can't join another.")
                twin = None if into else imports_of(source_of(brought)).first()
                plan, saved = Plan(brought, name.strip(), Decisions(), meter), None
                if options["dry_run"]:
                    made = plan.assembled(into)
                    checks.require_sound(made.game)
                else:
                    saved, made = plan.save(into, None)
        except (FileError, FaultyRulesError) as error:
            raise CommandError("\n".join(map(printable, str(error).splitlines()))) from error
        out = self.stderr if options["json"] else self.stdout
        read = report(brought, made)
        self._tell(out, brought, made, read, options | {"into": into})
        if twin and twin.game:
            _say(out, f"This source was imported before. To update that: --into {twin.game.key}")
        count = _counted(len(read["moves"]), "move")
        if saved is None:
            _say(out, f"Read {count}. Nothing was saved.")
        else:
            did = f"Updated {saved.name} from" if into else f"Imported {saved.name}, with"
            _say(out, f"{did} {count}. Its key is {saved.key}")

    def _tell(
        self,
        out: OutputWrapper,
        brought: Brought,
        made: Assembled,
        read: Report,
        options: dict[str, Any],
    ) -> None:
        review = review_of(brought, made, is_told=False)
        most = None if options["verbosity"] > 1 else MOST_LISTED
        for line in _summary(review, read, is_joining=bool(options["into"])):
            _say(out, line)
        for each in review.skipped[:most]:
            _say(out, f"skipped {each.file}: {each.why}")
        if options["json"]:
            self.stdout.write(json.dumps(read))
            return
        entries = [entry for entry in review.moves if not entry.is_out]
        moves = list(zip(read["moves"], entries, strict=True))
        listed = moves
        if most and len(moves) > most:
            listed = [(move, entry) for move, entry in moves if entry.needs_a_look][:most]
        _say(out, "")
        for move, entry in listed:
            doubts = [*dict.fromkeys((*move["warnings"], *entry.doubts))]
            notes = [note for note in entry.notes if note not in doubts]
            self.describe(move | {"warnings": doubts}, notes)
            for words in entry.left:
                _say(out, f"  left to the table: {words}")
        if len(listed) < len(moves) or review.skipped[most or len(review.skipped) :]:
            _say(out, "--verbosity 2 lists every move and every skipped file.")

    def describe(self, move: MoveSummary, defaults: Sequence[str]) -> None:
        _say(self.stdout, move["name"] + (f" (+{move['stat']})" if move["stat"] else ""))
        for span, quality in move["outcomes"].items():
            choice = move["choices"].get(span)
            picks = ", {} picks {} of {}".format(*choice) if choice else ""
            _say(self.stdout, f"  {span:<6} {quality}{picks}")
        for warning in move["warnings"]:
            _say(self.stdout, f"  warning: {warning}")
        for default in defaults:
            _say(self.stdout, f"  default: {default}")


def _summary(review: Review, read: Report, *, is_joining: bool) -> Iterator[str]:
    yield f"Found {', '.join(f'{number} {what}' for number, what in review.found)}."
    yield from (f"Credit: {line}" for line in review.credit.splitlines() if line)
    if review.whole or review.in_part:
        yield (
            f"Rolled moves that run whole: {review.whole}."
            f" Those that leave something to the table: {review.in_part}."
        )
    if is_joining:
        counts = Counter(review.statuses)
        told = (f"{counts[status]} {words}" for status, words in _CHANGES.items() if counts[status])
        yield f"Moves: {', '.join(told)}."
    for kind, title, labels in (
        ("stat", "Stats", read["stats"]),
        ("track", "Tracks", read["tracks"]),
        ("condition", "Conditions", read["conditions"]),
    ):
        made = (p for p in review.parts if p.kind == kind and p.made and p.action != "drop")
        shown = [part.label for part in made if not part.into] if is_joining else labels
        if shown:
            yield f"{title}{' added' * is_joining}: {', '.join(shown)}"
    for question in review.questions:
        yield f"unsure: {question.text} Taken as: {dict(question.choices).get(question.answer)}"
    if looks := sum(move.needs_a_look for move in review.moves):
        yield f"Moves that need a look: {looks}."
    if review.skipped:
        yield f"Files or folders skipped: {len(review.skipped)}."
    for warning in review.warnings:
        yield f"warning: {warning}"


def _game(key: str) -> Game:
    published_game(key)
    return Game.objects.get(key=key)


def _counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def _say(out: OutputWrapper, line: str) -> None:
    out.write(printable(line), style_func=str)
