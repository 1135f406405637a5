"""Turns a board's grids, zones and regions into snapping and names, in its own coordinates."""

import math
import re
from collections.abc import Iterator

from msgspec.structs import replace

from tapete.engine.modules.vassal.definition import Node
from tapete.engine.modules.vassal.sequences import Fields, clamp
from tapete.engine.table.components import MAX_CORNERS, Axis, Box, Grid, Numbering, Region, Slot

Point = tuple[float, float]
REGULAR_GRIDS = ("SquareGrid", "HexGrid")
NUMBERINGS = ("HexGridNumbering", "SquareGridNumbering")
MAX_FORMAT = 1000
MAX_PATTERN = 200
MAX_COMPARED = 500

_REFERENCE = re.compile(r"\$([^$]+)\$")
_TERM = r'\s*(?:"([^"$\\]*)"|(\w+))\s*'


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
    node = own_grid(board)
    background = node and _grid(node, whole)
    grids: list[Grid] = []
    for zone in reversed(board.find("Zone")):
        box, inherits = bounds(outline(zone)), zone.flag("useParentGrid")
        own = own_grid(zone)
        grid = background if inherits else own and _grid(own, box)
        # A zone that adds nothing is needed only to keep a later grid out of it.
        hides = any(each.box and overlap(each.box, box) for each in grids[-MAX_COMPARED:])
        if hides or (not inherits and (grid or background)):
            grids.append(replace(grid or Grid("irregular"), box=box, outline=_corners(zone)))
    yield from reversed(grids)
    if background:
        yield background


def board_regions(board: Node) -> Iterator[Region]:
    for zone in board.find("Zone"):
        written = zone_format(zone)
        written = "$name$ $gridLocation$" if written is None else written
        pattern = _pattern(written, name="{name}", gridLocation="{cell}")
        yield Region(zone.text("name"), bounds(outline(zone)), _corners(zone), pattern)


def turned(grid: Grid) -> Grid:
    """Return a grid that counts its cells as this one does when its board is upside down."""
    if (numbering := grid.numbering) is None:
        return grid
    columns, rows = (
        replace(axis, step=1 if axis.step < 0 else -1)
        for axis in (numbering.columns, numbering.rows)
    )
    shift = {"hex-columns": rows.step, "hex-rows": columns.step}.get(grid.kind, 0)
    stagger = numbering.stagger + shift
    return replace(grid, numbering=replace(numbering, columns=columns, rows=rows, stagger=stagger))


def _grid(node: Node, box: Box) -> Grid:
    if node.kind == "RegionGrid":
        points = (Slot(*region_point(each), name=each.text("name")) for each in node.find("Region"))
        return Grid("irregular", box=box, points=tuple(points), snaps=node.flag("snapto", True))
    grid = cells(node)
    numbering = node.first(*NUMBERINGS)
    return replace(
        grid,
        box=box,
        drawn=node.flag("visible"),
        snaps=node.flag("snapTo", default=True),
        edges=node.flag("edgesLegal"),
        corners=node.flag("cornersLegal"),
        pixels=True,
        diagonals=node.text("range") != "Manhattan",
        numbering=numbering and _numbering(numbering, grid, box),
    )


def _numbering(node: Node, grid: Grid, box: Box) -> Numbering:
    """On a sideways grid, what Vassal calls columns are our rows."""
    sideways = grid.kind == "hex-rows"
    # Vassal counts back from these, although on hexagons they fit only a sideways grid.
    wide, high = (grid.dy, grid.dx) if grid.kind == "hex-columns" else (grid.dx, grid.dy)
    last_column = math.floor(box.width / wide + 0.5) if node.flag("hDescend") else None
    last_row = math.floor(box.height / high + 0.5) if node.flag("vDescend") else None
    columns = _axis(node, "v" if sideways else "h", last_column)
    rows = _axis(node, "h" if sideways else "v", last_row)
    column, row = ("{row}", "{column}") if sideways else ("{column}", "{row}")
    both = node.text("sep").join((row, column) if node.text("first") == "V" else (column, row))
    written = cell_format(node)
    written = "$gridLocation$" if written is None else written
    pattern = _pattern(written, gridLocation=both, column=column, row=row)
    staggers = grid.kind != "square" and node.flag("stagger", default=True)
    return Numbering(pattern, columns, rows, (columns if sideways else rows).step * staggers)


def _axis(node: Node, prefix: str, last: int | None) -> Axis:
    lettered = node.text(f"{prefix}Type") == "A"
    return Axis(
        start=int(node.number(f"{prefix}Off", 1)) + (last or 0) + lettered,
        step=1 if last is None else -1,
        letters="upper" if lettered else None,
        digits=int(clamp(node.number(f"{prefix}Leading", 1), 0, 8)) + 1,
    )


def zone_format(zone: Node) -> str | None:
    return _plain_format(zone.text("locationFormat", "$name$"), "name", "gridLocation")


def cell_format(numbering: Node) -> str | None:
    written = numbering.text("locationFormat", "$gridLocation$")
    return _plain_format(written, "gridLocation", "column", "row")


def _plain_format(written: str, *names: str) -> str | None:
    """Return a format as words and `$name$`s, or None if it does more than join these to words."""
    written = written[:MAX_FORMAT]
    if written.strip().startswith("{") and written.strip().endswith("}"):
        if not re.fullmatch(rf"\s*\{{(?:{_TERM}\+)*{_TERM}\}}\s*", written):
            return None
        terms = re.findall(_TERM, written)
        written = "".join(f"${name}$" if name else words for words, name in terms)
    return written if set(_REFERENCE.findall(written)) <= set(names) else None


def _pattern(written: str, **parts: str) -> str:
    return _REFERENCE.sub(lambda found: parts[found[1]], written)[:MAX_PATTERN]


def _corners(zone: Node) -> tuple[Point, ...]:
    points = outline(zone)
    return tuple(points[:: len(points) // MAX_CORNERS + 1])


def overlap(one: Box, other: Box) -> bool:
    across = one.x < other.x + other.width and other.x < one.x + one.width
    return across and one.y < other.y + other.height and other.y < one.y + one.height
