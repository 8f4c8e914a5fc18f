"""Settings for a server that stays on loopback, but takes itself for a laptop with a VPN."""

import ifaddr

from tests.setup.adapters import VPN, WIFI
from tests.setup.server_settings import *  # noqa: F403

ifaddr.get_adapters = lambda: [VPN, WIFI]
