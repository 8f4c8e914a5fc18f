"""Makes one package of all the modules and systems in a download."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from moves.importing.progress import Progress

from .babele import translated
from .manifest import Manifest
from .package import Package
from .packs import read_packs
from .parsing import text_of
from .sheet_config import is_sheet_config
from .sheets import sheet_of
from .translations import translation_of


def package_of(manifests: Sequence[Manifest], progress: Progress) -> Package:
    """An add-on's packs join those of the package that sets up the sheet, or of the largest."""
    packages = [_package(manifest, manifests, progress) for manifest in manifests]
    packages.sort(
        key=lambda each: (is_sheet_config(each.config), sum(len(p.documents) for p in each.packs)),
        reverse=True,
    )
    return replace(
        packages[0],
        packs=tuple(pack for each in packages for pack in each.packs),
        labels={key: label for each in reversed(packages) for key, label in each.labels.items()},
    )


def _package(manifest: Manifest, manifests: Sequence[Manifest], progress: Progress) -> Package:
    translation = translation_of(manifest, manifests)
    labels = manifest.labels() | translation.labels
    packs = read_packs(manifest, progress)
    title = manifest.fields.text("title") or manifest.id
    details = {
        "title": " ".join(labels.get(title, title).split()),
        "authors": ", ".join(manifest.authors),
    }
    package = Package(
        id=manifest.id,
        title=text_of(details["title"]),
        version=manifest.version,
        credit=_("From “%(title)s”, by %(authors)s.") % details if manifest.authors else "",
        config=sheet_of(manifest, labels),
        packs=tuple(replace(pack, label=labels.get(pack.label, pack.label)) for pack in packs),
        labels=labels,
    )
    return translated(package, translation.files) if translation.files else package
