"""All that a Foundry package holds, as a transcript."""

from moves.importing.progress import Progress, silent
from moves.importing.transcripts import Transcript

from .items import items_in, read_items
from .package import Package


def read_package(package: Package, progress: Progress = silent) -> Transcript:
    items = []
    for done, pack in enumerate(package.packs):
        progress(pack.label, done, len(package.packs))
        for document in pack.documents:
            items += items_in([(document.data, document.line)], document.file)
    read = read_items(items, package.config)
    sheet = package.config.transcript
    return sheet.but(
        title=package.title,
        source=package.id,
        version=package.version,
        credit=package.credit,
        moves=read.moves,
        skipped=package.skipped,
        warnings=(*sheet.warnings, *read.warnings),
    )
