"""A real `tabletop serve` process on loopback, with a data folder of its own."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

from tests.setup import loaded_dice

CHECKOUT = Path(__file__).resolve().parents[2]
PATIENCE = 90  # Seconds. It ends a hang; it doesn't measure speed.
# With a public address, the first line has the proxy's port, and a later one the server's.
PORT_IN_BANNER = r"(?s).*(?:running at \S+:|on port )(\d+)"

# A test run in the background ignores Ctrl-C, and its servers would inherit that.
if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
    signal.signal(signal.SIGINT, lambda *_signal: None)


class Server:
    def __init__(
        self, folder, *, command=(sys.executable, "-m", "tabletop"), workers=1, **environment
    ):
        folder.mkdir(parents=True, exist_ok=True)
        self.workers = workers
        self.folder = folder
        self.data_dir = folder / "data"
        self.command = command
        self.port = 0
        self.process = None
        self._log = folder / "server.log"
        self._log.touch()
        # Neither the user's own site nor their database may be touched.
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("TABLETOP_", "DATABASE_URL", "REDIS_URL", "PYTHONUNBUFFERED"))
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

    def start(self, host="127.0.0.1"):
        seen = len(self.output)
        options = ["--host", host, "--port", str(self.port)]
        if self.workers != 1:
            options += ["--workers", str(self.workers)]
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", *options],
                cwd=self.folder,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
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

    def run(self, *arguments, check=True):
        """Run a `tabletop` command on this server's data, and return the finished process."""
        result = subprocess.run(
            [*self.command, *arguments],
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
            check=False,
        )
        if check and result.returncode:
            raise RuntimeError(f"{arguments} failed:\n{result.stdout}{result.stderr}")
        return result

    def demo(self, game="dungeon"):
        return json.loads(self.run("demo", "--game", game, "--json").stdout)

    def load_dice(self, *faces):
        """The next dice show these faces, in order. Faces loaded earlier are forgotten."""
        (self.data_dir / loaded_dice.FILE_NAME).write_text(" ".join(map(str, faces)))
