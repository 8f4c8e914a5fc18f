"""A real `tabletop serve` process on loopback, with a data folder of its own."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx

from tests.once import made_once
from tests.setup import loaded_dice
from tests.setup.forking import Forked

CHECKOUT = Path(__file__).resolve().parents[2]
PATIENCE = 90  # Seconds. It ends a hang; it doesn't measure speed.
# With a public address, the first line has the proxy's port, and a later one the server's.
PORT_IN_BANNER = r"(?s).*(?:running at \S+:|on port )(\d+)"
OWN_SETTINGS = "tabletop.settings"
# Neither the user's own site nor their database may be touched, and Python has its defaults.
NOT_INHERITED = (
    "TABLETOP_",
    "DATABASE_URL",
    "REDIS_URL",
    "PYTHONUNBUFFERED",
    "PYTHONDONTWRITEBYTECODE",
)

# A test run in the background ignores Ctrl-C, and its servers would inherit that.
if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
    signal.signal(signal.SIGINT, lambda *_signal: None)


class Server:
    """It is forked with the slow imports done, and is given the files of a first start.

    A `cold` one is a new interpreter instead, and an `empty` one is given nothing, as a user's is.
    """

    seconds_for_a_command = PATIENCE

    def __init__(self, folder, *, command=None, workers=1, cold=False, empty=False, **environment):
        folder.mkdir(parents=True, exist_ok=True)
        self.cold = cold or bool(command)
        self.empty = empty
        self.workers = workers
        self.folder = folder
        self.data_dir = folder / "data"
        self.command = command
        self.port = 0
        self.process = None
        self._log = folder / "server.log"
        self._log.touch()
        inherited = {
            name: value for name, value in os.environ.items() if not name.startswith(NOT_INHERITED)
        }
        self.environment = inherited | {
            "DJANGO_SETTINGS_MODULE": "tests.setup.server_settings",
            "PYTHONIOENCODING": "utf-8",
            "PYTHONPATH": str(CHECKOUT),
            "TABLETOP_DATA_DIR": str(self.data_dir),
            **environment,
        }

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *exception):
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        """All that the server has printed so far, errors included."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    def furnish(self):
        """Copy in what it lacks of another server's static files and newly made database."""
        if self.empty:
            return
        made = made_once("first-start", _start_for_the_first_time) / "data"
        database = self.data_dir / "tabletop.sqlite3"
        self.data_dir.mkdir(mode=0o700, exist_ok=True)
        if not (self.data_dir / "static").exists():
            shutil.copytree(made / "static", self.data_dir / "static")
        if not self.environment.get("DATABASE_URL") and not database.exists():
            # With its write-ahead log, if it has one.
            for file in made.glob(f"{database.name}*"):
                shutil.copy(file, self.data_dir)

    def _launch(self, module, arguments, stdout, stderr):
        self.furnish()
        arguments = list(map(str, arguments))
        # Elsewhere, system libraries may not survive a fork.
        if not self.cold and sys.platform == "linux":
            return Forked(module, arguments, self.folder, self.environment, stdout, stderr)
        with stdout.open("ab") as out, stderr.open("ab") as errors:
            return subprocess.Popen(
                [*(self.command or (sys.executable, "-m", module)), *arguments],
                cwd=self.folder,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=errors,
            )

    def start(self, host="127.0.0.1"):
        seen = len(self.output)
        options = ["--host", host, "--port", str(self.port)]
        if self.workers != 1:
            options += ["--workers", str(self.workers)]
        self.process = self._launch("tabletop", ["serve", *options], self._log, self._log)
        deadline = time.monotonic() + PATIENCE
        while "Ctrl-C" not in self.output[seen:]:
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.process.kill()
                raise RuntimeError(f"The server didn't start:\n{self.output[seen:]}")
            time.sleep(0.05)
        self.port = int(re.search(PORT_IN_BANNER, self.output[seen:])[1])

    def stop(self, signal_number=signal.SIGTERM):
        """Return the exit code."""
        self.process.send_signal(signal_number)
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.process.kill()

    def kill(self):
        """SIGKILL, with no chance to tidy up. `start` brings it back on the same port."""
        self.stop(signal.SIGKILL)

    def worker_ids(self):
        listing = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid="], text=True)
        pairs = (map(int, line.split()) for line in listing.splitlines())
        return {child for child, parent in pairs if parent == self.process.pid}

    def restart(self):
        """Come back on the same port, with the same data."""
        self.stop()
        self.start()

    def run(self, *arguments, check=True, module="tabletop"):
        """Run a `tabletop` command on this server's data, and return the finished process."""
        with tempfile.TemporaryDirectory() as scratch:
            files = Path(scratch, "stdout"), Path(scratch, "stderr")
            process = self._launch(module, arguments, *files)
            try:
                code = process.wait(self.seconds_for_a_command)
            finally:
                process.kill()
            printed = [file.read_text(encoding="utf-8") for file in files]
        result = subprocess.CompletedProcess(arguments, code, *printed)
        if check and result.returncode:
            raise RuntimeError(f"{arguments} failed:\n{result.stdout}{result.stderr}")
        return result

    def demo(self, game="dungeon", *, prepared=False):
        """Where it can, the server runs the command itself, which saves starting a process."""
        running = self.process and self.process.poll() is None
        if running and not self.cold and self.environment["DJANGO_SETTINGS_MODULE"] != OWN_SETTINGS:
            # Plain HTTP needs no certificates, and loading them is slow.
            url = f"{self.url}/tests/demo/{game}/{'?prepared' * prepared}"
            reply = httpx.post(url, trust_env=False, verify=False, timeout=PATIENCE)
            return reply.raise_for_status().json()
        flags = ["--json"] if prepared else ["--json", "--bare"]
        return json.loads(self.run("demo", "--game", game, *flags).stdout)

    def load_dice(self, *faces):
        """The next dice show these faces, in order. Faces loaded earlier are forgotten."""
        (self.data_dir / loaded_dice.FILE_NAME).write_text(" ".join(map(str, faces)))


def _start_for_the_first_time(folder):
    with Server(folder, empty=True):
        pass
