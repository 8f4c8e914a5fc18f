"""The game around the moves: its dice, its sheet and its sample characters."""

from collections import Counter
from collections.abc import Iterator

from django.utils.translation import gettext as _

from moves.engine import checks, dice_named, is_pool, rules
from moves.importing.progress import Progress, silent
from moves.importing.transcripts import Transcript
from moves.keys import free_key

from .decisions import UNDECIDED, Decisions
from .move import MoveBuilder, reads_a_pool
from .parts import Parts
from .provenance import Provenance
from .results import Assembled, MoveReport

SAMPLES = 4


def assemble(
    transcript: Transcript,
    name: str,
    base: rules.Game | None = None,
    decisions: Decisions = UNDECIDED,
    earlier: Provenance | None = None,
    progress: Progress = silent,
) -> Assembled:
    """With a `base`, its moves and parts stay as they are, and the new ones join them."""
    game = base or _blank_game(transcript, name)
    parts = Parts(game, transcript)
    builders = [MoveBuilder(parts, read) for read in transcript.moves]
    built = [builder.moves() for builder in builders]
    game = parts.game([move for moves in built for move in moves])
    if faults := {fault.place.key: fault.message for fault in checks.check(game)}:
        for builder, moves in zip(builders, built, strict=True):
            if problems := [faults[move.key] for move in moves if move.key in faults]:
                moves[:] = [builder.text_only(problems[0])]
        game = parts.game([move for moves in built for move in moves])
    if base is None:
        game = game.but(samples=tuple(_samples(game)))
    reports = (MoveReport(b.read, b.key, notes=tuple(b.notes), left=b.read.left) for b in builders)
    return Assembled(game, tuple(reports), warnings=transcript.warnings)


def _blank_game(transcript: Transcript, name: str) -> rules.Game:
    kinds = Counter(reads_a_pool(move) for move in transcript.moves if move.outcomes)
    dice = transcript.dice or ("Nd6" if kinds and kinds[True] >= kinds[False] else "2d6")
    success, mixed = dice_named(dice).thresholds
    success = transcript.success_from or success
    name = name or transcript.title or _("Imported game")
    return rules.Game(
        key=free_key(name, (), "game"),
        name=name,
        how_to=transcript.text,
        dice=dice,
        success_from=success,
        mixed_from=min(transcript.mixed_from or mixed, success),
        bonus_least=transcript.bonus_least,
        bonus_most=transcript.bonus_most,
        miss_reminder=_("make a move"),
        fields=(
            rules.SheetField(key="pronouns", label=_("Pronouns"), at_a_glance=True),
            rules.SheetField(key="tags", label=_("Tags"), holders="npcs", at_a_glance=True),
            rules.SheetField(key="gear", label=_("Gear"), kind="long"),
            rules.SheetField(key="notes", label=_("Notes"), kind="long"),
        ),
    )


def _samples(game: rules.Game) -> Iterator[rules.Sample]:
    """Stand-ins, each good at something else, so that the game can be tried at once."""
    spread = (3, 2, 2, 1, 1) if is_pool(game.dice) else (2, 1, 1, 0, -1)
    for place in range(SAMPLES):
        playbook = game.playbooks[place] if place < len(game.playbooks) else None
        stats = {stat.key: spread[(n - place) % len(spread)] for n, stat in enumerate(game.stats)}
        name = playbook.label if playbook else _("Character %d") % (place + 1)
        yield rules.Sample(name=name, playbook=playbook.key if playbook else "", stats=stats)
