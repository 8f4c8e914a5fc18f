"""What every room of the engine shares: its value type, its refusal, and how formats grow."""

from collections.abc import Callable
from importlib import import_module
from pkgutil import iter_modules
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, StringConstraints

Key = Annotated[str, StringConstraints(pattern=r"^[\w-]+$", max_length=64)]


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid")

    def but(self, **changed: object) -> Self:
        """A copy that differs so. Unlike pydantic's own, it is validated."""
        kept = {name: self.__dict__[name] for name in type(self).__pydantic_fields__}
        return self.model_validate(kept | (self.__pydantic_extra__ or {}) | changed)


class Frozen(Model):
    model_config = ConfigDict(frozen=True)


class RefusalError(Exception):
    """The rules don't allow this. The message is written for the person who tried."""


class Format:
    """A stored format's history. The first upgrader turns version 1 into 2, and so on."""

    def __init__(self, *upgraders: Callable[[Any], Any]) -> None:
        self.upgraders = upgraders
        self.newest = len(upgraders) + 1

    def upgraded(self, data: Any, version: int) -> Any:
        for upgrade in self.upgraders[version - 1 :]:
            data = upgrade(data)
        return data

    def current(self, data: Any) -> Any:
        """For data that gives its own `format`. Any that isn't older is left for its reader."""
        if isinstance(data, dict) and data.get("format") in range(1, self.newest):
            return self.upgraded(data, int(data["format"])) | {"format": self.newest}
        return data


def import_every_module(package: str) -> None:
    """So that a new file in it registers itself, with no list to add it to."""
    for module in iter_modules(import_module(package).__path__):
        import_module(f"{package}.{module.name}")
