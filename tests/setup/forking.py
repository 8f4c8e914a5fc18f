"""`python -m MODULE` in a process of its own, forked from one that has done the slow imports."""

import multiprocessing
import os
import runpy
import signal
import subprocess
import sys
from contextlib import suppress
from multiprocessing.connection import wait
from threading import Lock

# Starting a process polls the others, and two threads that poll one would lose its exit code.
_one_at_a_time = Lock()


def _run(module, arguments, folder, environment, stdout, stderr):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    for descriptor, path in ((1, stdout), (2, stderr)):
        with path.open("ab") as file:
            os.dup2(file.fileno(), descriptor)
    sys.stdout = os.fdopen(1, "w", encoding="utf-8", closefd=False)
    sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")
    sys.argv[1:] = arguments
    runpy.run_module(module, run_name="__main__", alter_sys=True)


class Forked:
    """It answers as a `subprocess.Popen` does, and appends its output to two files."""

    def __init__(self, module, arguments, folder, environment, stdout, stderr):
        self.args = [module, *arguments]
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["tests.setup.preloaded", __name__])
        self._process = context.Process(
            target=_run, args=(module, arguments, folder, environment, stdout, stderr), daemon=True
        )
        with _one_at_a_time:
            self._process.start()
        self.pid = self._process.pid

    def poll(self):
        with _one_at_a_time:
            return self._process.exitcode

    def wait(self, timeout):
        if not wait([self._process.sentinel], timeout):
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)
