from tests.play.conftest import _forget_revisions, dice, game_key  # noqa: F401
