"""Where a dropped piece comes to rest."""

from collections.abc import Iterator, Sequence
from itertools import count, pairwise
from math import dist

from tapete.engine.table.components import Grid, Zone

Point = tuple[float, float]


def snap(zone: Zone, point: Point) -> Point:
    """Return the nearest slot in reach, or else the centre of the cell, within the zone."""
    if zone.box:
        point = min(max(point[0], 0), zone.box.width), min(max(point[1], 0), zone.box.height)
    slots = [(slot.x, slot.y) for slot in zone.slots if dist((slot.x, slot.y), point) <= slot.reach]
    grid = grid_at(zone, point)
    targets = slots or (_centres_near(grid, point) if grid else [point])
    return rounded(min(targets, key=lambda target: dist(target, point)))


def snap_cost(zone: Zone) -> int:
    """Return how many slots, grids and corners one `snap` may have to look at."""
    return len(zone.slots) + sum(1 + len(grid.outline) for grid in zone.grids)


def spots_around(point: Point, step: float) -> Iterator[Point]:
    """Yield points ever farther from one, without end."""
    for radius in count(1):
        for across, down in _ring(radius):
            yield rounded((point[0] + across * step, point[1] + down * step))


def cells_around(grid: Grid, point: Point) -> Iterator[Point]:
    """Yield the centres of cells ever farther from a point, without end."""
    column, row = _indices(grid, point)
    for radius in count():
        ring = [_cell(grid, column + across, row + down) for across, down in _ring(radius)]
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


def covers(grid: Grid, point: Point) -> bool:
    (x, y), box = point, grid.box
    in_box = box is None or (0 <= x - box.x <= box.width and 0 <= y - box.y <= box.height)
    return in_box and (not grid.outline or _encloses(grid.outline, point))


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


def _centres_near(grid: Grid, point: Point) -> list[Point]:
    column, row = _indices(grid, point)
    return [_cell(grid, column + dc, row + dr) for dc in (0, -1, 1) for dr in (0, -1, 1)]


def _cell(grid: Grid, column: int, row: int) -> Point:
    across = column + (row % 2 / 2 if grid.kind == "hex-rows" else 0)
    down = row + (column % 2 / 2 if grid.kind == "hex-columns" else 0)
    return grid.x + across * grid.dx, grid.y + down * grid.dy


def _ring(radius: int) -> list[tuple[int, int]]:
    edges = (radius, -radius) if radius else (0,)
    span = range(radius, -radius - 1, -1)
    return [(dx, dy) for dy in span for dx in (span if dy in edges else edges)]
