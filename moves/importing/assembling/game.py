"""The order of the work: parts, then moves, then playbooks, and then the checks."""

from collections.abc import Iterator, Mapping

from django.utils.translation import gettext as _
from pydantic import ValidationError

from moves.engine import rules
from moves.importing.progress import Progress, silent
from moves.importing.text import language_note
from moves.importing.transcripts import ReadMove, Transcript
from moves.keys import free_key

from .belongings import add_usual_fields
from .correcting import corrected, identities
from .decisions import UNDECIDED, Decisions, MoveDecision
from .hindrances import add_hindrances
from .hooks import HookBuilder
from .keys import Keys
from .parts import Parts, is_hook
from .playbooks import add_playbooks
from .preparation import add_npc_harm, add_preparation
from .provenance import Provenance
from .repairing import Repairer
from .results import Assembled, MoveReport
from .settings import SAMPLES, samples, settings_of
from .updating import Update, without_imported

__all__ = ["SAMPLES", "Assembled", "assemble"]


def assemble(
    transcript: Transcript,
    name: str,
    base: rules.Game | None = None,
    decisions: Decisions = UNDECIDED,
    earlier: Provenance | None = None,
    progress: Progress = silent,
) -> Assembled:
    """With a `base`, what it has stays and is used. Only what came `earlier` is updated."""
    earlier = earlier if earlier and base else Provenance(made_the_game=base is None)
    names = identities(transcript.moves)
    decided = {
        each: decisions.moves.get(place, MoveDecision()).over(earlier.moves.get(each))
        for place, each in enumerate(names)
    }
    reads = {n: corrected(m, decided[n]) for n, m in zip(names, transcript.moves, strict=True)}
    kept = {each: read for each, read in reads.items() if not decided[each].left_out}
    settings = settings_of(transcript) if earlier.made_the_game else {}
    name = name or transcript.title or _("Imported game")
    current = base or rules.Game(key=free_key(name, (), "game"), name=name)
    host, keys = without_imported(current, earlier).but(**settings), Keys(current, earlier.keys)
    parts = Parts(host, transcript, kept, earlier.parts | decisions.parts, keys, progress)
    builders = _build(parts, is_new_game=earlier.made_the_game)
    if earlier.made_the_game:
        settings["samples"] = tuple(samples(parts.game([])))

    progress(_("Checking the game"), 0, 1)
    update, repairer = Update(current, earlier), Repairer()
    game = repairer.repaired(update.merged(parts.added, settings | parts.settings), update.taken)
    for key, builder in builders.items():
        builder.left += repairer.left.get(key, ())
        if key in repairer.text_only:
            builder.text_only(repairer.text_only[key])
    reports = tuple(_reports(parts, reads, builders, update, game))
    left_out = {keys.given.get(f"moves:{each}", "") for each in reads.keys() - kept.keys()}
    warnings = [*transcript.warnings, language_note(parts.reads.values()), *parts.warnings]
    warnings += (*repairer.warnings, *update.warnings(left_out))
    return Assembled(
        game,
        notes=[list(report.notes) for report in reports],
        moves=reports,
        parts=tuple(parts.sheet.reports()),
        questions=tuple(parts.sheet.questions()),
        warnings=tuple(dict.fromkeys(filter(None, warnings))),
        provenance=earlier.but(
            source=transcript.source or transcript.title,
            version=transcript.version,
            keys=keys.given,
            fingerprints=update.fingerprints(game),
            moves=earlier.moves | {n: d for n, d in decided.items() if d != MoveDecision()},
            parts=earlier.parts | decisions.parts,
        ),
    )


def _build(parts: Parts, *, is_new_game: bool) -> dict[str, HookBuilder]:
    """Hooks come last, since they join the lists of other moves."""
    new = {s.key: parts.reads[name] for name, s in parts.stubs.items() if parts.is_new(s)}
    builders = {key: HookBuilder(parts, r, key, is_new_game=is_new_game) for key, r in new.items()}
    built, made = dict(parts.base.moves_by_key), {}
    for done, key in enumerate(sorted(new, key=lambda key: is_hook(new[key]))):
        parts.progress(_("Building the moves"), done, len(new))
        builder, change = builders[key], new[key].changes
        if change and not is_hook(new[key]):
            builder.left.append(_("How it changes another move stays as text."))
        try:
            as_hook = change and is_hook(new[key]) and builder.hook(change, built)
            made[key] = as_hook or builder.moves()
        except ValidationError as error:
            made[key] = [builder.text_only(rules.explain(error.errors()[0]))]
        built[key] = made[key][0]
    moves = parts.added["moves"] = {move.key: move for key in new for move in made[key]}
    add_playbooks(parts, moves)
    add_hindrances(parts)
    add_preparation(parts, parts.transcript)
    add_npc_harm(parts, is_new_game=is_new_game)
    if is_new_game:
        add_usual_fields(parts)
    return builders


def _reports(
    parts: Parts,
    reads: Mapping[str, ReadMove],
    builders: Mapping[str, HookBuilder],
    update: Update,
    game: rules.Game,
) -> Iterator[MoveReport]:
    for name, first in reads.items():
        if name not in parts.reads:
            yield MoveReport(first, status="left out")
            continue
        stub = parts.stubs[name]
        read = parts.reads[name].but(playbook=parts.playbook_label(stub.playbook))
        if (builder := builders.get(stub.key)) is None:
            note = _("The game has a move of this name, which stays. Rename this one to add it.")
            yield MoveReport(read, stub.key, "kept", notes=(note,), left=read.left)
            continue
        status = update.status_of(stub.key, game)
        doubts = [*read.warnings, *builder.doubts] if status in ("new", "updated") else []
        if stub.key in update.clashes["moves"]:
            doubts.append(_("The source has changed this move, but so have you. Yours is kept."))
        told = (builder.notes, doubts, builder.left)
        yield MoveReport(read, stub.key, status, *(tuple(dict.fromkeys(each)) for each in told))
