"""What a game is: the immutable data that a revision stores."""

from .faults import *
from .game import *
from .hooking import *
from .keys import *
from .moves import *
from .outcomes import *
from .parameters import *
from .parts import *
from .preparation import *
from .progress import *
from .steps import *
from .texts import *
