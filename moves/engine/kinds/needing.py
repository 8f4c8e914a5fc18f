"""What an option needs of a sheet."""

from typing import Annotated, Literal

from ..queries import Situation, Teller
from ..rules import Game, Move, Param, Problems, Step, find, label_of, parameters
from ..state import Act, Actor, Sheet, Task
from ..turns import Turn, cannot_pay
from ..wording import _, about, sentences

_HIDES = Param(_("an option that it bars isn't shown"), folded=True)


class Need(Step):
    """Bars its option or its move, unless all that it names is so. It changes nothing."""

    kind: Literal["need"]
    who: parameters.Party = "self"
    marked: Annotated[str, Param(_("this Condition is marked"), names="conditions")] = ""
    unmarked: Annotated[str, Param(_("this Condition is clear"), names="conditions")] = ""
    track: Annotated[str, parameters.TRACK] = ""
    """They must have it, within any bounds that are given."""
    floor: Annotated[int | None, Param(_("the track is at least"))] = None
    ceiling: Annotated[int | None, Param(_("the track is at most"))] = None
    full: Annotated[bool, Param(_("the track is full"))] = False
    hides: Annotated[bool, _HIDES] = False

    title = _("Need a Condition or a track")

    def run(self, turn: Turn, task: Task) -> None:
        cannot_pay(turn, task)

    def obstacle(self, situation: Situation, act: Act, subject: Actor) -> str:
        sheet = situation.means(act.actor).sheets.get(subject) or Sheet(id=subject, name="")
        return self._condition_lack(situation.game, sheet) or self._track_lack(situation, sheet)

    def _condition_lack(self, game: Game, sheet: Sheet) -> str:
        if self.marked and sheet.mark(self.marked) == "clear":
            return _("%s isn't marked") % game.condition_label(self.marked)
        is_marked = self.unmarked and sheet.mark(self.unmarked) != "clear"
        return _("%s is marked") % game.condition_label(self.unmarked) if is_marked else ""

    def _track_lack(self, situation: Situation, sheet: Sheet) -> str:
        if (track := find(situation.game.tracks, self.track)) is None:
            return ""
        if not (keeper := situation.world.keeper_of(track, sheet)).has(track):
            return about(track.label, _("none"))
        floor = keeper.most(track) if self.full else self.floor
        if floor is not None and keeper.value(track) < floor:
            return _("not enough %s") % track.label
        is_over = self.ceiling is not None and keeper.value(track) > self.ceiling
        return _("too much %s") % track.label if is_over else ""

    def conceals(self, situation: Situation, act: Act, subject: Actor) -> bool:
        return self.hides and bool(self.obstacle(situation, act, subject))

    def describe(self, teller: Teller) -> str:
        game = teller.game
        track = label_of(game.tracks, self.track)
        is_unbounded = self.floor is self.ceiling is None and not self.full
        needs = [
            (self.marked, _("%(who)s needs %(marked)s marked.")),
            (self.unmarked, _("%(who)s needs %(unmarked)s clear.")),
            (track and is_unbounded, _("%(who)s needs to have %(track)s.")),
            (self.full, _("%(who)s needs full %(track)s.")),
            (self.floor is not None, _("%(who)s needs %(floor)d %(track)s or more.")),
            (self.ceiling is not None, _("%(who)s needs %(ceiling)d %(track)s or less.")),
        ]
        values = {"track": track, "floor": self.floor or 0, "ceiling": self.ceiling or 0}
        values["marked"], values["unmarked"] = map(
            game.condition_label, (self.marked, self.unmarked)
        )
        wordings = [words for is_so, words in needs if is_so] or [_("%(who)s needs nothing.")]
        return sentences(
            *(teller.does(self.who, words, **values) for words in wordings),
            self.hides and _("Otherwise the option isn't shown."),
        )

    def faults(self, game: Game, move: Move) -> Problems:
        is_for_conditions = (self.marked or self.unmarked) and self.floor is self.ceiling is None
        if not (self.track or is_for_conditions):
            yield "track", _("Say which track.")
