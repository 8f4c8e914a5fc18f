from tests.play.conftest import *  # noqa: F403
from tests.play.conftest import _forget_revisions  # noqa: F401
