"""The two pages that come before the pieces: how to make the game, and the rules aid."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from tapete.engine.modules.manifest import Document, in_language
from tapete.engine.modules.module import Module
from tapete.engine.modules.printing.aid import aid_for
from tapete.engine.modules.printing.faces import Painter
from tapete.engine.modules.printing.lettering import (
    BOLD,
    DISPLAY,
    Line,
    Passage,
    fit,
    height_of,
    wrap,
    write,
)
from tapete.engine.modules.printing.order import PAPERS, Contents, Order
from tapete.engine.texts import platform_texts

_MARGIN, _GUTTER = 15, 7
_ICON = (11.5, 16)
_RULER = 100
_LISTED_SIZES = 10
_LISTED_NAMES = 60
_WORDS = platform_texts("print")


class _Section(NamedTuple):
    image: str | None
    lines: list[Line]
    indent: float
    height: float


def draw_instructions(painter: Painter, module: Module, order: Order, contents: Contents) -> None:
    canvas, words, (width, height) = painter.canvas, _WORDS[order.language], PAPERS[order.paper]
    manifest = module.manifest
    missing = (in_language(face.name, order.language) or face.id for face in contents.left_out[:40])
    sections = {
        "making": words["steps"],
        "contents": _inventory(contents, order.language),
        "bring": ", ".join(dict.fromkeys(missing)),
        "credit": in_language(manifest.credit, order.language),
    }
    passages = [
        Passage(in_language(manifest.name, order.language), 14, DISPLAY),
        Passage(words["subtitle"].format(seats=contents.seats), 5, space_after=6),
        Passage(in_language(manifest.description, order.language), 3.8, space_after=8),
    ]
    for heading, text in sections.items():
        if text:
            passages += [
                Passage(words[heading], 5, DISPLAY, 1.5),
                Passage(text, 3.8, space_after=8),
            ]
    lines = fit(passages, width - 2 * _MARGIN, height - 5 * _MARGIN)
    write(canvas, lines, _MARGIN, height - 2 * _MARGIN)
    canvas.setLineWidth(0.2)
    ticks = [(_MARGIN + x, 20, _MARGIN + x, 23 - bool(x % 50)) for x in range(0, _RULER + 1, 10)]
    canvas.lines([(_MARGIN, 20, _MARGIN + _RULER, 20), *ticks])
    write(canvas, wrap([Passage(f"{_RULER} mm", 3)], _RULER), _MARGIN + _RULER + 3, 23)


def draw_aid(painter: Painter, module: Module, order: Order) -> None:
    """Draw the aid in two columns, as large as fits on one page, above the credit."""
    canvas, (width, height) = painter.canvas, PAPERS[order.paper]
    manifest, inner = module.manifest, width - 2 * _MARGIN
    title = _WORDS[order.language]["aid"].format(name=in_language(manifest.name, order.language))
    heading = fit([Passage(title, 7, DISPLAY, 3)], inner, 20)
    top = write(canvas, heading, _MARGIN, height - _MARGIN + 3)
    credit = fit([Passage(in_language(manifest.credit, order.language), 2.3)], inner, 15)
    bottom = _MARGIN - 3 + height_of(credit)
    write(canvas, credit, _MARGIN, bottom)
    column_width = (inner - _GUTTER) / 2
    columns = _columns(aid_for(module, order), order.language, column_width, top - bottom - 2)
    for index, column in enumerate(columns):
        x, y = _MARGIN + index * (column_width + _GUTTER), top
        for section in column:
            if section.image:
                icon_width = section.indent * 0.8
                icon_height = icon_width * _ICON[1] / _ICON[0]
                painter.image(section.image, x, y - icon_height - 0.6, icon_width, icon_height)
            write(canvas, section.lines, x + section.indent, y)
            y -= section.height


def _inventory(contents: Contents, language: str) -> str:
    """List the pieces of each size, by name as far as the page has room."""
    groups: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for face, _, width, height in contents.cutouts:
        name = in_language(face.name, language) or face.id
        groups[face.kind, f"{width:.0f} × {height:.0f}"][name[:60]] += 1
    few, entries = len(groups) <= _LISTED_SIZES, []
    for (kind, size), names in groups.items():
        count = names.total()
        entry = _WORDS[language][f"{kind}.one" if count == 1 else kind]
        listed = [name if copies == 1 else f"{name} ×{copies}" for name, copies in names.items()]
        listed[_LISTED_NAMES:] = ["…"] * (len(listed) > _LISTED_NAMES)
        entries.append(entry.format(count=count, size=size) + f": {', '.join(listed)}." * few)
    return ("\n" if few else ", ").join(entries)


def _columns(
    aid: Sequence[Document], language: str, width: float, height: float
) -> list[list[_Section]]:
    for percent in range(120, 40, -2):
        columns: list[list[_Section]] = [[]]
        for section in (_section(each, language, width, percent / 100) for each in aid):
            if sum(each.height for each in columns[-1]) + section.height > height:
                columns.append([])
            columns[-1].append(section)
        if len(columns) <= 2 and all(each.height <= height for each in columns[-1]):
            break
    return columns[:2]


def _section(document: Document, language: str, width: float, scale: float) -> _Section:
    indent = _ICON[0] * scale * bool(document.image)
    passages = [
        Passage(in_language(document.name, language), 3.1 if document.image else 4, BOLD, 0.4),
        Passage(in_language(document.text, language), 3),
    ]
    lines = wrap(passages, width - indent, scale)
    height = max(height_of(lines), 0.8 * _ICON[1] * scale * bool(document.image))
    return _Section(document.image, lines, indent, height + 2.4 * scale)
