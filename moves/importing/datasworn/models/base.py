"""What every part of a Datasworn file shares."""

import unicodedata
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints

from moves.engine import checks

MOST_WORDS = 50_000


def _storable(text: str) -> str:
    return unicodedata.normalize("NFC", checks.UNSTORABLE.sub("", text))


Words = Annotated[str, StringConstraints(max_length=MOST_WORDS), AfterValidator(_storable)]
"""Markdown, whose links may name other parts by their ids."""
Label = Annotated[str, StringConstraints(min_length=1, max_length=200), AfterValidator(_storable)]
Id = Annotated[str, StringConstraints(pattern=r"^[\w*/.:-]+$", max_length=300)]
DictKey = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z_0-9]*$", max_length=50)]
Number = Annotated[int, Field(ge=-999, le=999)]


class Node(BaseModel):
    model_config = ConfigDict(frozen=True, extra="ignore", populate_by_name=True)


class Author(Node):
    name: Label


class Source(Node):
    title: Words = ""
    authors: tuple[Author, ...] = ()
    url: Words = ""
    license: Words | None = None


class Named(Node):
    id: Id = Field(alias="_id")
    name: Label
    source: Source | None = Field(None, alias="_source")
    """A part can be under another licence than its file."""
