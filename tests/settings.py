from tabletop.settings import *  # noqa: F403
