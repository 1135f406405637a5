"""Writes the PDF: a leaflet, then each sheet's faces followed by their backs."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from tapete.engine.modules.manifest import in_language
from tapete.engine.modules.module import Module
from tapete.engine.modules.packing import Progress, no_progress
from tapete.engine.modules.printing.faces import Painter
from tapete.engine.modules.printing.leaflet import draw_aid, draw_instructions
from tapete.engine.modules.printing.lettering import Passage, fit, write
from tapete.engine.modules.printing.order import PAPERS, Order, contents_of
from tapete.engine.modules.printing.sheets import Block, lay_out_sheets

_MARK_FROM, _MARK_TO, _CROSS = 0.8, 4, 1


def print_module(
    module: Module, order: Order, target: IO[bytes], progress: Progress = no_progress
) -> None:
    contents, paper = contents_of(module, order), PAPERS[order.paper]
    name, credit = (
        in_language(each, order.language) for each in (module.manifest.name, module.manifest.credit)
    )
    canvas = Canvas(target, (paper[0] * mm, paper[1] * mm), lang=order.language)
    canvas.setTitle(name)
    canvas.setCreator("Tapete")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
    painter = Painter(canvas, module, order)
    with _page(canvas):
        draw_instructions(painter, module, order, contents)
    with _page(canvas):  # Even without an aid, so that each sheet's two sides share a leaf.
        if module.manifest.aid:
            draw_aid(painter, module, order)
    sheets = lay_out_sheets(contents.cutouts, paper)
    for number, blocks in enumerate(sheets, 1):
        with _page(canvas):
            for block in blocks:
                _draw_side(painter, block, paper, back=False)
                _draw_cut_marks(canvas, block, paper)
            _draw_margin_note(canvas, f"{name} {number}/{len(sheets)}   {credit}", paper)
        with _page(canvas):
            for block in blocks:
                _draw_side(painter, block, paper, back=True)
        progress(number / len(sheets))
    canvas.save()


@contextmanager
def _page(canvas: Canvas) -> Iterator[None]:
    canvas.scale(mm, mm)
    yield
    canvas.showPage()


def _corner(block: Block, paper: tuple[float, float], column: int, row: int) -> tuple[float, float]:
    """Return where two cuts meet, counting from the block's top left."""
    width, height = block.cell
    return paper[0] / 2 + (column - block.columns / 2) * width, paper[1] - block.top - row * height


def _draw_side(painter: Painter, block: Block, paper: tuple[float, float], *, back: bool) -> None:
    for index, cutout in enumerate(block.cutouts):
        row, column = divmod(index, block.columns)
        # Flipping the leaf on its long edge swaps left and right.
        x, y = _corner(block, paper, block.columns - 1 - column if back else column, row + 1)
        if face := cutout.back if back else cutout.face:
            painter.face(face, x, y, *block.cell)


def _draw_cut_marks(canvas: Canvas, block: Block, paper: tuple[float, float]) -> None:
    marks = []
    for row in range(block.rows + 1):
        for column in range(block.columns + 1):
            x, y = _corner(block, paper, column, row)
            marks += [(x - _CROSS, y, x + _CROSS, y), (x, y - _CROSS, x, y + _CROSS)]
            across = (column == block.columns) - (column == 0)
            down = (row == 0) - (row == block.rows)
            if across:
                marks.append((x + across * _MARK_FROM, y, x + across * _MARK_TO, y))
            if down:
                marks.append((x, y + down * _MARK_FROM, x, y + down * _MARK_TO))
    canvas.setLineWidth(0.12)
    canvas.lines(marks)


def _draw_margin_note(canvas: Canvas, note: str, paper: tuple[float, float]) -> None:
    canvas.rotate(90)
    canvas.setFillGray(0.35)
    write(canvas, fit([Passage(" ".join(note.split())[:400], 1.8)], paper[1] - 30, 2.4), 15, -3.6)
