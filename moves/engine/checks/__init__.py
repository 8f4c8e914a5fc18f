"""What a game must pass to be published, so that no play of it can crash or hang."""

from .advising import *
from .editing import *
from .games import *
from .references import *
from .storable import *
from .tables import *
from .telling import *
