"""What a table is: sheets, plays, prompts, lines and changes."""

from .changes import *
from .plans import *
from .plays import *
from .sheets import *
from .ties import *
