from tests.play.conftest import _forget_revisions, dice, game, game_key, game_rows  # noqa: F401
