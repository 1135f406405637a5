"""What the points of a zone are called, and how far apart they are."""

from collections.abc import Iterator
from math import ceil, dist, floor
from string import ascii_uppercase

from tapete.engine.table import geometry
from tapete.engine.table.components import Axis, Grid, Region, Text, Zone
from tapete.engine.table.geometry import Point

MAX_LINES = 1000
"""The columns, and the rows, of a grid among which a name is looked for."""


def region_at(zone: Zone, point: Point) -> Region | None:
    return next((region for region in zone.regions if geometry.covers(region, point)), None)


def place_name(zone: Zone, point: Point) -> Text:
    """Return what a point is called by its region, slot or cell, or "" if it has no name."""
    cell, region = _cell_name(zone, point), region_at(zone, point)
    if region is None:
        return cell
    languages = [key for text in (region.name, cell) if isinstance(text, dict) for key in text]

    def written(language: str) -> str:
        parts = region.pattern.split("{name}")
        filled = (part.replace("{cell}", _spoken(cell, language)) for part in parts)
        return _spoken(region.name, language).join(filled)

    return {language: written(language) for language in languages} or written("en")


def cell_at(zone: Zone, point: Point) -> tuple[int, int] | None:
    """Return the numbers of the column and the row, where a numbered grid lies."""
    grid = geometry.grid_at(zone, point)
    return _numbers(grid, *geometry.cell_of(grid, point)) if grid else None


def locate(zone: Zone, name: str) -> Point | None:
    """Return the slot or cell that has this name, or else the middle of such a region."""
    slots = [*zone.slots, *(slot for grid in zone.grids for slot in grid.points)]
    cells = (cell for grid in zone.grids for cell in _cells_in(zone, grid, name))
    likely = [(slot.x, slot.y) for slot in slots if _spoken(slot.name, "en") in name]
    for point in (*likely, *cells):
        if _spoken(place_name(zone, point), "en") == name:
            return point
    points = [(slot.x, slot.y) for slot in slots if _spoken(slot.name, "en") == name]
    boxes = [region.box for region in zone.regions if _spoken(region.name, "en") == name]
    points += [(box.x + box.width / 2, box.y + box.height / 2) for box in boxes]
    return next(iter(points), None)


def distance(zone: Zone, start: Point, end: Point) -> int:
    """Return the steps from cell to cell, or table units where no grid holds both points."""
    both = (each for each in zone.grids if all(geometry.covers(each, p) for p in (start, end)))
    grid = next((each for each in both if each.has_cells or each.points), None)
    if grid is None or not grid.has_cells:
        return round(dist(start, end))
    (column, row), (to_column, to_row) = (geometry.cell_of(grid, p) for p in (start, end))
    across, down = to_column - column, to_row - row
    if grid.kind == "square":
        return max(abs(across), abs(down)) if grid.diagonals else abs(across) + abs(down)
    # Slanting the staggered axis makes every neighbour one step along two axes of three.
    if grid.kind == "hex-columns":
        down -= to_column // 2 - column // 2
    else:
        across -= to_row // 2 - row // 2
    return max(abs(across), abs(down), abs(across + down))


def _cell_name(zone: Zone, point: Point) -> Text:
    if slot := geometry.slot_at(zone, point):
        return slot.name
    grid = geometry.grid_at(zone, point)
    if grid and grid.points:
        return geometry.nearest(grid.points, point).name
    numbers = grid and _numbers(grid, *geometry.cell_of(grid, point))
    if not (grid and grid.numbering and numbers):
        return ""
    name = grid.numbering.pattern.replace("{column}", _label(grid.numbering.columns, numbers[0]))
    return name.replace("{row}", _label(grid.numbering.rows, numbers[1]))


def _numbers(grid: Grid, column: int, row: int) -> tuple[int, int] | None:
    if (numbering := grid.numbering) is None:
        return None
    across = numbering.columns.start + column * numbering.columns.step
    down = numbering.rows.start + row * numbering.rows.step
    if grid.kind == "hex-rows":
        return across + row % 2 * numbering.stagger, down
    return across, down + (column % 2 * numbering.stagger if grid.kind == "hex-columns" else 0)


def _label(axis: Axis, number: int) -> str:
    """Letters run from A to Z, then AA, BB and so on, as on printed maps."""
    if not axis.letters:
        return "-" * (number < 0) + str(abs(number)).zfill(axis.digits)
    rounds, place = divmod(abs(number - 1), len(ascii_uppercase))
    letters = ascii_uppercase[place] * min(rounds + 1, MAX_LINES)
    return "-" * (number < 1) + (letters.lower() if axis.letters == "lower" else letters)


def _cells_in(zone: Zone, grid: Grid, name: str) -> Iterator[Point]:
    """Yield the centres of the cells whose column and row both occur in a name."""
    box, numbering = grid.box or zone.box, grid.numbering
    if box is None or numbering is None:
        return

    def lines(axis: Axis, offset: float, length: float, pitch: float) -> list[int]:
        span = range(floor(offset / pitch) - 1, ceil((offset + length) / pitch) + 1)[:MAX_LINES]
        shifts = {0, numbering.stagger}
        return [
            line
            for line in span
            if any(_label(axis, axis.start + line * axis.step + by) in name for by in shifts)
        ]

    x, y = (box.x, box.y) if grid.box else (0, 0)
    columns = lines(numbering.columns, x - grid.x, box.width, grid.dx)
    rows = lines(numbering.rows, y - grid.y, box.height, grid.dy)
    cells = [(column, row) for column in columns[:30] for row in rows[:30]]
    yield from (geometry.rounded(geometry.cell_centre(grid, *cell)) for cell in cells)


def _spoken(text: Text, language: str) -> str:
    return text if isinstance(text, str) else text.get(language) or next(iter(text.values()), "")
