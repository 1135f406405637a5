"""The faces and zones of Hearts, and where they lie."""

from collections.abc import Iterator

from tapete.engine.games.cards import BACK, SUITED
from tapete.engine.games.hearts.state import SEATS
from tapete.engine.games.hearts.words import DESCRIPTION, RULES_PAGE
from tapete.engine.modules.card_table import both
from tapete.engine.modules.manifest import Manifest, Preset, Seats
from tapete.engine.table.components import Box, Face, Layer, Picture, Placement, Text, Zone

Rectangle = tuple[int, int, int, int]

# Each zone's x, y, width and height on a wide screen, then on an upright phone. The seats go
# clockwise from the bottom.
PLACES: dict[str, tuple[Rectangle, Rectangle]] = {
    "table": ((0, 0, 700, 340), (0, 0, 340, 390)),
    "deck": ((8, 8, 50, 66), (4, 4, 46, 62)),
    "last": ((552, 8, 140, 66), (236, 72, 100, 54)),
    "trick-0": ((316, 172, 68, 92), (136, 198, 68, 92)),
    "trick-1": ((242, 124, 68, 92), (66, 149, 68, 92)),
    "trick-2": ((316, 76, 68, 92), (136, 100, 68, 92)),
    "trick-3": ((390, 124, 68, 92), (206, 149, 68, 92)),
    "score-0": ((206, 274, 104, 58), (58, 324, 96, 62)),
    "score-1": ((68, 110, 104, 58), (4, 134, 58, 84)),
    "score-2": ((206, 8, 104, 58), (58, 4, 96, 62)),
    "score-3": ((528, 110, 104, 58), (278, 134, 58, 84)),
    "won-0": ((316, 274, 50, 58), (158, 324, 50, 62)),
    "won-1": ((178, 110, 50, 58), (4, 222, 58, 48)),
    "won-2": ((316, 8, 50, 58), (158, 4, 50, 62)),
    "won-3": ((472, 110, 50, 58), (278, 222, 58, 48)),
    "pass-0": ((372, 274, 122, 58), (212, 324, 124, 62)),
    "pass-1": ((106, 174, 122, 58), (4, 274, 100, 46)),
    "pass-2": ((372, 8, 122, 58), (212, 4, 124, 62)),
    "pass-3": ((472, 174, 122, 58), (236, 274, 100, 46)),
}


def _boxes(zone: str) -> tuple[Box, Box]:
    wide, upright = PLACES[zone]
    return Box(*wide), Box(*upright)


def _zones() -> Iterator[Zone]:
    yield Zone("table", "area", both("Table", "Mesa"), None, *_boxes("table"))
    yield Zone(
        "deck", "pile", both("Deck", "Mazo"), "table", *_boxes("deck"), "nobody", shuffled=True
    )
    yield Zone("last", "row", both("Last trick", "Última baza"), "table", *_boxes("last"))
    for seat in range(SEATS):
        trick, score, won, passing = (
            f"{kind}-{seat}" for kind in ("trick", "score", "won", "pass")
        )
        yield Zone(f"hand-{seat}", "hand", both("Hand", "Mano"), owner=seat)
        yield Zone(trick, "row", both("Trick", "Baza"), "table", *_boxes(trick), owner=seat)
        yield Zone(score, "row", both("Score", "Puntos"), "table", *_boxes(score), owner=seat)
        yield Zone(won, "pile", both("Won", "Ganadas"), "table", *_boxes(won), owner=seat)
        name = both("To pass", "Para pasar")
        yield Zone(passing, "row", name, "table", *_boxes(passing), "owner", owner=seat)


def _counter(face: str, name: Text, caption: Text, colour: str, ink: str) -> Face:
    captioned = Layer((Picture(Box(-21, -18, 42, 11), text=caption, colour=ink),))
    return Face(face, "counter", name, colour=colour, width=44, height=38, layers=(captioned,))


MANIFEST = Manifest(
    format=1,
    id="hearts",
    name=both("Hearts", "Corazones"),
    description=DESCRIPTION,
    credit=both("A traditional game.", "Un juego tradicional."),
    cover="cover.svg",
    seats=Seats(SEATS, SEATS, SEATS),
    faces=(
        *SUITED,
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
