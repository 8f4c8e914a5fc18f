"""Making a character. It is one play, which is tried out answer by answer before it is kept."""

from dataclasses import dataclass
from random import Random

from ..base import Frozen, RefusalError
from ..kinds import ChangeTie, PickCharacter
from ..queries import Situation, menu
from ..queries.beginning import StatRule
from ..rules import Game, Move, Step, find
from ..state import NOBODY, Actor, Answer, Play, Prompt, SetFinished, SetUnasked, World
from ..turns import Hand, Turn, editable, growing, serials
from ..wording import _
from . import answering
from .interpreter import run

MOST_ANSWERS = 100
TRIAL = "draft"
"""Begins the ids of whatever a trial makes."""


class Draft(Frozen):
    """All that a player has said so far. Going back is dropping the last answer."""

    playbook: str = ""
    stats: dict[str, int] | None = None
    """`None` for a character who is in play already, and keeps their numbers."""
    answers: tuple[Answer, ...] = ()


@dataclass(frozen=True)
class Progress:
    draft: Draft
    """Less any answers that no longer fit, since the table or the rules have changed."""
    situation: Situation
    question: Prompt | None
    refusal: str = ""
    """Why the first of those answers didn't fit."""


def take_up(turn: Turn, who: Actor, playbook_key: str, stats: dict[str, int] | None) -> None:
    """Its questions are left open, as the play's prompts."""
    sheet, playbook = editable(turn, who), find(turn.game.playbooks, playbook_key)
    if playbook_key and (playbook is None or playbook.shared != sheet.shared):
        raise RefusalError(_("“%s” isn't one of the choices.") % playbook_key)
    if stats is not None and (problem := StatRule.of(turn.game, playbook_key).problem(stats)):
        raise RefusalError(problem)
    known = {s.key: stats.get(s.key, 0) for s in turn.game.set_stats} if stats is not None else None
    wording = _("%s takes up a playbook") if stats is None else _("%s joins the story")
    turn.play.title = wording % sheet.name
    turn.change(SetFinished(owner=who))
    turn.fork(growing.take_up(turn, None, who, playbook, known))
    run(turn)


def _question(turn: Turn, who: Actor) -> Prompt | None:
    """What others are asked can wait until the play is kept."""
    return next(
        (
            p
            for p in turn.play.prompts
            if who in (p.who, p.task.subject)
            and p.kind != "reminder"
            and answering.may_answer(turn, p, turn.hand)
        ),
        None,
    )


def make(turn: Turn, who: Actor, draft: Draft) -> None:
    if len(draft.answers) > MOST_ANSWERS:
        raise RefusalError(_("A character is made in %d answers at most.") % MOST_ANSWERS)
    # A draft picks a thing by the id that it had in the trial, which is not the one it gets now.
    real_ids: dict[str, str] = {}
    turn.serials = map(real_ids.setdefault, serials(TRIAL), turn.serials)
    take_up(turn, who, draft.playbook, draft.stats)
    for given in draft.answers:
        if (question := _question(turn, who)) is None:
            raise RefusalError(_("That has been answered already, or is no longer open."))
        picks = [real_ids.get(key, key) for key in given.picks]
        answering.answer(turn, question.token, given.but(picks=picks))
    _note_unasked(turn, who)
    # The whole play is undone or kept: its last answer is not a choice to take back.
    turn.chooser = NOBODY


def _note_unasked(turn: Turn, who: Actor) -> None:
    asking = {prompt.task.act for prompt in turn.play.decisions}
    for index, act in enumerate(turn.play.acts):
        is_alone = act.actor == who and not act.target and index not in asking
        if is_alone and naming_steps(turn.move(act)):
            turn.change(SetUnasked(owner=who, key=act.move))


def naming_steps(move: Move) -> list[Step]:
    """A new character's questions about other players' characters, and what hangs on them."""
    found: list[Step] = []
    for step in move.start if move.use == "creation" else ():
        asks = isinstance(step, PickCharacter) and step.among == "pcs" and not step.optional
        follows = isinstance(step, ChangeTie) or getattr(step, "who", "") == "target"
        if asks or (found and follows):
            found.append(step)
    return found


def name_later(turn: Turn, who: Actor, move_key: str) -> None:
    """Ask what couldn't be asked when this character was the only one."""
    editable(turn, who)
    move = turn.game.require_move(move_key)
    if not turn.change(SetUnasked(owner=who, key=move_key, gained=False)):
        raise RefusalError(_("That has been answered already, or is no longer open."))
    steps = naming_steps(move)
    turn.fork([task for task in turn.begin(move, who, None) if task.step in steps])
    run(turn)
    if not turn.play.prompts:
        raise RefusalError(_("There is still nobody to name."))


def _no_dice(sides: int) -> int:
    raise RefusalError(_("No dice are rolled while a character is made."))


def progress(game: Game, world: World, who: Actor, hand: Hand, draft: Draft) -> Progress:
    """Changes nothing. Raises `RefusalError` only for the playbook or the stats."""
    draft, refusal = draft.but(answers=draft.answers[: MOST_ANSWERS + 1]), ""
    while True:
        turn = Turn(game, Play(), world, hand, _no_dice, serials(TRIAL))
        try:
            make(turn, who, draft)
        except RefusalError as error:
            if not draft.answers:
                raise
            draft, refusal = draft.but(answers=draft.answers[:-1]), str(error)
        else:
            return Progress(draft, turn, _question(turn, who), refusal)


def any_answer(situation: Situation, question: Prompt, random: Random) -> Answer:
    """A legal one. Words come from the question's own suggestions, where it has any."""
    if question.kind in answering.MENU_KINDS:
        found = menu(situation, question.task)
        keys = [choice.key for choice in found.choices if not choice.disabled]
        return Answer(picks=tuple(random.sample(keys, found.most)))
    if question.kind == "number":
        return Answer(number=0)
    starters = getattr(question.task.step, "starters", ())
    return Answer(words=random.choice(starters) if starters else "…" * question.holds)


def surprise(
    game: Game, world: World, who: Actor, hand: Hand, draft: Draft, random: Random
) -> Draft:
    """Answers whatever is still open. The draft must have its playbook, and its stats if new."""
    found = progress(game, world, who, hand, draft)
    for _answer in range(MOST_ANSWERS):
        if found.question is None:
            break
        answers = (*found.draft.answers, any_answer(found.situation, found.question, random))
        found = progress(game, world, who, hand, found.draft.but(answers=answers))
    return found.draft
