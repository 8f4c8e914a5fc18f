"""Tells the kinds of file apart, and reads them as one game."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath

from django.utils.translation import gettext as _

from moves.engine import rules
from moves.files import FileError, decode, unfenced

from .foundry.items import Item, is_move, items_in, read_items
from .foundry.parsing import json_records, yaml_records
from .foundry.sheet_config import SheetConfig, is_sheet_config, read_sheet_config
from .html import TooDeepError, to_markdown
from .limits import check_move_count
from .native import read_game
from .text import read_text
from .transcripts import Transcript
from .unpacking import unpacked

_ENDINGS = {
    "json": {".json", ".jsonl", ".db"},
    "yaml": {".yaml", ".yml"},
    "toml": {".toml"},
    "html": {".html", ".htm"},
}
# Each kind shows in all of its patterns. Content decides, as pasted words have no ending.
_SIGNS = {
    "json": [r"\A\s*+(?:\[\s*+)?\{\s*[\"“]"],
    "game": [r"^(?:format: *\d+ *$|key: )", r"^(?:key|name|moves):"],
    "yaml": [r"^[- ]{0,4}type:\s['\"]?\w+['\"]? *$", r"^[- ]{0,4}(?:system|data):(?: *$| \{)"],
    "toml": [r"^[ \t]*(?:\[(?:character|rollResults)[\w.]*\][ \t]*$|rollFormula *=)"],
    "html": [r"\A\s*<(?:!doctype|html|body|div|p|h[1-6])\b"],
}


@dataclass
class _Gathered:
    games: list[tuple[str, rules.Game]] = field(default_factory=list)
    configs: list[tuple[str, SheetConfig]] = field(default_factory=list)
    texts: list[Transcript] = field(default_factory=list)
    items: list[Item] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    moves: int = 0

    def add(self, name: str, text: str) -> None:
        if _kind(name, inside := unfenced(text)) != "text":
            text = inside
        kind = _kind(name, text)
        if not text.strip():
            # Foundry leaves a pack with no items as an empty file.
            if not name.lower().endswith(".db"):
                raise FileError(name, _("It is empty."))
            self.warnings.append(_("%s is empty.") % name)
        elif kind == "game":
            self.games.append((name, read_game(text, name)))
        elif kind == "toml":
            self.add_config(name, read_sheet_config(text, name))
        elif kind in {"json", "yaml"}:
            self.add_items(name, text, kind)
        else:
            self.texts.append(read_text(to_markdown(text) if kind == "html" else text, name))
            self.moves += len(self.texts[-1].moves)
        check_move_count(name, self.moves)

    def add_config(self, name: str, config: SheetConfig) -> None:
        if not is_sheet_config(config):
            self.warnings.append(_("%s isn't a sheet config, and was skipped.") % name)
        elif self.configs:
            message = _("A game has one sheet config, and %s is one too.") % self.configs[0][0]
            raise FileError(name, message)
        else:
            self.configs.append((name, config))

    def add_items(self, name: str, text: str, kind: str) -> None:
        records = (json_records if kind == "json" else yaml_records)(text, name)
        if items := items_in(records, name):
            self.items += items
            self.moves += sum(map(is_move, items))
        elif any(isinstance(each, dict) and {"key", "name"} <= set(each) for each, _at in records):
            self.games.append((name, read_game(text, name)))
        else:
            self.warnings.append(_("%s holds no Foundry items, and was skipped.") % name)


def read_sources(files: Iterable[tuple[str, bytes]]) -> Transcript | rules.Game:
    """Each file's name and content. Raises `FileError` if any is broken or none has a move."""
    gathered = _Gathered()
    found = unpacked(files)
    for name, content in found:
        try:
            gathered.add(name, _text(name, content))
        except TooDeepError as error:
            raise FileError(name, _("It is nested too deeply.")) from error
    if gathered.games:
        name, game = gathered.games[0]
        if gathered.games[1:] or gathered.moves or gathered.configs:
            raise FileError(name, _("This is a whole game, so import it by itself."))
        return game
    config = gathered.configs[0][1] if gathered.configs else SheetConfig()
    items = read_items(gathered.items, config)
    skipped = (*items.warnings, *gathered.warnings)
    transcript = _merged([config.transcript, *gathered.texts, items.but(warnings=skipped)])
    if not transcript.moves:
        names = ", ".join(name for name, _content in found[:3]) + (", …" if found[3:] else "")
        hint = [_("A sheet config comes with the game's moves.")] if gathered.configs else []
        message = " ".join([_("No moves were found."), *(hint or skipped[:3])])
        raise FileError(names or _("No file"), message)
    return transcript


def _text(name: str, content: bytes) -> str:
    if content.startswith(b"%PDF"):
        raise FileError(name, _("A PDF can't be read. Copy its text, and paste that."))
    if content.startswith(b"{\\rtf"):
        raise FileError(name, _("Rich text can't be read. Save it as plain text."))
    text = decode(content, name)
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise FileError(name, _("It isn't text. Save it as plain text, in UTF-8."), line)
    return text


def _kind(name: str, text: str) -> str:
    for kind, patterns in _SIGNS.items():
        flags = re.MULTILINE if kind == "game" else re.MULTILINE | re.IGNORECASE
        if all(re.search(pattern, text, flags) for pattern in patterns):
            return kind
    ending = PurePath(name).suffix.lower()
    return next((kind for kind, endings in _ENDINGS.items() if ending in endings), "text")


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
