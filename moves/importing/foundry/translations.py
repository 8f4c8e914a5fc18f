"""Finds the files of a Babele translation in a download."""

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from moves.files import FileError
from moves.importing.download import Download
from moves.importing.unpacking import Entry

from .manifest import Manifest
from .parsing import data_object

_NAME = re.compile(r"([\w-]+)\.[\w.-]+\.json")
_TRIED = 20


@dataclass(frozen=True)
class Translation:
    files: dict[str, dict[str, Any]]
    labels: dict[str, str]


def translation_of(manifest: Manifest, manifests: Sequence[Manifest]) -> Translation:
    """Only one that was brought beside the package. Its own are for readers of other languages."""
    download = manifest.download
    folders = defaultdict(list)
    for entry in download.visible:
        if _translates(entry) == manifest.id and (
            entry.named or _owner(entry, manifests) is not manifest
        ):
            folders[entry.path.parent].append(entry)
    # Each language has a folder.
    chosen, *others = sorted(folders.values(), key=len, reverse=True) or [[]]
    files = {}
    for entry in chosen:
        with download.trying(entry):
            if "entries" in (data := data_object(download.peek(entry), entry.name)):
                files[entry.path.name] = data
                download.use([entry])
    for entries in others:
        download.skip(entries, _("Another translation was read."))
    owner = _owner(chosen[0], manifests) if files else None
    return Translation(files, owner.labels(foreign=True) if owner and owner is not manifest else {})


def refuse_lone_translation(download: Download) -> None:
    """For a download in which no pack was found."""
    for entry in [each for each in download.visible if _translates(each)][:_TRIED]:
        data = {}
        with suppress(FileError):
            data = data_object(download.peek(entry), entry.name)
        if isinstance(data.get("entries"), dict | list):
            message = _(
                "This is a Babele translation of “%s”, and holds no rules of its own. "
                "Bring that module or system together with it."
            )
            raise FileError(entry.origin or entry.name, message % _translates(entry))


def _translates(entry: Entry) -> str:
    found = _NAME.fullmatch(entry.path.name)
    return found[1] if found else ""


def _owner(entry: Entry, manifests: Sequence[Manifest]) -> Manifest | None:
    around = [each for each in manifests if entry.path.is_relative_to(each.root)]
    return max(around, key=lambda each: len(each.root.parts), default=None)
