"""Where a dropped piece comes to rest."""

from collections.abc import Container, Iterator
from itertools import count
from math import dist

from tapete.engine.table.components import Box, Grid, Zone

Point = tuple[float, float]


def snap(zone: Zone, point: Point) -> Point:
    """Return the nearest slot in reach, or else the centre of the cell, within the zone."""
    if zone.box:
        point = min(max(point[0], 0), zone.box.width), min(max(point[1], 0), zone.box.height)
    slots = [(slot.x, slot.y) for slot in zone.slots if dist((slot.x, slot.y), point) <= slot.reach]
    grid = next((each for each in zone.grids if _covers(each.box, point)), None)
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


def _covers(box: Box | None, point: Point) -> bool:
    x, y = point
    return box is None or (0 <= x - box.x <= box.width and 0 <= y - box.y <= box.height)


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
