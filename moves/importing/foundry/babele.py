"""Lays a Babele translation over a package's documents."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from .item import members
from .package import Pack, Package
from .parsing import Fields, text_of

Data = dict[str, Any]

_PACK_FOLDERS = "_packs-folders"
_DESCRIPTIONS = ("system.description", "system.details.biography", "description")
_ROOTS = ("system", "data")


def translated(package: Package, translations: dict[str, Data]) -> Package:
    """`translations` holds each file's content by its name, `<package>.<pack>.json`."""
    files: dict[str, Fields] = {}
    for name, content in translations.items():
        collection = Fields(content).text("collection") or PurePosixPath(name).stem
        owner, _dot, pack = collection.rpartition(".")
        if owner == package.id or pack not in files:
            files[pack] = Fields(content)
    shelves = files.get(_PACK_FOLDERS, Fields(None)).part("entries")
    # An actor's items take the translations of those that they were copied from.
    known = {
        key: (entry, files[pack.name].part("mapping").given)
        for pack in package.packs
        if pack.kind == "Item" and pack.name in files
        for key, entry in _entries(files[pack.name].get("entries")).items()
    }
    packs = (_pack(p, files.get(p.name, Fields(None)), shelves, known) for p in package.packs)
    return replace(package, packs=tuple(packs))


def _pack(pack: Pack, file: Fields, shelves: Fields, known: dict[str, tuple[Data, Data]]) -> Pack:
    entries, folders = _entries(file.get("entries")), file.part("folders")
    documents = []
    for document in pack.documents:
        data = deepcopy(document.data)
        entry = _entry_for(data, entries)
        _lay(data, entry, file.part("mapping").given)
        own = _entries(entry.get("items"))
        for held in members(data.get("items")):
            if isinstance(held, dict):
                usual, mapping = known.get(text_of(held.get("name")), ({}, {}))
                _lay(held, usual | _entry_for(held, own), mapping)
        documents.append(replace(document, data=data))
    return replace(
        pack,
        label=file.text("label") or pack.label,
        documents=tuple(documents),
        folders={
            key: tuple(folders.text(name) or name for name in path)
            for key, path in pack.folders.items()
        },
        shelf=tuple(shelves.text(name) or name for name in pack.shelf),
    )


def _entries(value: object) -> dict[str, Data]:
    """By name or id: an object's keys, or in the older list each entry's `id`."""
    if isinstance(value, list):
        value = {Fields(entry).text("id"): entry for entry in value}
    return {
        key: each for key, each in Fields(value).given.items() if key and isinstance(each, dict)
    }


def _entry_for(data: Data, entries: Mapping[str, Data]) -> Data:
    keys = (text_of(data.get("_id")), data.get("name"), text_of(data.get("name")))
    return next((entries[key] for key in keys if isinstance(key, str) and key in entries), {})


def _lay(data: Data, entry: Data, mapping: Data) -> None:
    name = data.get("name")
    for key, words in entry.items():
        rule = mapping.get(key)
        if key == "results" and isinstance(data.get("results"), list):
            _results(data["results"], Fields(words))
        elif key not in {"id", "items"}:
            # A script may hold the mapping, so the field of the key's own name is tried too.
            usual = _DESCRIPTIONS if key == "description" else ()
            mapped = Fields(rule).text("path") or text_of(rule)
            paths = (mapped, *usual, key, f"system.{key}", f"system.moveResults.{key}")
            any(_put(data, path, words) for path in paths if path)
    if data.get("name") != name:
        # Fields and older links name other documents as they were called before.
        flags = Fields(data.get("flags")).given
        data["flags"] = flags | {"babele": {"originalName": name}}


def _put(data: Data, path: str, words: object) -> bool:
    """Says whether the document has this field."""
    first, *rest = path.split(".")
    if first in _ROOTS:
        first = next((root for root in _ROOTS if root in data), first)
    parent: Any = {"": data}
    key: str | int = ""
    for step in (first, *rest):
        inner = parent[key]
        if isinstance(inner, dict) and step in inner:
            parent, key = inner, step
        elif isinstance(inner, list) and step in map(str, range(len(inner))):
            parent, key = inner, int(step)
        elif not (step == "value" and isinstance(inner, str)):
            return False
    parent[key] = _merged(parent[key], words)
    return True


def _merged(value: Any, words: object) -> Any:
    """Only text is replaced, so that no translation can change a document's shape."""
    if isinstance(words, str):
        if isinstance(value, dict) and "value" in value:
            return value | {"value": _merged(value["value"], words)}
        return words if words.strip() and isinstance(value, str | None) else value
    if isinstance(words, list):
        words = {str(place): each for place, each in enumerate(words)}
    if isinstance(words, dict) and isinstance(value, dict):
        return {key: _merged(each, words.get(key)) for key, each in value.items()}
    if isinstance(words, dict) and isinstance(value, list):
        return [
            _merged(each, words.get(str(place)) or words.get(Fields(each).text("title")))
            for place, each in enumerate(value)
        ]
    return value


def _results(results: list[Any], words: Fields) -> None:
    """A table's results are known by their ranges or their ids."""
    for result in results:
        if isinstance(result, dict):
            span = "-".join(map(text_of, members(result.get("range"))))
            given = words.get(text_of(result.get("_id"))) or words.get(span)
            if isinstance(given, str):
                field = next((k for k in ("text", "description") if result.get(k)), "name")
                given = {field: given}
            result.update(_merged(result, given))
