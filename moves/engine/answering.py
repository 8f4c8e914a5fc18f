"""The one command that answers any prompt."""

from .base import RefusalError
from .base import gettext as _
from .interpreter import run
from .menus import menu
from .plans import opt_ins
from .sheets import GM
from .situation import Situation
from .state import Answer, Defend, Prompt, Task
from .steps import Choose, Remind, Roll, Write
from .turn import Hand, Turn

MOST_NUMBER = 999
MENU_KINDS = ("pick", "approve", "die")


def relays(situation: Situation, prompt: Prompt) -> str:
    """The character whose player may enter this ruling for the GM, where the table allows it."""
    ruling = prompt.who == GM and prompt.holds and prompt.task.act is not None
    if not (ruling and situation.world.players_enter_rulings):
        return ""
    actor = situation.act(prompt.task).actor
    return actor if situation.play.secret_with in ("", actor) else ""


def may_answer(situation: Situation, prompt: Prompt, hand: Hand) -> bool:
    return hand.gm or prompt.who in hand.characters or relays(situation, prompt) in hand.characters


def can_overrule(prompt: Prompt) -> bool:
    """The second side of an opposed roll can't be skipped; the GM cancels that play instead."""
    return prompt.kind == "pick" and prompt.holds and not isinstance(prompt.task.step, Defend)


def can_whisper(situation: Situation, prompt: Prompt) -> bool:
    """Words that go on a sheet, which anyone can read, can't be kept private."""
    step = prompt.task.step
    only_told = isinstance(step, Choose | Remind) or (isinstance(step, Write) and not step.field)
    has_listener = prompt.task.act is not None and situation.is_pc(situation.act(prompt.task).actor)
    return only_told and has_listener


def check_number(number: int | None, *, signed: bool) -> None:
    least = -MOST_NUMBER if signed else 0
    if number is None or not least <= number <= MOST_NUMBER:
        limits = {"least": least, "most": MOST_NUMBER}
        raise RefusalError(_("Give a whole number from %(least)d to %(most)d.") % limits)


def _checked(turn: Turn, prompt: Prompt, given: Answer) -> Answer:
    task = prompt.task
    if prompt.kind in MENU_KINDS:
        given = given.model_copy(update={"picks": menu(turn, task).check(given.picks)})
        if isinstance(task.step, Defend):
            turn.check_real_dice(given.real_dice)
            held = opt_ins(turn.means(task.subject), task.subject, given.picks[0])
            if set(given.use) - set(held):
                raise RefusalError(_("A bonus that you ticked can't be used for that action."))
    elif prompt.kind == "number":
        check_number(given.number, signed=isinstance(task.step, Roll))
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
    task, resumed = prompt.task, list[Task]()
    if given.overrule or given.whisper:
        turn.require_gm()
    if given.whisper and (given.overrule or not can_whisper(turn, prompt)):
        raise RefusalError(_("These words can't be kept private, so they weren't sent."))
    if given.overrule:
        if not can_overrule(prompt):
            raise RefusalError(_("This can't be set aside. Answer it, or cancel the play."))
        text = _("The %s ruled something else") % turn.game.gm_word
        turn.say(task.act, text, tone="ruling", words=given.words)
    elif prompt.kind == "faces":
        resumed = [task.model_copy(update={"faces": _checked(turn, prompt, given).faces})]
    elif prompt.holds or given.picks or given.words:
        resumed = [task.model_copy(update={"answer": _checked(turn, prompt, given)})]
    if prompt.kind == "move" and prompt.holds:
        turn.say(task.act, _("%s passes") % turn.name(prompt.who), by=turn.proxy_for(prompt.who))
    turn.play.prompts.remove(prompt)
    turn.fork([*resumed, *prompt.then])
    run(turn)


def dead_ends(situation: Situation) -> list[Prompt]:
    """Choices that another play has left with no legal answer."""
    picks = (prompt for prompt in situation.play.prompts if prompt.kind == "pick")
    return [prompt for prompt in picks if menu(situation, prompt.task).is_empty]


def skip(turn: Turn, prompt: Prompt) -> None:
    turn.play.prompts.remove(prompt)
    turn.say(prompt.task.act, _("Nothing was left for %s to pick") % turn.name(prompt.who))
    turn.fork(prompt.then)
