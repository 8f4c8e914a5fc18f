"""What the notebook's forms post."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from campaigns.limits import MOST_NOTES
from campaigns.models import Table
from characters.models import NAME_LENGTH
from moves.engine import Place, checks, formulas, rules
from moves.names import NameField

from ..forms import KeysField, TextField, choice_field, key_field
from ..gm_forms import MOST_SEGMENTS
from .limits import MOST_COPIES, MOST_SHORT_LIST
from .models import Page

LONG_TEXTS = ("text", "secret", "lines")


def _long(label: Any, hint: Any = "", most: int = MOST_NOTES) -> TextField:
    widget = forms.Textarea({"rows": 3})
    return TextField(label=label, help_text=hint, required=False, max_length=most, widget=widget)


def _short(label: Any, most: int, hint: Any = "", **attributes: str) -> forms.CharField:
    widget = forms.TextInput({"autocomplete": "off", "placeholder": hint, **attributes})
    return forms.CharField(label=label, required=False, max_length=most, widget=widget)


def _name(most: int, **attributes: str) -> NameField:
    widget = forms.TextInput({"autocomplete": "off", **attributes})
    return NameField(label=_("Name"), max_length=most, widget=widget)


def _deals_something(damage: str) -> None:
    if formulas.amount_in(damage) is None:
        raise forms.ValidationError(_("Give dice or a number, such as “d8” or “2 harm”."))


class NumberField(forms.IntegerField):
    """Left blank, it is its initial value."""

    def __init__(self, label: Any, least: int, most: int, initial: int | None = None) -> None:
        limits: dict[str, Any] = {"min_value": least, "max_value": most}
        super().__init__(label=label, required=False, initial=initial, **limits)

    def clean(self, value: Any) -> int | None:
        number: int | None = super().clean(value)
        return self.initial if number is None else number


class PageForm(forms.Form):
    name = _name(Table.NAME_LENGTH)
    text = _long(_("What the players see"))
    secret = _long(_("Secret: only for you"))
    group = _short(_("Group"), Page.GROUP_LENGTH, _("Tonight, the docks…"), list="page-groups")


class NpcForm(PageForm):
    name = _name(NAME_LENGTH, list="ready-npcs")
    hp = NumberField(_("Maximum HP"), 1, rules.MOST_HP)
    armour = NumberField(_("Armour"), 0, rules.MOST_ARMOUR, 0)
    damage = _short(_("Damage"), Page.DAMAGE_LENGTH, "d8")
    damage.validators.append(_deals_something)
    count = NumberField(_("How many"), 1, MOST_COPIES, 1)
    drive = _short(_("Drive"), Page.DRIVE_LENGTH, _("What do they want?"))
    lines = _long(_("Moves, one to a line"), most=MOST_SHORT_LIST)

    field_order = ["name", "hp", "armour", "damage", "count", "drive", "lines"]


class ThreatForm(PageForm):
    size = NumberField(_("Segments"), 2, MOST_SEGMENTS, 6)
    lines = _long(
        _("Countdown steps, one to a line"),
        _("The last comes when the clock is full. Players see each once it is reached."),
        MOST_SHORT_LIST,
    )

    field_order = ["name", "size", "lines"]


class TableForm(PageForm):
    text = None  # type: ignore[assignment]
    lines = _long(_("Entries, one to a line"), _("A line may begin with its totals: 1-3 Rain"))
    dice = _short(_("Dice"), Page.DICE_LENGTH, _("With none, each entry is as likely"))

    field_order = ["name", "lines", "dice"]


def form_for(kind: str, data: QueryDict | None = None, **options: Any) -> PageForm:
    special: dict[str, type[PageForm]] = {"npc": NpcForm, "threat": ThreatForm, "table": TableForm}
    return special.get(kind, PageForm)(data, auto_id=False, **options)


def shown_form(game: rules.Game, kind: str, **options: Any) -> PageForm:
    """A game in which nothing takes damage has no use for an NPC's numbers."""
    form = form_for(kind, **options)
    deals_damage = any(step.kind == "damage" for move in game.moves for step in move.every_step())
    is_armed = any(npc.damage for npc in game.npcs)
    if not (deals_damage or is_armed or any(track.damage for track in game.tracks)):
        for name in ("hp", "armour", "damage"):
            form.fields.pop(name, None)
    return form


def faults_of(page: Page) -> list[str]:
    if page.kind != Page.Kind.TABLE:
        return []
    return [each.message for each in checks.table_faults(page.roll_table, Place())]


class KindForm(forms.Form):
    kind = choice_field(*Page.Kind.values, required=False)
    show = forms.BooleanField(required=False)
    links = KeysField()


class BrowsingForm(forms.Form):
    order = choice_field("name", "kind", "arrange", required=False)


class StepForm(forms.Form):
    by = forms.TypedChoiceField(choices=[("1", "1"), ("-1", "-1")], coerce=int)


class LinkForm(forms.Form):
    to = key_field(required=True)
    change = choice_field("secret", "open", "remove", required=False)


class CopiesForm(forms.Form):
    count = forms.IntegerField(label=_("How many"), min_value=1, max_value=MOST_COPIES)


class SceneForm(forms.Form):
    name = NameField(label=_("Title"), required=False, max_length=Table.NAME_LENGTH)
    npcs_leave = forms.BooleanField(required=False)
