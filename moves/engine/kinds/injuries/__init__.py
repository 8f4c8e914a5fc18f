"""Named injuries, which fill the slots of a field's levels and hinder while they do."""

from . import nursing as nursing
from .feature import *
from .slots import *
from .steps import *
