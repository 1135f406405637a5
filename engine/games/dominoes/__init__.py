"""A double-six set of dominoes, on a table that lines them up."""

from itertools import combinations_with_replacement

from msgspec.structs import replace

from tapete.engine.games.drawing import (
    EDGE,
    GOLD,
    INK,
    PAPER,
    WOOD,
    at,
    circle,
    cover,
    line,
    path,
    rect,
    svg,
)
from tapete.engine.modules.card_table import card_table
from tapete.engine.modules.manifest import Manifest, Seats
from tapete.engine.table.components import Face, Grid, MenuItem, Placement, Text, Zone
from tapete.engine.texts import manifest_texts

text = manifest_texts(__package__)

_WIDTH, _HEIGHT = 32, 64
# The pips of each number, as places in a square of three by three.
_PIPS = ("", "4", "26", "246", "0268", "02468", "023568")
_TURN = MenuItem(text("quarter-turn"), "rotate", by=90)


def draw_tile(top: int, bottom: int) -> str:
    pips = (
        circle(15 + 17 * (place % 3), half + 15 + 17 * (place // 3), 6, INK)
        for half, number in ((0, top), (64, bottom))
        for place in map(int, _PIPS[number])
    )
    body = rect((1, 1, 62, 126), PAPER, 8, EDGE, 2)
    return "".join((body, line("M8 64H56", INK, 2), circle(32, 64, 3.5, GOLD, WOOD), *pips))


def _back() -> str:
    return "".join(
        (
            rect((1, 1, 62, 126), "#2b303c", 8, EDGE, 2),
            rect((8, 8, 48, 112), "none", 4, GOLD, 1.2),
            path("M32 44L44 64 32 84 20 64Z", "none", GOLD, 1.5),
            circle(32, 64, 3.5, GOLD),
        )
    )


def _face(face_id: str, name: Text) -> Face:
    image = f"{face_id}.svg"
    return Face(face_id, name=name, image=image, width=_WIDTH, height=_HEIGHT, stacks=False)


def _zone(zone: Zone) -> Zone:
    if zone.id == "table":
        # A quarter of a tile's length lets tiles meet end to end, side on, or across a double.
        return replace(zone, grids=(Grid("square", _WIDTH / 2, _WIDTH / 2),))
    return replace(zone, name=text("boneyard")) if zone.id == "deck" else zone


_BACK = _face("tile-back", text("tile"))
_TILES = {
    (high, low): replace(
        _face(f"{high}-{low}", text("pips", high=high, low=low)), back=_BACK.id, menu=(_TURN,)
    )
    for low, high in combinations_with_replacement(range(7), 2)
}

MANIFEST = Manifest(
    format=1,
    id="dominoes",
    name=text("name"),
    description=text("description"),
    cover="cover.svg",
    seats=Seats(suits=(2, 3, 4)),
    faces=(*_TILES.values(), _BACK),
    zones=tuple(_zone(zone) for zone in card_table(_WIDTH, _HEIGHT) if zone.id != "discard"),
    pieces=tuple(Placement(face.id, "deck", up=False) for face in _TILES.values()),
)

PICTURES = {
    **{f"{face.id}.svg": svg(64, 128, draw_tile(*ends)) for ends, face in _TILES.items()},
    "tile-back.svg": svg(64, 128, _back()),
    "cover.svg": cover(
        at(
            180,
            120,
            at(-161, 32, draw_tile(3, 6), turn=-90),
            at(-32, -64, draw_tile(6, 6)),
            at(33, 32, draw_tile(6, 4), turn=-90),
            turn=-12,
        )
    ),
}
