"""Finds where a package sets up its sheet: in a script, in TOML, or in a system's template."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from django.utils.translation import gettext as _

from moves.files import FileError, decode
from moves.importing.download import reason

from .manifest import Manifest
from .parsing import Fields, data_object, json_records, text_of
from .scripts import Reader, Scripts, TooInvolvedError, plain
from .sheet_config import SheetConfig, config_of, is_sheet_config, read_sheet_config
from .template import read_template

_SHOWN = 5
_STRINGS = {"string", "template_string"}


def sheet_of(manifest: Manifest, labels: Mapping[str, str]) -> SheetConfig:
    if manifest.is_system and (template := manifest.find("template.json")):
        with manifest.download.trying(template):
            blanks = Fields(data_object(manifest.download.read(template), template.name))
            if is_sheet_config(config := read_template(blanks, labels)):
                return config
    name = manifest.entry.name
    if manifest.is_system and not manifest.fields.parts("packs"):
        return SheetConfig()
    try:
        config = _scripted(Scripts(manifest), labels, name)
    except (TooInvolvedError, RecursionError):
        why = _("Its scripts are too involved to read, so the sheet is made from the moves.")
        manifest.download.warn(name, why)
        config = SheetConfig()
    return config if is_sheet_config(config) else _from_toml(manifest)


def _scripted(scripts: Scripts, labels: Mapping[str, str], name: str) -> SheetConfig:
    reader, download = Reader(scripts, labels), scripts.manifest.download
    config = SheetConfig()
    try:
        config = next(_configs(reader, labels, name), config)
    except FileError as error:
        download.warn(name, reason(name, error))
    if not is_sheet_config(config):
        if not scripts.manifest.is_system and any(scripts.mentions(r"\.sheetConfig\s*=[^=]")):
            why = _("Only running its script would give the sheet, so that is made from the moves.")
            download.warn(name, why)
        return config
    tags, _unread = plain(reader.assigned("game", "pbta", "tagConfigOverride"), labels)
    meanings = "\n".join(f"- **{tag}**: {text}" for tag, text in dict(_tags(tags, labels)).items())
    guides = ((_("Tags"), meanings),) if meanings else ()
    return replace(config, transcript=config.transcript.but(guides=guides))


def _configs(reader: Reader, labels: Mapping[str, str], name: str) -> Iterator[SheetConfig]:
    """What is assigned; or else a config that gets there in a way that can't be followed."""
    # What lies about in a system's scripts is a sample.
    searching = not reader.scripts.manifest.is_system

    def objects() -> Iterator[object]:
        yield reader.assigned("game", "pbta", "sheetConfig")
        if searching:
            yield from reader.literals(r"(?<!\.)\bactorTypes\b", {"object"})

    for value in objects():
        sheet, unread = plain(value, labels)
        if Fields(sheet).part("actorTypes").given:
            config = config_of(Fields(sheet), name)
            warnings = config.transcript.warnings
            if unread:
                message = _("Only running the script would give these parts of the sheet: %s.")
                warnings += (message % ", ".join(unread[:_SHOWN]),)
            yield replace(config, transcript=config.transcript.but(warnings=warnings))
    for text in reader.literals(r"\[character\.", _STRINGS) if searching else ():
        if isinstance(text, str):
            yield read_sheet_config(text, name)


def _tags(config: object, labels: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Each list of tags is a text of JSON, under the kind of actor or item that it is for."""
    if isinstance(config, str):
        with suppress(FileError):
            yield from _tags(
                [each for each, _line in json_records(config, "") if isinstance(each, dict)], labels
            )
    elif isinstance(config, list):
        for tag in map(Fields, config):
            name, text = (
                labels.get(each, each) for each in map(tag.text, ("value", "description"))
            )
            if name and text:
                yield text_of(name), " ".join(text.split())
    else:
        for each in Fields(config).given.values():
            yield from _tags(each, labels)


def _from_toml(manifest: Manifest) -> SheetConfig:
    """Older modules ship a file, which the GM pastes into the system's settings."""
    download = manifest.download
    for entry in (each for each in manifest.files.values() if each.ending == ".toml"):
        if not entry.named:
            with download.trying(entry):
                text = decode(download.peek(entry), entry.name)
                if (config := read_sheet_config(text, entry.name)).transcript.stats:
                    download.use([entry])
                    return config
    return SheetConfig()
