"""The one command that answers any prompt."""

from ..base import RefusalError
from ..queries import Situation, menu
from ..state import GM, NOBODY, Actor, Answer, Prompt, Task, check_number
from ..turns import Hand, Turn
from ..wording import _
from .interpreter import run

MENU_KINDS = ("pick", "approve", "die")


def relays(situation: Situation, prompt: Prompt) -> Actor:
    """The character whose player may enter this ruling for the GM, where the table allows it."""
    ruling = prompt.who == GM and prompt.holds and prompt.task.act is not None
    if not (ruling and situation.world.players_enter_rulings):
        return NOBODY
    actor = situation.act(prompt.task).actor
    return actor if situation.play.secret_with in ("", actor) else NOBODY


def may_answer(situation: Situation, prompt: Prompt, hand: Hand) -> bool:
    return hand.speaks_for(prompt.who) or relays(situation, prompt) in hand.characters


def can_overrule(prompt: Prompt) -> bool:
    """The second side of an opposed roll can't be skipped; the GM cancels that play instead."""
    return prompt.kind == "pick" and prompt.holds and prompt.task.step.can_overrule


def can_whisper(situation: Situation, prompt: Prompt) -> bool:
    """Words that go on a sheet, which anyone can read, can't be kept private."""
    has_listener = prompt.task.act is not None and situation.is_pc(situation.act(prompt.task).actor)
    return prompt.task.step.can_whisper and has_listener


def _checked(turn: Turn, prompt: Prompt, given: Answer) -> Answer:
    if prompt.kind in MENU_KINDS:
        given = given.but(picks=menu(turn, prompt.task).check(given.picks))
    elif prompt.kind == "words":
        given = given.but(picks=())
    prompt.task.step.vet(turn, prompt.task, given)
    if prompt.kind == "number":
        check_number(given.number, signed=True)
    elif prompt.kind == "words" and prompt.holds and not given.words:
        raise RefusalError(_("This needs a word or two."))
    elif prompt.kind == "faces":
        fits = zip(given.faces, prompt.sides, strict=False)
        if len(given.faces) != len(prompt.sides) or not all(1 <= f <= most for f, most in fits):
            raise RefusalError(_("Give one face for each die."))
    elif turn.play.blocks(prompt):
        raise RefusalError(_("The dice can't be kept until the open offer or roll is settled."))
    return given


def answer(turn: Turn, token: str, given: Answer) -> None:
    prompt = turn.play.prompt(token)
    if prompt is None:
        raise RefusalError(_("That has been answered already, or is no longer open."))
    if not may_answer(turn, prompt, turn.hand):
        raise RefusalError(_("That is for %s to answer.") % turn.name(prompt.who))
    if prompt.who != GM:
        turn.chooser = prompt.who
    turn.consequence = prompt.consequence
    task, resumed = prompt.task, list[Task]()
    if given.overrule or given.whisper:
        turn.require_gm()
    if given.whisper and (given.overrule or not can_whisper(turn, prompt)):
        raise RefusalError(_("These words can't be kept private, so they weren't sent."))
    if given.overrule:
        if not can_overrule(prompt):
            raise RefusalError(_("This can't be set aside. Answer it, or cancel the play."))
        text = _("The %s ruled something else") % turn.game.gm_word
        if not turn.hand.gm:
            text = _("%s ruled something else") % turn.hand.name
        turn.say(task.act, text, tone="ruling", words=given.words)
    elif prompt.kind == "faces":
        resumed = [task.but(faces=_checked(turn, prompt, given).faces)]
    elif prompt.holds or given.picks or given.words:
        resumed = [task.but(answer=_checked(turn, prompt, given))]
    if prompt.kind == "move" and prompt.holds:
        turn.say(task.act, _("%s passes") % turn.name(prompt.who), by=turn.proxy_for(prompt.who))
    turn.play.prompts.remove(prompt)
    turn.fork([*resumed, *prompt.then])
    run(turn)


def dead_ends(situation: Situation) -> list[Prompt]:
    """Choices that another play has left with no legal answer."""
    picks = (prompt for prompt in situation.play.prompts if prompt.kind == "pick")
    return [prompt for prompt in picks if not prompt.task.step.has_a_choice(situation, prompt.task)]


def skip(turn: Turn, prompt: Prompt) -> None:
    turn.consequence = prompt.consequence
    turn.play.prompts.remove(prompt)
    turn.say(prompt.task.act, _("Nothing was left for %s to pick") % turn.name(prompt.who))
    turn.fork(prompt.then)
