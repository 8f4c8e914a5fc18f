"""No laptop needs a compiler. This asks the package index, so it runs only as `make wheels`."""

import os
import subprocess
import sys

import pytest

from tests.browser.server import CHECKOUT

OLDEST_MACOS = "11.0"
# The oldest and the newest, which are the first to lose a wheel and the last to gain one.
PYTHONS = ("3.11", "3.14")
PLATFORMS = {
    "x86_64-apple-darwin": PYTHONS,
    "aarch64-apple-darwin": PYTHONS,
    "x86_64-pc-windows-msvc": PYTHONS,
    # PyYAML has no wheel here for 3.11.
    "aarch64-pc-windows-msvc": ("3.12", PYTHONS[-1]),
    "x86_64-unknown-linux-gnu": PYTHONS,
    "aarch64-unknown-linux-gnu": PYTHONS,
}
TARGETS = [(platform, python) for platform, pythons in PLATFORMS.items() for python in pythons]


def resolve(platform, python, *arguments, requirements=None):
    """Unlike pip, uv evaluates markers for the platform that it is told of."""
    command = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", "--no-header"]
    target = ["--python", sys.executable, "--python-platform", platform, "--python-version", python]
    result = subprocess.run(
        [*command, *target, *arguments],
        cwd=CHECKOUT,
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS},
        input=requirements,
        capture_output=True,
        text=True,
        check=False,
    )
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.mark.parametrize("pins", [(), ("-c", "constraints.txt")], ids=["newest", "pinned"])
@pytest.mark.parametrize(("platform", "python"), TARGETS)
def test_all_that_pip_would_pick_has_a_wheel(platform, python, pins):
    # Asking for wheels at once would step back to older releases, which a plain install doesn't.
    picked = resolve(platform, python, "pyproject.toml", *pins)
    wheels = resolve(platform, python, "-", "--no-deps", "--no-build", requirements=picked)
    assert ("psycopg-binary==" in wheels) == (platform != "aarch64-pc-windows-msvc")


@pytest.mark.parametrize("platform", ["aarch64-apple-darwin", "x86_64-unknown-linux-gnu"])
def test_the_pins_suit_the_tools_for_development_too(platform):
    extras = ("--extra", "dev", "-c", "constraints.txt")
    assert "pytest==" in resolve(platform, PYTHONS[0], "pyproject.toml", *extras)
