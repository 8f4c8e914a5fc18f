"""The levels of a field of slots, as the editor types them."""

import pytest
from django.core.exceptions import ValidationError

from moves.admin.fields import LevelsField
from moves.builtin import read_builtin


def test_levels_are_shown_as_lines_that_read_back_the_same():
    levels = [level.model_dump() for level in read_builtin("crew").part("fields", "harm").levels]
    field = LevelsField()
    text = field.prepare_value(levels)
    assert text.splitlines()[1:] == ["Moderate | 2 | -1 | 0", "Severe | 1 | 0 | 0 !"]
    assert field.clean(text) == levels
    assert not field.has_changed(levels, text)


def test_cells_can_be_left_out_and_typed_loosely():
    first, second = LevelsField().clean("Sore\r\n\r\n Grave|2| \N{MINUS SIGN}1 |!")
    assert (first["label"], first["slots"]) == ("Sore", 1)
    assert (second["slots"], second["amount"], second["needs_help"]) == (2, -1, True)


@pytest.mark.parametrize("line", ["Sore | many", "Sore | 0", "Sore | 1 | 1 | 1 | 1", "| 2"])
def test_a_bad_line_is_named(line):
    with pytest.raises(ValidationError, match="needs a name") as refusal:
        LevelsField().clean(f"Fine | 1\n{line}")
    assert line in refusal.value.messages[0]
