"""What a game is: the immutable data that a revision stores."""

from .faults import *
from .game import *
from .outcomes import *
from .parameters import *
from .steps import *
