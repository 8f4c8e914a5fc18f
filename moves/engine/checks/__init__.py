"""What a game must pass to be published, so that no play of it can crash or hang."""

from .games import *
from .references import *
from .storable import *
