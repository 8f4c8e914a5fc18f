"""A move read back in plain English, so that its writer can see what the rules will do."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ..rules import Game, Move, Option, Outcome, Rated, Step, When, find, label_of
from ..rules.outcomes import bands_of, dice_of, quality_word, throw_of, usual_miss
from ..state import until_label
from ..wording import _, listed, pgettext, sentences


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
    teller = Teller(game, move)
    runs = {
        _("First"): move.start,
        _("If the GM's number is higher"): move.above,
        _("If the GM's number is equal"): move.equal,
        _("If the GM's number is lower"): move.below,
    }
    return [
        Passage(move.name, (*_terms(game, move), *_limits(game, move)), move.trigger),
        *(Passage(heading, teller.tell(due)) for heading, due in runs.items() if due),
        *(_outcome(teller, outcome) for outcome in move.outcomes),
        *([Passage(_("Then, on any hit"), teller.tell(move.hit))] if move.hit else []),
        *(_list(game, move, key) for key in move.lists),
    ]


def _terms(game: Game, move: Move) -> Iterator[str]:
    hosts = ", ".join(label_of(game.moves, key) for key in move.hooks_onto)
    hook = (
        _("It always changes %s.") if move.always else _("The player can choose to use it with %s.")
    )
    yield {
        "player": _("A player picks it from their list of moves."),
        "offered": _("It is offered whenever its needs are met."),
        "opened": _("It happens only when another rule calls for it."),
        "gm": _("The %s makes it.") % game.gm_word,
        "help": _("It helps with someone else's roll, before the dice are kept."),
        "hook": hook % (hosts or _("every move with a roll")),
        "trait": _("It is always on. Its first effects happen once, when it is gained."),
        "advance": _("It is an advance."),
        "creation": _("It asks a new character's questions."),
    }[move.use]
    if move.use == "help" and hosts:
        yield _("It helps only with %s.") % hosts
    yield from _taking(game, move)
    yield from _changes(game, move)
    if move.hook_stat:
        yield _("That move then rolls %s instead.") % game.stat_label(move.hook_stat)
    if move.playbook:
        yield _("It belongs to the playbook %s.") % label_of(game.playbooks, move.playbook)
    if move.needs_field:
        yield _("It is made with one of the character's %s.") % label_of(
            game.fields, move.needs_field
        )
    track = label_of(game.tracks, move.needs_track)
    if track and move.needs_at_least is not None:
        yield _("It needs %(n)d %(track)s or more.") % {"n": move.needs_at_least, "track": track}
    if track and move.needs_at_most is not None:
        yield _("It needs %(n)d %(track)s or less.") % {"n": move.needs_at_most, "track": track}
    if track and move.needs_below_half:
        yield _("It needs %s under half.") % track
    if move.uses:
        yield _("Uses: %s.") % listed([str(move.uses), until_label(move.uses_return)])


def _limits(game: Game, move: Move) -> Iterator[str]:
    if move.once_a_night == "table":
        yield _("The whole table can make it once a night.")
    elif move.once_a_night:
        yield _("Each %s can make it once a night.") % game.character_word
    if move in game.urgent_moves:
        yield _("It is urgent, and can be made once each time that its needs come to be met.")
    if move.use in ("help", "opened") and move.shares_fallout:
        yield _("Short of a success, the helper may share in the fallout.")
    if move.use == "help" and move.most_helpers:
        yield _("Most uses on one roll: %d.") % move.most_helpers
    if move.use == "help" and move.once_per_helper:
        yield _("Nobody can use it twice on one roll.")


def _taking(game: Game, move: Move) -> Iterator[str]:
    if move.taken:
        yield _("It has to be learned or given.")
    if move.requires:
        yield _("Taking it needs the move %s.") % label_of(game.moves, move.requires)
    if move.least_level:
        yield _("Taking it needs level %d.") % move.least_level
    if move.least_advances:
        yield _("Earlier advances that it needs: %d.") % move.least_advances
    if move.most_times:
        yield _("Most times that it can be taken: %d.") % move.most_times
    if move.replaces:
        yield _("It replaces %s.") % label_of(game.moves, move.replaces)


def _changes(game: Game, move: Move) -> Iterator[str]:
    if move.armour:
        yield _("It gives armour %d.") % move.armour
    if move.damage:
        yield _("It gives %s damage.") % move.damage
    if move.hook_entry:
        yield _("That is only when the move is made with “%s”.") % move.hook_entry
    if move.hook_track:
        yield _("That move then rolls %s instead.") % label_of(game.tracks, move.hook_track)
    if move.use == "hook" and move.dice:
        yield _("That move then rolls %s instead.") % move.dice
    if move.extra_pick:
        yield _("One more can be picked from the list “%s”.") % move.extra_pick
    if move.use == "help" and move.helps != "others":
        yield (
            _("It is only for one's own rolls.")
            if move.helps == "self"
            else _("It works on one's own rolls too.")
        )


def _form(game: Game, when: When) -> str:
    return {
        "always": "",
        "plain": _("Only when not %s:") % (game.variant_label or _("powered")),
        "variant": _("Only when %s:") % (game.variant_label or _("powered")),
        "pc-target": _("Only if the target is a player's %s:") % game.character_word,
        "no-pc-target": _("Unless the target is a player's %s:") % game.character_word,
        "match": _("Only on a match:"),
        "no-match": _("Unless there is a match:"),
        "burned": _("If a track was burned for the roll:"),
    }[when]


def _outcome(teller: "Teller", outcome: Outcome) -> Passage:
    game, move = teller.game, teller.move
    band = find(bands_of(game, move, variant=outcome.when == "variant"), outcome.key)
    reach = band.label(throw_of(game, move, 1)) if band else ""
    is_whole = move.use != "hook" or outcome.instead
    usual = usual_miss(game) if outcome.key == "miss" and outcome.usual_miss and is_whole else []
    told = teller.tell([*usual, *outcome.steps])
    if outcome.variant_text:
        told = (f"{_form(game, 'variant')} “{outcome.variant_text}”", *told)
    form = _form(game, outcome.when)
    heading = sentences(
        form, quality_word(outcome.key, dice_of(game, move)), reach and f"({reach})"
    )
    return Passage(heading, told, outcome.text, outcome.key)


def _list(game: Game, move: Move, key: str) -> Passage:
    every = move.every_step()
    choosers = {getattr(step, "who", "") for step in every if getattr(step, "options", "") == key}
    teller = Teller(game, move, picked_by_others=bool(choosers & {"target", "everyone", "others"}))
    options = tuple(_option(teller, option) for option in move.lists[key])
    return Passage(_("The list “%s”") % key, (), parts=options)


def _option(teller: "Teller", option: Option) -> Passage:
    game = teller.game
    terms = (
        option.price
        and _("Its price reads “%s”, beside whatever its effects cost.") % option.price,
        option.stat and _("The roll then uses %s.") % game.stat_label(option.stat),
        option.needs_field and _("It needs %s.") % label_of(game.fields, option.needs_field),
        option.blank and _("It has a blank for “%s”.") % option.blank,
    )
    heading = sentences(_form(game, option.when), option.label)
    return Passage(heading, (*filter(None, terms), *teller.tell(option.steps)))


@dataclass(frozen=True)
class Teller:
    """What a step needs to describe itself."""

    game: Game
    move: Move
    picked_by_others: bool = False

    def tell(self, due: Iterable[Step]) -> tuple[str, ...]:
        return tuple(
            sentences(
                _form(self.game, step.when),
                step.if_picked and _("If “%s” was picked:") % self.option(step.if_picked),
                step.describe(self),
            )
            for step in due
        )

    def option(self, name: str) -> str:
        return " / ".join(option.label for option in self.move.options_named(name)) or name

    def who(self, who: str) -> str:
        gm = pgettext("a sentence's subject", "The %s") % self.game.gm_word
        actor = pgettext("a sentence's subject", "The %s") % self.game.character_word
        actor = gm if self.move.use == "gm" else actor
        return {
            "self": _("Whoever picked it") if self.picked_by_others else actor,
            "actor": actor,
            "target": _("The target"),
            "everyone": _("Everyone"),
            "others": _("Everyone else"),
            "shared": _("The shared sheet"),
            "gm": gm,
            "table": _("The table"),
        }[who]

    def does(self, who: str, wording: str, **values: object) -> str:
        """Fill in a sentence that begins with `%(who)s`."""
        return wording % {"who": self.who(who), **values}

    def prompt(self, text: str) -> str:
        return text and _("The prompt reads “%s”") % text

    def rating(self, step: Rated) -> str:
        several = listed([label_of((*self.game.stats, *self.game.tracks), key) for key in step.of])
        return {
            "stat": self.game.stat_label(step.stat),
            "picked": _("the stat of the picked option"),
            "entry": _("the stat of the power used"),
            "conditions": _("the number of Conditions"),
            "track": label_of(self.game.tracks, step.track),
            "tie": _("their %s toward the target") % label_of(self.game.every_tie, step.tie),
            "chosen": _("a stat of their choice"),
            "number": _("a number that they type"),
            "highest": _("the highest of %s") % several,
            "lowest": _("the lowest of %s") % several,
            "fixed": str(step.amount),
        }[step.rating]
