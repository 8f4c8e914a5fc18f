"""The rows that the admin site edits. All but a step mirror their rules, field for field."""

from .bringing import *  # noqa: F403
from .characters import *  # noqa: F403
from .game import *  # noqa: F403
from .move import *  # noqa: F403
from .parts import *  # noqa: F403
from .preparation import *  # noqa: F403
from .progress import *  # noqa: F403
from .receipt import *  # noqa: F403
from .step import *  # noqa: F403
