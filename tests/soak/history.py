"""Each sheet as it was made, and each card as every write left it, recorded by triggers.

An undo rewrites its card, and what it gives back depends on when it came, so the last state of the
log isn't enough to add up. A trigger's row commits with its write, whatever is killed.
"""

import json
from typing import NamedTuple

from django.db import connection

CREATE = """
    CREATE TABLE soak_history (
        id {serial} PRIMARY KEY, table_id bigint, version bigint, kind text, key bigint, state text
    )
"""
RECORD = """
    INSERT INTO soak_history (table_id, version, kind, key, state)
    SELECT id, version, '{kind}', NEW.{key}, CAST({state} AS text)
    FROM campaigns_table WHERE id = NEW.table_id;
"""
SHEET = """{object}('name', NEW.name, 'npc', NEW.npc, 'values', CAST(NEW."values" AS text))"""
CARD = "NEW.state"
WATCHED = (
    ("INSERT", "characters_character", "sheet", "id", SHEET),
    ("INSERT", "play_play", "card", "number", CARD),
    ("UPDATE OF state", "play_play", "card", "number", CARD),
)


class Record(NamedTuple):
    version: int
    kind: str
    key: int
    state: dict


def start_recording():
    on_sqlite = connection.vendor == "sqlite"
    make_object = "json_object" if on_sqlite else "json_build_object"
    with connection.cursor() as cursor:
        cursor.execute(CREATE.format(serial="integer" if on_sqlite else "bigserial"))
        for number, (event, rows, kind, key, state) in enumerate(WATCHED):
            name = f"soak_record_{number}"
            record = RECORD.format(kind=kind, key=key, state=state.format(object=make_object))
            trigger = f"CREATE TRIGGER {name} AFTER {event} ON {rows} FOR EACH ROW"
            if on_sqlite:
                cursor.execute(f"{trigger} BEGIN {record} END")
                continue
            body = f"$$ BEGIN {record} RETURN NULL; END $$"
            cursor.execute(f"CREATE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql AS {body}")
            cursor.execute(f"{trigger} EXECUTE FUNCTION {name}()")


def records_of(table):
    sql = "SELECT version, kind, key, state FROM soak_history WHERE table_id = %s ORDER BY id"
    with connection.cursor() as cursor:
        cursor.execute(sql, [table.pk])
        return [Record(*cells, json.loads(state)) for *cells, state in cursor.fetchall()]
