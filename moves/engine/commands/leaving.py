"""What becomes of a play when one of its characters is taken off the table."""

from ..state import Actor, Play, Prompt
from ..turns import Turn, give_back_use
from ..wording import _
from . import revising


def _is_theirs(play: Play, prompt: Prompt, key: Actor) -> bool:
    in_their_act = prompt.task.act is not None and play.acts[prompt.task.act].actor == key
    return in_their_act or key in (prompt.who, prompt.task.subject)


def waits_on(play: Play, key: Actor) -> bool:
    return any(_is_theirs(play, prompt, key) for prompt in play.prompts)


def go_on_without(turn: Turn, key: Actor) -> None:
    """Only their own move, or a contest with them, is cancelled. Others' plays carry on."""
    play = turn.play
    theirs = [prompt for prompt in play.prompts if _is_theirs(play, prompt, key)]
    leads = play.acts and key in (play.acts[0].actor, play.against)
    if leads and any(prompt.holds for prompt in theirs):
        revising.cancel(turn)
        return
    play.drop_prompts(lambda prompt: prompt in theirs)
    for prompt in theirs:
        index = prompt.task.act
        if index is None or not prompt.holds:
            continue
        turn.say(index, _("%s has left the table") % turn.name(key))
        if play.acts[index].actor == key:
            play.acts[index].void = True
            give_back_use(turn, index)
        else:
            turn.fork([task for task in prompt.then if task.subject != key])
