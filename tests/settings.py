"""The product's settings, kept away from the user's own data and made quick."""

import atexit
import os
import shutil
import tempfile

for _name in list(os.environ):
    if _name.startswith(("TABLETOP_", "REDIS_URL")) and _name != "TABLETOP_CHROMIUM":
        del os.environ[_name]
os.environ["TABLETOP_DATA_DIR"] = tempfile.mkdtemp(prefix="tabletop-tests-")
atexit.register(shutil.rmtree, os.environ["TABLETOP_DATA_DIR"], ignore_errors=True)

from tabletop.settings import *  # noqa: E402, F403
from tabletop.settings import DATA_DIR, DATABASES, STATIC_ROOT, STORAGES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, since threads that race on an in-memory database fail rather than wait.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    # A connection that one test left on a thread would meet the next test's ban on the database.
    DATABASES["default"]["CONN_MAX_AGE"] = 0

# The tests that start a real server cover static files; the others needn't collect them.
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
STATIC_ROOT.mkdir()
