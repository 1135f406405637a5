"""Where a dropped piece comes to rest."""

from collections.abc import Iterator, Sequence
from itertools import count, pairwise
from math import dist, floor

from tapete.engine.table.components import Grid, Region, Slot, Zone

Point = tuple[float, float]


def snap(zone: Zone, point: Point) -> Point:
    """Return the nearest slot in reach, or else the point of the grid, within the zone."""
    if zone.box:
        point = min(max(point[0], 0), zone.box.width), min(max(point[1], 0), zone.box.height)
    if slot := slot_at(zone, point):
        return rounded((slot.x, slot.y))
    grid = grid_at(zone, point)
    targets = _attractions(grid, point) if grid and grid.snaps else []
    return rounded(min(targets, key=lambda target: dist(target, point), default=point))


def snap_cost(zone: Zone) -> int:
    """Return how many slots, grids and corners one `snap` may have to look at."""
    return len(zone.slots) + sum(1 + len(grid.outline) + len(grid.points) for grid in zone.grids)


def slot_at(zone: Zone, point: Point) -> Slot | None:
    slots = [slot for slot in zone.slots if dist((slot.x, slot.y), point) <= slot.reach]
    return nearest(slots, point) if slots else None


def nearest(slots: Sequence[Slot], point: Point) -> Slot:
    return min(slots, key=lambda slot: dist((slot.x, slot.y), point))


def cell_of(grid: Grid, point: Point) -> tuple[int, int]:
    """Return the column and row of a point, counted from the grid's own cell."""
    across, down = (point[0] - grid.x) / grid.dx, (point[1] - grid.y) / grid.dy
    if grid.kind == "hex-rows":
        return _round(across - _round(down) % 2 / 2), _round(down)
    return _round(across), _round(down - (_round(across) % 2 / 2 if grid.kind != "square" else 0))


def cell_centre(grid: Grid, column: int, row: int) -> Point:
    across = column + (row % 2 / 2 if grid.kind == "hex-rows" else 0)
    down = row + (column % 2 / 2 if grid.kind == "hex-columns" else 0)
    return grid.x + across * grid.dx, grid.y + down * grid.dy


def spots_around(point: Point, step: float) -> Iterator[Point]:
    """Yield points ever farther from one, without end."""
    for radius in count(1):
        for across, down in _ring(radius):
            yield rounded((point[0] + across * step, point[1] + down * step))


def cells_around(grid: Grid, point: Point) -> Iterator[Point]:
    """Yield the centres of cells ever farther from a point, without end."""
    column, row = _indices(grid, point)
    for radius in count():
        ring = [cell_centre(grid, column + across, row + down) for across, down in _ring(radius)]
        yield from map(rounded, sorted(ring, key=lambda cell: dist(cell, point)))


def grid_at(zone: Zone, point: Point) -> Grid | None:
    return next((grid for grid in zone.grids if covers(grid, point)), None)


def contains(zone: Zone, point: Point) -> bool:
    box = zone.box
    return box is None or (0 <= point[0] <= box.width and 0 <= point[1] <= box.height)


def centre(zone: Zone) -> Point:
    return (zone.box.width / 2, zone.box.height / 2) if zone.box else (0, 0)


def rounded(point: Point) -> Point:
    return round(point[0], 2), round(point[1], 2)


def covers(part: Grid | Region, point: Point) -> bool:
    (x, y), box = point, part.box
    in_box = box is None or (0 <= x - box.x <= box.width and 0 <= y - box.y <= box.height)
    return in_box and (not part.outline or _encloses(part.outline, point))


def _encloses(corners: Sequence[Point], point: Point) -> bool:
    """A ray from a point inside a polygon crosses its edges an odd number of times."""
    x, y = point
    crossings = sum(
        (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
        for (x1, y1), (x2, y2) in pairwise([*corners, corners[0]])
    )
    return crossings % 2 == 1


def _indices(grid: Grid, point: Point) -> tuple[int, int]:
    return round((point[0] - grid.x) / grid.dx), round((point[1] - grid.y) / grid.dy)


def _attractions(grid: Grid, point: Point) -> list[Point]:
    """Return the points of a grid among which the nearest is."""
    if not grid.has_cells:
        return [(slot.x, slot.y) for slot in grid.points]
    if grid.pixels and grid.kind != "square" and not (grid.edges or grid.corners):
        return [_hexagon_in_pixels(grid, point)]
    if not (grid.edges or grid.corners):
        column, row = _indices(grid, point)
        return [cell_centre(grid, column + dc, row + dr) for dc in (0, -1, 1) for dr in (0, -1, 1)]
    across, down = (point[0] - grid.x) / grid.dx, (point[1] - grid.y) / grid.dy
    if grid.kind == "square":
        found = [_on_squares(grid, across, down)]
    elif grid.kind == "hex-columns":
        found = _on_hexagons(grid, across, down)
    else:
        found = [(x, y) for y, x in _on_hexagons(grid, down, across)]
    points = [(grid.x + x * grid.dx, grid.y + y * grid.dy) for x, y in found]
    cut = _round if grid.kind == "square" else int
    return [(cut(x), cut(y)) for x, y in points] if grid.pixels else points


def _hexagon_in_pixels(grid: Grid, point: Point) -> Point:
    """Such a hexagon is a unit wider and higher, and wins where it overlaps the next line."""

    def upright(first: float, second: float) -> Point:
        return (first, second) if grid.kind == "hex-columns" else (second, first)

    (x, y), (x0, y0), (dx, dy) = upright(*point), upright(grid.x, grid.y), upright(grid.dx, grid.dy)

    def middle(line: float, cell: float) -> Point:
        return int(x0 + dx * line), int(y0 + dy * cell + line % 2 * int(dy / 2))

    line, cell = upright(*cell_of(grid, point))
    centre_x, centre_y = middle(line, cell)
    across, down = x - centre_x - 0.5, y - centre_y - 0.5
    if abs(across) - 0.5 > dx * 2 / 3 * (1 - (abs(down) - 0.5) / dy):
        cell += line % 2 - (down < 0)
        line += 1 if across > 0 else -1
    return upright(*middle(line, cell))


def _on_squares(grid: Grid, across: float, down: float) -> Point:
    """Lines half a cell apart run by turns through the centres and through the corners."""
    line = _round(2 * down)
    has_middles, has_ends = (grid.edges, grid.corners) if line % 2 else (True, grid.edges)
    pitch = 0.5 if has_middles and has_ends else 1
    return _along(across, pitch, 0 if has_middles else 0.5), line / 2


def _on_hexagons(grid: Grid, across: float, down: float) -> list[Point]:
    """With the centres, the sides' middles form a finer lattice, and so do the corners."""
    column, row = _round(2 * across), _round(2 * down)
    edge = column / 2, _along(down, 1 / 2, column % 2 / 4)
    corner = _along(across, 2 / 3, row % 2 / 3), row / 2
    return [corner] * grid.corners + [edge] * grid.edges


def _along(value: float, pitch: float, offset: float) -> float:
    return _round((value - offset) / pitch) * pitch + offset


def _round(value: float) -> int:
    """Halves go up, as in a browser, which foretells the snap."""
    return floor(value + 0.5)


def _ring(radius: int) -> list[tuple[int, int]]:
    edges = (radius, -radius) if radius else (0,)
    span = range(radius, -radius - 1, -1)
    return [(dx, dy) for dy in span for dx in (span if dy in edges else edges)]
