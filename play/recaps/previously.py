"""The part that opens a night's feed."""

from collections.abc import Iterator

from ..screens.parts import Contents, Part


def parts(contents: Contents, number: int, order: int) -> Iterator[Part]:
    """It goes above the card that ended a night, and fetches the story, so no write reads it."""
    row = contents.view.rows[number]
    if row.ends_night:
        content = contents.plain("previously", number, night=row.night)
        yield Part("feed", f"previously-{number}", order, content)
