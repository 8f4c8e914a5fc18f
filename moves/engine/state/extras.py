"""Fields that a mechanic adds to sheets, acts or lines, from its own module."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, PlainSerializer, create_model
from pydantic.fields import FieldInfo

from ..base import Model
from ..rules import Readable

if TYPE_CHECKING:
    from typing_extensions import TypeForm

Value = TypeVar("Value")


class Extensible(Model):
    """Its extras are stored beside its own fields, and only while they aren't blank."""

    model_config = ConfigDict(extra="allow")

    extras: ClassVar[type[Model]] = Model
    """Has a field for each, so it refuses any other name."""

    def model_post_init(self, _context: Any, /) -> None:
        if held := self.__pydantic_extra__:
            read, fields = self.extras.model_validate(held), self.extras.model_fields
            held.clear()
            held.update((name, value) for name, value in read if value != fields[name].default)


def _is_marked_text(kind: object) -> bool:
    marks = get_args(kind)
    is_text = marks[:1] == (str,) and any(isinstance(m, PlainSerializer | Readable) for m in marks)
    return is_text or any(map(_is_marked_text, marks))


class Extra(Generic[Value]):
    """Read it as `EXTRA[holder]`. To templates and to `but`, it is a field like any other."""

    def __init__(
        self, holder: type[Extensible], name: str, kind: "TypeForm[Value]", blank: Value
    ) -> None:
        if name in fields_of(holder):
            raise TypeError(f"{holder.__name__} has a field called {name} already.")
        if _is_marked_text(kind):
            raise TypeError("Only a model's field keeps the marks of a text. Put it in one.")
        self.name, self.blank = name, blank
        declared: dict[str, Any] = {name: (kind, blank)}
        holder.extras = create_model(holder.__name__, __base__=holder.extras, **declared)
        setattr(holder, name, property(self.__getitem__, self.__setitem__))

    def __getitem__(self, holder: Extensible) -> Value:
        value: Value = (holder.__pydantic_extra__ or {}).get(self.name, self.blank)
        return value

    def __setitem__(self, holder: Extensible, value: Value) -> None:
        if holder.model_config.get("frozen"):
            raise TypeError(f"A {type(holder).__name__} is immutable. Use a change, or `but`.")
        others = {k: v for k, v in (holder.__pydantic_extra__ or {}).items() if k != self.name}
        holder.__pydantic_extra__ = others if value == self.blank else others | {self.name: value}


def fields_of(model: type[BaseModel]) -> Mapping[str, FieldInfo]:
    """With its extras."""
    extras = model.extras.model_fields if issubclass(model, Extensible) else {}
    return model.model_fields | extras
