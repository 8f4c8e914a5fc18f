"""Settles a game's parts, reads its moves in their terms, and gathers what is then built."""

import re
from collections.abc import Iterable, Mapping, Sequence

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from moves.engine import Step, kinds, rules
from moves.importing.progress import Progress, silent
from moves.importing.text import Vocabulary, in_game
from moves.importing.text.spelling import fold
from moves.importing.text.vocabulary import BURDENS, EXPERIENCE, HEALTH, HURT, bare
from moves.importing.transcripts import Effect, ReadMove, Transcript
from moves.names import is_blank
from moves.writing.effects import MOST_AT_ONCE, Translator
from moves.writing.holds import SHARED_HOLD

from .additions import Additions
from .belongings import add_fields, add_things
from .correcting import identities
from .decisions import PartDecision
from .drafts import MOST_OF_A_KIND, MOST_PIPS, Drafts, Part
from .effects import effects_of, with_effects
from .keys import Keys
from .sheet import Sheet
from .variants import with_variants_filled

__all__ = ["MOST_AT_ONCE", "MOST_PIPS", "Part", "Parts"]

_SYNONYMS = {"xp": EXPERIENCE, "hp": HEALTH | HURT | {"heal"}}


class Parts(Additions):
    def __init__(
        self,
        base: rules.Game,
        transcript: Transcript,
        moves: Mapping[str, ReadMove] | None = None,
        decisions: Mapping[str, PartDecision] | None = None,
        keys: Keys | None = None,
        progress: Progress = silent,
    ) -> None:
        """`moves` are those to bring, as corrected, by their identities."""
        super().__init__(base, keys or Keys(base))
        if moves is None:
            moves = dict(zip(identities(transcript.moves), transcript.moves, strict=True))
        self.transcript, self.progress = transcript, progress
        self.drafts = Drafts(base, transcript, self.keys)
        self.drafts.find_stats(transcript.moves, moves.values())
        needed = any(move.least_level > 1 for move in moves.values())
        level = self.drafts.level_track(needed=needed)
        for name in (*(each.name for each in transcript.playbooks), *_owners(moves)):
            self.playbook(name)
        add_fields(self, transcript, has_level=bool(level))
        self.things = add_things(self, transcript)
        self.stubs = {name: self._stub(name, move) for name, move in moves.items()}
        self._handles = {move.handle: self.stubs[name].key for name, move in moves.items()}
        reads = self._read(moves)
        self.sheet = Sheet(self.drafts, reads, decisions or {})
        self.reads = {name: self._resolved(read) for name, read in reads.items()}
        self._add_the_sheet()
        if (level := self.sheet.became(level)) and (needed or level.key in self.added["tracks"]):
            self.settings["level_track"] = level.key
        self.known = Vocabulary(self.game(list(self._final_stubs())), imported=True)

    def _stub(self, name: str, move: ReadMove) -> rules.Move:
        """Enough for other moves to name it. It is the game's own, if that has its namesake."""
        playbook = self.playbook(move.playbook)
        namesakes = self.in_base.moves_named(move.name)
        had = next((each for each in namesakes if each.playbook == playbook), None)
        if had and not self.keys.came_earlier("moves", name):
            return had
        rolled = self.drafts.rolled(move.stat) if move.stat else None
        roll = kinds.Roll(kind="roll", stat=rolled.key if isinstance(rolled, rules.Stat) else "")
        return rules.Move(
            key=self.keys.of("moves", name, move.name if bare(move.name).strip() else "move"),
            name=move.name,
            playbook=playbook,
            how_to=move.text,
            start=(roll,) if move.rolls or move.outcomes else (),
        )

    def move_keys(self, handles: Iterable[str]) -> list[str]:
        """Of those that weren't left out."""
        return list(dict.fromkeys(self._handles[h] for h in handles if h in self._handles))

    def is_new(self, move: rules.Move) -> bool:
        return move.key not in self.base.moves_by_key

    def _read(self, moves: Mapping[str, ReadMove]) -> dict[str, ReadMove]:
        """Twice over for those that mention a part which only the first reading brought up."""
        reads, due = dict(moves), list(moves)
        self.drafts.find_the_rest([each for m in moves.values() for each in _sure_effects(m)])
        for is_first in (True, False):
            drafted = self.drafts.known.game
            sheet = {name: getattr(drafted, name) for name in self.drafts.parts}
            stubs = list(filter(self.is_new, self.stubs.values()))
            known = Vocabulary(self.game(stubs).but(**sheet), imported=True)
            for done, name in enumerate(due):
                self.progress(_("Reading what the moves do"), done, len(due))
                reads[name] = in_game(moves[name], known)
            effects = [each for read in reads.values() for each in effects_of(read)]
            names = self.drafts.find_the_rest(effects) + self._add_ties(effects) if is_first else []
            words = {w for n in names for w in _SYNONYMS.get("hp" if n in HURT else n, {n})}
            mention = re.compile("|".join(map(re.escape, words)))
            due = [name for name, m in moves.items() if words and mention.search(fold(m.text))]
        return with_variants_filled(reads, known)

    def _add_ties(self, effects: Sequence[Effect]) -> list[str]:
        names = (e.name for e in effects if e.kind == "tie" and not self.in_base.tie(e.name))
        ties = {fold(name).removesuffix("s"): name for name in names if not is_blank(name)}
        for gist, name in list(ties.items())[:MOST_OF_A_KIND]:
            key = self.keys.of("tie_kinds", gist, name)
            self.add("tie_kinds", rules.TieKind(key=key, label=capfirst(name)))
        return list(ties)

    def _resolved(self, read: ReadMove) -> ReadMove:
        lost = [each for each in effects_of(read) if not self.sheet.resolved(each)]
        left = [*read.left, *(read.words_of(each) or each.name for each in lost)]
        read = with_effects(read, self.sheet.resolved)
        return read.but(left=list(dict.fromkeys(left))) if lost else read

    def _add_the_sheet(self) -> None:
        for stat in self.sheet.made("stat"):
            self.add("stats", stat)
        for condition in self.sheet.made("condition"):
            self.add("conditions", condition)
        for track in self.sheet.made("track"):
            self.add("tracks", track.but(comes_with=self._holders_of(track)))
            self.warnings += filter(None, [self.drafts.assumed.get(track.key)])
        effects = (effect for read in self.reads.values() for effect in effects_of(read))
        if any(effect.kind == "condition" and effect.amount > 0 for effect in effects):
            self.need_conditions(self.warnings)

    def _holders_of(self, track: rules.Track) -> list[str]:
        """A pool that only some playbooks' moves name comes with those moves."""
        is_common = track.damage or fold(track.label) in BURDENS | EXPERIENCE
        if ("tracks", track.key) in self.drafts.listed or is_common or track.holders != "pcs":
            return self.playbook_keys(track.comes_with)
        users = self.sheet.users_of(track)
        reads = [self.reads[name] for name in users]
        are_theirs = all(each.who == "self" for read in reads for each in effects_of(read))
        is_rare = are_theirs and all(read.playbook or read.taken for read in reads)
        return [self.stubs[name].key for name in users] if is_rare else []

    def _final_stubs(self) -> list[rules.Move]:
        stubs = ((self.stubs[name], read) for name, read in self.reads.items())
        new = ((stub, read) for stub, read in stubs if self.is_new(stub))
        return [stub.but(use="hook") if is_hook(read) else stub for stub, read in new]

    def need_conditions(self, notes: list[str]) -> None:
        if not self.every("conditions") and not self.base.special_label:
            self.settings["special_label"] = _("Condition")
            note = _("The source lists no Conditions, so the GM names each as it is marked.")
            notes += [] if note in notes else [note]

    def roll_of(self, name: str) -> kinds.Roll:
        """What the sheet doesn't have is typed in."""
        roll, part = kinds.Roll(kind="roll"), self.sheet.rolled(name)
        if isinstance(part, rules.Stat):
            return roll.but(stat=part.key)
        if part:
            return roll.but(rating="track", track=part.key)
        tie = self.known.tie(name)
        return roll.but(rating="tie", tie=tie.key) if tie else roll.but(rating="number")

    def move_key(self, name: str) -> str:
        """For a move that the source doesn't have."""
        return self.keys.of("moves", self.keys.distinct("moves", f"+{name}"), name)

    def hold_of(self, move_key: str) -> str:
        return self.keys.of("modifiers", f"{SHARED_HOLD}-{move_key}")

    def translator(self, hold: str = SHARED_HOLD) -> Translator:
        def key_for(name: str) -> str:
            return self.keys.of("modifiers", name)

        return Translator(self.known.game, hold, self.known, key_for)

    def keep_modifiers(self, translator: Translator, move_name: str) -> None:
        for kind in translator.modifiers:
            is_own = kind.key == translator.hold != SHARED_HOLD
            self.add("modifiers", kind.but(label=_("Hold: %s") % move_name) if is_own else kind)

    def step_for(
        self, effect: Effect, move_key: str, move_name: str, notes: list[str]
    ) -> Step | None:
        """For one effect by itself."""
        translator, resolved = self.translator(self.hold_of(move_key)), self.sheet.resolved(effect)
        steps = translator.steps(resolved) if resolved else []
        self.keep_modifiers(translator, move_name)
        notes += [] if steps else [_("One of its effects is left for the table to carry out.")]
        return next(iter(steps), None)


def is_hook(read: ReadMove) -> bool:
    return bool(read.changes) and not read.outcomes


def _owners(moves: Mapping[str, ReadMove]) -> list[str]:
    return list(dict.fromkeys(move.playbook for move in moves.values()))


def _sure_effects(move: ReadMove) -> list[Effect]:
    """Those of the first reading whose tracks every reader knows, which saves reading twice."""
    known = EXPERIENCE | HEALTH
    return [each for each in effects_of(move) if each.kind == "track" and fold(each.name) in known]
