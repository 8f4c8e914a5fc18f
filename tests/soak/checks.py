"""What must hold once a run is over. Screens are compared all along, by their phones."""

import json
import re
from collections import Counter

from tests.faults.client import decoded, query

from .notes import MARKER

PLAY = re.compile(r"/plays/(\d+)/")
ACTOR = re.compile(r"/moves/(\d+)/")
GMS_OWN_FIELDS = ("secret", "group")


def receipts_of(server, table):
    """Each stored action's version, by its token."""
    ours = f"table_id = {table.key} AND version > {table.first_version}"
    return dict(query(server, f"SELECT token, version FROM campaigns_entry WHERE {ours}"))


def last_version(server, table):
    return query(server, f"SELECT version FROM campaigns_table WHERE id = {table.key}")[0][0]


def _speeches(server, table):
    rows = query(server, f"SELECT state FROM play_play WHERE table_id = {table.key}")
    return Counter(speech["words"] for (row,) in rows if (speech := decoded(row).get("speech")))


def check_actions(server, table, taps, receipts):
    for tap in taps:
        version = receipts.get(tap.token)
        if tap.counted and version is None:
            yield f"Answered, and not stored: {tap}."
        elif tap.versions - {version}:
            yield f"Stored at {version}, and answered at {sorted(tap.versions)}: {tap}."
        # A copy that went unanswered may have been served after the one that was refused.
        elif version and not (tap.counted or tap.went_unanswered):
            yield f"Refused, and stored at {version}: {tap}."
    for token in receipts.keys() - {tap.token for tap in taps}:
        yield f"Table {table.key} stored an action at {receipts[token]} that nobody sent."
    versions = range(table.first_version + 1, last_version(server, table) + 1)
    if odd := set(versions) ^ set(receipts.values()):
        yield f"Table {table.key} doesn't have one action for each of the versions {sorted(odd)}."
    # No two taps have the same words, so this needs no receipt.
    for words, copies in _speeches(server, table).items():
        if copies > 1 and MARKER.fullmatch(words):
            yield f"Table {table.key} has {copies} cards that say {words}."


def _value(tap, name):
    value = tap.form.get(name, "")
    return value[0] if isinstance(value, list) else value


def _typed(tap, *names):
    values = (tap.form.get(name) for name in names or tap.form)
    return [each for each in values if each in tap.markers]


def _in_on_it(table, tap):
    """Who may know of the play that this tap began, if the form made it a secret."""
    if tap.path.endswith(("/start/", "/dice/roll/")) and _value(tap, "secret"):
        actor = ACTOR.search(tap.path)
        other = actor and actor[1]
    elif tap.path.endswith("/talk/") and _value(tap, "whisper"):
        other = _value(tap, "hearer")
    else:
        return None
    return {table.gm, tap.phone, *(p for p in table.phones if other and p.character == other)}


def _secrets(table, taps, receipts):
    """Each secret marker, who may know it, and its play. Only the forms say what is secret."""
    stored = [tap for tap in taps if tap.token in receipts]
    plays = {receipts[tap.token]: who for tap in stored if (who := _in_on_it(table, tap))}
    for tap in taps:
        within = PLAY.search(tap.path)
        number = int(within[1]) if within else receipts.get(tap.token)
        if tap.token not in receipts:
            markers, knowers, number = _typed(tap), {tap.phone}, None
        elif tap.path.endswith("/secret-notes/"):
            markers, knowers = _typed(tap), {table.gm}
        elif tap.path.endswith("/notebook/new/add/"):
            markers, knowers, number = _typed(tap, *GMS_OWN_FIELDS), {table.gm}, None
        elif "/notebook/pages/" in tap.path and _value(tap, "key") in GMS_OWN_FIELDS:
            markers, knowers = _typed(tap, "words"), {table.gm}
        elif number in plays and (not within or "/answer/" in tap.path):
            markers, knowers = _typed(tap), plays[number]
        else:
            continue
        yield from ((marker, tap, knowers, number) for marker in markers)


def check_secrets(notes, table, taps, receipts):
    reveals = (tap for tap in taps if tap.path.endswith("/reveal/") and tap.token in receipts)
    revealed = {int(PLAY.search(tap.path)[1]): tap.moment for tap in reveals}
    for marker, tap, knowers, number in _secrets(table, taps, receipts):
        seen = notes.sightings.get(marker, {})
        notes.counts["secret markers shown"] += bool(seen and tap.token in receipts)
        for phone, moment in seen.items():
            if phone not in knowers and moment < revealed.get(number, float("inf")):
                yield f"{marker} reached {phone}. It was typed into {tap}."
    for tap in taps:
        for marker in _typed(tap):
            for phone in notes.sightings.get(marker, {}).keys() - table.phones:
                yield f"{marker} reached another table's {phone}. It was typed into {tap}."


def check_sheets(server, notes):
    sums = json.loads(server.run(module="tests.soak.sums").stdout)
    notes.counts.update({"sheets added up": sums["sheets"], "changes added up": sums["changes"]})
    return sums["found"]


def check_all(server, tables, notes):
    found = {"sheets": check_sheets(server, notes), "actions": [], "secrets": []}
    for table in tables:
        taps = [tap for tap in notes.taps if tap.phone.table is table]
        receipts = receipts_of(server, table)
        found["actions"] += check_actions(server, table, taps, receipts)
        found["secrets"] += check_secrets(notes, table, taps, receipts)
    for check, findings in found.items():
        for finding in findings:
            notes.find(check, finding)
