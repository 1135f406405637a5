"""The faces and zones of Hearts, and where they lie."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from tapete.engine.games.cards import BACK, SUITED
from tapete.engine.games.hearts.cards import ORDER
from tapete.engine.games.hearts.state import SEATS
from tapete.engine.games.hearts.words import DESCRIPTION, RULES_PAGE
from tapete.engine.modules.card_table import both
from tapete.engine.modules.manifest import Manifest, Preset, Seats
from tapete.engine.table.components import Box, Face, Layer, Picture, Placement, Text, Zone

CORNERS = ((0, 1), (0, 0), (1, 0), (1, 1))
"""Each seat's column and row. They go clockwise, and no seat is the one "at the bottom"."""


def _boxes(seat: int, width: int) -> dict[str, Box]:
    """Return a seat's corner, and the zones in it. Its card in the trick lies to the middle."""
    column, row = CORNERS[seat]
    side = width - 78
    trick, rest = (4, 74) if column else (side + 6, 4)
    return {
        "seat": Box(2 + column * (width + 2), 10 + row * 126, width, 116),
        "trick": Box(trick, 16, 68, 94),
        "score": Box(rest, 12, side, 44),
        "won": Box(rest, 60, 38, 52),
        "pass": Box(rest + 40, 60, side - 40, 52),
    }


def _seat_zones(seat: int) -> Iterator[Zone]:
    wide, upright = _boxes(seat, 220), _boxes(seat, 170)
    corner = f"seat-{seat}"

    def place(name: str, kind: Literal["row", "pile"], words: Text) -> Zone:
        return Zone(f"{name}-{seat}", kind, words, corner, wide[name], upright[name], owner=seat)

    yield Zone(corner, "area", "", "table", wide["seat"], upright["seat"], owner=seat)
    yield Zone(f"hand-{seat}", "hand", both("Hand", "Mano"), owner=seat)
    yield place("trick", "row", both("Trick", "Baza"))
    yield place("score", "row", both("Score", "Puntos"))
    yield replace(place("won", "pile", both("Won", "Bazas")), visible="nobody")
    yield replace(place("pass", "row", both("To pass", "Pase")), visible="owner")


def _zones() -> Iterator[Zone]:
    yield Zone(
        "table", "area", both("Table", "Mesa"), None, Box(0, 0, 446, 312), Box(0, 0, 346, 312)
    )
    deck = Zone("deck", "pile", both("Deck", "Mazo"), "table", Box(6, 256, 38, 52))
    yield replace(deck, visible="nobody", shuffled=True)
    yield Zone("last", "row", both("Last trick", "Última baza"), "table", Box(48, 256, 150, 52))
    for seat in range(SEATS):
        yield from _seat_zones(seat)


def _counter(face: str, name: Text, caption: Text, colour: str, ink: str) -> Face:
    captioned = Layer((Picture(Box(-21, -19, 42, 10), text=caption, colour=ink),))
    return Face(face, "counter", name, colour=colour, width=42, height=42, layers=(captioned,))


MANIFEST = Manifest(
    format=1,
    id="hearts",
    name=both("Hearts", "Corazones"),
    description=DESCRIPTION,
    credit=both("A traditional game.", "Un juego tradicional."),
    cover="cover.svg",
    seats=Seats(SEATS, SEATS, SEATS),
    faces=(
        *sorted(SUITED, key=lambda face: ORDER[face.id]),
        BACK,
        _counter(
            "points",
            both("Points in this deal", "Puntos de esta mano"),
            both("Deal", "Mano"),
            "#a82a22",
            "#ffffff",
        ),
        _counter("score", "Total", "Total", "#fbf6ea", "#22282b"),
    ),
    zones=tuple(_zones()),
    pieces=(
        *(Placement(face.id, "deck", up=False) for face in SUITED),
        Placement("points", "score-{seat}"),
        Placement("score", "score-{seat}"),
    ),
    presets=(
        Preset("match", both("Match to 100", "Partida a 100"), {"target": 100}),
        Preset("short", both("Match to 50", "Partida a 50"), {"target": 50}),
        Preset("deal", both("One deal", "Una mano"), {"target": 1}),
    ),
    documents=RULES_PAGE,
    aid=RULES_PAGE,
)
