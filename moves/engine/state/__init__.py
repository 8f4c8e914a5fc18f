"""What a table is: sheets, plays, prompts, lines and changes."""

from .belongings import *
from .changes import *
from .changing import *
from .extras import *
from .growth import *
from .plans import *
from .plays import *
from .sheets import *
from .speech import *
from .ties import *
