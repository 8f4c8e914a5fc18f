"""Whatever a table owns either travels in its file, or is listed here as left behind."""

import pytest
from django.apps import apps

from campaigns.models import Table
from play.transfer import document

# Each with its record, and the columns that the record doesn't name.
CARRIED = {
    "campaigns.Table": (
        document.TableRecord,
        "id slug game join_code code_known_to created expires has_webhook",
    ),
    "campaigns.Seat": (document.SeatRecord, "table role user held_by knocks language"),
    "campaigns.Clock": (document.ClockRecord, "table"),
    "characters.Character": (document.CharacterRecord, "id table name npc values seat_link"),
    "play.Play": (document.PlayRecord, "id table is_open secret confidant whisperer"),
    "play.Appearance": (document.AppearanceRecord, "id play"),
    "play.Page": (document.PageRecord, "id table"),
    "play.Recap": (document.RecapRecord, "id table"),
    "play.Picture": (document.PictureRecord, "id table size small full"),
}
LEFT_BEHIND = {
    "campaigns.Connection",
    "campaigns.Device",
    "campaigns.Link",
    "campaigns.Receipt",
    "play.Import",
    "play.Webhook",
    "play.Delivery",
}


def owned_by(model, found):
    found.add(model)
    for other in set(apps.get_models()) - found:
        targets = (field.related_model for field in other._meta.fields if field.is_relation)
        if not other._meta.proxy and any(each._meta.concrete_model is model for each in targets):
            owned_by(other, found)
    return found


def test_a_new_model_is_not_forgotten():
    assert {model._meta.label for model in owned_by(Table, set())} == {*CARRIED, *LEFT_BEHIND}


@pytest.mark.parametrize("label", CARRIED)
def test_a_new_column_is_not_forgotten(label):
    options, (record, left_out) = apps.get_model(label)._meta, CARRIED[label]
    columns = {field.name for field in (*options.fields, *options.many_to_many)}
    assert columns - set(record.model_fields) == set(left_out.split())
