"""A track below zero cancels an action die that shows as much."""

from ..queries import Mechanic, Situation
from ..rules import Game
from ..state import Act, Factor, Plan, Sheet


def cancelling(game: Game, sheet: Sheet) -> Factor | None:
    for track in game.cancelling_tracks:
        if sheet.has(track) and (value := sheet.value(track)) < 0:
            return Factor(source=track.label, effect="rating", amount=value)
    return None


class Cancelling(Mechanic):
    def planned(self, situation: Situation, act: Act, plan: Plan) -> Plan:
        cancels = cancelling(situation.game, situation.sheet_of(act))
        return plan.but(cancels=cancels) if cancels else plan
