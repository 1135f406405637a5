"""Where the zips of modules lie. A version never changes once it is there."""

import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from secrets import token_hex
from typing import IO
from zipfile import ZipFile

from tapete.engine.modules.archive import ZIP_DAMAGE

PART_BYTES = 1_000_000
_NAME = re.compile(r"[a-z0-9][a-z0-9-]{0,59}")
_DRAFT_SECONDS = 24 * 3600


def are_names(*names: str) -> bool:
    """Say whether these could be ids and digests, which become parts of paths."""
    return all(_NAME.fullmatch(name) for name in names)


def is_whole_zip(file: Path | IO[bytes]) -> bool:
    try:
        with ZipFile(file) as archive:
            return bool(archive.namelist()) and archive.testzip() is None
    except (*ZIP_DAMAGE, OSError, RuntimeError):
        return False


class ModuleStore:
    """`ID/DIGEST.zip` is a version, and `ID/current` holds the digest with which new tables begin.

    Both appear by renaming, so other processes may install at any moment.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def ids(self) -> set[str]:
        return {each.parent.name for each in self._folder.glob("*/current")}

    def current(self, module_id: str) -> str | None:
        path = self._folder / module_id / "current"
        return path.read_text("ascii", "replace").strip() if path.is_file() else None

    def offer(self, module_id: str, digest: str) -> None:
        with self.draft() as file:
            file.write(digest.encode())
            _publish(file, self._folder / module_id / "current")

    def withdraw(self, module_id: str) -> None:
        (self._folder / module_id / "current").unlink(missing_ok=True)

    def versions(self) -> dict[tuple[str, str], int]:
        """Return the size of each, by its id and digest."""
        files = self._folder.glob("*/*.zip")
        return {(each.parent.name, each.stem): each.stat().st_size for each in files}

    def has(self, module_id: str, digest: str) -> bool:
        return self._path(module_id, digest).is_file()

    def is_sound(self, module_id: str, digest: str) -> bool:
        """Say whether a version is there, and whole. This reads all of it."""
        return is_whole_zip(self._path(module_id, digest))

    def file(self, module_id: str, digest: str) -> Path:
        return self._path(module_id, digest)

    def parts(self, module_id: str, digest: str) -> Iterator[bytes]:
        with self._path(module_id, digest).open("rb") as file:
            yield from iter(partial(file.read, PART_BYTES), b"")

    def put(self, module_id: str, digest: str, draft: IO[bytes]) -> None:
        _publish(draft, self._path(module_id, digest))

    def erase(self, module_id: str, digest: str) -> None:
        self._path(module_id, digest).unlink(missing_ok=True)

    @contextmanager
    def draft(self) -> Iterator[IO[bytes]]:
        self._folder.mkdir(parents=True, exist_ok=True)
        for left in self._folder.glob(".draft-*"):  # A process that is killed leaves its draft.
            with suppress(FileNotFoundError):
                if time.time() - left.stat().st_mtime > _DRAFT_SECONDS:
                    left.unlink()
        path = self._folder / f".draft-{token_hex(8)}"
        try:
            with path.open("x+b") as file:
                yield file
        finally:
            path.unlink(missing_ok=True)

    def _path(self, module_id: str, digest: str) -> Path:
        return self._folder / module_id / f"{digest}.zip"


def _publish(draft: IO[bytes], path: Path) -> None:
    draft.flush()
    os.fsync(draft.fileno())
    draft.close()
    path.parent.mkdir(exist_ok=True)
    Path(draft.name).replace(path)
    sync_folders(path.parent, path.parent.parent)


def sync_folders(*folders: Path) -> None:
    """Make a renaming in these survive a power cut."""
    for folder in folders if os.name == "posix" else ():
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
