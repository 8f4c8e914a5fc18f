"""The form that edits any row of the rulebook, with no keys to type."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from django import forms

from moves import models
from moves.engine import Game, checks
from moves.keys import free_key
from moves.mirror import KEY_LISTS
from moves.revisions import rules_of

from .features import unused_in
from .fields import AmountsField, ListField, TicksField, has_a_usual_value
from .names import MADE_MOVES, Names

PICKED_FROM = checks.REFERENCES | {"hook": "runs"}
"""Fields shown as selects. The page's script adds whatever is being made on the same page."""
FIRST_LIST = "options"
"""The list of an option that names none."""
MOST_SENT = 20
"""A longer list of names is sent once for the page, and its script fills each select."""
MOVE_ROWS = (models.Move, models.Outcome, models.Option, models.Step)
BEARING_ON_ROLLS = (models.Condition, models.ModifierKind, models.TieKind)


class RuleForm(forms.ModelForm[Any]):
    names = Names(None)
    leading: tuple[str, ...] = ()
    folded: tuple[str, ...] = ()
    refusals: Sequence[str] = ()
    """Why the game can't be published as this form would leave it."""
    taken_keys: set[str]
    """The keys that a new row can't be given. The rows of one formset share the set."""
    keys_elsewhere: Collection[str] = ()
    """Those of rows on other pages, which this page's script may suggest unknowingly."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.order_fields(self.leading)
        for name, field in self.fields.items():
            # Every saved row has been published, since a save that can't be is undone.
            if name in ("key", "game") and self.instance.pk:
                field.disabled = True
                field.help_text = ""
            if name in PICKED_FROM:
                field.widget = self.select(name, PICKED_FROM[name])
            if isinstance(field, TicksField):
                self.offer_ticks(name, field)
            if isinstance(field, AmountsField):
                field.names = self.names.of(field.source)
        if "list_key" in self.fields:
            self.fields["list_key"].widget.attrs["placeholder"] = FIRST_LIST
        self.hide_idle_fields()

    @property
    def published(self) -> Game | None:
        current = self.names.game.current_id if self.names.game else None
        return rules_of(current) if current else None

    def hide_idle_fields(self) -> None:
        """They are still drawn and posted, so they keep their values, and a fault shows them."""
        idle = {"key"} if isinstance(self.fields.get("key"), forms.SlugField) else set()
        if isinstance(self.instance, MOVE_ROWS) and (game := self.published):
            unused = set(unused_in(game).fields)
            if not (game.variant_field or isinstance(self.instance, models.Step)):
                unused.add("when")
            if isinstance(self.instance, models.Move):
                idle.add("position")
                if not any(field.kind == "entries" for field in game.fields):
                    unused.add("needs_field")
            idle |= {name for name in unused & self.fields.keys() if self._is_usual(name)}
        for name in idle & self.fields.keys():
            self.fields[name].widget.attrs["data-idle"] = True

    def _is_usual(self, name: str) -> bool:
        field = self.fields[name]
        values = (self.initial.get(name), self._typed(name))
        return all(str(each or "") in ("", str(field.initial)) for each in values)

    def _typed(self, name: str) -> Any:
        if not self.is_bound:
            return self.initial.get(name)
        return self.fields[name].widget.value_from_datadict(self.data, {}, self.add_prefix(name))

    def offer_ticks(self, name: str, field: TicksField) -> None:
        """A row has boxes only for what is ticked, and a select that adds more."""
        field.sources = KEY_LISTS[name]
        known = {key: label for part in field.sources for key, label in self.names.of(part).items()}
        keys = [*(self._typed(name) or ()), *(() if self.prefix else self.names.hosts)]
        field.choices = [(key, known.get(key, key)) for key in dict.fromkeys(keys)]
        if name == "moves" and isinstance(self.instance, BEARING_ON_ROLLS):
            field.sources = (MADE_MOVES,)

    def select(self, name: str, source: str) -> forms.Select:
        """Any key is accepted and shown again: the checks say if it names nothing."""
        known = self.names.of(source)
        choices = {"": "\N{EM DASH}", **(known if len(known) <= MOST_SENT else {})}
        if value := self._typed(name):
            choices[value] = known.get(value, value)
        shown_if = self.fields[name].widget.attrs.get("data-shown-if", False)
        attrs = {"data-source": source, "data-shown-if": shown_if}
        return forms.Select(attrs, choices=list(choices.items()))

    def clean(self) -> dict[str, Any] | None:
        for refusal in self.refusals:
            self.add_error(None, refusal)
        cells = self.cleaned_data
        if cells.get("key") == "" or cells.get("key") in self.keys_elsewhere:
            name = cells.get("name") or cells.get("label") or cells.get("title") or ""
            cells["key"] = free_key(name, self.taken_keys, self.instance._meta.model_name)
            self.taken_keys.add(cells["key"])
        if cells.get("list_key") == "":
            cells["list_key"] = FIRST_LIST
        for column in self.instance._meta.fields:
            if (name := column.name) not in cells:
                continue
            is_list = isinstance(self.fields[name], ListField | TicksField)
            if is_list and name not in self.changed_data:
                cells[name] = getattr(self.instance, name)
            elif self._typed(name) == "" and has_a_usual_value(column):
                cells[name] = column.get_default()
        return super().clean()

    def is_kept(self) -> bool:
        """Whether a posted row is saved, rather than removed or left empty."""
        return bool(self.cleaned_data) and not self.cleaned_data.get("DELETE")

    def usual_fields(self) -> Iterator[forms.BoundField]:
        shown = self.visible_fields()
        return (field for field in shown if field.name not in (*self._folded_names(), "DELETE"))

    def folded_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self._folded_names()]

    def _folded_names(self) -> tuple[str, ...]:
        # An outcome's key is a choice, and its heading. Any other is filled from the name.
        made_up = isinstance(self.fields.get("key"), forms.SlugField)
        return (*self.folded, "key") if made_up else self.folded
