import pytest
from django.db import transaction

from moves.engine import FaultyRulesError
from moves.models import Game
from moves.publishing import publish
from moves.revisions import rules_of
from moves.signals import revision_published
from tests.installing import basic_dungeon


@pytest.fixture
def heard():
    numbers = []

    def listen(game, **kwargs):
        numbers.append(Game.objects.get(pk=game.pk).current.number)

    revision_published.connect(listen, sender=Game)
    yield numbers
    revision_published.disconnect(listen, sender=Game)


def test_unchanged_rules_make_no_revision(dungeon, heard):
    assert publish(dungeon).number == 1
    assert heard == []


def test_an_edit_makes_a_revision_and_leaves_the_old_one(dungeon, heard, admin_user):
    first = dungeon.current_id
    dungeon.stats.filter(key="str").update(label="Might")
    revision = publish(dungeon, admin_user)
    assert (revision.number, revision.author, dungeon.current) == (2, admin_user, revision)
    assert rules_of(revision.pk).stat_label("str") == "Might"
    assert rules_of(first) == basic_dungeon()
    assert heard == [2]


def test_faulty_rows_leave_the_last_good_revision(dungeon, heard):
    dungeon.stats.filter(key="cha").delete()
    with pytest.raises(FaultyRulesError, match="no stat “cha”"):
        publish(dungeon)
    assert Game.objects.get(pk=dungeon.pk).current.number == 1
    assert heard == []


def test_a_revision_is_read_once(dungeon, django_assert_num_queries):
    with django_assert_num_queries(1):
        assert rules_of(dungeon.current_id) is rules_of(dungeon.current_id)


def test_a_rolled_back_revision_is_forgotten(dungeon):
    with transaction.atomic():
        dungeon.stats.filter(key="str").update(label="Lost")
        rules_of(publish(dungeon).pk)
        transaction.set_rollback(True)
    dungeon.stats.filter(key="str").update(label="Kept")
    assert rules_of(publish(dungeon).pk).stat_label("str") == "Kept"
