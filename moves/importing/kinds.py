"""What a file is, by its name."""

import re
from pathlib import PurePath

from django.utils.translation import gettext as _

from . import documents

DATA_ENDINGS = frozenset({".json", ".jsonl", ".db", ".yaml", ".yml"})
SCRIPT_ENDINGS = frozenset({".js", ".mjs", ".ts"})
ILLUSTRATED_ENDINGS = frozenset({".pdf", ".docx"})
ENDINGS = documents.ENDINGS | DATA_ENDINGS | {".toml"}
UNREAD_ENDINGS = frozenset(
    f".{ending}"
    for kind in (
        "png apng jpg jpeg gif webp avif svg bmp tif tiff ico heic psd xcf ai afphoto afdesign",
        "mp3 ogg oga opus wav flac m4a aac mid",
        "mp4 m4v webm ogv mov avi mkv",
        "ttf otf woff woff2 eot",
    )
    for ending in kind.split()
)

_CODE_ENDINGS = SCRIPT_ENDINGS | {".cjs", ".map", ".css", ".scss", ".sass", ".less", ".hbs"}
_TOOL_FOLDERS = {"__MACOSX", "node_modules"}
_PAPERWORK = re.compile(
    r"(?:read[-_ ]?me|licen[cs]e|copying|change[-_ ]?log|contributing|code[-_ ]of[-_ ]conduct"
    r"|release[-_ ]?notes|patch[-_ ]?notes|to-?do|roadmap)s?(?![a-z])"
    r"|(?:changes|authors|contributors|notice|ofl|robots|requirements)\.(?:md|txt)$"
    r"|(?:package|package-lock|[jt]sconfig|composer)\.json$|thumbs\.db$"
    r"|(?:_config|mkdocs|pnpm-lock)\.ya?ml$|(?:book|pyproject|netlify)\.toml$",
    re.IGNORECASE,
)
_PAPERWORK_FOLDER = re.compile(r"(?:release[-_ ]?notes|changelogs?|licen[cs]es?)", re.IGNORECASE)
# Each browser names the folder in the language of its menus.
_PAGE_FOLDER = re.compile(r".+[_-](?:files|fichiers|Dateien|archivos|arquivos|bestanden|pliki)")


def is_hidden(path: PurePath) -> bool:
    return any(part.startswith(".") or part in _TOOL_FOLDERS for part in path.parts)


def is_text(path: PurePath) -> bool:
    return path.suffix.lower() in documents.ENDINGS and not (is_hidden(path) or _is_code(path))


def _is_code(path: PurePath) -> bool:
    return path.suffix.lower() in _CODE_ENDINGS or "templates" in path.parts[:-1]


def is_readme(path: PurePath) -> bool:
    return path.stem.lower() == "readme" and not is_hidden(path)


def why_unwanted(path: PurePath) -> str:
    """Why a file that came along in a folder or a zip can't hold rules. Blank if it may."""
    ending, folders = path.suffix.lower(), path.parts[:-1]
    if is_hidden(path):
        return _("Hidden files and tools' folders aren't read.")
    if ending in UNREAD_ENDINGS:
        return _("Pictures, sound and fonts aren't read.")
    if _PAPERWORK.match(path.name) or any(map(_PAPERWORK_FOLDER.fullmatch, folders)):
        return _("It is paperwork, such as a licence or a list of changes.")
    if ending == ".zip":
        return _("A zip inside a download isn't opened. Unpack it first.")
    if ending not in ENDINGS:
        return _("This kind of file isn't read.")
    return ""


def why_not_a_pack(path: PurePath) -> str:
    """For a file that came in a Foundry package, and that nothing there had a use for."""
    if _is_code(path) and not is_hidden(path):
        return _("A package's code is never run, and only its sheet is taken from it.")
    if why := why_unwanted(path):
        return why
    if is_text(path):
        return _("A package's rules are in its packs, so notes aren't read.")
    return _("The manifest doesn't list it as a pack.")


def page_of(folder: str) -> str:
    """The name of the saved web page that a folder such as `page_files` would belong to."""
    return re.split(r"[_-](?=[^_-]*$)", folder)[0] if _PAGE_FOLDER.fullmatch(folder) else ""
