"""The working copy on which steps and commands run, and what they do to it."""

from .paying import *
from .permission import *
from .turn import *
