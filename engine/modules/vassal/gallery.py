"""Finds the images that a module names, and gives them safe names of their own."""

import posixpath
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from unicodedata import normalize

from tapete.engine.messages import Refusal
from tapete.engine.modules import limits
from tapete.engine.modules.archive import Archive
from tapete.engine.modules.images import (
    SVG_TYPE,
    checked_pdf,
    inspect_image,
    media_type,
    open_raster,
)
from tapete.engine.modules.vassal.links import with_links_inside
from tapete.engine.modules.vassal.report import Report
from tapete.engine.modules.vassal.sequences import clamp
from tapete.engine.modules.vassal.shrinking import redraw, scale_for_phones
from tapete.engine.table.components import Box, Picture

MAX_SOURCE_BYTES = 150 * limits.MB
MAX_REDRAWN_PIXELS = 3_000_000_000
"""For a whole module. It bounds the time that small files of many pixels can take."""

_ORIENTATION = 0x0112


@dataclass(frozen=True)
class Art:
    """An image, with the size at which Vassal draws it."""

    file: str
    width: float
    height: float

    def at(self, x: float, y: float, scale: float = 1) -> Picture:
        """Return the image centred on a point."""
        width, height = (clamp(side * scale, low=1) for side in (self.width, self.height))
        return Picture(Box(x - width / 2, y - height / 2, width, height), image=self.file)


class Gallery:
    def __init__(self, archive: Archive, report: Report, on_image: Callable[[], None]) -> None:
        self._archive = archive
        self._report = report
        self._on_image = on_image
        # Vassal minds capitals, but authors on Windows did not always notice.
        self._loosely = {_loose(each): name for name in archive.names for each in _readings(name)}
        self._found: dict[str, Art | None] = {}
        self._files: dict[str, Callable[[], bytes]] = {}
        self._pdfs: dict[str, str] = {}
        self._redrawn_pixels = 0

    def read(self, file: str) -> bytes:
        return self._files[file]()

    def find(self, name: str) -> Art | None:
        """Return the image that the definition calls `name`, with a warning if there is none."""
        if not name.strip():
            return None
        # A leading slash names one of Vassal's own pictures, unless the module overrides it.
        path = name[1:] if name.startswith("/") else f"images/{name}"
        entry = self.entry(path) or self.entry(f"{path}.gif")
        if entry is None:
            self._report.warn("missing-image", name)
            return None
        return self.add(entry, partial(self._archive.read, entry, MAX_SOURCE_BYTES))

    def entry(self, path: str) -> str | None:
        return path if path in self._archive else self._loosely.get(_loose(path))

    def add(self, key: str, read: Callable[[], bytes]) -> Art | None:
        if key not in self._found:
            self._found[key] = self._load(key.removeprefix("images/"), read)
            self._on_image()
        return self._found[key]

    def add_pdf(self, name: str, read: Callable[[], bytes]) -> str:
        """Return the module's file for a PDF, or refuse it."""
        if name not in self._pdfs:
            checked_pdf(name, read())
            self._pdfs[name] = f"documents/{len(self._files)}.pdf"
            self._files[self._pdfs[name]] = read
        return self._pdfs[name]

    def _load(self, name: str, read: Callable[[], bytes]) -> Art | None:
        try:
            data = read()
        except Refusal:
            data = b""
        size = _size_if_fit(name, data)
        if size and media_type(data) == SVG_TYPE:
            linked = partial(self._linked, posixpath.dirname(name))
            for link in with_links_inside(data, linked)[1]:
                self._report.warn("lost-link", name, link)
            return self._keep(lambda: with_links_inside(read(), linked)[0], SVG_TYPE, *size)
        if size:
            return self._keep(read, media_type(data), *size)
        redrawn = self._redrawn_pixels < MAX_REDRAWN_PIXELS and redraw(data, media_type(data))
        if not redrawn:
            self._report.warn("bad-image", name)
            return None
        self._redrawn_pixels += redrawn.width * redrawn.height
        if (scale := scale_for_phones(redrawn.width, redrawn.height)) < 1:
            self._report.warn("reduced-image", name, int(scale * 100))
        return self._keep(lambda: redrawn.data, "image/jpeg", redrawn.width, redrawn.height)

    def _linked(self, folder: str, name: str) -> bytes:
        """Return a file of the module. Any other address is never followed."""
        entry = self.entry(posixpath.normpath(posixpath.join("images", folder, name)))
        try:
            return self._archive.read(entry, limits.SVG_BYTES) if entry else b""
        except Refusal:
            return b""

    def _keep(self, read: Callable[[], bytes], kind: str, width: float, height: float) -> Art:
        extension = kind.removeprefix("image/").removesuffix("+xml")
        file = f"images/{len(self._files)}.{extension}"
        self._files[file] = read
        return Art(file, clamp(width, low=1), clamp(height, low=1))


def _size_if_fit(name: str, data: bytes) -> tuple[float, float] | None:
    """Return the size of an image that can be served as it is."""
    try:
        kind, width, height = inspect_image(name, data)
    except Refusal:
        return None
    if kind != SVG_TYPE and scale_for_phones(width, height) < 1:
        return None
    return None if kind == "image/jpeg" and _is_turned(data) else (width, height)


def _is_turned(jpeg: bytes) -> bool:
    """Browsers obey a photograph's Exif orientation, but the module was made without it."""
    with open_raster(jpeg) as image:
        return image.getexif().get(_ORIENTATION) in range(2, 9)


def _readings(name: str) -> Iterator[str]:
    """Java 6 wrote names in UTF-8 without saying so, and a zip then reads as code page 437."""
    yield name
    with suppress(UnicodeError):
        yield name.encode("cp437").decode()


def _loose(path: str) -> str:
    return normalize("NFC", path).casefold()
