"""Lays pieces out on sheets, edge to edge, so that one cut serves two of them."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from tapete.engine.modules.printing.order import Cutout

# Three poker cards by three must fit on both A4 and Letter.
_SIDE_MARGIN, _END_MARGIN = 10, 7.5
_TOP, _GAP = 16.5, 10


class Block(NamedTuple):
    """Pieces of one size in rows, centred across the sheet, from `top` millimetres down it."""

    cutouts: Sequence[Cutout]
    columns: int
    top: float

    @property
    def cell(self) -> tuple[float, float]:
        return self.cutouts[0].width, self.cutouts[0].height

    @property
    def rows(self) -> int:
        return ceil(len(self.cutouts) / self.columns)

    @property
    def bottom(self) -> float:
        return self.top + self.rows * self.cell[1]


def lay_out_sheets(cutouts: Sequence[Cutout], paper: tuple[float, float]) -> list[list[Block]]:
    """Return the blocks of each sheet, the largest pieces first."""
    width, height = paper[0] - 2 * _SIDE_MARGIN, paper[1] - 2 * _END_MARGIN
    sheets: list[list[Block]] = []
    top = height
    for waiting in _by_size(cutouts):
        columns = min(int(width // waiting[0].width), len(waiting))
        while waiting:
            rows = int((height - top) // waiting[0].height)
            if rows < 1:
                sheets.append([])
                top = 0
                continue
            block = Block(waiting[: rows * columns], columns, top)
            sheets[-1].append(block)
            waiting, top = waiting[rows * columns :], block.bottom + _GAP
    return [_lowered(blocks, paper[1]) for blocks in sheets]


def _by_size(cutouts: Sequence[Cutout]) -> Iterator[list[Cutout]]:
    groups: dict[tuple[float, float], list[Cutout]] = {}
    for cutout in cutouts:
        groups.setdefault((cutout.width, cutout.height), []).append(cutout)
    for size in sorted(groups, key=lambda size: -size[0] * size[1]):
        yield groups[size]


def _lowered(blocks: list[Block], height: float) -> list[Block]:
    margin = min(_TOP, (height - blocks[-1].bottom) / 2)
    return [block._replace(top=block.top + margin) for block in blocks]
