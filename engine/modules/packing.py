"""Writes a module as a zip, and names it by its content."""

from collections.abc import Callable, Iterable, Iterator
from hashlib import sha256
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

import msgspec

from tapete.engine.modules import limits
from tapete.engine.modules.faults import too_large
from tapete.engine.modules.images import SVG_TYPE, checked_pdf, clean_image, media_type
from tapete.engine.modules.manifest import MANIFEST_FILE
from tapete.engine.modules.module import Module

Progress = Callable[[float], None]
"""Is told what share of the work is done, from 0 to 1."""
DIGEST_LENGTH = 20


def no_progress(share: float) -> None:
    """For work that nobody watches."""


def digest_of(module: Module) -> str:
    """Return a name that changes whenever the manifest or an image does."""
    manifest = msgspec.json.encode(module.manifest)
    return _digest([manifest, *(module.read(name) for name in module.images)])


def pack(module: Module, target: IO[bytes], progress: Progress = no_progress) -> str:
    """Write the manifest and the cleaned images, one at a time, and return their digest."""
    with ZipFile(target, "w") as archive:
        return _digest(_written(archive, module, progress))


def _written(archive: ZipFile, module: Module, progress: Progress) -> Iterator[bytes]:
    manifest = msgspec.json.encode(module.manifest)
    if len(manifest) > limits.MANIFEST_BYTES:
        raise too_large(MANIFEST_FILE, limits.MANIFEST_BYTES)
    readable = msgspec.json.format(manifest) if len(manifest) < limits.MB else manifest
    _write(archive, MANIFEST_FILE, readable, ZIP_DEFLATED)
    yield manifest
    packed = 0
    for done, name in enumerate(module.images, 1):
        image = (checked_pdf if name in module.pdfs else clean_image)(name, module.read(name))
        method = ZIP_DEFLATED if media_type(image) == SVG_TYPE else ZIP_STORED
        packed += _write(archive, name, image, method)
        if packed > limits.ARCHIVE_BYTES:
            raise too_large(module.id, limits.ARCHIVE_BYTES)
        yield image
        progress(done / len(module.images))


def _write(archive: ZipFile, name: str, data: bytes, method: int) -> int:
    entry = ZipInfo(name)  # Its date is fixed, so the same module packs to the same bytes.
    entry.external_attr = 0o644 << 16
    archive.writestr(entry, data, method)
    return entry.compress_size


def _digest(files: Iterable[bytes]) -> str:
    whole = sha256()
    for data in files:
        whole.update(sha256(data).digest())
    return whole.hexdigest()[:DIGEST_LENGTH]
