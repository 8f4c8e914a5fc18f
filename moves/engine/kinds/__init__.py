"""The mechanics, one to a module. A kind of step registers itself on being imported."""

from ..base import import_every_module
from . import injuries as injuries
from . import progress as progress
from . import stakes as stakes
from .advancing import *
from .allowances import *
from .bonds import *
from .boosting import *
from .burning import *
from .chipping_in import *
from .choosing import *
from .conditions import *
from .damage import *
from .defending import *
from .entries import *
from .filling import *
from .grouping import *
from .handing_on import *
from .help import *
from .help_with_dice import *
from .help_with_results import *
from .judging import *
from .learning import *
from .modifiers import *
from .needing import *
from .packing import *
from .rating import *
from .reckoning import *
from .renewing import *
from .rolling import *
from .second_chances import *
from .shifting import *
from .stats import *
from .targets import *
from .things import *
from .ticking import *
from .ties import *
from .tracks import *
from .weighing import *
from .words import *
from .wounds import *

import_every_module(__name__)
