"""Position and effect: the GM sets them, other rules shift them, and effect ticks a clock."""

from .levels import *
from .steps import *
