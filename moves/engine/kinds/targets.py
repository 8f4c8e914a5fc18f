"""Whom a move is aimed at."""

from typing import Annotated, ClassVar, Literal

from ..queries import Choice, Menu, Situation, Teller, obstacle
from ..rules import FormPart, Param, Step, parameters
from ..state import NOBODY, UNNAMED, Act, Actor, Sheet, Task
from ..turns import Turn
from ..wording import _, sentences

AMONG = {"anyone": _("Anyone"), "pcs": _("Players' characters"), "npcs": _("NPCs")}


class PickCharacter(Step):
    """The actor names the move's target."""

    kind: Literal["pick_character"]
    among: Annotated[Literal["pcs", "npcs", "anyone"], Param(_("among"), choices=AMONG)] = "anyone"
    text: parameters.Wording = ""
    """The question."""
    optional: parameters.Skippable = False
    """It is then asked only on the move's form."""
    self_too: Annotated[bool, Param(_("they can name themself"))] = False

    title = _("Name a target")
    form_part: ClassVar[FormPart] = "target"

    def run(self, turn: Turn, task: Task) -> None:
        act = turn.act(task)
        if task.answer:
            aim(turn, act, Actor(task.answer.picks[0]))
        elif not self.optional and not self.menu(turn, task).is_empty:
            turn.ask("pick", act.actor, self.text or _("Who?"), task)

    def menu(self, situation: Situation, task: Task) -> Menu:
        act = situation.act(task)
        names = {sheet.id: sheet.name for sheet in candidates(situation, self, act)}
        names |= {UNNAMED: _("An NPC")} if self.among != "pcs" and not self.optional else {}
        needy = [step for step in situation.move(act).start if step.needs_target]
        return Menu.of(
            Choice(
                key=key,
                label=name,
                disabled=obstacle(situation, needy, act.but(target=key), act.actor)
                if needy
                else "",
            )
            for key, name in names.items()
        )

    def obstacle(self, situation: Situation, act: Act, subject: Actor) -> str:
        alone = self.among == "pcs" and not self.optional and not candidates(situation, self, act)
        return _("there is no other %s") % situation.game.character_word if alone else ""

    def describe(self, teller: Teller) -> str:
        among = {"pcs": _("a player's %s") % teller.game.character_word, "npcs": _("an NPC")}
        wording = _("%(who)s names %(whom)s as the target.")
        if self.optional:
            wording = _("%(who)s may name %(whom)s as the target.")
        return sentences(
            teller.does("actor", wording, whom=among.get(self.among, _("anyone"))),
            self.self_too and _("They may name themself."),
            teller.prompt(self.text),
        )


def candidates(situation: Situation, step: PickCharacter, act: Act) -> list[Sheet]:
    def is_present(sheet: Sheet) -> bool:
        if sheet.unfinished and situation.move(act).use != "creation":
            return False
        return not (sheet.shared or sheet.retired)

    present = filter(is_present, situation.world.sheets.values())
    others = (each for each in present if step.self_too or each.id != act.actor)
    return [sheet for sheet in others if step.among in ("anyone", "npcs" if sheet.npc else "pcs")]


def aim(turn: Turn, act: Act, target: Actor) -> None:
    act.target = NOBODY if target == UNNAMED else target
    act.target_name = turn.name(target) if act.target else ""
