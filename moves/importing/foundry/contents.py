"""All that a Foundry package holds, as a transcript."""

from typing import TypeVar

from moves.importing.progress import Progress, silent
from moves.importing.transcripts import ReadField, ReadTrack, Transcript

from .item import name_key
from .items import items_in, read_items
from .package import Package
from .ratings import with_ratings

Part = TypeVar("Part", ReadTrack, ReadField)


def read_package(package: Package, progress: Progress = silent) -> Transcript:
    items = [
        item
        for pack in package.packs
        for document in pack.documents
        for item in items_in([(document.data, document.line)], document.file, pack)
    ]
    config = with_ratings(package.config, items)
    sheet = config.transcript
    read = read_items(items, config, package.labels, progress)
    guides = dict(sheet.guides)
    for title, text in read.guides:
        guides[title] = f"{guides.get(title, '')}\n{text}".strip()
    # The sheet names playbooks by their slugs.
    names = {key: item.name for item in items if item.role == "playbook" for key in item.names}
    names |= {name_key(playbook.name): playbook.name for playbook in read.playbooks}

    def named(part: Part) -> Part:
        return part.but(playbooks=[names.get(name_key(each), each) for each in part.playbooks])

    return sheet.but(
        title=package.title,
        source=package.id,
        version=package.version,
        credit=package.credit,
        stats=sheet.stats or read.stats,
        tracks=[named(track) for track in sheet.tracks],
        fields=[named(field) for field in sheet.fields],
        moves=read.moves,
        playbooks=read.playbooks,
        things=read.things,
        npcs=read.npcs,
        tables=read.tables,
        guides=list(guides.items()),
        skipped=(*read.skipped, *package.skipped),
        warnings=(*sheet.warnings, *read.warnings),
    )
