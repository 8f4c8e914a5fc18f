"""What a page's forms hold, as a browser would post it. A page carries the one it opened with."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, Self

from django import forms
from django.core import signing
from django.http import QueryDict

from moves.models import Step
from moves.parameters import every_parameter, parameters_of

Cells = dict[str, list[str]]
"""A form's values by field, without the blank ones."""
Fields = Mapping[str, forms.Field]

_SALT = "moves.admin.snapshot"
_BOOKKEEPING = ("id", "position", "DELETE")


@dataclass
class Row:
    id: str = ""
    cells: Cells = field(default_factory=dict)
    removed: bool = False
    disputed: list[str] = field(default_factory=list)
    """The fields that the page shows a clash on, which its draft must show again."""


@dataclass
class Snapshot:
    game: int
    key: str
    main: Row
    rows: dict[str, list[Row]]
    """By their formset's prefix, in order."""

    @classmethod
    def of(cls, game: int, main: Any, formsets: Iterable[Any]) -> Self:
        """From unbound forms."""
        rows = {
            formset.prefix: [_drawn(row, row_fields(row)) for row in formset.initial_forms]
            for formset in formsets
        }
        return cls(game, getattr(main.instance, "key", ""), _drawn(main, main.fields), rows)

    def signed(self) -> str:
        return signing.Signer(salt=_SALT).sign_object(asdict(self), compress=True)

    @classmethod
    def unsigned(cls, text: str) -> Self | None:
        try:
            data = signing.Signer(salt=_SALT).unsign_object(text)
        except signing.BadSignature:
            return None
        rows = {prefix: [Row(**row) for row in each] for prefix, each in data["rows"].items()}
        return cls(data["game"], data["key"], Row(**data["main"]), rows)


def as_posted(value: Any) -> list[str]:
    if isinstance(value, bool):
        return ["on"] if value else []
    values = value if isinstance(value, list | tuple) else [value]
    return [str(each).replace("\r\n", "\n") for each in values if each not in (None, "")]


def row_fields(form: Any) -> dict[str, forms.Field]:
    return {
        name: each
        for name, each in form.fields.items()
        if name not in _BOOKKEEPING and not isinstance(each, forms.models.InlineForeignKeyField)
    }


def read_cells(data: QueryDict, prefix: str, fields: Fields, model: Any, opened: Cells) -> Cells:
    """A column that the browser left out, as it does a saved key, is as it was opened."""
    columns = {column.name for column in model._meta.fields}
    cells = {}
    for name, each in fields.items():
        posted = prefix + name
        if name in columns and each.widget.value_omitted_from_data(data, {}, posted):
            cells[name] = opened.get(name, [])
        else:
            cells[name] = as_posted(each.widget.value_from_datadict(data, {}, posted))
    return _tidied(cells, model)


def write_cells(data: QueryDict, prefix: str, fields: Fields, cells: Cells) -> None:
    for name, each in fields.items():
        data.setlist(prefix + name, cells.get(name) or ([] if holds_many(each) else [""]))


def holds_many(field: forms.Field) -> bool:
    return isinstance(field, forms.MultipleChoiceField)


def _drawn(form: Any, fields: Fields) -> Row:
    cells = {name: as_posted(form[name].value()) for name in fields}
    return Row(str(form.instance.pk), _tidied(cells, type(form.instance)))


def _tidied(cells: Cells, model: Any) -> Cells:
    """The page's script fills a step's blanks and drops other kinds' fields, which is no edit."""
    if model is Step:
        own = parameters_of("".join(cells.get("kind", ())))
        usual = {each.name: cells.get(each.name) or as_posted(each.usual) for each in own}
        cells = cells | {each.name: [] for each in every_parameter()} | usual
    return {name: values for name, values in cells.items() if values}
