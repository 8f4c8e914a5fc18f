"""Serves hashed and compressed copies of the static files, and keeps them up to date."""

import hashlib
from pathlib import Path
from typing import Any
from wsgiref.headers import Headers

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.contrib.staticfiles.handlers import ASGIStaticFilesHandler
from django.contrib.staticfiles.storage import ManifestFilesMixin, staticfiles_storage
from django.core.management import call_command
from servestatic import ServeStaticASGI

from tabletop.data_folder import locked


def with_static_files(application: Any) -> Any:
    """In front of Django, so that a file takes none of its threads."""
    if settings.DEBUG:
        return ASGIStaticFilesHandler(application)
    collect_if_changed()
    return ServeStaticASGI(
        application,
        settings.STATIC_ROOT,
        settings.STATIC_URL,
        allow_all_origins=False,
        add_headers_function=_forbid_sniffing,
    )


def _forbid_sniffing(headers: Headers, _path: str, _url: str) -> None:
    headers["X-Content-Type-Options"] = "nosniff"


def collect_if_changed() -> None:
    with locked(settings.DATA_DIR):
        # Inside the lock, because the storage reads its manifest when first touched.
        if not isinstance(staticfiles_storage, ManifestFilesMixin):
            return
        stamp = Path(settings.STATIC_ROOT) / "sources.sha256"
        fingerprint = _fingerprint()
        if not stamp.exists() or stamp.read_text() != fingerprint:
            stamp.unlink(missing_ok=True)
            call_command("collectstatic", interactive=False, verbosity=0)
            stamp.write_text(fingerprint)


def _fingerprint() -> str:
    sources = sorted(
        (name, storage.path(name)) for finder in get_finders() for name, storage in finder.list([])
    )
    digest = hashlib.sha256()
    for name, path in sources:
        digest.update(name.encode() + b"\0" + Path(path).read_bytes())
    return digest.hexdigest()
