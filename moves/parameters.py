"""What the kinds of step declare, as their rows, the editor and the reference need it."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from types import UnionType
from typing import Any, Literal, get_args, get_origin

from django.utils.text import capfirst
from pydantic.fields import FieldInfo

from .engine import rules


@dataclass(frozen=True)
class Parameter:
    name: str
    param: rules.Param
    field: FieldInfo

    @property
    def label(self) -> str:
        return capfirst(str(self.param.label))

    @property
    def holds(self) -> Any:
        """One that may be left blank, as `int | None` may, holds the first of the two."""
        held = self.field.annotation
        return get_args(held)[0] if isinstance(held, UnionType) else get_origin(held) or held

    @property
    def usual(self) -> Any:
        return "" if self.field.is_required() else self.field.get_default(call_default_factory=True)

    @property
    def choices(self) -> tuple[str, ...]:
        """Those that its own kind allows."""
        return get_args(self.field.annotation) if self.holds is Literal else ()

    @property
    def labels(self) -> dict[str, str]:
        labels = self.param.choices or {choice: choice for choice in self.choices}
        return {choice: str(label) for choice, label in labels.items()}

    def bound(self, name: Literal["ge", "le"]) -> int | None:
        return next((getattr(m, name) for m in self.field.metadata if hasattr(m, name)), None)

    @property
    def is_telling(self) -> bool:
        """A step's summary leaves out defaults, but would say too little without this one."""
        return self.name in ("amount", "action")


def parameters_of(kind: str) -> list[Parameter]:
    return list(_declared_by(rules.STEP_KINDS.get(kind, rules.Step)))


@cache
def _declared_by(step: type[rules.Step]) -> tuple[Parameter, ...]:
    """Each step's form asks for those of every kind."""
    return tuple(Parameter(n, each, step.model_fields[n]) for n, each in step.parameters().items())


def every_parameter() -> Collection[Parameter]:
    """Each name once, since it means the same in every kind that has it."""
    return {each.name: each for kind in rules.STEP_KINDS for each in parameters_of(kind)}.values()
