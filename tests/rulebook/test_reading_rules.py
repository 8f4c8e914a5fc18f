"""A process holds one copy of a revision, since its caches know a game by its identity."""

from moves import revisions
from tests.installing import built_in


def test_threads_that_each_parse_a_revision_end_up_with_the_same_game(db):
    revision, games = built_in("dungeon").current_id, []
    for _thread in range(2):
        revisions.rules_of.cache_clear()
        revisions._parsed.cache_clear()
        games.append(revisions.rules_of(revision))
    assert games[0] is games[1]
