from tests.play.conftest import (  # noqa: F401
    _forget_revisions,
    cast,
    dice,
    game,
    game_key,
    sent,
)
from tests.rulebook.conftest import gm  # noqa: F401
