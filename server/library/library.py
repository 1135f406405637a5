"""Keeps every version of every module on which a table may have begun."""

import logging
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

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
from tapete.engine.modules.set_ups import with_inherited
from tapete.server.jsonio import chunked
from tapete.server.library.module_store import ModuleStore, are_names

if TYPE_CHECKING:
    from tapete.server.storage.database import Database

log = logging.getLogger(__name__)
_OPEN_VERSIONS = 100
TRIAL = "editor-trial"
"""The id under which the editor's trial tables keep their versions. It is never offered."""


class Library:
    def __init__(self, data_dir: Path, database: "Database | None" = None) -> None:
        """Modules lie in the data folder, unless the tables are in PostgreSQL."""
        self.store = ModuleStore(data_dir / "modules")
        if database and not database.is_sqlite:
            from tapete.server.library.database_store import DatabaseModuleStore

            self.store = DatabaseModuleStore(data_dir / "modules", database)
        self._version = lru_cache(_OPEN_VERSIONS)(self._open_version)
        self._checked: set[str] = set()

    def ids(self) -> set[str]:
        return {*packaged_modules(), *self.store.ids()}

    def all(self) -> list[Module]:
        """Return the modules that open: featured ones, those with presets, and then the rest."""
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
        digest = digest or self._current(module_id)
        if not are_names(module_id, digest):
            raise _unknown(module_id)
        if not self.store.has(module_id, digest):
            raise Refusal("unknown-module", f"this version of {module_id} is not here")
        # A file that has been mended, or spoilt, is opened again.
        stat = self.store.file(module_id, digest).stat()
        return self._version(module_id, digest, (stat.st_size, stat.st_mtime_ns))

    def find(self, name: str, encoding: str | None = None) -> Module:
        """Return what a person means by a name: a module's path, or else an id."""
        path = Path(name)
        is_path = (path / MANIFEST_FILE).exists() or (path.exists() and name not in self.ids())
        if is_path and name not in packaged_modules():
            return open_module(path, encoding=encoding)
        return self.get(name)

    def digest(self, module_id: str) -> str:
        """Return the digest for a new table, and see to it that this version is kept for good."""
        module = self.get(module_id)
        is_first_use = module_id in packaged_modules() and module_id not in self._checked
        is_kept = self.store.is_sound if is_first_use else self.store.has
        if not is_kept(module_id, module.digest):
            self._store(module, no_progress)
        self._checked.add(module_id)
        return module.digest

    def archive(self, module_id: str) -> Path:
        """Return the zip of the current version, if it is whole."""
        self._checked.discard(module_id)
        digest = self.digest(module_id)
        if not self.store.is_sound(module_id, digest):
            raise _damaged(module_id)
        return self.store.file(module_id, digest)

    def upgrade(
        self, module: Module, progress: Progress = no_progress, every_set_up: bool = False
    ) -> list[str]:
        """Install a module with the set-ups that were saved on its last version.

        Return the names of those that lost pieces.
        """
        manifest, thinned = module.manifest, list[str]()
        if module.id not in packaged_modules() and (old := self._last_manifest(module.id)):
            manifest, thinned = with_inherited(module, old, every_set_up)
        self.install(Module(manifest, module.read), progress)
        return thinned

    def install(self, module: Module, progress: Progress = no_progress) -> str:
        """Check and store a data module, make it the current version, and return its digest."""
        if module.id == TRIAL:
            raise Refusal("module-exists", f"{TRIAL} is reserved; give the module another id")
        digest = self.keep(module, progress)
        self.store.offer(module.id, digest)
        return digest

    def keep(self, module: Module, progress: Progress = no_progress) -> str:
        """Check and store a version of a data module without offering it. Return its digest."""
        module = Module(validate_manifest(module.manifest), module.read)
        if module.id in packaged_modules():
            raise Refusal("module-exists", f"{module.id} is built in; give the module another id")
        check_references(module)
        return self._store(module, progress)

    def remove(self, module_id: str) -> None:
        """Stop offering an installed module. Its tables keep their versions."""
        if module_id in packaged_modules():
            raise Refusal("bad-input", f"{module_id} is built in, and cannot be removed")
        if module_id not in self.store.ids():
            raise _unknown(module_id)
        self.store.withdraw(module_id)

    def _store(self, module: Module, progress: Progress) -> str:
        with self.store.draft() as file:
            packed = pack(module, file, progress)
            digest = module.digest or packed  # Cleaning may rewrite a built-in's images.
            self.store.put(module.id, digest, file)
        return digest

    def _last_manifest(self, module_id: str) -> Manifest | None:
        try:
            return self.get(module_id).manifest
        except Refusal as refusal:
            if refusal.code == "storage":
                raise
            return None

    def _current(self, module_id: str) -> str:
        digest = self.store.current(module_id) if are_names(module_id) else None
        if digest is None:
            raise _unknown(module_id)
        if not (are_names(digest) and self.store.has(module_id, digest)):
            raise _damaged(module_id)
        return digest

    def _open_version(self, module_id: str, digest: str, _stamp: tuple[int, int]) -> Module:
        try:
            archive = Archive(self.store.file(module_id, digest))
            manifest = chunked.decode_as(archive.read(MANIFEST_FILE), Manifest)
        except (Refusal, msgspec.DecodeError) as fault:
            raise _damaged(module_id) from fault

        def read(name: str) -> bytes:
            try:
                return archive.read(name)
            except Refusal as fault:
                raise _damaged(module_id) from fault

        kept = Module(manifest, read, digest=digest)
        if module_id in packaged_modules() and load_module(module_id).rules:
            return _with_rules(kept, load_module(module_id))
        return kept


def open_library(data_dir: Path, url: str) -> Library:
    """Open the library alone, for a command or a job that needs no tables."""
    if not url:
        return Library(data_dir)
    from tapete.server.storage.database import open_database  # Slow to import.

    return Library(data_dir, open_database(data_dir, url))


def _unknown(module_id: str) -> Refusal:
    return Refusal("unknown-module", f"there is no module {module_id!r:.60}")


def _damaged(module_id: str) -> Refusal:
    cure = "install it again, or mend it with `tapete restore`"
    return Refusal("damaged", f"the module {module_id} is damaged; {cure}")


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


def _rank(module: Module) -> tuple[bool, bool, bool, bool, str]:
    name = in_language(module.manifest.name, "en").casefold()
    installed = module.id not in packaged_modules()
    featured = module.manifest.featured and not installed
    return not featured, not module.manifest.presets, not module.rules, installed, name
