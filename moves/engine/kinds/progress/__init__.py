"""Named tracks that fill box by box, such as vows and projects."""

from . import by_hand as by_hand
from .beginning import *
from .feature import *
from .gauges import *
from .picking import *
from .steps import *
