"""The mechanics, one to a module. A kind of step registers itself on being imported."""

from ..base import import_every_module
from .bonds import *
from .choosing import *
from .conditions import *
from .damage import *
from .defending import *
from .handing_on import *
from .help import *
from .judging import *
from .modifiers import *
from .rolling import *
from .stats import *
from .targets import *
from .tracks import *
from .words import *

import_every_module(__name__)
