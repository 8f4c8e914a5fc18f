"""Files that are slow to make, made once for all the workers of a run."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

from tabletop.data_folder import locked

FOLDER_VARIABLE = "TESTS_MADE_ONCE"

# The first process to get here owns the folder, and those that it starts inherit the name.
if FOLDER_VARIABLE not in os.environ:
    os.environ[FOLDER_VARIABLE] = tempfile.mkdtemp(prefix="tabletop-made-once-")
    atexit.register(shutil.rmtree, os.environ[FOLDER_VARIABLE], ignore_errors=True)


def made_once(name, fill):
    """A folder that `fill` has filled. Copy from it, and change nothing in it."""
    home = Path(os.environ[FOLDER_VARIABLE], name)
    home.mkdir(exist_ok=True)
    with locked(home):
        if not (home / "made").exists():
            draft = Path(tempfile.mkdtemp(dir=home))
            fill(draft)
            draft.rename(home / "made")
    return home / "made"
