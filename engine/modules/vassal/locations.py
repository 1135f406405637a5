"""Finds the point on a board that a region, a zone or a numbered cell names."""

import math
import re

from tapete.engine.modules.vassal.definition import Node
from tapete.engine.modules.vassal.grids import (
    NUMBERINGS,
    Point,
    bounds,
    cell_format,
    cells,
    centre,
    outline,
    own_grid,
    region_point,
    zone_format,
)
from tapete.engine.modules.vassal.sequences import clamp
from tapete.engine.table.components import Box, Region
from tapete.engine.table.geometry import covers

MAX_NAME = 100


class Gazetteer:
    """The named places of one board."""

    def __init__(self, board: Node, whole: Box) -> None:
        zones = [(zone, bounds(outline(zone))) for zone in board.find("Zone")]
        self.zones = {zone.text("name"): centre(box) for zone, box in reversed(zones)}
        self.middles = {zone.text("name"): _middle(outline(zone)) for zone, _ in reversed(zones)}
        """Where a zone is when it is asked for as a place on the grid."""
        self.regions = {r.text("name"): region_point(r) for r in reversed(board.find("Region"))}
        self._grids: list[tuple[str, Node, Box]] = []
        background = own_grid(board)
        for zone, box in zones:
            inherits = zone.flag("useParentGrid")
            if grid := background if inherits else own_grid(zone):
                label = (zone_format(zone) or "").replace("$name$", zone.text("name"))
                self._grids.append((label, grid, whole if inherits else box))
        if background:
            self._grids.append(("$gridLocation$", background, whole))

    def locate(self, name: str) -> Point | None:
        for label, grid, box in self._grids:
            before, marker, after = label.partition("$gridLocation$")
            if marker and name.startswith(before) and name.endswith(after):
                inner = name.removeprefix(before).removesuffix(after)
                point = self.regions.get(inner) if grid.kind == "RegionGrid" else None
                if point := point or _cell(grid, inner, box):
                    return point
        return self.regions.get(name) or self.middles.get(name)


def _middle(corners: list[Point]) -> Point:
    x, y = (int(sum(each) / len(corners)) for each in zip(*corners, strict=True))
    is_inside = covers(Region("", bounds(corners), tuple(corners)), (x, y))
    return (x, y) if is_inside else corners[0]


def _cell(grid: Node, name: str, box: Box) -> Point | None:
    numbering = grid.first(*NUMBERINGS)
    numbers = numbering and _numbers(numbering, name[:MAX_NAME])
    if not numbering or not numbers:
        return None
    locate = _square if grid.kind == "SquareGrid" else _hexagon
    x, y = locate(grid, numbering, *numbers, box)
    return int(clamp(x)), int(clamp(y))


def _numbers(numbering: Node, name: str) -> tuple[float, float] | None:
    """Return the column and the row, counted from 0, of a name such as `0412` or `C-7`."""
    label = cell_format(numbering) or "$gridLocation$"
    order = ["$column$", "$row$"][:: -1 if numbering.text("first") == "V" else 1]
    pattern = re.escape(label.replace("$gridLocation$", numbering.text("sep").join(order)))
    for group, axis in ("column", "h"), ("row", "v"):
        digits = int(clamp(numbering.number(f"{axis}Leading", 1), 0, 8)) + 1
        letters = rf"(?P<{axis}>[A-Z])(?P={axis})*"
        value = letters if numbering.text(f"{axis}Type") == "A" else f"[0-9]{{{digits},9}}"
        pattern = pattern.replace(rf"\${group}\$", f"(?P<{group}>-?{value})", 1)
    found = re.fullmatch(pattern, name)
    if not found or not {"column", "row"} <= found.groupdict().keys():
        return None
    return (
        _ordinal(found["column"]) - numbering.number("hOff", 1),
        _ordinal(found["row"]) - numbering.number("vOff", 1),
    )


def _ordinal(name: str) -> int:
    """Letters run from A to Z, then from AA to ZZ."""
    if name.startswith("-"):
        return -_ordinal(name[1:])
    return int(name) if name.isdigit() else 26 * (len(name) - 1) + ord(name[0]) - ord("A")


def _square(node: Node, numbering: Node, column: float, row: float, box: Box) -> Point:
    grid = cells(node)
    if numbering.flag("hDescend"):
        column = math.floor(box.width / grid.dx + 0.5) - column
    if numbering.flag("vDescend"):
        row = math.floor(box.height / grid.dy + 0.5) - row
    return grid.x + int(column * grid.dx), grid.y + int(row * grid.dy)


def _hexagon(node: Node, numbering: Node, column: float, row: float, box: Box) -> Point:
    """On a sideways grid, Vassal's columns run across the board and its rows down it."""
    grid = cells(node)
    sideways = grid.kind == "hex-rows"
    pitch, across = (grid.dy, grid.dx) if sideways else (grid.dx, grid.dy)
    # Vassal counts back from these, although they fit only a sideways grid.
    horizontal = numbering.flag("hDescend"), math.floor(box.width / across + 0.5)
    vertical = numbering.flag("vDescend"), math.floor(box.height / pitch + 0.5)
    axes = (vertical, horizontal) if sideways else (horizontal, vertical)
    (columns_descend, last_column), (rows_descend, last_row) = axes
    if numbering.flag("stagger", default=True) and column % 2:
        row += 1 if rows_descend else -1
    column = last_column - column if columns_descend else column
    row = last_row - row if rows_descend else row
    along, down = column * pitch, (row + column % 2 / 2) * across
    return (grid.x + down, grid.y + along) if sideways else (grid.x + along, grid.y + down)
