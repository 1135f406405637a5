"""Turns charts and help pages into documents: images, formatted pages, text and PDFs.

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
from tapete.engine.modules.vassal.gallery import Gallery
from tapete.engine.modules.vassal.hypertext import blocks_of
from tapete.engine.modules.vassal.names import plain
from tapete.engine.modules.vassal.report import Report

MAX_PAGE_BYTES = 2 * limits.MB
MAX_TOTAL_BYTES = 10 * limits.MB
PART_LENGTH = 20_000

_KINDS = ("Chart", "HtmlChart", "HelpFile", "BrowserHelpFile", "BrowserPDFFile")
_OUTSIDE = "outside help"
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
        file = node.text("pdfFile") or node.text("fileName")
        entry = self._gallery.entry(file)
        if node.kind == "Chart":
            if art := self._gallery.find(file):
                yield Document(title, image=art.file)
        elif node.kind == "BrowserHelpFile":
            yield from self._book(title, node.text("startingPage"))
        elif entry and (node.kind == "BrowserPDFFile" or entry.lower().endswith(".pdf")):
            yield self._pdf(title, self._archive, entry)
        elif entry:
            yield from self._page(title, self._archive, entry)
        elif node.kind in ("HtmlChart", "BrowserPDFFile"):
            self._report.warn("missing-document", title)
        else:
            self._report.skip(_OUTSIDE)

    def _book(self, title: str, first_page: str) -> Iterator[Document]:
        """Read a zip of pages. It is named after the title, unless that has since changed."""
        entry = self._gallery.entry(f"help/{title.replace(' ', '_')}")
        entry = entry or next(iter(self._unread_books), "help")
        self._unread_books = [name for name in self._unread_books if name != entry]
        book = Archive(self._archive.read(entry), entry)
        pages = [name for name in book.names if name.lower().endswith((*_HTML, ".txt", ".pdf"))]
        for index, page in enumerate(sorted(pages, key=lambda name: (name != first_page, name))):
            stem = plain(posixpath.splitext(page)[0])
            name = f"{title}: {stem}" if index else title
            if page.lower().endswith(".pdf"):
                yield self._pdf(name, book, page)
            else:
                yield from self._page(name, book, page)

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
            figure = partial(self._figure, archive, posixpath.dirname(entry))
            if blocks := blocks_of(text, figure):
                yield Document(title, blocks=blocks)
        else:
            yield from _in_parts(title, text.strip())

    def _pdf(self, title: str, archive: Archive, entry: str) -> Document:
        read = partial(archive.read, entry, limits.FILE_BYTES)
        return Document(title, pdf=self._gallery.add_pdf(f"{archive.label}/{entry}", read))

    def _figure(self, archive: Archive, folder: str, address: str) -> str | None:
        source = unquote(address)
        beside = posixpath.normpath(posixpath.join(folder, source))
        if beside in archive:
            art = self._gallery.add(f"{archive.label}/{beside}", partial(archive.read, beside))
        elif source.startswith("data:"):
            art = self._gallery.add(source, partial(_inline_image, source))
        else:
            art = self._gallery.find(source)
        return art.file if art else None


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
