"""Boards, and the ways in which they are laid side by side to form a map."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from tapete.engine.modules.vassal.definition import Node
from tapete.engine.modules.vassal.gallery import Gallery
from tapete.engine.modules.vassal.grids import (
    Point,
    board_grids,
    board_regions,
    centre,
    outline,
    overlap,
    region_point,
    turned,
)
from tapete.engine.modules.vassal.locations import Gazetteer
from tapete.engine.modules.vassal.sequences import Fields, clamp
from tapete.engine.table.components import Box, Grid, Picture, Region, Slot

PLAIN_SIDE = 500
MAX_CHOSEN = 100
MAX_SIGNPOSTS = 300
_MARGIN = 300


class Board:
    def __init__(self, node: Node, map_node: Node, gallery: Gallery) -> None:
        self.node = node
        self.name = node.text("name")
        self.art = gallery.find(node.text("image"))
        self.lacks_image = self.art is None and bool(node.text("image").strip())
        if self.art:
            self.box = Box(0, 0, self.art.width, self.art.height)
        elif self.lacks_image:
            self.box = _room_for_contents(node, map_node)
        else:
            width, height = (max(1, node.number(s, PLAIN_SIDE)) for s in ("width", "height"))
            self.box = Box(0, 0, width, height)

    @cached_property
    def places(self) -> Gazetteer:
        return Gazetteer(self.node, self.box)


def _room_for_contents(board: Node, map_node: Node) -> Box:
    """The image would have given the size. Without it, hold all that lies on the board."""
    corners = [corner for zone in board.find("Zone") for corner in outline(zone)]
    points = [region_point(region) for region in board.find("Region")]
    points += [(n.number("x"), n.number("y")) for n in map_node.find("SetupStack", "DrawPile")]
    corners += [(x + _MARGIN, y + _MARGIN) for x, y in points]
    plain = board.number("width", PLAIN_SIDE), board.number("height", PLAIN_SIDE)
    xs, ys = zip(*corners, plain, (1, 1), strict=True)
    return Box(0, 0, max(xs), max(ys))


class Choice(NamedTuple):
    """A board in use, and its place among the others."""

    name: str
    column: int = 0
    row: int = 0
    turned: bool = False


def parse_choices(command: str) -> tuple[Choice, ...]:
    """Read `MapBoardPicker`, then a name, a column and a row for each board, between tabs."""
    fields = Fields(command, "\t")
    return tuple(
        Choice(
            fields.text(at).removesuffix("/rev").replace("\\/", "/"),
            int(fields.number(at + 1)),
            int(fields.number(at + 2)),
            fields.text(at).endswith("/rev"),
        )
        for at in range(1, len(fields.tokens) - 2, 3)[:MAX_CHOSEN]
    )


@dataclass(frozen=True)
class LaidBoard:
    """A board with its corner at `x`, `y` on a map."""

    board: Board
    x: float
    y: float
    turned: bool

    def on_map(self, point: Point) -> Point:
        x, y = point
        if self.turned:
            x, y = self.board.box.width - x, self.board.box.height - y
        return self.x + x, self.y + y

    def box_on_map(self, box: Box) -> Box:
        x, y = self.on_map(centre(box))
        return replace(box, x=x - box.width / 2, y=y - box.height / 2)

    def pictures(self) -> Iterator[Picture]:
        board, box = self.board, self.box_on_map(self.board.box)
        if board.art:
            yield Picture(box, image=board.art.file, rotation=180 if self.turned else 0)
        elif board.lacks_image:
            yield Picture(box, background="#d9d4c7")
            yield from self._signposts()
        else:
            yield Picture(box, background=board.node.colour("color") or "#ffffff")

    def grids(self) -> Iterator[Grid]:
        for grid in board_grids(self.board.node, self.board.box):
            x, y = self.on_map((grid.x, grid.y)) if grid.has_cells else (0, 0)
            yield replace(
                turned(grid) if self.turned else grid,
                x=x,
                y=y,
                box=grid.box and self.box_on_map(grid.box),
                outline=tuple(map(self.on_map, grid.outline)),
                points=tuple(map(self._slot_on_map, grid.points)),
            )

    def regions(self) -> Iterator[Region]:
        for region in board_regions(self.board.node):
            corners = tuple(map(self.on_map, region.outline))
            yield replace(region, box=self.box_on_map(region.box), outline=corners)

    def _slot_on_map(self, slot: Slot) -> Slot:
        x, y = self.on_map((slot.x, slot.y))
        return replace(slot, x=x, y=y)

    def _signposts(self) -> Iterator[Picture]:
        """On a board with no image, the zones say what goes where. Names never overlap."""
        whole = self.board.box
        size = clamp(whole.width / 110, 10, 60)
        regions = [r for r in self.regions() if _area(r.box) < _area(whole) / 4][:MAX_SIGNPOSTS]
        written: list[Box] = []
        yield from (Picture(region.box, background="#cec8b8") for region in regions)
        for region in regions:
            width, (x, _) = 0.6 * size * len(region.name) + 1, centre(region.box)
            sign = Box(clamp(x - width / 2), region.box.y, clamp(width), size * 1.3)
            if not any(overlap(sign, other) for other in written):
                written.append(sign)
                yield Picture(sign, text=region.name, colour="#4a463c", size=size)


def _area(box: Box) -> float:
    return box.width * box.height


def lay_boards(chosen: list[tuple[Choice, Board]], edge: Point) -> tuple[LaidBoard, ...]:
    """A board lies after those to its left in its row, and below those above it in its column."""
    return tuple(
        LaidBoard(
            board,
            clamp(edge[0] + sum(b.box.width for c, b in chosen if _is_left(c, choice))),
            clamp(edge[1] + sum(b.box.height for c, b in chosen if _is_above(c, choice))),
            choice.turned,
        )
        for choice, board in chosen
    )


def _is_left(one: Choice, other: Choice) -> bool:
    return one.row == other.row and one.column < other.column


def _is_above(one: Choice, other: Choice) -> bool:
    return one.column == other.column and one.row < other.row
