"""Plays one scene's script, with the commands that a real table uses."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial

from django.utils.translation import gettext as _

from moves import engine
from moves.engine import GM, Actor, Answer, Declaration, Game, Hand, Prompt, Referee, RefusalError

from .casting import world_of
from .expecting import differences, shown, waiting
from .proofreading import Cue, Proofreader
from .scenes import GM_NAME, Action, Scene, SceneError

Command = Callable[[engine.Turn], None]
Attempt = tuple[int, Command]
"""A command, and the play to run it on."""

PROMPT_KINDS = {"say": "words"}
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
    for cue in cues:
        if isinstance(cue.content, Action):
            rehearsal.act(cue, cue.content)
        elif found := differences(game, referee, cue.content):
            raise SceneError(cue.route, f"{'; '.join(found)}.")
    if left := dice.faces[dice.used :]:
        raise SceneError(("dice",), f"expected every die to be rolled, but {left} was left over.")
    return referee


def _answer_of(action: Action) -> Answer:
    [verb] = action.verbs
    picks = {
        "pick": action.pick,
        "approve": ["approve" if action.approve else "decline"],
        "die": [str(action.die)],
    }
    number = action.number if verb == "number" else None
    picked, words = tuple(picks.get(verb, ())), action.say.strip()
    return Answer(picks=picked, number=number, words=words, use=tuple(action.use))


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
            self._pass_optional_words()

    def _carry_out(self, cue: Cue, action: Action) -> None:
        gm = cue.who == GM_NAME
        who = GM if gm else Actor(cue.who)
        hand = Hand(cue.who, gm=gm, characters=frozenset(() if gm else {who}))
        match action.verbs:
            case ["move"]:
                self._start(hand, self._declaration(who, action))
            case ["help"]:
                offers = self._offers(cue, action.side, self._declaration(who, action))
                self._first_that_fits(hand, offers, "No such roll is open to help.")
            case ["undo"]:
                plays = reversed(self.referee.plays.items())
                standing = [key for key, (_game, play) in plays if play.ended != "undone"]
                undos = [(key, engine.revising.undo) for key in standing[:1]]
                self._first_that_fits(hand, undos, "There is no play to undo.")
            case [verb]:
                answers = self._answers(who, PROMPT_KINDS.get(verb, verb), _answer_of(action))
                lack = f"No such prompt is open. Waiting: {shown(waiting(self.referee))}."
                self._first_that_fits(hand, answers, lack)

    def _declaration(self, who: Actor, action: Action) -> Declaration:
        opposed = self.game.opposed
        hooks = {move.key for move in self.game.moves if move.use == "hook"}
        return Declaration(
            move=action.move or action.help,
            actor=who,
            target=action.target or ("" if opposed else action.against),
            against=action.against if opposed else "",
            entry=action.source,
            variant=action.power,
            use=tuple(key for key in action.use if key not in hooks),
            hooks=tuple(key for key in action.use if key in hooks),
        )

    def _start(self, hand: Hand, declared: Declaration) -> None:
        play_id = len(self.referee.plays)
        self.referee.plays[play_id] = engine.Pinned(self.game, engine.Play())
        try:
            self._run(hand, play_id, partial(engine.starting.start, declared=declared))
        except RefusalError:
            del self.referee.plays[play_id]
            raise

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

    def _answers(self, who: Actor, kind: str, given: Answer) -> list[Attempt]:
        """Other people's prompts come last, for the engine to refuse. It would let the GM in."""
        prompts = [
            (play_id, prompt)
            for play_id, prompt in self._prompts()
            if prompt.kind == kind and (who != GM or prompt.who == GM)
        ]
        prompts.sort(key=lambda p: (p[1].who != who, not p[1].holds, self.ages[p[1].token]))
        return [
            (play_id, partial(engine.answering.answer, token=prompt.token, given=given))
            for play_id, prompt in prompts
        ]

    def _prompts(self) -> list[tuple[int, Prompt]]:
        plays = self.referee.plays.items()
        return [(play_id, prompt) for play_id, (_game, play) in plays for prompt in play.prompts]

    def _pass_optional_words(self) -> None:
        for play_id, prompt in self._prompts():
            self.ages.setdefault(prompt.token, len(self.ages))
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
