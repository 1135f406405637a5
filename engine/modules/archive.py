"""Reads a zip that a stranger made. Nothing is ever extracted to disk."""

import zlib
from io import BytesIO
from pathlib import Path
from typing import Self
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from tapete.engine.modules import limits
from tapete.engine.modules.faults import fault, too_large

ZIP_DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)
_ENCRYPTED = 0x1
# Honest files of any size seldom shrink a hundredfold, but small blank ones do.
_BOMB_RATIO = 200
_BOMB_BYTES = 100 * limits.MB


class Archive:
    """A zip within the limits, whose paths all stay inside it. `label` names it in refusals."""

    def __init__(self, source: Path | bytes, label: str | None = None) -> None:
        self.label = label or (source.name if isinstance(source, Path) else "the zip")
        size = source.stat().st_size if isinstance(source, Path) else len(source)
        if size > limits.ARCHIVE_BYTES:
            raise too_large(self.label, limits.ARCHIVE_BYTES)
        try:
            self._zip = ZipFile(source if isinstance(source, Path) else BytesIO(source))
        except ZIP_DAMAGE as damage:
            raise fault(self.label, "is not a zip file, or is damaged") from damage
        entries = [entry for entry in self._zip.infolist() if not entry.is_dir()]
        self._entries = {entry.filename.replace("\\", "/"): entry for entry in entries}
        if cause := self._danger(size):
            self.close()
            raise fault(self.label, cause)

    @property
    def names(self) -> list[str]:
        return list(self._entries)

    def __contains__(self, name: str) -> bool:
        return name in self._entries

    def read(self, name: str, limit: int = limits.FILE_BYTES) -> bytes:
        """Return a file of at most `limit` bytes, whatever size the zip claims for it."""
        if name not in self._entries:
            raise fault(name, f"is missing from {self.label}")
        entry = self._entries[name]
        if entry.file_size > limit:
            raise too_large(name, limit)
        if cause := _unreadable(entry):
            raise fault(name, cause)
        try:
            with self._zip.open(entry) as file:
                # Asking for a length bounds what is inflated at once; a bare read() does not.
                return file.read(entry.file_size + 1)
        except (*ZIP_DAMAGE, OSError) as damage:
            raise fault(name, f"is damaged in {self.label}") from damage

    def close(self) -> None:
        self._zip.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _danger(self, packed: int) -> str | None:
        if len(self._entries) > limits.ARCHIVE_FILES:
            return f"holds more than {limits.ARCHIVE_FILES:,} files"
        for name in self._entries:
            if name.startswith("/") or ".." in name.split("/") or name[1:3] == ":/":
                return f"holds the path {name!r:.100}, which leads out of it"
        unpacked = sum(entry.file_size for entry in self._entries.values())
        if unpacked > limits.UNPACKED_BYTES:
            return f"unpacks to more than {limits.megabytes(limits.UNPACKED_BYTES)}"
        if unpacked > max(_BOMB_BYTES, packed * _BOMB_RATIO):
            return f"unpacks to more than {_BOMB_RATIO} times its size, as a zip bomb does"
        return None


def _unreadable(entry: ZipInfo) -> str | None:
    if entry.flag_bits & _ENCRYPTED:
        return "is encrypted; zip it again without a password"
    # Python cannot bound what the other methods inflate.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return "is compressed in an unusual way; zip it again with Deflate"
    return None
