"""What every part of the engine shares: its value type, its refusal and its wording."""

from collections.abc import Callable
from typing import Annotated

from pydantic import BaseModel, ConfigDict, StringConstraints

Key = Annotated[str, StringConstraints(pattern=r"^[\w-]+$", max_length=64)]


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)


class RefusalError(Exception):
    """The rules don't allow this. The message is written for the person who tried."""


_translate: Callable[[str], str] = str


def translate_with(translate: Callable[[str], str]) -> None:
    """Let the host application supply translations, which the engine can't import."""
    global _translate  # noqa: PLW0603
    _translate = translate


def gettext(message: str) -> str:
    return _translate(message)


def signed(number: int) -> str:
    """A number as a sheet prints it, with a true minus sign."""
    return f"{number:+d}".replace("-", "\N{MINUS SIGN}") if number else "0"
