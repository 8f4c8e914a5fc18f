from tests.setup.server_settings import *  # noqa: F403
from tests.setup.server_settings import INSTALLED_APPS

INSTALLED_APPS.append("tests.keeping.later")
