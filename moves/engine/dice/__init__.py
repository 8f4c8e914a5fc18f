"""Ways to roll, one to a module: how dice are thrown and read, and their exact odds."""

from ..base import import_every_module
from .sums import *
from .ways import *

import_every_module(__name__)
