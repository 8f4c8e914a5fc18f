"""What a move will do, as rows of chips. Each chip carries the corrections that it offers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from moves.engine import Move, Step, kinds, quality_word, queries, rules
from moves.importing.text.asides import about_the_roll, is_note_on, is_roll_note_on
from moves.writing import Correction, Offer, Reading, harm
from moves.writing.adjusting import amount_of, people_for
from moves.writing.catalogue import sense_of
from moves.writing.holds import SPENDS
from moves.writing.phrases import armour_words, is_dealt, phrase
from moves.writing.runs import aims, without

from .forms import as_json

_EFFECTS = ("track", "condition", "modifier", "damage", "tie")


@dataclass(frozen=True)
class Chip:
    label: str
    tone: str = "plain"
    note: str = ""
    removal: str = ""
    restoral: str = ""
    instead: Sequence[tuple[str, str]] = ()
    """What else it could be: each a label and a correction."""
    is_effect: bool = False
    """It opens the menu, with the `amount`, `who` and `people` below."""
    amount: str = ""
    who: str = ""
    people: Sequence[str] = ()
    whom: str = ""
    """In words, where the label leaves it in doubt."""
    armour: str = ""
    rearming: str = ""
    """The correction that switches whether armour counts."""


@dataclass(frozen=True)
class Row:
    title: str
    chips: list[Chip] = field(default_factory=list)
    run: str = ""
    """Where an added effect goes. Blank if none can be."""
    tone: str = ""
    words: str = ""
    is_option: bool = False
    notes: Sequence[str] = ()
    """On those of its words that do nothing."""
    links_conditions: bool = False


class Board:
    def __init__(self, reading: Reading, offers: Sequence[Offer]) -> None:
        self.reading, self.game, self.move = reading, reading.game, reading.move
        self._read = dict(reading.script.read.runs())
        self._offers = {sense_of(self.game, offer.step) for offer in offers}
        self._has_target = any(map(aims, self.move.every_step()))

    def noted_rows(self, advice: Sequence[str]) -> Iterator[Row]:
        """Each with the advice that quotes its words."""
        typed = self.reading.typed
        opening = typed.flow[: min((start for start, _end in typed.move.ranges_at), default=None)]
        rows = list(self.rows())
        elsewhere = " ".join(row.words for row in rows if row.run != "start")
        for row in rows:
            if row.run == "start":
                notes = [
                    n for n in advice if is_note_on(n, opening) and not is_note_on(n, elsewhere)
                ]
            else:
                notes = [note for note in advice if is_note_on(note, row.words)]
            on_roll = [note for note in advice if not row.run and is_roll_note_on(note, row.words)]
            yield replace(row, notes=notes + on_roll, links_conditions=bool(on_roll))

    def rows(self) -> Iterator[Row]:
        move = self.move
        if not self.reading.typed.body:
            yield Row(_("Name"), [Chip(move.name, note=_("or type one on the first line"))])
        first = self._chips("start", [step for step in move.start if not step.rolls])
        yield Row(
            _("First") if move.roll else _("It does"),
            first or _just_words(),
            "start",
            words=move.trigger,
        )
        if rolls := [self._chip("start", step) for step in move.start if step.rolls]:
            yield Row(_("Roll"), rolls, words=" ".join(about_the_roll(self.reading.typed.flow)))
        judged = {"above": _("If above"), "equal": _("If equal"), "below": _("If below")}
        for run, title in judged.items():
            if steps := getattr(move, run):
                yield Row(title, self._chips(run, steps), run)
        yield from map(self._outcome, move.outcomes)
        if move.hit:
            yield Row(_("Any hit"), self._chips("hit", move.hit), "hit")
        for name, options in move.lists.items():
            for place, option in enumerate(options):
                run = rules.option_run(name, option.key)
                title = "" if place else _("1 hold buys") if name == SPENDS else _("Options")
                chips = self._chips(run, option.steps) + self._terms(option) or _just_words()
                yield Row(title, chips, run, words=option.label, is_option=bool(place))
        if settings := self._settings():
            yield Row(_("Full form"), [Chip(sentence) for sentence in settings])

    def _outcome(self, outcome: rules.Outcome) -> Row:
        game, move, run = self.game, self.move, rules.outcome_run(outcome.key, outcome.when)
        band = rules.find(
            rules.bands_of(game, move, variant=outcome.when == "variant"), outcome.key
        )
        is_miss = outcome.key == "miss"
        title = "" if is_miss or not band else band.label(rules.throw_of(game, move, 1))
        title = title or quality_word(outcome.key)
        if outcome.when == "variant":
            title = f"{title} ({game.variant_label})"
        is_whole = is_miss and (move.use != "hook" or outcome.instead)
        usual = rules.usual_miss(game) if is_whole else []
        beside = (usual if outcome.usual_miss else []) if is_miss else move.hit
        chips = [*self._usual(usual, outcome), *self._chips(run, outcome.steps, beside)]
        return Row(title, chips or _just_words(), run, outcome.key, outcome.text)

    def _usual(self, usual: list[Step], outcome: rules.Outcome) -> Iterator[Chip]:
        restated = any(step is None for _at, _run, step in self.reading.sources)
        switch = as_json(Correction(usual_miss=not outcome.usual_miss))
        for step in usual[: None if outcome.usual_miss else 1]:
            label, note = phrase(self.game, self.move, step), _("every miss in this game does")
            if not outcome.usual_miss:
                yield Chip(_("The game's usual miss"), "off", _("left out"), restoral=switch)
            elif isinstance(step, kinds.ChangeTrack):
                once = _("every miss in this game does, so it counts once")
                yield Chip(label, note=once if restated else note, removal=switch)
            else:
                yield Chip(label, note=_("as on every miss"))

    def _chips(self, run: str, steps: Sequence[Step], beside: Sequence[Step] = ()) -> list[Chip]:
        def effect_of(step: Step) -> object:
            sense = "harm" if harm.hurts(self.game, step) else sense_of(self.game, step)
            return sense, getattr(step, "who", ""), step.when, step.if_picked

        times = Counter(effect_of(each) for each in (*steps, *beside) if each.kind in _EFFECTS)
        chips = [self._chip(run, step, doubled=times[effect_of(step)] > 1) for step in steps]
        own = {harm.matter_of(self.game, step) for step in steps}
        for step in without(self._read.get(run, ()), steps):
            if harm.matter_of(self.game, step) not in own and not step.rolls:
                label = phrase(self.game, self.reading.script.read, step)
                restoral = as_json(Correction(run=run, new=(step,)))
                chips.append(Chip(label, "off", _("just words"), restoral=restoral))
        flow, unmade = self.reading.typed.flow, _("once the game has it")
        waiting = (flow[slice(*at)] for at, own_run in self.reading.waiting if own_run == run)
        return chips + [Chip(capfirst(words), "off", unmade) for words in dict.fromkeys(waiting)]

    def _chip(self, run: str, step: Step, *, doubled: bool = False) -> Chip:
        label, taking = phrase(self.game, self.move, step), Correction(run=run, old=(step,))
        instead = [
            (phrase(self.game, self.move, other), as_json(taking.but(new=(other,))))
            for other in self._alternatives(step)
            if other != step
        ]
        if step.rolls:
            return Chip(label, "roll", instead=instead)
        if instead:
            return Chip(label, "pick", instead=[*instead, (_("Just words"), as_json(taking))])
        game = self.game
        amount, people = amount_of(game, step), people_for(game, step)
        is_effect = bool(amount or people) or sense_of(game, step) in self._offers
        is_written = step in self._read.get(run, ()) or isinstance(step, kinds.PickCharacter)
        note = self._caveat(step) if is_written else _("set by hand")
        twin = harm.as_blow(game, step) if harm.pierces(game, step) else harm.as_change(game, step)
        return Chip(
            label,
            "doubled" if doubled else "effect" if is_effect else "plain",
            _("doubled: this happens twice here") if doubled else note,
            removal=as_json(taking),
            is_effect=is_effect,
            amount=amount,
            who=getattr(step, "who", ""),
            people=people,
            whom=self._whom(run, step) if people else "",
            armour=armour_words(game, step),
            rearming=as_json(taking.but(new=(twin,))) if twin else "",
        )

    def _whom(self, run: str, step: Step) -> str:
        if is_dealt(self.game, step):
            return _("the target")
        who = getattr(step, "who", "")
        pickers = {
            each.who
            for each in self.move.every_step()
            if isinstance(each, kinds.Choose) and run.startswith(f"{each.options}/")
        }
        if who == "self" and pickers - {"self", "actor", "gm"}:
            return _("whoever picks it")
        in_doubt = self._has_target or harm.hurts(self.game, step) or harm.heals(self.game, step)
        return _("you") if who in ("self", "actor") and in_doubt else ""

    def _caveat(self, step: Step) -> str:
        """What the chip's few words would leave a GM to assume."""
        game = self.game
        if isinstance(step, kinds.Grant) and (kind := rules.find(game.modifiers, step.modifier)):
            is_ticked = kind.opt_in and kind.effect != "token"
            return _("the player ticks it when it applies") if is_ticked else ""
        if isinstance(step, kinds.ChangeCondition) and step in self.move.start:
            is_price = step.action == "mark" and not step.optional
            return _("a price: it has to be clear first") if is_price else ""
        return ""

    def _alternatives(self, step: Step) -> Iterator[Step]:
        if isinstance(step, kinds.Roll):
            plain = step.but(rating="stat", stat="", track="", tie="")
            yield from (plain.but(stat=stat.key) for stat in self.game.stats)
            yield from [plain.but(rating="chosen")] if self.game.stats else []
            yield from (plain.but(rating="number"), plain)
        elif isinstance(step, kinds.Choose) and step.who in ("self", "gm") and not step.only:
            if step.optional or step.up_to_number or step.if_picked or step.when != "always":
                return
            counts = range(1, min(len(self.move.lists.get(step.options, ())), 6) + 1)
            for who in ("self", "gm"):
                yield from (step.but(who=who, least=count, most=count) for count in counts)
                yield from (step.but(who=who, least=0, most=count) for count in counts)

    def _terms(self, option: rules.Option) -> list[Chip]:
        stat = option.stat and _("Rolls %s") % self.game.stat_label(option.stat)
        price = option.price and _("Its price reads “%s”") % option.price
        blank = option.blank and _("A box for “%s”") % option.blank
        return [Chip(label) for label in (stat, price, blank) if label]

    def _settings(self) -> list[str]:
        """What is set on the move itself, beyond what this page has fields for."""
        move = self.move
        bare = move.but(outcomes=(), lists={}, **dict.fromkeys(rules.MOVE_RUNS, ()))
        usual = Move(key=move.key, name="", playbook=move.playbook, taken=move.taken)
        own, plain = (queries.read_back(self.game, each)[0].sentences for each in (bare, usual))
        return [sentence for sentence in own if sentence not in plain]


def _just_words() -> list[Chip]:
    return [Chip(_("just words"), "off")]
