"""What a table is: sheets, plays, prompts, lines and changes."""

from .belongings import *
from .changes import *
from .growth import *
from .injuries import *
from .plans import *
from .plays import *
from .progress import *
from .sheets import *
from .speech import *
from .stakes import *
from .ties import *
