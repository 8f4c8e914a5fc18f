"""Questions about a play and its world, which change nothing."""

from .further_rolls import *
from .mechanics import *
from .menus import *
from .opening import *
from .readback import *
from .situation import *
from .translating import *
from .walking import *
