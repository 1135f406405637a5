"""Keeps every version of every module on which a table may have begun.

`modules/ID/DIGEST.zip` never changes once it is there. `modules/ID/current` holds the digest with
which new tables begin. Both appear by renaming, so other processes may install at any moment.
"""

import logging
import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from secrets import token_hex
from typing import IO

import msgspec

from tapete.engine.messages import Refusal
from tapete.engine.modules.archive import Archive
from tapete.engine.modules.discovery import load_module, packaged_modules
from tapete.engine.modules.manifest import MANIFEST_FILE, Manifest, in_language
from tapete.engine.modules.module import Module
from tapete.engine.modules.packing import Progress, digest_of, no_progress, pack
from tapete.engine.modules.parsing import validate_manifest
from tapete.engine.modules.reading import open_module
from tapete.engine.modules.references import check_references

log = logging.getLogger(__name__)
_NAME = re.compile(r"[a-z0-9][a-z0-9-]{0,59}")
_OPEN_VERSIONS = 100
_DRAFT_SECONDS = 24 * 3600


class Library:
    def __init__(self, data_dir: Path) -> None:
        self.data_dir = data_dir
        self._folder = data_dir / "modules"
        self._version = lru_cache(_OPEN_VERSIONS)(self._open_version)

    def ids(self) -> set[str]:
        return {*packaged_modules(), *(each.parent.name for each in self._folder.glob("*/current"))}

    def all(self) -> list[Module]:
        """Return the modules that open: those with presets, then other built-in ones, by name."""
        modules = []
        for module_id in self.ids():
            try:
                modules.append(self.get(module_id))
            except (Refusal, OSError, msgspec.DecodeError) as failure:
                _warn_once(f"the module {module_id} does not open: {failure}")
        return sorted(modules, key=_rank)

    def get(self, module_id: str, digest: str | None = None) -> Module:
        """Return a version of a module, by default the current one."""
        if module_id in packaged_modules() and digest in (None, _packaged(module_id).digest):
            return _packaged(module_id)
        digest = digest or self._existing(module_id, "current").read_text().strip()
        return self._version(module_id, digest)

    def find(self, name: str) -> Module:
        """Return what a person means by a name: a module's path, or else an id."""
        path = Path(name)
        is_path = (path / MANIFEST_FILE).exists() or (path.exists() and name not in self.ids())
        return open_module(path) if is_path and name not in packaged_modules() else self.get(name)

    def digest(self, module_id: str) -> str:
        """Return the digest for a new table, and see to it that this version is kept for good."""
        module = self.get(module_id)
        if not (self._folder / module_id / f"{module.digest}.zip").exists():
            self._store(module, no_progress)
        return module.digest

    def archive(self, module_id: str) -> Path:
        """Return the zip of the current version."""
        return self._existing(module_id, f"{self.digest(module_id)}.zip")

    def install(self, module: Module, progress: Progress = no_progress) -> str:
        """Check and store a data module, make it the current version, and return its digest."""
        module = Module(validate_manifest(module.manifest), module.read)
        if module.id in packaged_modules():
            raise Refusal("module-exists", f"{module.id} is built in; give the module another id")
        check_references(module)
        digest = self._store(module, progress)
        with self._draft() as file:
            file.write(digest.encode())
            _publish(file, self._folder / module.id / "current")
        return digest

    def remove(self, module_id: str) -> None:
        """Stop offering an installed module. Its tables keep their versions."""
        if module_id in packaged_modules():
            raise Refusal("bad-input", f"{module_id} is built in, and cannot be removed")
        self._existing(module_id, "current").unlink()

    def _store(self, module: Module, progress: Progress) -> str:
        with self._draft() as file:
            packed = pack(module, file, progress)
            digest = module.digest or packed  # Cleaning may rewrite a built-in's images.
            _publish(file, self._folder / module.id / f"{digest}.zip")
        return digest

    @contextmanager
    def _draft(self) -> Iterator[IO[bytes]]:
        self._folder.mkdir(parents=True, exist_ok=True)
        for left in self._folder.glob(".draft-*"):  # A process that is killed leaves its draft.
            with suppress(FileNotFoundError):
                if time.time() - left.stat().st_mtime > _DRAFT_SECONDS:
                    left.unlink()
        path = self._folder / f".draft-{token_hex(8)}"
        try:
            with path.open("xb") as file:
                yield file
        finally:
            path.unlink(missing_ok=True)

    def _existing(self, module_id: str, file: str) -> Path:
        path = self._folder / module_id / file
        if _NAME.fullmatch(module_id) and _NAME.fullmatch(file.removesuffix(".zip")):
            if path.is_file():
                return path
            if file != "current":
                raise Refusal("unknown-module", f"this version of {module_id} is not here")
        raise Refusal("unknown-module", f"there is no module {module_id!r:.60}")

    def _open_version(self, module_id: str, digest: str) -> Module:
        archive = Archive(self._existing(module_id, f"{digest}.zip"))
        manifest = msgspec.json.decode(archive.read(MANIFEST_FILE), type=Manifest)
        kept = Module(manifest, archive.read, digest=digest)
        if module_id in packaged_modules() and load_module(module_id).rules:
            return _with_rules(kept, load_module(module_id))
        return kept


@cache
def _warn_once(message: str) -> None:
    log.warning(message)


@cache
def _packaged(module_id: str) -> Module:
    module = load_module(module_id)
    return replace(module, digest=digest_of(module))


def _with_rules(kept: Module, today: Module) -> Module:
    """Join an old version to today's rules, which may lay out faces and zones that it lacks."""
    old, new = kept.manifest, today.manifest
    zones = {zone.id for zone in old.zones}
    manifest = msgspec.structs.replace(
        old,
        faces=(*old.faces, *(face for face in new.faces if face.id not in kept.faces)),
        zones=(*old.zones, *(zone for zone in new.zones if zone.id not in zones)),
    )
    return replace(
        today,
        manifest=manifest,
        digest=kept.digest,
        read=lambda name: (kept if name in kept.images else today).read(name),
    )


def _rank(module: Module) -> tuple[bool, bool, bool, str]:
    name = in_language(module.manifest.name, "en").casefold()
    return not module.manifest.presets, not module.rules, module.id not in packaged_modules(), name


def _publish(draft: IO[bytes], path: Path) -> None:
    """Move a finished file into place, so that it survives a power cut whole or not at all."""
    draft.flush()
    os.fsync(draft.fileno())
    draft.close()
    path.parent.mkdir(exist_ok=True)
    Path(draft.name).replace(path)
    if os.name == "posix":
        for folder in (path.parent, path.parent.parent):
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)
