"""Backgammon's table, and its rules in words."""

from collections.abc import Iterator
from typing import Literal

from tapete.engine.games.backgammon import art
from tapete.engine.games.backgammon.art import BAR_X, BOTTOM, COLUMN, GAP, POINT, TOP, TRAY_X
from tapete.engine.games.backgammon.board import BAR, OPENING
from tapete.engine.games.backgammon.state import CUBE, PLACES, SIDES
from tapete.engine.kit import parts
from tapete.engine.modules.manifest import Document, Manifest, Preset, Seats
from tapete.engine.table.components import Box, Face, MenuItem, Picture, Placement, Text, Zone
from tapete.engine.texts import manifest_texts

text = manifest_texts(__package__)

RULES_PAGE = (
    Document(
        text("rules.the-aim"),
        text("rules.the-aim.text"),
        image="way.svg",
    ),
    Document(
        text("rules.moving"),
        text("rules.moving.text"),
        faces=("die-6", "die-3"),
    ),
    Document(
        text("rules.hitting"),
        text("rules.hitting.text"),
        faces=SIDES,
    ),
    Document(text("rules.bearing-off"), text("rules.bearing-off.text")),
    Document(text("rules.matches-and-the-cube"), text("rules.matches-and-the-cube.text")),
)

_TALLER = 1.14
"""How much an upright phone stretches the board."""
_NAMES = (text("white"), text("black"))


def _upright(box: Box) -> Box:
    return Box(box.x, box.y * _TALLER, box.width, box.height * _TALLER)


def _place(zone: str, name: Text, box: Box, spread: Literal["up", "down"] | None = None) -> Zone:
    return Zone(zone, "row", name, "board", box, _upright(box), spread=spread)


def _numeral(number: int) -> Picture:
    y = art.HEIGHT - art.RIM if number <= 12 else 0
    box = Box(art.point_box(number).x, y, COLUMN, art.RIM)
    return Picture(box, text=str(number), colour=art.NUMERALS, size=16)


def _zones() -> Iterator[Zone]:
    whole = Box(0, 0, art.WIDTH, art.HEIGHT)
    pictures = (Picture(whole, "board.svg"), *map(_numeral, range(1, BAR)))
    name = text("board")
    yield Zone(
        "board", name=name, box=whole, portrait=_upright(whole), turned_for=(1,), pictures=pictures
    )
    for n in range(1, BAR):
        name = text("point", n=n)
        yield _place(f"point-{n}", name, art.point_box(n), "up" if n <= 12 else "down")
    bar, tray, cube = POINT - COLUMN, (COLUMN, POINT), (COLUMN, COLUMN)
    white, black = Box(BAR_X, TOP + COLUMN, COLUMN, bar), Box(BAR_X, BOTTOM, COLUMN, bar)
    yield _place("bar-0", text("whites-bar"), white, "up")
    yield _place("bar-1", text("blacks-bar"), black, "down")
    white, black = Box(TRAY_X, BOTTOM, *tray), Box(TRAY_X, TOP, *tray)
    yield _place("off-0", text("whites-tray"), white, "up")
    yield _place("off-1", text("blacks-tray"), black, "down")
    white, black = Box(BAR_X, BOTTOM + bar, *cube), Box(BAR_X, TOP, *cube)
    yield _place("cube-0", text("whites-cube"), white)
    yield _place("cube-1", text("blacks-cube"), black)
    yield _place(CUBE, text("cube"), Box(TRAY_X, TOP + POINT, COLUMN, GAP))
    yield _place("dice", text("dice"), Box(BAR_X + 2 * COLUMN, TOP + POINT, 200, GAP))
    yield parts.SCORES


def _man(seat: int, name: Text) -> Face:
    menu = (
        MenuItem(text("to-the-bar"), "send", zone=f"bar-{seat}"),
        MenuItem(text("bear-off"), "send", zone=f"off-{seat}"),
    )
    side = SIDES[seat]
    return Face(side, "token", name, image=f"{side}.svg", width=49, height=49, menu=menu)


MANIFEST = Manifest(
    format=1,
    id="backgammon",
    name=text("name"),
    description=text("description"),
    credit=text("credit"),
    cover="cover.svg",
    seats=Seats(2, 2, 2, _NAMES),
    faces=(
        _man(0, text("white-man")),
        _man(1, text("black-man")),
        Face(CUBE, "counter", text("cube"), colour="#f2c65a", width=46, height=46),
        *parts.DIE_FACES,
        parts.SCORE_COUNTER,
    ),
    zones=tuple(_zones()),
    pieces=(
        *(
            Placement(side, places[point], count)
            for side, places in zip(SIDES, PLACES, strict=True)
            for point, count in OPENING.items()
        ),
        Placement(CUBE, CUBE, value=1),
        Placement(parts.DIE.id, "dice", 2),
        parts.SCORE_COUNTERS,
    ),
    presets=(
        Preset("game", text("preset.game"), {"target": 1}, minutes=10),
        Preset("short", text("preset.short"), {"target": 3}, minutes=30),
        Preset(
            "match",
            text("preset.match"),
            {"target": 5, "cube": True},
            minutes=35,
        ),
    ),
    documents=RULES_PAGE,
    aid=RULES_PAGE,
)
