"""Turns charts and help pages into plain text and images. No HTML is kept.

Documents that share a name are the parts of one page.
"""

import posixpath
from binascii import a2b_base64
from collections import Counter
from collections.abc import Iterator
from functools import partial
from urllib.parse import unquote

from tapete.engine.messages import Refusal
from tapete.engine.modules import limits
from tapete.engine.modules.archive import Archive
from tapete.engine.modules.encoding import decode_text
from tapete.engine.modules.manifest import Document
from tapete.engine.modules.vassal.definition import Node
from tapete.engine.modules.vassal.gallery import Art, Gallery
from tapete.engine.modules.vassal.names import Page, plain, tidy
from tapete.engine.modules.vassal.report import Report

MAX_PAGE_BYTES = 2 * limits.MB
MAX_TOTAL_BYTES = 10 * limits.MB
PART_LENGTH = 20_000
MIN_FIGURE_SIDE = 100
"""Smaller images in a page are bullets and icons."""

_KINDS = ("Chart", "HtmlChart", "HelpFile", "BrowserHelpFile", "BrowserPDFFile")
_OUTSIDE = "PDF or outside help"
_HTML = (".html", ".htm")


class Documents:
    def __init__(self, archive: Archive, gallery: Gallery, report: Report) -> None:
        self._archive = archive
        self._gallery = gallery
        self._report = report
        self._unread_books = [name for name in archive.names if name.startswith("help/")]
        self._bytes_left = MAX_TOTAL_BYTES

    def of(self, root: Node) -> Iterator[Document]:
        titles: Counter[str] = Counter()
        for node in root.find(*_KINDS):
            title = plain(node.text("chartName") or node.text("title") or node.text("fileName"))
            titles[title] += 1
            title += f" ({titles[title]})" if titles[title] > 1 else ""
            try:
                found = list(self._read(node, title))
            except Refusal:
                self._report.warn("missing-document", title)
            else:
                self._report.imported["chart or help page"] += bool(found)
                yield from found

    def _read(self, node: Node, title: str) -> Iterator[Document]:
        file = node.text("fileName")
        entry = self._gallery.entry(file)
        if node.kind == "Chart":
            if art := self._gallery.find(file):
                yield Document(title, image=art.file)
        elif node.kind == "BrowserHelpFile":
            yield from self._book(title, node.text("startingPage"))
        elif entry and not entry.lower().endswith(".pdf"):
            yield from self._page(title, self._archive, entry)
        elif node.kind == "HtmlChart":
            self._report.warn("missing-document", title)
        else:
            self._report.skip(_OUTSIDE)

    def _book(self, title: str, first_page: str) -> Iterator[Document]:
        """Read a zip of pages. It is named after the title, unless that has since changed."""
        entry = self._gallery.entry(f"help/{title.replace(' ', '_')}")
        entry = entry or next(iter(self._unread_books), "help")
        self._unread_books = [name for name in self._unread_books if name != entry]
        book = Archive(self._archive.read(entry), entry)
        pages = [name for name in book.names if name.lower().endswith((*_HTML, ".txt"))]
        self._report.skip(_OUTSIDE, sum(name.lower().endswith(".pdf") for name in book.names))
        for index, page in enumerate(sorted(pages, key=lambda name: (name != first_page, name))):
            stem = plain(posixpath.splitext(page)[0])
            yield from self._page(f"{title}: {stem}" if index else title, book, page)

    def _page(self, title: str, archive: Archive, entry: str) -> Iterator[Document]:
        data = archive.read(entry, min(MAX_PAGE_BYTES, self._bytes_left))
        self._bytes_left -= len(data)
        decoded = decode_text(data)
        text = decoded.text
        if "\0" in text or "\x1b" in text or text.startswith("!VCS"):
            # Not a page. It could be a saved game, and those hold passwords.
            self._report.warn("missing-document", title)
            return
        if not decoded.is_unicode:
            self._report.warn("encoding", title, decoded.encoding)
        if entry.lower().endswith(_HTML) or "<html" in text[:1000].lower():
            yield from self._illustrated(title, Page(text), archive, posixpath.dirname(entry))
        else:
            yield from _in_parts(title, text.strip())

    def _illustrated(
        self, title: str, page: Page, archive: Archive, folder: str
    ) -> Iterator[Document]:
        words = page.passages[0]
        for source, following in zip(page.images, page.passages[1:], strict=True):
            art = self._figure(unquote(source), archive, folder)
            if art and max(art.width, art.height) >= MIN_FIGURE_SIDE:
                yield from _in_parts(title, tidy(words))
                yield Document(title, image=art.file)
                words = []
            words += following
        yield from _in_parts(title, tidy(words))

    def _figure(self, source: str, archive: Archive, folder: str) -> Art | None:
        beside = posixpath.normpath(posixpath.join(folder, source))
        if beside in archive:
            return self._gallery.add(f"{archive.label}/{beside}", partial(archive.read, beside))
        if source.startswith("data:"):
            return self._gallery.add(source, partial(_inline_image, source))
        return self._gallery.find(source)


def _inline_image(address: str) -> bytes:
    try:
        return a2b_base64(address.partition(",")[2])
    except ValueError:
        return b""


def _in_parts(title: str, text: str) -> Iterator[Document]:
    while len(text) > PART_LENGTH:
        cut = text.rfind("\n", PART_LENGTH // 2, PART_LENGTH) + 1 or PART_LENGTH
        yield Document(title, text[:cut])
        text = text[cut:]
    if text:
        yield Document(title, text)
