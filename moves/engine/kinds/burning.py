"""Spending a track after the dice, to take its value as the score."""

from collections.abc import Iterator
from typing import Literal

from ..queries import Choice, Menu, Situation, contests
from ..rules import QUALITIES, Step, Track, quality_word
from ..state import Act, Factor, Rolled, Task
from ..turns import Turn, ledger
from ..wording import _, with_terms
from .rolling import LAST_OFFERS, checkpoint, make_final

BURN, KEEP = "burn", "keep"


def _burned(situation: Situation, act: Act, track: Track) -> Rolled | None:
    """The roll as burning would leave it, if that is better."""
    sheet, roll = situation.means(act.actor).sheets.get(act.actor), act.roll
    if roll is None or sheet is None or not sheet.has(track):
        return None
    burned = roll.but(score=Factor(source=track.label, effect="rating", amount=sheet.value(track)))
    return burned if QUALITIES.index(burned.quality) < QUALITIES.index(roll.quality) else None


class Burn(Step):
    """The roller burns a track, or keeps the dice as they lie."""

    kind: Literal["burn"]
    tracks: tuple[str, ...]

    can_overrule = False
    holds_dice = True
    picks = (BURN, KEEP)

    def _offers(self, situation: Situation, act: Act) -> Iterator[tuple[str, Track, Rolled]]:
        """Worked out afresh, since another play may have changed the track meanwhile."""
        for key in self.tracks:
            track = situation.game.part("tracks", key)
            if burned := _burned(situation, act, track):
                yield key if self.tracks[1:] else BURN, track, burned

    def menu(self, situation: Situation, task: Task) -> Menu:
        def choice(key: str, label: str, roll: Rolled) -> Choice:
            price = f"{roll.reading.total} · {quality_word(roll.quality, roll.plan.dice)}"
            return Choice(key=key, label=label, price=price, quality=roll.quality)

        act, choices = situation.act(task), []
        for key, track, burned in self._offers(situation, act):
            sheet = situation.means(act.actor).sheets[act.actor]
            fall = f"{sheet.value(track)} → {sheet.reset(track)}"
            choices.append(choice(key, with_terms(_("Burn %s") % track.label, fall), burned))
        kept = [choice(KEEP, _("Keep the dice"), act.roll)] if act.roll else []
        return Menu.of([*choices, *kept])

    def run(self, turn: Turn, task: Task) -> None:
        # Taken first, so that an amendment gives back what was burned.
        act, index, here = turn.act(task), task.act or 0, checkpoint(turn, task.act or 0)
        for key, track, burned in list(self._offers(turn, act)):
            if task.answer and key in task.answer.picks:
                act.roll, sheet = burned, turn.means(act.actor).sheets[act.actor]
                turn.say(index, _("Burns %s") % track.label, by=turn.proxy_for(act.actor))
                by = sheet.reset(track) - sheet.value(track)
                ledger.count(turn, index, act.actor, "tracks", track.key, by, price=True)
        make_final(turn, index, here)


def _offer_to_burn(turn: Turn, index: int) -> bool:
    act, burnable = turn.play.acts[index], turn.game.burnable_tracks
    keys = tuple(track.key for track in burnable if _burned(turn, act, track))
    if not keys or contests.is_side(turn.play, index):
        return False
    task = Task(step=Burn(kind="burn", tracks=keys), act=index, subject=act.actor)
    turn.ask("pick", act.actor, _("Burn, or keep these dice?"), task)
    return True


LAST_OFFERS.append(_offer_to_burn)
