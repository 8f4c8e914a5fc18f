"""Reads the files of a LevelDB, as its `log_format.md` and `table_format.md` lay them out."""

import re
import struct
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

import cramjam

Change = tuple[bytes, int, bytes | None]
"""A key, the number of the change, and the new value. `None` deletes the key."""

_DATA_FILE = re.compile(r"(\d{1,18})\.(log|ldb|sst)")
_LOG_BLOCK = 32_768
_LOG_HEADER = struct.Struct("<IHB")
_FULL, _FIRST, _MIDDLE, _LAST = 1, 2, 3, 4
_TABLE_MAGIC = bytes.fromhex("57fb808b247547db")
_FOOTER = 48
_PLAIN, _SNAPPY = 0, 1
_DELETE, _PUT = 0, 1
_MOST_KEY = 1_000
# What follows each tag of an edit to the list of files: numbers, and counted strings.
_EDIT_FIELDS = {1: "s", 2: "n", 3: "n", 4: "n", 5: "ns", 6: "nn", 7: "nnnss", 9: "n"}
_LOG_NUMBER, _REMOVED_TABLE, _NEW_TABLE, _EARLIER_LOG = 2, 6, 7, 9
_SNAPPY_FRAME = 65_536


class DamagedError(Exception):
    """Its argument, if it has one, is the file that is damaged or missing."""


def is_data_file(name: str) -> bool:
    return bool(_DATA_FILE.fullmatch(name))


def is_own_file(name: str) -> bool:
    own = name in {"CURRENT", "LOCK", "LOG", "LOG.old"} or name.startswith("MANIFEST-")
    return own or is_data_file(name)


def read_database(
    files: Mapping[str, Callable[[], bytes]], grow: Callable[[int], None]
) -> dict[bytes, bytes]:
    """Each key's newest value. `grow` hears of bytes before they are unpacked, and may refuse."""
    newest: dict[bytes, tuple[int, bytes | None]] = {}
    for name in _live_files(files):
        content = files[name]()
        try:
            changes = _logged(content) if name.endswith(".log") else _tabled(content, grow)
            for key, number, value in changes:
                if key not in newest or number >= newest[key][0]:
                    newest[key] = (number, value)
        except DamagedError as error:
            raise DamagedError(name) from error
    return {key: value for key, (_number, value) in sorted(newest.items()) if value is not None}


def _live_files(files: Mapping[str, Callable[[], bytes]]) -> list[str]:
    """Repositories often ignore the manifest, or hold a stale one. Then every file counts."""
    numbers = {name: int(found[1]) for name in files if (found := _DATA_FILE.fullmatch(name))}
    manifest = files["CURRENT"]().strip().decode("latin-1") if "CURRENT" in files else ""
    try:
        tables, log, earlier_log = _listed(files[manifest]())
    except (KeyError, DamagedError):
        return sorted(numbers)
    present = {number for name, number in numbers.items() if not name.endswith(".log")}
    if missing := tables - present:
        if max(present - tables, default=0) > max(missing):
            return sorted(numbers)
        raise DamagedError(f"{min(missing):06}.ldb")
    if log and log not in numbers.values() and max(present - tables, default=0) > log:
        return sorted(numbers)
    return [
        name
        for name, number in sorted(numbers.items())
        if ((number >= log or number == earlier_log) if name.endswith(".log") else number in tables)
    ]


def _listed(manifest: bytes) -> tuple[set[int], int, int]:
    tables: set[tuple[int, int]] = set()
    logs = {_EARLIER_LOG: 0}
    for record in _records(manifest):
        cursor = _Cursor(record)
        while cursor.more:
            if (tag := cursor.number()) not in _EDIT_FIELDS:
                raise DamagedError
            read = [
                cursor.number() if f == "n" else len(cursor.string()) for f in _EDIT_FIELDS[tag]
            ]
            if tag == _NEW_TABLE:
                tables.add((read[0], read[1]))
            elif tag == _REMOVED_TABLE:
                tables.discard((read[0], read[1]))
            elif tag in {_LOG_NUMBER, _EARLIER_LOG}:
                logs[tag] = read[0]
    if _LOG_NUMBER not in logs:
        raise DamagedError
    return {number for _level, number in tables}, logs[_LOG_NUMBER], logs[_EARLIER_LOG]


@dataclass
class _Cursor:
    data: bytes
    at: int = 0

    @property
    def more(self) -> bool:
        return self.at < len(self.data)

    def take(self, size: int) -> bytes:
        self.at += size
        if self.at > len(self.data):
            raise DamagedError
        return self.data[self.at - size : self.at]

    def fixed(self, size: int) -> int:
        return int.from_bytes(self.take(size), "little")

    def number(self) -> int:
        value = 0
        for shift in range(0, 70, 7):
            byte = self.take(1)[0]
            value |= (byte & 0x7F) << shift
            if not byte & 0x80:
                return value
        raise DamagedError

    def string(self) -> bytes:
        return self.take(self.number())


def _records(log: bytes) -> Iterator[bytes]:
    """A write that was cut off by a crash is dropped, as LevelDB itself drops it."""
    at, written = 0, len(log.rstrip(b"\0"))
    pieces: list[bytes] = []
    while at < written and at + _LOG_HEADER.size <= len(log):
        room = _LOG_BLOCK - at % _LOG_BLOCK
        if room < _LOG_HEADER.size:
            at += room
            continue
        checksum, size, kind = _LOG_HEADER.unpack_from(log, at)
        start, at = at + _LOG_HEADER.size, at + _LOG_HEADER.size + size
        if _LOG_HEADER.size + size > room:
            raise DamagedError
        if at > len(log) or checksum != _checksum(log[start - 1 : at]):
            if at > written:
                return
            raise DamagedError
        if kind in {_FULL, _FIRST}:
            pieces = []
        elif not pieces or kind not in {_MIDDLE, _LAST}:
            raise DamagedError
        pieces.append(log[start:at])
        if kind in {_FULL, _LAST}:
            yield b"".join(pieces)
            pieces = []


def _logged(log: bytes) -> Iterator[Change]:
    for batch in map(_Cursor, _records(log)):
        first = batch.fixed(8)
        for number in range(first, first + batch.fixed(4)):
            if (kind := batch.fixed(1)) not in {_PUT, _DELETE}:
                raise DamagedError
            yield batch.string(), number, batch.string() if kind == _PUT else None


def _tabled(table: bytes, grow: Callable[[int], None]) -> Iterator[Change]:
    if len(table) < _FOOTER or not table.endswith(_TABLE_MAGIC):
        raise DamagedError
    footer = _Cursor(table[-_FOOTER:])
    *_filters, index_at, index_size = (footer.number() for _field in range(4))
    reached = 0
    for _last_key, place in _pairs(_block(table, index_at, index_size, grow), grow):
        handle = _Cursor(place)
        at, size = handle.number(), handle.number()
        if at < reached:
            raise DamagedError
        reached = at + size + 1
        for key, value in _pairs(_block(table, at, size, grow), grow):
            number, kind = divmod(int.from_bytes(key[-8:], "little"), 256)
            yield key[:-8], number, value if kind == _PUT else None


def _block(table: bytes, at: int, size: int, grow: Callable[[int], None]) -> bytes:
    cursor = _Cursor(table, at)
    stored = cursor.take(size + 1)
    content, compression = stored[:-1], stored[-1]
    if cursor.fixed(4) != _checksum(stored) or compression not in {_PLAIN, _SNAPPY}:
        raise DamagedError
    if compression == _PLAIN:
        return content
    grow(max(0, _Cursor(content).number() - size))
    try:
        return bytes(cramjam.snappy.decompress_raw(content))
    except cramjam.DecompressionError as error:
        raise DamagedError from error


def _pairs(block: bytes, grow: Callable[[int], None]) -> Iterator[tuple[bytes, bytes]]:
    """A key is stored as what it shares with the one before, and the rest."""
    end = len(block) - 4 * (int.from_bytes(block[-4:], "little") + 1)
    if end < 0:
        raise DamagedError
    cursor, key = _Cursor(block[:end]), b""
    while cursor.more:
        shared, own, size = cursor.number(), cursor.number(), cursor.number()
        if shared > len(key) or shared + own > _MOST_KEY:
            raise DamagedError
        grow(shared)
        key = key[:shared] + cursor.take(own)
        yield key, cursor.take(size)


def _crc_step(crc: int) -> int:
    for _bit in range(8):
        crc = crc >> 1 ^ 0x82F63B78 * (crc & 1)
    return crc


_CRC_STEPS = [_crc_step(byte) for byte in range(256)]


def _checksum(data: bytes) -> int:
    """A masked CRC-32C. A Snappy frame opens with the same, which is far quicker where it fits."""
    if len(data) <= _SNAPPY_FRAME:
        return int.from_bytes(bytes(cramjam.snappy.compress(data))[14:18], "little")
    crc = 0xFFFFFFFF
    for byte in data:
        crc = _CRC_STEPS[(crc ^ byte) & 0xFF] ^ crc >> 8
    crc ^= 0xFFFFFFFF
    return ((crc >> 15 | crc << 17) + 0xA282EAD8) & 0xFFFFFFFF
