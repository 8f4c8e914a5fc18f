"""A move read back in plain English, so that its writer can see what the rules will do."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from . import steps
from .base import gettext as _
from .base import signed
from .dice import is_pool
from .outcomes import bands_of, dice_of, quality_word, throw_of, usual_miss
from .rules import Game, Keyed, Move, Option, Outcome, find, name_of, option_hook
from .sheets import effect_label


@dataclass(frozen=True)
class Passage:
    heading: str
    sentences: tuple[str, ...]
    text: str = ""
    """The writer's own words."""
    quality: str = ""
    parts: tuple["Passage", ...] = ()


def read_back(game: Game, move: Move) -> list[Passage]:
    """The move must have passed the checks."""
    teller = _Teller(game, move)
    runs = {
        _("First"): move.start,
        _("If the number is above the rating"): move.above,
        _("If the number equals the rating"): move.equal,
        _("If the number is below the rating"): move.below,
    }
    return [
        Passage(move.name, tuple(_terms(game, move)), move.trigger),
        *(Passage(heading, teller.tell(due)) for heading, due in runs.items() if due),
        *(_outcome(teller, outcome) for outcome in move.outcomes),
        *([Passage(_("Then, on any hit"), teller.tell(move.hit))] if move.hit else []),
        *(_list(game, move, key) for key in move.lists),
    ]


def _label(parts: Iterable[Keyed], key: str) -> str:
    part = find(parts, key)
    return name_of(part) if part else key


def _said(*clauses: object) -> str:
    """Join the clauses that apply."""
    return " ".join(clause for clause in clauses if clause and isinstance(clause, str))


def _terms(game: Game, move: Move) -> Iterator[str]:
    hosts = ", ".join(_label(game.moves, key) for key in move.hooks_onto)
    yield {
        "player": _("A player picks it from their list of moves."),
        "offered": _("It is offered whenever its needs are met."),
        "opened": _("It happens only when another rule calls for it."),
        "gm": _("The %s makes it.") % game.gm_word,
        "help": _("It helps with someone else's roll, before the dice are kept."),
        "hook": _("It is a tick on the form of %s.") % (hosts or _("every move with a roll")),
    }[move.use]
    if move.hook_stat:
        yield _("That move then rolls %s instead.") % game.stat_label(move.hook_stat)
    if move.playbook:
        yield _("It belongs to the playbook %s.") % _label(game.playbooks, move.playbook)
    if move.needs_field:
        yield _("It is made with one entry of %s.") % _label(game.fields, move.needs_field)
    track = _label(game.tracks, move.needs_track)
    if track and move.needs_at_least is not None:
        yield _("It needs %(n)d %(track)s or more.") % {"n": move.needs_at_least, "track": track}
    if track and move.needs_at_most is not None:
        yield _("It needs %(n)d %(track)s or less.") % {"n": move.needs_at_most, "track": track}
    if move.once_a_night == "table":
        yield _("The whole table can make it once a night.")
    elif move.once_a_night:
        yield _("Each %s can make it once a night.") % game.character_word
    if move in game.urgent_moves:
        yield _("It is urgent, and can be made once each time that its needs come to be met.")
    if move.use == "help" and move.shares_fallout:
        yield _("Short of a success, the helper may share in the fallout.")
    if move.use == "help" and move.most_helpers:
        yield _("Most uses on one roll: %d.") % move.most_helpers
    if move.use == "help" and move.once_per_helper:
        yield _("Nobody can use it twice on one roll.")


def _form(game: Game, when: steps.When) -> str:
    return {
        "always": "",
        "plain": _("Only in the plain form:"),
        "variant": _("Only in the %s form:") % (game.variant_label or _("variant")),
        "pc-target": _("Only if the target is a player's %s:") % game.character_word,
        "no-pc-target": _("Unless the target is a player's %s:") % game.character_word,
    }[when]


def _outcome(teller: "_Teller", outcome: Outcome) -> Passage:
    game, move = teller.game, teller.move
    band = find(bands_of(game, move, variant=outcome.when == "variant"), outcome.key)
    reach = band.label(throw_of(game, move, 1)) if band else ""
    usual = usual_miss(game) if outcome.key == "miss" and outcome.usual_miss else []
    sentences = teller.tell([*usual, *outcome.steps])
    if outcome.variant_text:
        sentences = (f"{_form(game, 'variant')} “{outcome.variant_text}”", *sentences)
    heading = _said(_form(game, outcome.when), quality_word(outcome.key), reach and f"({reach})")
    return Passage(heading, sentences, outcome.text, outcome.key)


def _list(game: Game, move: Move, key: str) -> Passage:
    every = move.every_step()
    choosers = {s.who for s in every if isinstance(s, steps.Choose) and s.options == key}
    teller = _Teller(game, move, picked_by_others=bool(choosers & {"target", "everyone"}))
    options = tuple(_option(teller, option) for option in move.lists[key])
    return Passage(_("The list “%s”") % key, (), parts=options)


def _option(teller: "_Teller", option: Option) -> Passage:
    game = teller.game
    terms = (
        option.price and _("Its price reads “%s”.") % option.price,
        option.stat and _("The roll then uses %s.") % game.stat_label(option.stat),
        option.needs_field and _("It needs %s.") % _label(game.fields, option.needs_field),
        option.blank and _("It has a blank for “%s”.") % option.blank,
    )
    heading = _said(_form(game, option.when), option.label)
    return Passage(heading, (*filter(None, terms), *teller.tell(option.steps)))


@dataclass(frozen=True)
class _Teller:
    """Words steps. Each kind has a method of its own name, so none can be left out unnoticed."""

    game: Game
    move: Move
    picked_by_others: bool = False

    def tell(self, due: Iterable[steps.AnyStep]) -> tuple[str, ...]:
        return tuple(self._sentence(step) for step in due)

    def _sentence(self, step: steps.AnyStep) -> str:
        wording: Callable[[steps.AnyStep], str] = getattr(self, step.kind)
        guard = step.if_picked and _("If “%s” was picked:") % self._picked(step.if_picked)
        return _said(_form(self.game, step.when), guard, wording(step))

    def _picked(self, key: str) -> str:
        return " / ".join(option.label for option in self.move.options_named(key)) or key

    def _who(self, who: str) -> str:
        actor = _("The %s") % (
            self.game.gm_word if self.move.use == "gm" else self.game.character_word
        )
        return {
            "self": _("Whoever picked it") if self.picked_by_others else actor,
            "actor": actor,
            "target": _("The target"),
            "everyone": _("Everyone"),
            "gm": _("The %s") % self.game.gm_word,
            "table": _("The table"),
        }[who]

    def _does(self, who: str, wording: str, **values: object) -> str:
        return wording % {"who": self._who(who), **values}

    def _rating(self, step: steps.Rated) -> str:
        return {
            "stat": self.game.stat_label(step.stat),
            "picked": _("the stat of the picked option"),
            "entry": _("the stat of the entry"),
            "conditions": _("the number of Conditions"),
            "track": _label(self.game.tracks, step.track),
            "chosen": _("a stat of their choice"),
            "number": _("a number that they type"),
        }[step.rating]

    def write(self, step: steps.Write) -> str:
        wording = _("%(who)s must answer") if step.required else _("%(who)s is asked")
        return _said(
            self._does(step.who, wording),
            f"“{step.text}”",
            step.starters and _("Suggestions: %s") % " / ".join(step.starters),
            step.field and _("The words go under %s.") % _label(self.game.fields, step.field),
        )

    def choose(self, step: steps.Choose) -> str:
        most = _("the judged number") if step.up_to_number else str(step.most)
        span = _("%(least)d to %(most)s") % {"least": step.least, "most": most}
        only = "; ".join(self._picked(option_hook(step.options, key)) for key in step.only)
        verb = _("%(who)s may pick") if step.optional else _("%(who)s picks")
        return _said(
            self._does(step.who, verb),
            most if most == str(step.least) else span,
            _("from the list “%s”.") % step.options,
            step.text and _("The prompt reads “%s”") % step.text,
            only and _("Only these are offered: %s.") % only,
            step.words and _("They may add words for “%s”.") % step.words,
            step.propose and _("The player may propose an answer."),
            step.together and _("The next step doesn't wait for it."),
        )

    def pick_character(self, step: steps.PickCharacter) -> str:
        among = {"pcs": _("a player's %s") % self.game.character_word, "npcs": _("an NPC")}
        verb = _("%(who)s may name") if step.optional else _("%(who)s names")
        return _said(
            self._does("actor", verb),
            _("%s as the target.") % among.get(step.among, _("anyone")),
            step.self_too and _("They may name themself."),
            step.text and _("The prompt reads “%s”") % step.text,
        )

    def judge(self, step: steps.Judge) -> str:
        rating = self._rating(step)
        return _said(
            self._does("gm", _("%(who)s gives a number for “%(text)s”."), text=step.text),
            rating and _("It is compared with %s.") % rating,
            step.guide and _("The guide “%s” is at hand.") % _label(self.game.guides, step.guide),
            step.propose and _("The player may propose an answer."),
            step.beyond and _("A number that leads to no roll reads “%s”.") % step.beyond,
        )

    def roll(self, step: steps.Roll) -> str:
        dice, rating = dice_of(self.game, self.move), self._rating(step)
        if is_pool(dice):
            dice, rating = dice[1:], rating or "0"
            wording = _("%(who)s rolls a pool of %(dice)s, as many as %(rating)s.")
        elif rating:
            wording = _("%(who)s rolls %(dice)s and adds %(rating)s.")
        else:
            wording = _("%(who)s rolls %(dice)s and adds no stat.")
        flat = step.flat and _("No modifier or Condition counts.")
        return _said(self._does("actor", wording, dice=dice, rating=rating), flat)

    def bonus(self, step: steps.Bonus) -> str:
        pool = is_pool(dice_of(self.game, self.move))
        effect = effect_label(step.effect, step.amount, pool=pool)
        return _("The roll gets %(effect)s, for “%(text)s”.") % {
            "effect": effect,
            "text": step.text,
        }

    def condition(self, step: steps.ChangeCondition) -> str:
        some = _("a Condition") if step.amount == 1 else _("%d Conditions") % step.amount
        wording = {
            "mark": _("%(who)s marks %(what)s."),
            "clear": _("%(who)s clears %(what)s."),
            "lock": _("%(who)s locks %(what)s."),
            "clear-all": _("%(who)s clears every marked Condition."),
        }[step.action]
        what = self.game.condition_label(step.condition) or _("%s of their choice") % some
        return self._does(step.who, wording, what=what)

    def special(self, step: steps.NameSpecial) -> str:
        values = {"what": self.game.special_label or _("Condition"), "gm": self.game.gm_word}
        return _said(
            self._does(step.who, _("%(who)s takes a %(what)s, which the %(gm)s names."), **values),
            step.text and _("The prompt reads “%s”") % step.text,
        )

    def track(self, step: steps.ChangeTrack) -> str:
        size = abs(step.amount)
        amount = (step.dice if size == 1 else f"{size} × {step.dice}") if step.dice else size
        gains = _("%(who)s loses") if step.amount < 0 else _("%(who)s gains")
        wording = {
            "by": gains + " %(amount)s %(track)s.",
            "place": _said(gains, _("%(amount)s %(track)s for each place in the line of helpers.")),
            "maximum": _said(gains, _("%(amount)s maximum %(track)s.")),
            "to": _("%(who)s sets %(track)s to %(n)d."),
            "less-total": _("%(who)s gains %(track)s equal to %(n)d less the total."),
            "full": _("%(who)s goes up to full %(track)s."),
            "half": _("%(who)s goes up to half of their maximum %(track)s."),
        }[step.change]
        track = _label(self.game.tracks, step.track)
        return _said(
            self._does(step.who, wording, amount=amount, n=step.amount, track=track),
            step.must_fit and _("If that doesn't fit on the track, it can't be done."),
        )

    def stat(self, step: steps.ChangeStat) -> str:
        stat = self.game.stat_label(step.stat) or _("a stat of their choice")
        wording = _("%(who)s changes %(stat)s by %(n)s.")
        return self._does(step.who, wording, stat=stat, n=signed(step.amount))

    def bond(self, step: steps.ChangeBond) -> str:
        other = self.game.character_word if step.who == "target" else _("target")
        wording = _("%(who)s changes their bond with the %(other)s by %(n)s.")
        return self._does(step.who, wording, other=other, n=signed(step.amount))

    def modifier(self, step: steps.Grant) -> str:
        what = _label(self.game.modifiers, step.modifier)
        return self._does(
            step.who, _("%(who)s gains %(n)d × “%(what)s”."), n=step.amount, what=what
        )

    def spend(self, step: steps.Spend) -> str:
        wording = _("%(who)s spends one “%(what)s”, and can't do this without it.")
        return self._does(step.who, wording, what=_label(self.game.modifiers, step.modifier))

    def entry_cost(self, step: steps.PayEntryCost) -> str:
        paid = self._does("actor", _("%(who)s bears the entry's cost."))
        return _said(paid, step.until and _("It lasts until “%s”.") % step.until)

    def expire(self, step: steps.Expire) -> str:
        return _("Everything that lasts until “%s” ends.") % step.until

    def damage(self, step: steps.Damage) -> str:
        cell = {"row": step.row, "guide": _label(self.game.guides, step.guide)}
        looked_up = step.guide and _("the dice in the row “%(row)s” of “%(guide)s”") % cell
        dice = step.dice or looked_up or _("the other party's damage die")
        wording = (
            _("%(who)s heals by %(dice)s.") if step.heals else _("%(who)s is hurt by %(dice)s.")
        )
        return _said(
            self._does(step.who, wording, dice=dice),
            step.most_if
            and _("With “%s”, the dice show their highest.") % self._picked(step.most_if),
            step.least_if and _("With “%s”, they show their lowest.") % self._picked(step.least_if),
        )

    def note(self, step: steps.Note) -> str:
        return _("The card says “%s”") % step.text

    def remind(self, step: steps.Remind) -> str:
        return self._does("gm", _("%(who)s is reminded: “%(text)s”"), text=step.text)

    def offer(self, step: steps.Offer) -> str:
        move = _label(self.game.moves, step.move)
        return _said(
            self._does(step.who, _("%(who)s is offered the move %(move)s."), move=move),
            step.text and _("The prompt reads “%s”") % step.text,
        )

    def approve(self, step: steps.Approve) -> str:
        return self._does("gm", _("%(who)s approves or declines, at tables that ask for it."))

    def swap_die(self, step: steps.SwapDie) -> str:
        return _("The helper rolls one die, which the roller may swap in.")

    def reroll(self, step: steps.Reroll) -> str:
        if step.one_die:
            return _("The helper rolls one of the dice again, and the new one stands.")
        return _("The helper rolls the dice again, and the new ones stand.")

    def stop(self, step: steps.Stop) -> str:
        opened = step.move and _("%s begins instead.") % _label(self.game.moves, step.move)
        return _said(_("The move ends here."), opened)
