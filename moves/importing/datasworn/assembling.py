"""The order of the work: the sheet, the oracles, the assets, the moves, and then the checks."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from django.utils.translation import gettext as _
from pydantic import ValidationError

from moves.engine import rules
from moves.importing.assembling import Assembled, Decisions, MoveDecision, MoveReport, Provenance
from moves.importing.assembling.correcting import identities
from moves.importing.assembling.keys import Keys
from moves.importing.assembling.repairing import Repairer
from moves.importing.assembling.settings import SAMPLES
from moves.importing.assembling.updating import Update, without_imported
from moves.importing.progress import Progress
from moves.importing.transcripts import ReadMove, Transcript
from moves.keys import free_key

from .assets import add_assets, equipped
from .bench import Bench
from .correcting import corrected
from .customs import CUSTOMS
from .models.moves import MoveCategory
from .moves import build_move, words_of
from .oracles import add_oracles
from .setting import add_setting
from .sheet import add_sheet


def assemble(
    transcript: Transcript,
    name: str,
    base: rules.Game | None,
    decisions: Decisions,
    earlier: Provenance | None,
    progress: Progress,
) -> Assembled:
    """With a `base`, what it has stays and is used. Only what came `earlier` is updated."""
    earlier = earlier if earlier and base else Provenance(made_the_game=base is None)
    reads = dict(zip(identities(transcript.moves), transcript.moves, strict=True))
    decided = {
        each: decisions.moves.get(place, MoveDecision()).over(earlier.moves.get(each))
        for place, each in enumerate(reads)
    }
    name = name or transcript.title
    current = base or rules.Game(key=free_key(name, (), "game"), name=name)
    keys = Keys(current, earlier.keys)
    bench = Bench(transcript.packages, without_imported(current, earlier), keys)
    bench.settings = _settings(transcript, current, is_new=earlier.made_the_game)
    given = _build(bench, reads, decided, progress)
    if earlier.made_the_game:
        bench.settings["samples"] = equipped(bench, _samples(bench))

    progress(_("Checking the game"), 0, 1)
    update, repairer = Update(current, earlier), Repairer()
    game = repairer.repaired(update.merged(bench.added, bench.settings), update.taken)
    game = _widened(game, bench)
    reports = tuple(
        _report(
            _as_decided(read, decided[each]), given.get(each, ""), bench, update, repairer, game
        )
        for each, read in reads.items()
    )
    left_out = {
        keys.given.get(f"moves:{read.id}", "") for n, read in reads.items() if n not in given
    }
    warnings = [*transcript.warnings, *_lacking(bench), *bench.warnings, *repairer.warnings]
    warnings += update.warnings(left_out)
    return Assembled(
        game,
        notes=[list(report.notes) for report in reports],
        moves=reports,
        added={collection: len(parts) for collection, parts in bench.added.items()},
        warnings=tuple(dict.fromkeys(warnings)),
        provenance=earlier.but(
            source=transcript.source,
            version=transcript.version,
            keys=keys.given,
            fingerprints=update.fingerprints(game),
            moves=earlier.moves | {n: d for n, d in decided.items() if d != MoveDecision()},
        ),
    )


def _settings(transcript: Transcript, game: rules.Game, *, is_new: bool) -> dict[str, Any]:
    """The game's credit is added to, so that no source that has joined it loses its own."""
    lines = dict.fromkeys(filter(None, f"{game.credit}\n\n{transcript.credit}".split("\n\n")))
    settings: dict[str, Any] = {"credit": "\n\n".join(lines)}
    if is_new:
        count = len({key for package in transcript.packages for key in package.rules.stats})
        numbers = CUSTOMS.start_numbers if count == len(CUSTOMS.start_numbers) else ()
        settings |= {"how_to": transcript.text, "dice": CUSTOMS.dice, "start_numbers": numbers}
    return settings


def _samples(bench: Bench) -> Iterator[rules.Sample]:
    """Stand-ins, each good at something else, so that the game can be tried at once."""
    numbers = CUSTOMS.start_numbers
    for place in range(SAMPLES):
        every = enumerate(bench.every("stats"))
        stats = {stat.key: numbers[(n - place) % len(numbers)] for n, stat in every}
        yield rules.Sample(name=_("Character %d") % (place + 1), stats=stats)


def _build(
    bench: Bench,
    reads: Mapping[str, ReadMove],
    decided: Mapping[str, MoveDecision],
    progress: Progress,
) -> dict[str, str]:
    """Returns the key of each move that isn't left out."""
    add_sheet(bench)
    found = {move.id: (group, move) for each in bench.packages for group, move in each.every_move()}
    given: dict[str, str] = {}
    categories: dict[str, MoveCategory] = {}
    # A phone lists the moves in this order, and those with dice are wanted most.
    kept = (each for each in reads if not decided[each].left_out)
    for name in sorted(kept, key=lambda each: not found[reads[each].id][0].has_a_roll):
        category, source = found[reads[name].id]
        source = corrected(bench, source, decided[name])
        if bench.host.part("moves", key := free_key(source.name, ())):
            given[name] = bench.share("moves", source.id, key)
        else:
            key = given[name] = bench.key("moves", name, source.name)
            bench.sources[key], categories[key] = source, category
            bench.add("moves", words_of(source, key, category))
    add_oracles(bench)
    add_setting(bench)
    add_assets(bench)
    for done, (key, category) in enumerate(categories.items()):
        progress(_("Building the moves"), done, len(categories))
        try:
            bench.add("moves", build_move(bench, bench.sources[key], key, category))
        except ValidationError as error:
            bench.left[key] = [rules.explain(error.errors()[0]) or error.errors()[0]["msg"]]
    if bench.creation:
        key = bench.key("moves", "creation", "new-character")
        questions = rules.Move(key=key, name=_("A new character"), use="creation")
        bench.add("moves", questions.but(start=bench.creation))
    return given


def _widened(game: rules.Game, bench: Bench) -> rules.Game:
    """A hook that was on each of the host's action rolls goes on an expansion's too."""

    def action_rolls(moves: Iterable[rules.Move]) -> list[str]:
        return [m.key for m in moves if m.roll and not (m.dice or m.taken) and m.use == "player"]

    old = set(action_rolls(bench.host.moves))
    new = action_rolls(move for move in game.moves if move.key in bench.sources)
    if len(old) <= 1 or bench.packages[0].type != "expansion":
        return game
    moves = [
        move.but(hooks_onto=list(dict.fromkeys((*move.hooks_onto, *new))))
        if move.use == "hook" and old <= set(move.hooks_onto)
        else move
        for move in game.moves
    ]
    return game.but(moves=moves)


def _as_decided(read: ReadMove, decision: MoveDecision) -> ReadMove:
    typed = decision.model_dump(exclude_none=True, exclude={"left_out"})
    return read.but(**typed | {"name": (decision.name or "").strip() or read.name})


def _report(
    read: ReadMove, key: str, bench: Bench, update: Update, repairer: Repairer, game: rules.Game
) -> MoveReport:
    if not key:
        return MoveReport(read, status="left out")
    if key not in bench.sources:
        note = _("The game has a move of this name, which stays. Rename this one to add it.")
        return MoveReport(read, key, "kept", notes=(note,))
    doubts = [*repairer.left.get(key, ()), *filter(None, [repairer.text_only.get(key)])]
    if key in update.clashes["moves"]:
        doubts.append(_("The source has changed this move, but so have you. Yours is kept."))
    left = tuple(dict.fromkeys(bench.left[key]))
    return MoveReport(read, key, update.status_of(key, game), doubts=tuple(doubts), left=left)


def _lacking(bench: Bench) -> Iterator[str]:
    first = bench.packages[0]
    if first.type == "expansion" and not bench.host.part("tracks", CUSTOMS.reserve.key):
        yield (
            _("This expands the ruleset “%s”. Bring the two together, or add this to that game.")
            % first.ruleset
        )
