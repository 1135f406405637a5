"""Where a dropped piece comes to rest."""

from collections.abc import Container, Iterator, Sequence
from itertools import count, pairwise
from math import dist

from tapete.engine.table.components import Grid, Zone

Point = tuple[float, float]


def snap(zone: Zone, point: Point) -> Point:
    """Return the nearest slot in reach, or else the centre of the cell, within the zone."""
    if zone.box:
        point = min(max(point[0], 0), zone.box.width), min(max(point[1], 0), zone.box.height)
    slots = [(slot.x, slot.y) for slot in zone.slots if dist((slot.x, slot.y), point) <= slot.reach]
    grid = next((each for each in zone.grids if _covers(each, point)), None)
    targets = slots or (_centres_near(grid, point) if grid else [point])
    return rounded(min(targets, key=lambda target: dist(target, point)))


def free_spot(wanted: Point, taken: Container[Point], step: float) -> Point:
    """Return `wanted`, or the first spot around it at which no other piece has its centre."""
    spots = (rounded((wanted[0] + dx * step, wanted[1] + dy * step)) for dx, dy in _rings())
    return next(spot for spot in spots if spot not in taken)


def centre(zone: Zone) -> Point:
    return (zone.box.width / 2, zone.box.height / 2) if zone.box else (0, 0)


def rounded(point: Point) -> Point:
    return round(point[0], 2), round(point[1], 2)


def _covers(grid: Grid, point: Point) -> bool:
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


def _centres_near(grid: Grid, point: Point) -> list[Point]:
    column, row = round((point[0] - grid.x) / grid.dx), round((point[1] - grid.y) / grid.dy)
    return [_cell(grid, column + dc, row + dr) for dc in (0, -1, 1) for dr in (0, -1, 1)]


def _cell(grid: Grid, column: int, row: int) -> Point:
    across = column + (row % 2 / 2 if grid.kind == "hex-rows" else 0)
    down = row + (column % 2 / 2 if grid.kind == "hex-columns" else 0)
    return grid.x + across * grid.dx, grid.y + down * grid.dy


def _rings() -> Iterator[tuple[int, int]]:
    for radius in count():
        span = range(radius, -radius - 1, -1)
        yield from ((dx, dy) for dy in span for dx in span if radius in (abs(dx), abs(dy)))
