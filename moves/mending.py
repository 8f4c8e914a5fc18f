"""Names in a file that show nothing. They were once accepted, so they are mended, not refused."""

from typing import Any, TypeVar

from django.utils.translation import gettext as _
from pydantic import BaseModel

from .engine import state
from .names import is_blank

Value = TypeVar("Value")
_NAMING = ("name", "label", "title")


def with_visible_names(value: Value) -> Value:
    """Whatever must have a name, at any depth, goes by its key or else as “Unnamed”."""
    result: Any = value
    if isinstance(value, tuple):
        result = tuple(map(with_visible_names, value))
    elif isinstance(value, dict):
        result = {key: with_visible_names(item) for key, item in value.items()}
    elif isinstance(value, BaseModel):
        cells = {}
        for name, field in state.fields_of(type(value)).items():
            cell = cells[name] = with_visible_names(getattr(value, name))
            if name in _NAMING and field.is_required() and is_blank(cell):
                key = getattr(value, "key", "")
                cells[name] = _("Unnamed") if is_blank(key) else key
        result = value.model_construct(**cells)
    return result  # type: ignore[no-any-return]
