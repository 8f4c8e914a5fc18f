"""Plays one scene's script, with the commands that a real table uses."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import partial

from django.utils.translation import gettext as _

from moves import engine
from moves.engine import GM, Actor, Answer, Declaration, Game, Hand, Prompt, Referee, RefusalError

from .casting import world_of
from .expecting import differences, shown, waiting
from .handling import by_hand
from .proofreading import Cue, Proofreader
from .scenes import GM_NAME, SHEET_VERBS, Action, Scene, SceneError
from .threatening import dealt, roll_to_answer

Command = Callable[[engine.Turn], None]
Attempt = tuple[int, Command]
"""A command, and the play to run it on."""

PROMPT_KINDS = {"say": "words", "write": "words"}
"""Other answers have their prompt's name."""


class DiceError(Exception):
    """The scene's dice don't suit the roll."""


@dataclass
class ScriptedDice:
    faces: list[int]
    used: int = 0

    def __call__(self, sides: int) -> int:
        if self.used == len(self.faces):
            raise DiceError(f"expected a face for a d{sides}, but the {self.used} given ran out")
        face = self.faces[self.used]
        if face > sides:
            raise DiceError(f"expected a face for a d{sides}, but die {self.used + 1} is {face}")
        self.used += 1
        return face


def perform(game: Game, scene: Scene) -> Referee:
    """Raises `SceneError` at the first thing that goes wrong."""
    cues = Proofreader(game, scene).cues()
    dice = ScriptedDice(scene.dice)
    referee = Referee(world_of(game, scene), dice, engine.serials("scene"))
    rehearsal = _Rehearsal(game, referee, dice)
    for place, cue in enumerate(cues):
        if isinstance(cue.content, Action):
            rehearsal.act(cue, cue.content)
            if not any(getattr(later.content, "write", "") for later in cues[place + 1 :]):
                rehearsal.pass_optional_words()
        elif found := differences(game, referee, cue.content):
            raise SceneError(cue.route, f"{'; '.join(found)}.")
    if left := dice.faces[dice.used :]:
        raise SceneError(("dice",), f"expected every die to be rolled, but {left} was left over.")
    return referee


def _answer_of(action: Action) -> Answer:
    [verb] = action.verbs
    picks = {
        "pick": [
            *action.pick,
            *([engine.kinds.stakes.CLOCK + action.clock] if action.clock else []),
        ],
        "approve": ["approve" if action.approve else "decline"],
        "die": [str(action.die)],
    }
    number = action.number if verb == "number" else None
    picked, words = tuple(picks.get(verb, ())), (action.say or action.write or action.words).strip()
    return Answer(picks=picked, number=number, words=words, use=tuple(action.use))


def _is_meant(prompt: Prompt, action: Action) -> bool:
    [verb] = action.verbs
    if prompt.kind == "words" and prompt.holds != (verb == "say"):
        return False
    is_for_the_field = action.field in ("", getattr(prompt.task.step, "field", ""))
    return prompt.kind == PROMPT_KINDS.get(verb, verb) and is_for_the_field


def _answer(turn: engine.Turn, prompt: Prompt, given: Answer) -> None:
    """A script picks a thing by its item's key and a progress track by its name, not by id."""
    things = {each.id: each.key for sheet in turn.world.sheets.values() for each in sheet.things}
    tracks = (
        engine.kinds.progress.gauges_on(turn.game, sheet) for sheet in turn.world.sheets.values()
    )
    things |= {gauge.key: gauge.progress.name for gauges in tracks for gauge in gauges}
    choices = engine.queries.menu(turn, prompt.task).choices if given.picks else ()
    left = [each.key for each in sorted(choices, key=lambda choice: bool(choice.disabled))]
    picks: list[str] = []
    for key in given.picks:
        picks.append(next((id_ for id_ in left if things.get(id_) == key), key))
        left = [each for each in left if each not in picks]
    engine.answering.answer(turn, prompt.token, given.but(picks=picks))


@dataclass
class _Rehearsal:
    game: Game
    referee: Referee
    dice: ScriptedDice
    ages: dict[str, int] = field(default_factory=dict)
    """The order in which prompts opened, by token."""

    def act(self, cue: Cue, action: Action) -> None:
        [verb] = action.verbs
        line = {"who": cue.who, "line": f"{verb}: {shown(getattr(action, verb))}"}
        message = _("expected %(who)s's “%(line)s” to be refused, but it was allowed.")
        allowed = SceneError(cue.route, message % line)
        try:
            self._carry_out(cue, action)
        except RefusalError as refusal:
            message = _("expected %(who)s's “%(line)s” to be allowed, but it was refused: %(why)s")
            if not action.refused:
                raise SceneError(cue.route, message % (line | {"why": str(refusal)})) from refusal
        except DiceError as error:
            raise (allowed if action.refused else SceneError(cue.route, f"{error}.")) from error
        else:
            if action.refused:
                raise allowed
            for _play_id, prompt in self._prompts():
                self.ages.setdefault(prompt.token, len(self.ages))

    def _carry_out(self, cue: Cue, action: Action) -> None:
        gm = cue.who == GM_NAME
        who = GM if gm else Actor(cue.who)
        hand = Hand(cue.who, gm=gm, characters=frozenset(() if gm else {who}))
        match action.verbs:
            case ["move"]:
                start = partial(engine.starting.start, declared=self._declaration(who, action))
                self._begin(hand, start, secret_with=who if action.secret else engine.NOBODY)
            case [verb] if verb in SHEET_VERBS:
                self._begin(hand, partial(by_hand, speaker=who, action=action))
            case ["end"] if action.end == "scene":
                self._begin(hand, engine.directing.end_scene)
            case ["end"]:
                self.referee.close_the_night(self._begin(hand, engine.directing.end_night))
                self.referee.world = replace(self.referee.world, night=self.referee.world.night + 1)
            case ["deal"]:
                deal = partial(engine.threatening.deal, dealt=dealt(self.game, action))
                if roll := roll_to_answer(self.referee):
                    self._run(hand, roll[0], partial(deal, index=roll[1]))
                else:
                    self._begin(hand, partial(deal, index=None))
            case ["reveal"]:
                secrets = [key for key, each in self.referee.plays.items() if each.play.secret_with]
                if not secrets:
                    raise RefusalError(_("No play is secret."))
                self.referee.reveal(secrets[-1], hand)
            case ["help"]:
                offers = self._offers(cue, action.side, self._declaration(who, action))
                self._first_that_fits(hand, offers, "No such roll is open to help.")
            case ["undo"]:
                plays = reversed(self.referee.plays.items())
                standing = [key for key, (_game, play) in plays if play.ended != "undone"]
                undos = [(key, engine.revising.undo) for key in standing[:1]]
                self._first_that_fits(hand, undos, "There is no play to undo.")
            case _:
                lack = f"No such prompt is open. Waiting: {shown(waiting(self.referee))}."
                self._first_that_fits(hand, self._answers(who, action), lack)

    def _declaration(self, who: Actor, action: Action) -> Declaration:
        opposed = self.game.opposed
        hooks = {move.key for move in self.game.moves if move.use == "hook"}
        return Declaration(
            move=action.move or action.help,
            actor=who,
            target=action.target or ("" if opposed else action.against),
            against=action.against if opposed else "",
            entry=action.source,
            stat=action.stat,
            variant=action.power,
            use=tuple(key for key in action.use if key not in hooks),
            hooks=tuple(key for key in action.use if key in hooks),
        )

    def _begin(self, hand: Hand, command: Command, secret_with: Actor = engine.NOBODY) -> int:
        play_id = len(self.referee.plays)
        self.referee.plays[play_id] = engine.Pinned(self.game, engine.Play(secret_with=secret_with))
        try:
            self._run(hand, play_id, command)
        except RefusalError:
            del self.referee.plays[play_id]
            raise
        return play_id

    def _offers(self, cue: Cue, side: str, declared: Declaration) -> list[Attempt]:
        offers: list[Attempt] = []
        for play_id, (_game, play) in self.referee.plays.items():
            rolls = engine.helping.open_rolls(play)
            if play.against and rolls and not side:
                raise SceneError(cue.route, "help with an opposed roll needs “side: NAME”.")
            offer = partial(engine.starting.offer_help, declared=declared, seen_place=None)
            backed = [index for index in rolls if side in ("", play.acts[index].actor)]
            offers += [(play_id, partial(offer, index=index)) for index in backed]
        return offers

    def _answers(self, who: Actor, action: Action) -> list[Attempt]:
        """Other people's prompts come last, for the engine to refuse. It would let the GM in."""
        prompts = [
            (play_id, prompt)
            for play_id, prompt in self._prompts()
            if _is_meant(prompt, action) and (who != GM or prompt.who == GM)
        ]
        prompts.sort(key=lambda p: (p[1].who != who, not p[1].holds, self.ages[p[1].token]))
        if action.write:
            prompts.sort(key=lambda p: (p[1].who != who, -p[0]))
        return [
            (play_id, partial(_answer, prompt=prompt, given=_answer_of(action)))
            for play_id, prompt in prompts
        ]

    def _prompts(self) -> list[tuple[int, Prompt]]:
        plays = self.referee.plays.items()
        return [(play_id, prompt) for play_id, (_game, play) in plays for prompt in play.prompts]

    def pass_optional_words(self) -> None:
        for play_id, prompt in self._prompts():
            if prompt.kind == "words" and not prompt.holds:
                blank = partial(engine.answering.answer, token=prompt.token, given=Answer())
                self._run(Hand(GM_NAME, gm=True), play_id, blank)

    def _first_that_fits(self, hand: Hand, attempts: Iterable[Attempt], lack: str) -> None:
        refusals = []
        for play_id, command in attempts:
            try:
                return self._run(hand, play_id, command)
            except RefusalError as refusal:
                refusals.append(refusal)
        raise refusals[0] if refusals else RefusalError(lack)

    def _run(self, hand: Hand, play_id: int, command: Command) -> None:
        used = self.dice.used
        try:
            with self.referee.turn(play_id, hand) as turn:
                command(turn)
        except RefusalError:
            self.dice.used = used
            raise
