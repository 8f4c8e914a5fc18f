"""The process that `jobs` starts for one import."""

import gc
import os
import signal
import sys
import time
from pathlib import Path
from threading import Thread

import django
from django.conf import settings
from django.utils import translation


def main(pk: str, claim: str, database: str, data_folder: str, language: str) -> None:
    # Ctrl-C in the server's terminal reaches this process too, which has nothing to add.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Those that the server is using, whatever its settings began as.
    settings.DATABASES["default"]["NAME"] = database
    settings.DATA_DIR = Path(data_folder)
    django.setup()
    # That of the GM who waits for it.
    translation.activate(language)
    gc.freeze()
    gc.set_threshold(10_000)

    # These import models.
    from django.db import connection  # noqa: PLC0415
    from django.utils import timezone  # noqa: PLC0415

    from moves.bringing import jobs, work  # noqa: PLC0415
    from moves.models import Import  # noqa: PLC0415

    def end_with_the_server() -> None:
        mine = Import.objects.filter(pk=pk, claim=claim)
        while mine.filter(heard__gt=timezone.now() - jobs.SILENCE).exists():
            time.sleep(jobs.SECONDS_BETWEEN_BEATS)
        os._exit(1)

    Thread(target=end_with_the_server, daemon=True).start()
    work.Worker(Import(pk=pk, claim=claim), is_watched=True).run()
    connection.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
