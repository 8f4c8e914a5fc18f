"""Settings for a server under test: the product's own, with dice that a test can load."""

from tabletop.settings import *  # noqa: F403

DICE_ROLLER = "tests.setup.loaded_dice.roll_die"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
ROOT_URLCONF = "tests.setup.server_urls"
