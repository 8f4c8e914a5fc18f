"""What a sheet's forms post about its moves, ties and things."""

from collections import Counter
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from moves.engine import Game, Move, RefusalError, carrying, find, kinds, outfitting, owning, rules

from .forms import NameForm, TextField, key_field, words_field

NO_STAT = "@none"
"""A one-off that rolls the dice and adds nothing."""
FITTING_SLOT = "@fitting"
OUTCOMES = ("success", "mixed", "miss")


def own_events(game: Game) -> list[str]:
    steps = (step for move in game.moves for step in move.every_step())
    events = {step.until for step in steps if isinstance(step, kinds.Expire)}
    return sorted(events - {"scene", "night"})


def _count_field(label: Any, most: int) -> forms.IntegerField:
    return forms.IntegerField(label=label, required=False, min_value=0, max_value=most)


class KeyForm(forms.Form):
    key = key_field(required=True)


class TieForm(KeyForm):
    toward = key_field(required=True)
    by = forms.IntegerField(label=_("The change"), required=False, min_value=-999, max_value=999)
    words = words_field()
    was = TextField(required=False, max_length=4_000)


class UseForm(forms.Form):
    times = forms.IntegerField(label=_("Uses"), min_value=-99, max_value=99)


class WrittenForm(NameForm):
    """Something with a name and a text, whose uses can come back."""

    words = words_field()
    uses_return = key_field()

    def __init__(self, data: QueryDict, game: Game) -> None:
        super().__init__(data)
        self.game = game

    def _uses(self, also: str = "") -> dict[str, Any]:
        event = self.cleaned_data["uses_return"]
        if event not in ("", "scene", "night", also, *own_events(self.game)):
            raise RefusalError(_("This game has no “%s”.") % event)
        return {"uses": self.cleaned_data["uses"] or 0, "uses_return": event}


class OneOffForm(WrittenForm):
    stat = key_field()
    uses = _count_field(_("Uses"), 20)

    def __init__(self, data: QueryDict, game: Game) -> None:
        super().__init__(data, game)
        # A refusal sends back whatever was typed under such a name.
        self.fields |= {f"blank-{name}": words_field() for name in ("how-to", *OUTCOMES)}

    def move(self) -> Move:
        data = self.cleaned_data
        stat, texts = data["stat"], {key: data[f"blank-{key}"] for key in OUTCOMES}
        if stat not in ("", NO_STAT) and not find(self.game.stats, stat):
            raise RefusalError(_("“%s” isn't one of the choices.") % stat)
        if not stat and any(texts.values()):
            raise RefusalError(_("Only a move that rolls has outcomes. Pick what it rolls."))
        rolled = {"": None, NO_STAT: ""}.get(stat, stat)
        move = owning.plain_move(outfitting.ONE_OFF, data["name"], rolled, **texts)
        return move.but(trigger=data["words"], how_to=data["blank-how-to"], **self._uses())


class ThingForm(WrittenForm):
    tags = forms.CharField(label=_("Tags"), required=False, max_length=500)
    uses = _count_field(_("Uses"), 99)
    weight = _count_field(_("Weight"), 999)
    armour = _count_field(_("Armour"), rules.MOST_ARMOUR)
    damage = forms.CharField(label=_("Damage"), required=False, max_length=60)
    pierces = _count_field(_("Armour it ignores"), rules.MOST_ARMOUR)
    piercing = forms.BooleanField(required=False)
    slot = forms.CharField(required=False, max_length=200)

    def clean_damage(self) -> str:
        damage: str = self.cleaned_data["damage"]
        if carrying.damage_problem(damage):
            message = _("“%s” names no dice. Write d8, a number such as 2, or a bonus such as +1.")
            raise forms.ValidationError(message % damage)
        return damage

    def _fitting_slot(self, field: str) -> str:
        """The usual one of the catalogue's things that hurt, or guard, as this one does."""
        data = self.cleaned_data
        hurts = data["damage"] or data["piercing"]
        slots = Counter(
            item.slot
            for item in self.game.items
            if item.field == field
            and (item.damage or item.piercing if hurts else data["armour"] and item.armour)
        )
        return max(slots, key=slots.__getitem__, default="")

    def item(self, base: rules.Item) -> rules.Item:
        """Whatever the form doesn't ask is as in `base`."""
        data = self.cleaned_data
        if data["slot"] == FITTING_SLOT:
            data["slot"] = self._fitting_slot(base.field)
        if data["slot"] not in ("", base.slot, *(item.slot for item in self.game.items)):
            raise RefusalError(_("“%s” isn't one of the choices.") % data["slot"])
        tags = dict.fromkeys(filter(None, map(str.strip, data["tags"].split(","))))
        return base.but(
            label=data["name"],
            text=data["words"],
            tags=tuple(tags),
            **{name: data[name] or 0 for name in ("weight", "armour")},
            **{name: data[name] for name in ("damage", "piercing", "slot")},
            pierces=(data["pierces"] or 0) if "pierces" in self.data else base.pierces,
            **self._uses(also=base.uses_return),
        )
