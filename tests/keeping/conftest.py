from tests.play.conftest import _forget_revisions, dice, game, game_key  # noqa: F401
