"""A board of square cells, each of which is a zone."""

from collections.abc import Iterable, Iterator
from string import ascii_lowercase

from tapete.engine.table.components import Box, Zone


class SquareGrid:
    """Cells named as in chess: `a1` is at the bottom left for seat 0."""

    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self._names = {
            (column, row): f"{ascii_lowercase[column]}{row + 1}"
            for row in range(rows)
            for column in range(columns)
        }
        self._places = {name: place for place, name in self._names.items()}

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def place(self, cell: str) -> tuple[int, int]:
        """Return a cell's column and row, from 0."""
        return self._places[cell]

    def beside(self, cell: str, across: int, up: int) -> str | None:
        """Return the cell so many columns and rows away, if the board has one."""
        column, row = self._places[cell]
        return self._names.get((column + across, row + up))

    def zones(
        self, board: str, size: float, margin: float = 0, cells: Iterable[str] | None = None
    ) -> tuple[Zone, ...]:
        """Return a zone on `board` for each of these cells, or for all."""

        def box(column: int, row: int) -> Box:
            return Box(margin + column * size, margin + (self.rows - 1 - row) * size, size, size)

        return tuple(Zone(c, "row", c, board, box(*self.place(c))) for c in cells or self)
