"""A formatted page of a module: headings, lists, tables and pictures. It holds no markup."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from msgspec import Meta

from tapete.engine.table.components import Colour, Component, Words

MAX_SPAN = 100
Extent = Annotated[int, Meta(ge=1, le=MAX_SPAN)]


class Span(Component, frozen=True):
    """A run of words in one style, or a picture that its words describe."""

    text: Words = ""
    bold: bool = False
    italic: bool = False
    image: str | None = None


class Cell(Component, frozen=True):
    """A cell of a table, which may stretch over several `columns` and `rows`."""

    spans: tuple[Span, ...] = ()
    header: bool = False
    columns: Extent = 1
    rows: Extent = 1
    background: Colour | None = None


class Block(Component, frozen=True):
    """A `table` has `rows`, and the other kinds have `spans`. A `verbatim` one keeps its spaces."""

    kind: Literal["paragraph", "heading", "item", "verbatim", "table"] = "paragraph"
    spans: tuple[Span, ...] = ()
    level: Annotated[int, Meta(ge=1, le=6)] = 1
    """The rank of a heading, or the depth of an item in its list."""
    marker: Annotated[str, Meta(max_length=20)] = "•"
    """What stands before an item."""
    rows: tuple[tuple[Cell, ...], ...] = ()


def spans_of(blocks: Iterable[Block]) -> Iterator[Span]:
    for block in blocks:
        yield from block.spans
        yield from (span for row in block.rows for cell in row for span in cell.spans)
