import re
import subprocess
import sys
import tomllib
from pathlib import Path

from packaging.version import Version

from tests.browser.server import CHECKOUT, Server


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def test_an_installed_wheel_serves_outside_the_checkout(tmp_path, http):
    installed = tmp_path / "installed"
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=CHECKOUT, check=True)
    [wheel] = tmp_path.glob("*.whl")
    install = [sys.executable, "-m", "pip", "install", "--no-index", "--no-deps", "--no-compile"]
    subprocess.run([*install, "--target", installed, wheel], check=True)
    files = files_in(installed)
    assert files_in(installed / "tabletop/assets/templates") == files_in(CHECKOUT / "templates")

    for language in ("es", "ko"):
        assert Path("tabletop/locale", language, "LC_MESSAGES/django.mo") in files

    # A mark on each stylesheet proves that the installed copy is the one served.
    for stylesheet in (installed / "tabletop/assets/static").rglob("*.css"):
        stylesheet.write_bytes(stylesheet.read_bytes() + b"/* installed */")
    with Server(
        tmp_path,
        command=[installed / "bin/tabletop"],
        empty=True,
        DJANGO_SETTINGS_MODULE="tabletop.settings",
        # No such build is installed, so psycopg fails to load, as it does on Windows on ARM.
        PSYCOPG_IMPL="c",
        PYTHONDONTWRITEBYTECODE="1",
        PYTHONPATH=str(installed),
    ) as server:
        page = http.get(server.url + server.demo()["gm"]).text
        assert "Take seat" in page
        korean = http.get(f"{server.url}/", headers={"Accept-Language": "ko"}).text
        assert '<html lang="ko"' in korean
        assert "Join code" not in korean
        assets = [http.get(server.url + path) for path in re.findall(r'"(/static/[^"]+)"', page)]
    assert {asset.status_code for asset in assets} == {200}
    assert any(asset.text.endswith("/* installed */") for asset in assets)
    assert files_in(installed) == files, "The package may be read-only, so nothing may write to it."


def test_the_version_is_above_the_first_release_so_that_pip_replaces_it():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert Version(project["version"]) > Version("0.1.0")


def test_asking_for_postgresql_without_its_library_says_what_is_missing(tmp_path):
    url = f"postgresql:///tabletop?host={tmp_path}"
    site = Server(tmp_path, cold=True, DATABASE_URL=url, PSYCOPG_IMPL="c")
    result = site.run("check", check=False)
    assert result.returncode == 1
    assert result.stderr.startswith("tabletop: DATABASE_URL needs PostgreSQL's client library")
