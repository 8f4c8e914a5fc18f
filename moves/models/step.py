from typing import Any, Self

from django.db import models
from django.utils.translation import gettext_lazy as _

from moves.engine import rules
from moves.parameters import every_parameter

from .base import Ordered
from .move import Move


def kind_choices() -> list[tuple[str, str]]:
    titles = {key: str(kind.title) for key, kind in rules.STEP_KINDS.items()}
    return sorted(titles.items(), key=lambda choice: choice[1].casefold())


class StepQuerySet(models.QuerySet["Step"]):
    """Finds steps by a parameter as if it were a column: `filter(amount__gt=1)`."""

    def filter(self, *args: Any, **lookups: Any) -> Self:
        return super().filter(*args, **{_path(name): value for name, value in lookups.items()})

    def exclude(self, *args: Any, **lookups: Any) -> Self:
        found = self.model.objects.filter(*args, **lookups)
        return super().exclude(pk__in=found.values("pk"))


def _path(lookup: str) -> str:
    name = lookup.partition("__")[0]
    is_parameter = isinstance(vars(Step).get(name), property)
    return f"parameters__{lookup}" if is_parameter else lookup


class Step(Ordered):
    """A kind, and the parameters that it declares. One that is absent or blank has its default."""

    # `move` is taken: it is the move that a step offers or opens.
    owner = models.ForeignKey(Move, models.CASCADE, related_name="steps")
    # Its run, as `Move.runs` names it. Programs query and post it under this name.
    hook = models.CharField(_("belongs under"), default="start")
    kind = models.CharField(_("effect"), choices=kind_choices)
    parameters = models.JSONField(default=dict, editable=False)

    objects = StepQuerySet.as_manager()

    class Meta(Ordered.Meta):
        verbose_name = _("effect")
        verbose_name_plural = _("effects")

    def __str__(self) -> str:
        return self.get_kind_display()


def _as_attribute(name: str, held: Any) -> property:
    def read(step: Step) -> Any:
        if held is tuple:
            # The row's own list, which may be changed in place.
            return step.parameters.setdefault(name, [])
        return step.parameters.get(name, {bool: False, int: None}.get(held, ""))

    def write(step: Step, value: Any) -> None:
        step.parameters = step.parameters | {name: value}

    return property(read, write)


# A row takes and shows each parameter as if it were a column: `Step(amount=2).amount`.
for _each in every_parameter():
    setattr(Step, _each.name, _as_attribute(_each.name, _each.holds))
