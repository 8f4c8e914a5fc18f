"""Small invented modules, in the shapes that downloads have."""

import json

from moves.importing.download import Download
from moves.importing.foundry.finding import package_of
from moves.importing.foundry.manifest import manifests_in
from moves.importing.progress import silent
from moves.importing.unpacking import Listing

from .test_sources import zipped

RULE = "When you wade in, roll+Grit. On a 10+, you cross. On a 7-9, you drift."


def move(name, **more):
    system = {"description": f"<p>{RULE}</p>", "rollType": "grit", "moveType": "basic"}
    return {"_id": name.replace(" ", ""), "name": name, "type": "move", "system": system} | more


def lines(*documents):
    return "".join(json.dumps(each) + "\n" for each in documents)


def manifest(*paths, kind="Item", **more):
    packs = [
        {"name": path.rpartition("/")[2].removesuffix(".db"), "path": path, "type": kind}
        for path in paths
    ]
    return json.dumps({"id": "fords", "title": "Fords", "packs": packs} | more)


def written(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def package(files):
    """With the download's warnings."""
    with Listing() as listing:
        listing.add_files([("a.zip", zipped(files))])
        download = Download(listing.entries)
        return package_of(manifests_in(download), silent), download.warnings


def scripted(script, labels=None, **others):
    about = {"esmodules": ["main.js"], "languages": [{"lang": "en", "path": "lang/en.json"}]}
    files = {f"{name}.js": text for name, text in others.items()}
    return files | {
        "module.json": manifest("packs/moves.db", **about),
        "packs/moves.db": lines(move("Ford")),
        "lang/en.json": json.dumps(labels or {}),
        "main.js": script,
    }
