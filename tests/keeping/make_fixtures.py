"""Write this release's fixtures: python -m tests.keeping.make_fixtures

Once a release is out, its folder is never made again. See docs/keeping-data.md.
"""

import gzip
import json
import os
import tempfile
import tomllib
from datetime import UTC, datetime
from pathlib import Path

import django

FIXTURES = Path(__file__).parent / "fixtures"
SECRET_KEY = "for-fixtures-only"


def make(folder):
    # These import models.
    from django.contrib.sessions.models import Session  # noqa: PLC0415
    from django.db import connection  # noqa: PLC0415

    from tabletop.backups import back_up  # noqa: PLC0415
    from tabletop.startup import prepare  # noqa: PLC0415

    from .evenings import play_an_evening  # noqa: PLC0415

    prepare()
    tables = {}
    for key in ("dungeon", "heroes", "staff"):
        (gm, actor, _other), onward = play_an_evening(key, f"GM-of-{key}")
        (folder / f"{key}.tabletop").write_bytes(gm.client.get(gm.url("export-table")).content)
        tables[key] = {
            "slug": gm.table.slug,
            "gm": {"sessionid": gm.client.cookies["sessionid"].value},
            "player": {name: each.value for name, each in actor.client.cookies.items()},
            **onward,
        }
    (folder / "tables.json").write_text(json.dumps(tables, indent=2) + "\n")
    Session.objects.update(expire_date=datetime(2200, 1, 1, tzinfo=UTC))
    back_up(folder / "site.backup")
    with tempfile.TemporaryDirectory() as scratch, connection.cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [f"{scratch}/copy"])
        (folder / "site.sqlite3.gz").write_bytes(gzip.compress(Path(scratch, "copy").read_bytes()))


if __name__ == "__main__":
    for name in ("DATABASE_URL", "REDIS_URL"):
        os.environ.pop(name, None)
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.test.utils import override_settings, setup_test_environment

    setup_test_environment()
    project = tomllib.loads((FIXTURES.parents[2] / "pyproject.toml").read_text())["project"]
    release = FIXTURES / project["version"]
    release.mkdir(parents=True, exist_ok=True)
    with override_settings(SECRET_KEY=SECRET_KEY, DICE_ROLLER="tests.play.cast.dice"):
        make(release)
