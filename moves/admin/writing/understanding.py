"""Everything on the page that follows from the words."""

from typing import Any

from moves.writing import catalogue, verdict_on
from moves.writing.phrases import armour_words

from .chips import Board
from .forms import WritingForm, as_json
from .highlights import pieces
from .questions import questions


def understanding(form: WritingForm) -> dict[str, Any]:
    if form.is_bound and not form.is_valid():
        return {
            "form": form,
            "faults": [each for errors in form.errors.values() for each in errors],
        }
    reading = form.reading()
    offers, verdict = catalogue(reading.game), verdict_on(reading)
    is_blank = not form.words.text.strip()
    rows = [] if is_blank else list(Board(reading, offers).noted_rows(verdict.advice))
    return {
        "form": form,
        "is_blank": is_blank,
        "has_notes": bool(reading.script.told),
        "pieces": list(pieces(reading)),
        "rows": rows,
        "faults": verdict.faults,
        "advice": [each for each in verdict.advice if not any(each in row.notes for row in rows)],
        "questions": list(questions(reading)),
        "offers": [
            (offer, as_json(offer.effect), armour_words(reading.game, offer.step))
            for offer in offers
        ],
    }
