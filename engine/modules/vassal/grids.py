"""Turns a board's grids, zones and regions into snapping, in the board's own coordinates."""

import math
from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from tapete.engine.modules.vassal.definition import Node
from tapete.engine.modules.vassal.sequences import Fields, clamp
from tapete.engine.table.components import MAX_CORNERS, Box, Grid, Slot

Point = tuple[float, float]
REGULAR_GRIDS = ("SquareGrid", "HexGrid")


def own_grid(container: Node) -> Node | None:
    """Return the grid of a board or of a zone, but not one of a zone within it."""
    for child in container.children:
        if child.kind == "ZonedGrid":
            return own_grid(child)
        if child.kind in (*REGULAR_GRIDS, "RegionGrid"):
            return child
    return None


def outline(zone: Node) -> list[Point]:
    corners = (Fields(corner, ",") for corner in zone.text("path").split(";"))
    return [(corner.number(0), corner.number(1)) for corner in corners]


def bounds(points: list[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(1, max(xs) - min(xs)), max(1, max(ys) - min(ys)))


def centre(box: Box) -> Point:
    return box.x + box.width / 2, box.y + box.height / 2


def region_point(region: Node) -> Point:
    return region.number("originx"), region.number("originy")


def cells(node: Node) -> Grid:
    """Return the cells of a square or hex grid."""
    x, y = node.number("x0"), node.number("y0")
    if node.kind == "SquareGrid":
        return Grid("square", max(1, node.number("dx", 48)), max(1, node.number("dy", 48)), x, y)
    across = max(1, node.number("dy", 64))
    pitch = max(1, node.number("dx", across * math.sqrt(3) / 2))
    if node.flag("sideways"):
        return Grid("hex-rows", across, pitch, y, x)
    return Grid("hex-columns", pitch, across, x, y)


def board_grids(board: Node, whole: Box) -> Iterator[Grid]:
    """Yield the grids in order of precedence: the first that holds a point decides."""
    background = own_grid(board)
    has_background = background is not None and background.kind in REGULAR_GRIDS
    for zone in board.find("Zone"):
        if zone.flag("useParentGrid"):
            continue
        grid, points = own_grid(zone), outline(zone)
        if grid and grid.kind in REGULAR_GRIDS:
            own = list(_snapping(grid, bounds(points)))
        else:
            own = [_unsnapped(bounds(points))] if has_background else []
        shape = () if _is_rectangle(points) else tuple(points[:: len(points) // MAX_CORNERS + 1])
        yield from (replace(each, outline=shape) for each in own)
    if background and has_background:
        yield from _snapping(background, whole)


def board_slots(board: Node, whole: Box) -> Iterator[Slot]:
    areas = [(zone, bounds(outline(zone))) for zone in board.find("Zone")]
    for container, box in [*areas, (board, whole)]:
        grid = own_grid(container)
        if grid and grid.flag("snapto") and (regions := grid.find("Region")):
            # Vassal snaps from any distance. A share of the area leaves room to drop elsewhere.
            reach = clamp(math.sqrt(box.width * box.height / len(regions)) / 2, 20, 150)
            for region in regions:
                yield Slot(*region_point(region), reach=round(reach), name=region.text("name"))


def _snapping(node: Node, box: Box) -> Iterator[Grid]:
    grid = replace(cells(node), box=box)
    attraction = _attraction(node, grid) or _unsnapped(box)
    if attraction != grid:
        yield attraction
    if attraction == grid or node.flag("visible"):
        yield replace(grid, drawn=node.flag("visible"))


def _attraction(node: Node, grid: Grid) -> Grid | None:
    """Return the points that attract. With edges or corners they form a finer grid."""
    edges, corners = node.flag("edgesLegal"), node.flag("cornersLegal")
    if not node.flag("snapTo", default=True) or min(grid.dx, grid.dy) < 2:
        return None
    if not (edges or corners):
        return grid
    if grid.kind == "square" or not corners:
        return replace(grid, dx=grid.dx / 2, dy=grid.dy / 2)
    if edges:
        return None
    if grid.kind == "hex-columns":
        return replace(grid, kind="hex-rows", dx=grid.dx * 2 / 3, dy=grid.dy / 2)
    return replace(grid, kind="hex-columns", dx=grid.dx / 2, dy=grid.dy * 2 / 3)


def _unsnapped(box: Box) -> Grid:
    return Grid("square", 1, 1, box=box)


def _is_rectangle(points: list[Point]) -> bool:
    """Whether an outline nearly fills its bounds. Outlines are drawn by hand."""
    area = sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairwise([*points, points[0]])) / 2
    box = bounds(points)
    return abs(area) > 0.9 * box.width * box.height
