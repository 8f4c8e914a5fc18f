import pytest

from campaigns import limits, links
from campaigns.models import Link, Table
from tests.play.cast import stored
from tests.play.test_socket import connect, in_thread  # noqa: F401


def refusal(person, *route, **form):
    before = stored()
    notice = person.post(*route, expect=409, **form).notice
    assert stored() == before
    return notice


def test_a_full_table_seats_nobody_by_any_way_in(cast, lower):
    lower("MOST_SEATS", 4)
    cast.visitor().join("Last")
    shared = links.issue(cast.gm.seat, Link.Purpose.SHARE_TABLE).secret
    account = {"username": "lee", "password1": "nine lanterns", "password2": "nine lanterns"}
    assert "is full" in refusal(cast.visitor(), "join", cast.table.join_code, name="Late")
    assert "is full" in refusal(cast.visitor(), "take-seat", cast.unclaimed[0].seat_link)
    assert "is full" in refusal(cast.visitor(), "link", shared, **account)


def test_tables(cast, lower):
    lower("MOST_TABLES", 2)
    cast.gm.post("new-sample", game=cast.game.pk, expect=302)
    assert "2 tables" in refusal(cast.gm, "new-sample", game=cast.game.pk)
    assert "2 tables" in refusal(cast.gm, "new-table", game=cast.game.pk, name="More")


def test_characters(cast, lower):
    count = cast.table.characters.count()
    lower("MOST_CHARACTERS", count)
    lower("MOST_CHARACTERS_WITH_RETIRED", count + 1)
    assert "Take one off" in refusal(cast.gm, "add-npc", name="Ogre")
    cast.gm.post("retire", cast.other.key)
    cast.gm.post("add-npc", name="Ogre")
    assert "Take one off" in refusal(cast.gm, "bring-back", cast.other.key)
    cast.gm.post("retire", cast.actor.key)
    assert "rename an old one" in refusal(cast.gm, "add-npc", name="Troll")


def test_clocks(cast, lower):
    lower("MOST_CLOCKS", 1)
    cast.gm.post("add-clock", name="Dawn", size=4)
    assert "Remove one" in refusal(cast.gm, "add-clock", name="Dusk", size=4)


def test_merged_notes_stop_growing_and_can_be_cut(cast):
    a, b, c = (letter * (limits.MOST_NOTES - 10) for letter in "abc")
    cast.actor.post("write-note", key="notes", words=a)
    cast.other.post("write-note", key="notes", words=b)
    reply = cast.gm.post("write-note", key="notes", words=c, expect=409)
    assert "Shorten it" in reply.notice
    assert reply.typed == [c]
    cast.gm.post(
        "write-note", key="notes", words="d", was=Table.objects.get(pk=cast.table.pk).notes
    )
    assert Table.objects.get(pk=cast.table.pk).notes == "d"


def test_a_full_sheet_only_shrinks(cast, lower):
    cast.gm.post("grant", who=cast.actor.key, name="Cover")
    lower("MOST_SHEET_CHARACTERS", 10)
    assert "is full" in refusal(cast.gm, "grant", who=cast.actor.key, name="More")
    cast.gm.post("clear-modifier", owner=cast.actor.key, modifier=cast.actor.sheet.modifiers[0].id)


def test_waiting_plays(cast, lower, dice):
    dice.fallback = lambda sides: 4
    lower("MOST_WAITING_PLAYS", 2)
    cast.actor.start("sneak-past")
    cast.other.start("sneak-past")
    assert "2 plays are waiting" in refusal(cast.gm, "request-move", move="sneak-past")
    cast.gm.post("cancel", cast.number)
    cast.gm.post("request-move", move="sneak-past")


@pytest.mark.parametrize("game_key", ["heroes"])
def test_the_oldest_reminders_give_way(cast, lower, dice):
    lower("MOST_REMINDING_PLAYS", 2)
    dice.fallback = lambda sides: 1
    numbers = []
    for _ in range(4):
        cast.gm.post("request-move", move="observe", who=cast.other.key)
        row = cast.table.plays.first()
        play = row.read().play
        play.prompts = [each.model_copy(update={"holds": False}) for each in play.prompts]
        row.fill_in(play)
        row.save()
        numbers.append(row.number)
    cast.actor.post("free-roll", formula="d6")
    assert sorted(row.number for row in cast.table.plays.filter(is_open=True)) == numbers[2:]


@pytest.mark.django_db(transaction=True)
class TestSockets:
    async def test_of_a_seat_and_of_a_table(self, cast, connect, lower):  # noqa: F811
        lower("MOST_SOCKETS_OF_A_SEAT", 2)
        lower("MOST_SOCKETS_OF_A_TABLE", 3)
        people = [cast.actor] * 3 + [cast.other, cast.gm]
        sockets = [await connect(person) for person in people]
        assert [bool(each) for each in sockets] == [True, True, False, True, False]
        await sockets[0].disconnect()
        assert await connect(cast.gm)

    async def test_opening_one_counts_as_a_request(self, cast, connect, lower):  # noqa: F811
        lower("REQUESTS", 1)
        assert [bool(await connect(cast.actor)) for _ in range(2)] == [True, False]

    async def test_a_large_update_becomes_its_version(self, cast, connect, lower):  # noqa: F811
        lower("MOST_SOCKET_MESSAGE_BYTES", 60)
        socket = await connect(cast.other)
        await in_thread(cast.actor.post)("show-move", "sneak-past")
        assert await socket.hear("version") == {"version": 1}
