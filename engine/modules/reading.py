"""Opens a data module: a folder or a zip."""

from collections.abc import Callable
from pathlib import Path
from unicodedata import normalize

from tapete.engine.messages import Refusal
from tapete.engine.modules import limits
from tapete.engine.modules.archive import Archive
from tapete.engine.modules.faults import fault, too_large
from tapete.engine.modules.manifest import MANIFEST_FILE
from tapete.engine.modules.module import Module
from tapete.engine.modules.parsing import read_manifest
from tapete.engine.modules.references import MAX_REPORTED, check_references

Files = dict[str, str]
"""The path at which each name is stored. A Mac stores accents apart from their letters."""


def open_module(path: Path, label: str | None = None, encoding: str | None = None) -> Module:
    """Return the module in a folder or zip, with its manifest checked. Images are read later."""
    if path.name == MANIFEST_FILE:
        path = path.parent
    files, read = _folder(path) if path.is_dir() else _zip(Archive(path, label))
    if MANIFEST_FILE not in files:
        raise fault(label or str(path), f"has no {MANIFEST_FILE}")
    manifest, guess = read_manifest(read(files[MANIFEST_FILE]), encoding)
    module = Module(manifest, lambda name: read(files[name]), guessed_encoding=guess)
    check_references(module)
    _check_presence(module, files)
    return module


def _folder(folder: Path) -> tuple[Files, Callable[[str], bytes]]:
    def read(name: str) -> bytes:
        path = folder / name
        if not path.resolve().is_relative_to(folder.resolve()):
            raise fault(name, "is a link that leads out of the module")
        if path.stat().st_size > limits.FILE_BYTES:
            raise too_large(name, limits.FILE_BYTES)
        return path.read_bytes()

    found = folder.rglob("*") if (folder / MANIFEST_FILE).is_file() else ()
    names = (path.relative_to(folder).as_posix() for path in found if path.is_file())
    return {normalize("NFC", name): name for name in names}, read


def _zip(archive: Archive) -> tuple[Files, Callable[[str], bytes]]:
    # People zip the folder as often as its contents.
    manifests = [name for name in archive.names if f"/{name}".endswith(f"/{MANIFEST_FILE}")]
    root = min(manifests, key=len, default="").removesuffix(MANIFEST_FILE)
    inside = (name for name in archive.names if name.startswith(root))
    return {normalize("NFC", name.removeprefix(root)): name for name in inside}, archive.read


def _check_presence(module: Module, files: Files) -> None:
    by_lower_case = {name.lower(): name for name in files}
    lines = []
    for name, place in module.images.items():
        if name not in files:
            near = by_lower_case.get(name.lower())
            hint = f"; capitals matter, and there is {near!r}" if near else ""
            lines.append(f"{MANIFEST_FILE}, at {place}: there is no file {name!r}{hint}")
    if lines:
        raise Refusal("bad-module", "\n".join(lines[:MAX_REPORTED]))
