"""Reads a download as one game: a Foundry package, a book, loose items, Datasworn or an export."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from django.utils.translation import gettext as _

from moves.engine import rules
from moves.files import FileError

from .datasworn.reading import transcript_of
from .download import Download
from .foundry.contents import read_package
from .foundry.finding import package_of
from .foundry.hindrances import aimed
from .foundry.manifest import Manifest, manifests_in
from .foundry.package import Package
from .foundry.translations import refuse_lone_translation
from .kinds import DATA_ENDINGS, why_not_a_pack
from .limits import check_move_count
from .loose import Loose
from .progress import Progress, silent
from .text.book import read_book
from .transcripts import Transcript
from .unpacking import Entry, Listing

_SHOWN = 3


def read_download(paths: Sequence[Path], progress: Progress = silent) -> Transcript | rules.Game:
    """Files, folders and zips. Raises `FileError` if a named one is broken or none has a move."""
    with Listing() as listing:
        listing.add_paths(paths)
        names = [path.resolve().name for path in paths]
        return _read(Download(listing.entries), names, progress)


def read_sources(files: Iterable[tuple[str, bytes]]) -> Transcript | rules.Game:
    """The same, from each file's name and content."""
    with Listing() as listing:
        listing.add_files(files)
        return _read(Download(listing.entries), [], silent)


def _read(download: Download, given: list[str], progress: Progress) -> Transcript | rules.Game:
    tops = dict.fromkeys(each.origin or each.name for each in download.visible)
    names = _shortened(list(tops) or given)
    manifests = manifests_in(download)
    package = package_of(manifests, progress) if manifests else Package(id="", title="")
    if not package.packs:
        refuse_lone_translation(download)
    loose = Loose(download, progress)
    loose.read(_unclaimed(download, manifests))
    if loose.datasworn and not loose.games:
        if loose.packs or package.packs or _book(loose).moves:
            alone = _("Datasworn files are a whole game, so import them by themselves.")
            raise FileError(loose.datasworn[0].name, alone)
        read = transcript_of(loose.datasworn)
        return read.but(warnings=download.warnings, skipped=(*read.skipped, *download.skipped()))
    if loose.games:
        name, game = loose.games[0]
        if loose.games[1:] or loose.moves or loose.configs or package.packs or _book(loose).moves:
            raise FileError(name, _("This is a whole game, so import it by itself."))
        return game
    config = loose.configs[0][1] if loose.configs else package.config
    package = replace(package, config=config, packs=(*package.packs, *loose.packs))
    transcript = aimed(_merged([read_package(package, progress), _book(loose, progress)]))
    check_move_count(names, len(transcript.moves))
    warnings = (*transcript.warnings, *download.warnings)
    skipped = (*transcript.skipped, *download.skipped())
    if not transcript.moves:
        hints = [*download.warnings, *transcript.warnings]
        if config.transcript.stats and not hints:
            hints = [_("A sheet config comes with the game's moves.")]
        hints = hints or [f"{each.file}: {each.why}" for each in skipped]
        raise FileError(names, " ".join([_("No moves were found."), *hints[:_SHOWN]]))
    return transcript.but(warnings=warnings, skipped=skipped)


def _book(loose: Loose, progress: Progress = silent) -> Transcript:
    return read_book(loose.texts, progress) if loose.texts else Transcript()


def _unclaimed(download: Download, manifests: Sequence[Manifest]) -> list[Entry]:
    """What was brought beside the packages. Of what came in them, only packs hold rules."""
    # A module that lists no packs may ship its items as files, to be imported one by one.
    bare = not any(each.is_system or each.fields.get("packs") for each in manifests)
    left = []
    for entry in download.left():
        around = [each for each in manifests if each.came_with(entry)]
        if entry.named or not around or (bare and entry.ending in DATA_ENDINGS | {".toml"}):
            left.append(entry)
        else:
            download.skip([entry], why_not_a_pack(entry.inner))
    return left


def _shortened(names: Sequence[str]) -> str:
    return ", ".join(names[:_SHOWN]) + (", …" if names[_SHOWN:] else "") or _("No file")


def _merged(transcripts: Sequence[Transcript]) -> Transcript:
    """Lists are joined. Of each setting, the first that is given counts."""
    merged: dict[str, object] = {}
    for name, about in Transcript.model_fields.items():
        given = [value for each in transcripts if (value := getattr(each, name)) != about.default]
        if isinstance(about.default, tuple):
            merged[name] = tuple(member for value in given for member in value)
        elif given:
            merged[name] = "\n\n".join(given) if name == "text" else given[0]
    return Transcript.model_validate(merged)
