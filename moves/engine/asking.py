"""Steps that put a question to someone."""

from . import ledger, steps
from .base import gettext as _
from .changes import AddWords
from .menus import menu
from .opening import steps_after_form
from .prices import options_of
from .rules import option_hook
from .sheets import GM
from .state import UNNAMED, Act, Answer, Task
from .turn import Turn, tasks


def _speaker(turn: Turn, step: steps.Write | steps.Choose, task: Task) -> str:
    return GM if step.who == "gm" or not turn.is_pc(task.subject) else task.subject


def _private_to(turn: Turn, task: Task, answer: Answer) -> str:
    return turn.act(task).actor if answer.whisper else ""


def write(turn: Turn, step: steps.Write, task: Task) -> None:
    who = _speaker(turn, step, task)
    if task.answer is None:
        turn.ask("words", who, step.text, task, holds=step.required)
    elif words := task.answer.words:
        turn.say(
            task.act,
            turn.name(who),
            tone="ruling" if who == GM else "plain",
            words=words,
            by=turn.proxy_for(who),
            private_to=_private_to(turn, task, task.answer),
        )
        if step.field:
            turn.change(AddWords(owner=task.subject, act=task.act, field=step.field, words=words))


def choose(turn: Turn, step: steps.Choose, task: Task) -> None:
    who, act, answer = _speaker(turn, step, task), turn.act(task), task.answer
    if answer is None:
        unnamed_chooser = step.who != "gm" and not task.subject
        if unnamed_chooser or menu(turn, task).is_empty:
            return
        later = turn.suspend() if step.together else ()
        turn.ask("pick", who, step.text, task, holds=not step.optional)
        turn.do_next(later)
        return
    due: list[Task] = []
    words = answer.words
    for option in options_of(turn, step, act):
        if option.key not in answer.picks:
            continue
        act.picked += (option.key,)
        act.picked_in += (option_hook(step.options, option.key),)
        act.stat = option.stat or act.stat
        quote = answer.blanks.get(option.key, "") if option.blank else ""
        said, words = " ".join(filter(None, (quote, words))), ""
        own = who == act.actor
        text = option.label if own else f"{turn.name(who)}: {option.label}"
        details = {"tone": "ruling" if who == GM else "plain", "by": turn.proxy_for(who)}
        if private_to := said and _private_to(turn, task, answer):
            turn.say(task.act, text, **details)
            turn.say(task.act, turn.name(who), words=said, private_to=private_to, **details)
            quote = ""
        else:
            turn.say(task.act, text, words=said, **details)
        due += tasks(option.steps, task.act, task.subject, quote)
    turn.do_next(due)


def aim(turn: Turn, act: Act, target: str) -> None:
    act.target = "" if target == UNNAMED else target
    act.target_name = turn.name(target) if act.target else ""


def pick_character(turn: Turn, step: steps.PickCharacter, task: Task) -> None:
    act = turn.act(task)
    if task.answer:
        aim(turn, act, task.answer.picks[0])
    elif not step.optional and not menu(turn, task).is_empty:
        turn.ask("pick", act.actor, step.text or _("Who?"), task)


def judge(turn: Turn, step: steps.Judge, task: Task) -> None:
    act = turn.act(task)
    if task.answer:
        act.number = task.answer.number
        approved = act.proposal == str(act.number)
        wording = (
            _("%(what)s %(number)d · approved by the %(gm)s")
            if approved
            else _("%(what)s %(number)d · set by the %(gm)s")
        )
        act.number_note = wording % {
            "what": step.text,
            "number": act.number,
            "gm": turn.game.gm_word,
        }
        if proxy := turn.proxy_for(GM):
            turn.say(task.act, act.number_note, tone="ruling", by=proxy)
    if act.number is None:
        turn.ask("number", GM, step.text, task)
    elif rating := turn.rating(step, act):
        move = turn.move(act)
        if act.number == rating.amount:
            branch = move.equal
        else:
            branch = move.above if act.number > rating.amount else move.below
        turn.do_next(tasks(branch, task.act, task.subject))


def name_special(turn: Turn, step: steps.NameSpecial, task: Task) -> None:
    if task.answer:
        ledger.special(turn, task.act, task.subject, task.answer.words)
    else:
        text = step.text or _("Name the %s") % turn.game.special_label
        turn.ask("words", GM, text, task)


def remind(turn: Turn, step: steps.Remind, task: Task) -> None:
    if task.answer is None:
        turn.ask("reminder", GM, step.text, task, holds=False)
    elif words := task.answer.words:
        private_to = _private_to(turn, task, task.answer) if task.act is not None else ""
        turn.say(task.act, turn.name(GM), tone="ruling", words=words, private_to=private_to)


def offer(turn: Turn, step: steps.Offer, task: Task) -> None:
    if task.answer is None and turn.is_pc(task.subject):
        text = step.text or turn.game.moves_by_key[step.move].name
        turn.ask("move", task.subject, text, task, holds=False)


def stop(turn: Turn, step: steps.Stop, task: Task) -> None:
    turn.suspend()
    if step.move:
        act, move = turn.act(task), turn.game.moves_by_key[step.move]
        inherited = {"actor", "actor_name", "target", "target_name", "number", "real_dice"}
        opened = Act(move=move.key, parent=task.act, **act.model_dump(include=inherited))
        start = steps_after_form(move, opened, has_words=True)
        turn.do_next(tasks(start, turn.add_act(opened), act.actor))
