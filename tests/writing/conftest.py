from tests.rulebook.conftest import _forget_revisions, dungeon, gm, mine, rival  # noqa: F401
