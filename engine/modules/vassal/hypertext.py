"""Reads an HTML page into blocks. Only its words, tables and pictures are carried over."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import groupby
from typing import Any

from lxml import etree
from msgspec.structs import replace
from PIL import ImageColor

from tapete.engine.modules.pages import MAX_SPAN, Block, Cell, Span

Element = Any
FindImage = Callable[[str], str | None]
"""Returns the module's file for the address of a picture."""

SPAN_LENGTH = 20_000
_UNSEEN = {"head", "script", "style", "title", "template", "svg", "iframe", "object", "select"}
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BREAKING = {"p", "div", "center", "blockquote", "dt", "dd", "hr", "tr", "td", "th", "caption"}
_BREAKING |= {"table", "section", "article", "figure", "figcaption", "li", "ul", "ol", "pre"}


def blocks_of(html: str, find_image: FindImage) -> tuple[Block, ...]:
    """The parser stops at 256 levels, which bounds the recursion here."""
    root = etree.fromstring(html.encode(), etree.HTMLParser(encoding="utf-8", no_network=True))
    return () if root is None else _Reader(find_image).read(root, Span())


class _Reader:
    def __init__(self, find_image: FindImage) -> None:
        self._find_image = find_image
        self._blocks: list[Block] = []
        self._spans: list[Span] = []
        self._model = Block()
        self._lists: list[int | None] = []
        """For each open list, the number of its next item if it is numbered."""

    def read(self, element: Element, style: Span) -> tuple[Block, ...]:
        self._walk(element, style)
        self._end_block()
        return tuple(self._blocks)

    def _walk(self, element: Element, style: Span) -> None:
        tag = element.tag
        if not isinstance(tag, str) or tag in _UNSEEN:
            return
        if tag == "br":
            self._spans.append(replace(style, text="\n"))
        elif tag == "img" and (image := self._find_image(element.get("src", ""))):
            self._spans.append(Span(element.get("alt", "")[:SPAN_LENGTH], image=image))
        elif tag == "table" and _holds_data(element):
            self._table(element, style)
            return
        outer, style = self._open(element), _styled(style, element)
        self._write(element.text, style)
        for child in element:
            self._walk(child, style)
            self._write(child.tail, style)
        if outer:
            self._end_block()
            # What follows an item's first paragraph gets no second marker.
            self._model = replace(outer, marker="") if outer.kind == "item" else outer
        if tag in ("ul", "ol"):
            self._lists.pop()

    def _open(self, element: Element) -> Block | None:
        """If the element starts a block, return the kind of block to go back to after it."""
        tag, outer = element.tag, self._model
        if tag not in _BREAKING and tag not in _HEADINGS:
            return None
        self._end_block()
        if tag in _HEADINGS:
            self._model = Block("heading", level=_HEADINGS[tag])
        elif tag == "pre":
            self._model = Block("verbatim")
        elif tag in ("ul", "ol"):
            self._lists.append(_number(element, "start", 10**6) if tag == "ol" else None)
        elif tag == "li":
            number = self._lists[-1] if self._lists else None
            level = min(max(len(self._lists), 1), 6)
            self._model = Block("item", level=level, marker=f"{number}." if number else "•")
            if number:
                self._lists[-1] = number + 1
        return outer

    def _write(self, text: str | None, style: Span) -> None:
        if text:
            as_typed = self._model.kind == "verbatim"
            self._spans.append(replace(style, text=text if as_typed else re.sub(r"\s+", " ", text)))

    def _end_block(self) -> None:
        spans = tuple(_joined(self._spans, self._model.kind == "verbatim"))
        self._spans = []
        if any(span.image or span.text.strip() for span in spans):
            self._blocks.append(replace(self._model, spans=spans))
            if self._model.kind == "item":
                self._model = replace(self._model, marker="")

    def _table(self, table: Element, style: Span) -> None:
        self._end_block()
        for caption in table.iter("caption"):
            self._walk(caption, replace(style, bold=True))
        rows = (row.iter("td", "th") for row in table.iter("tr"))
        cells = tuple(tuple(self._cell(cell, style) for cell in row) for row in rows)
        self._blocks.append(Block("table", rows=cells))

    def _cell(self, cell: Element, style: Span) -> Cell:
        blocks = _Reader(self._find_image).read(cell, style)
        spans = [span for block in blocks for span in (Span("\n"), *block.spans)]
        columns, rows = (_number(cell, name, MAX_SPAN) for name in ("colspan", "rowspan"))
        background = _background(cell) or _background(cell.getparent())
        return Cell(tuple(spans[1:]), cell.tag == "th", columns, rows, background)


def _holds_data(table: Element) -> bool:
    """A table that holds others, or has a single cell, only lays a page out."""
    return table.find(".//table") is None and sum(1 for _ in table.iter("td", "th")) > 1


def _styled(style: Span, element: Element) -> Span:
    css = element.get("style", "").lower().replace(" ", "")
    bold = element.tag in ("b", "strong", "dt") or "font-weight:bold" in css
    italic = element.tag in ("i", "em", "cite") or "font-style:italic" in css
    return Span(bold=style.bold or bold, italic=style.italic or italic)


def _joined(spans: list[Span], as_typed: bool) -> Iterator[Span]:
    """Join the runs of one style, and drop the space that a browser would not show."""
    runs: list[Span] = []
    for style, run in groupby(spans, lambda span: replace(span, text="")):
        if style.image:
            runs += run
        else:
            runs.append(replace(style, text="".join(span.text for span in run)))
    for index, span in enumerate(runs):
        text = span.text
        if span.image:
            yield span
            continue
        if not as_typed:
            text = re.sub(r"\n{3,}", "\n\n", re.sub(r" ?\n ?", "\n", re.sub(" +", " ", text)))
        text = text.lstrip("\n" if as_typed else None) if index == 0 else text
        text = text.rstrip() if index == len(runs) - 1 else text
        for start in range(0, len(text), SPAN_LENGTH):
            yield replace(span, text=text[start : start + SPAN_LENGTH])


def _number(element: Element, name: str, most: int) -> int:
    found = re.match(r"\s*([0-9]{1,7})", element.get(name, ""))
    return min(max(int(found[1]), 1), most) if found else 1


def _background(element: Element) -> str | None:
    styled = re.search(r"background(?:-color)?\s*:\s*([^;]{1,40})", element.get("style", ""))
    with suppress(ValueError):
        written = styled[1] if styled else element.get("bgcolor", "")[:40]
        return "#{:02x}{:02x}{:02x}".format(
            *(min(c, 255) for c in ImageColor.getrgb(written.strip()))
        )
    return None
