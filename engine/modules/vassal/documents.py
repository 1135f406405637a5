"""Turns charts and help pages into plain text and images. No HTML is kept."""

import posixpath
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
from tapete.engine.modules.vassal.names import Page, plain
from tapete.engine.modules.vassal.report import Report

MAX_PAGE_BYTES = 2 * limits.MB
MAX_TOTAL_BYTES = 10 * limits.MB
PART_LENGTH = 20_000
MIN_FIGURE_SIDE = 100
"""Smaller images in a page are bullets and icons."""

_HTML = (".html", ".htm")


class Documents:
    def __init__(self, archive: Archive, gallery: Gallery, report: Report) -> None:
        self._archive = archive
        self._gallery = gallery
        self._report = report
        self._unread_books = [name for name in archive.names if name.startswith("help/")]
        self._bytes_left = MAX_TOTAL_BYTES

    def of(self, root: Node) -> Iterator[Document]:
        for node in root.find(
            "Chart", "HtmlChart", "HelpFile", "BrowserHelpFile", "BrowserPDFFile"
        ):
            title = plain(node.text("chartName") or node.text("title") or node.text("fileName"))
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
            self._report.skip("PDF or outside help")

    def _book(self, title: str, first_page: str) -> Iterator[Document]:
        """Read a zip of pages. It is named after the title, unless that has since changed."""
        entry = self._gallery.entry(f"help/{title.replace(' ', '_')}")
        entry = entry or next(iter(self._unread_books), "help")
        self._unread_books = [name for name in self._unread_books if name != entry]
        book = Archive(self._archive.read(entry), entry)
        pages = [name for name in book.names if name.lower().endswith((*_HTML, ".txt"))]
        self._report.skip(
            "PDF or outside help", sum(n.lower().endswith(".pdf") for n in book.names)
        )
        for index, page in enumerate(sorted(pages, key=lambda name: (name != first_page, name))):
            stem = plain(posixpath.splitext(page)[0])
            yield from self._page(f"{title}: {stem}" if index else title, book, page)

    def _page(self, title: str, archive: Archive, entry: str) -> Iterator[Document]:
        data = archive.read(entry, min(MAX_PAGE_BYTES, self._bytes_left))
        self._bytes_left -= len(data)
        text = decode_text(data)
        if "\0" in text or "\x1b" in text or text.startswith("!VCS"):
            # Not a page. It could be a saved game, and those hold passwords.
            self._report.warn("missing-document", title)
        elif entry.lower().endswith(_HTML) or "<html" in text[:1000].lower():
            page = Page(text)
            yield from _in_parts(title, page.words)
            yield from self._figures(title, archive, entry, page)
        else:
            yield from _in_parts(title, text.strip())

    def _figures(self, title: str, archive: Archive, entry: str, page: Page) -> Iterator[Document]:
        for number, source in enumerate(dict.fromkeys(map(unquote, page.images)), 1):
            beside = posixpath.normpath(posixpath.join(posixpath.dirname(entry), source))
            if beside in archive:
                art = self._gallery.add(f"{archive.label}/{beside}", partial(archive.read, beside))
            else:
                art = self._gallery.find(source)
            if art and max(art.width, art.height) >= MIN_FIGURE_SIDE:
                yield Document(f"{title} · {number}", image=art.file)


def _in_parts(title: str, text: str) -> Iterator[Document]:
    parts = []
    while len(text) > PART_LENGTH:
        cut = text.rfind("\n", PART_LENGTH // 2, PART_LENGTH) + 1 or PART_LENGTH
        parts.append(text[:cut])
        text = text[cut:]
    parts += [text] if text else []
    for number, part in enumerate(parts, 1):
        yield Document(f"{title} ({number}/{len(parts)})" if len(parts) > 1 else title, part)
