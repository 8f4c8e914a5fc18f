from tests.play.conftest import _forget_revisions, dice, game_key, sent  # noqa: F401
