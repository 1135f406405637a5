"""The table of draughts, and its rules in words."""

from collections.abc import Iterator

from tapete.engine.games.draughts.art import LETTERS, RIM, SQUARE, WIDTH
from tapete.engine.games.draughts.board import BIT, GRID
from tapete.engine.games.draughts.state import KINGS, MEN, SEAT_OF
from tapete.engine.modules.manifest import Document, Manifest, Preset, Seats
from tapete.engine.table.components import (
    Box,
    Face,
    MenuItem,
    PerSeat,
    Picture,
    Placement,
    Text,
    Zone,
)
from tapete.engine.texts import manifest_texts

text = manifest_texts(__package__)

RULES_PAGE = (
    Document(
        text("rules.the-aim"),
        text("rules.the-aim.text"),
        faces=(*MEN, *KINGS),
    ),
    Document(
        text("rules.moving"),
        text("rules.moving.text"),
        image="moves.svg",
    ),
    Document(
        text("rules.jumping"),
        text("rules.jumping.text"),
        image="jumps.svg",
    ),
    Document(text("rules.a-draw"), text("rules.a-draw.text")),
    Document(text("rules.crowning-by-hand"), text("rules.crowning-by-hand.text")),
)

_NAMES: dict[str, Text] = {
    MEN[0]: text("black-man"),
    KINGS[0]: text("black-king"),
    MEN[1]: text("white-man"),
    KINGS[1]: text("white-king"),
}


def _piece(face: str, name: Text) -> Face:
    capture = MenuItem(text("capture"), "send", zone=f"taken-{1 - SEAT_OF[face]}")
    return Face(face, "token", name, image=f"{face}.svg", width=88, height=88, menu=(capture,))


def _coordinates() -> Iterator[Picture]:
    for place, letter in enumerate("abcdefgh"):
        along = RIM + SQUARE * place
        for edge in (0, WIDTH - RIM):
            yield Picture(Box(along, edge, SQUARE, RIM), text=letter, colour=LETTERS, size=22)
            row = str(8 - place)
            yield Picture(Box(edge, along, RIM, SQUARE), text=row, colour=LETTERS, size=22)


_WHOLE = Box(0, 0, WIDTH, WIDTH)

MANIFEST = Manifest(
    format=1,
    id="draughts",
    name=text("name"),
    description=text("description"),
    credit=text("credit"),
    cover="cover.svg",
    seats=Seats(2, 2, 2, (text("black"), text("white"))),
    faces=tuple(_piece(face, name) for face, name in _NAMES.items()),
    zones=(
        Zone(
            "board",
            name=text("board"),
            box=_WHOLE,
            turned_for=(1,),
            pictures=(Picture(_WHOLE, "board.svg"), *_coordinates()),
        ),
        *GRID.zones("board", SQUARE, RIM, BIT),
        Zone("taken-{seat}", "row", text("taken"), per_seat=PerSeat(), place="seat"),
        *(
            Zone(f"spare-{king}", "pile", _NAMES[king], endless=True, place="away")
            for king in KINGS
        ),
    ),
    pieces=(
        *(Placement(MEN[0], cell) for cell in BIT if cell[1] in "123"),
        *(Placement(MEN[1], cell) for cell in BIT if cell[1] in "678"),
        *(Placement(king, f"spare-{king}") for king in KINGS),
    ),
    presets=(Preset("game", text("preset.game"), minutes=10),),
    documents=RULES_PAGE,
    aid=RULES_PAGE[:-1],
)
