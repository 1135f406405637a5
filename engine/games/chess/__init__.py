"""A board with chessmen and draughtsmen, which snap to its squares."""

from msgspec.structs import replace

from tapete.engine.games.chess import art
from tapete.engine.games.drawing import at, cover, svg
from tapete.engine.modules.manifest import Arrangement, Manifest, Seats
from tapete.engine.table.components import (
    Axis,
    Box,
    Face,
    Grid,
    Layer,
    MenuItem,
    Numbering,
    Picture,
    Placement,
    Text,
    Zone,
)
from tapete.engine.texts import manifest_texts

text = manifest_texts(__package__)

_SQUARE, _BORDER, _BOARD = art.SQUARE / 2, art.BORDER / 2, art.BOARD / 2
_SIDES = ("white", "black")
_MEN = ("king", "queen", "rook", "bishop", "knight", "pawn")
_BACK_RANK = ("rook", "knight", "bishop", "queen", "king", "bishop", "knight", "rook")
_CROWN = Picture(Box(-_SQUARE / 2, -_SQUARE / 2, _SQUARE, _SQUARE), "crown.svg")


def _face(side: str, man: str) -> Face:
    name = text(f"{side}-{man}")
    capture = MenuItem(text("capture"), "send", zone=f"captured-{side}")
    return Face(
        f"{side}-{man}",
        "token",
        name,
        image=f"{side}-{man}.svg",
        width=_SQUARE,
        height=_SQUARE,
        menu=(capture,),
        stacks=False,
        captured_to=capture.zone,
    )


def _draughtsman(side: str) -> Face:
    face = _face(side, "draughtsman")
    crowning = MenuItem(text("crown-or-uncrown"), "layer")
    layer = Layer((None, _CROWN), text("crown"))
    return replace(face, layers=(layer,), menu=(crowning, *face.menu))


def _on_square(face: str, file: int, rank: int) -> Placement:
    """Files and ranks count from 0, at White's left corner."""
    x, y = (_BORDER + _SQUARE * (steps + 0.5) for steps in (file, 7 - rank))
    return Placement(face, "board", x=x, y=y)


def _chessmen() -> tuple[Placement, ...]:
    return tuple(
        _on_square(f"{side}-{man}", file, rank)
        for side, back, front in (("white", 0, 1), ("black", 7, 6))
        for rank, men in ((back, _BACK_RANK), (front, ("pawn",) * 8))
        for file, man in enumerate(men)
    )


def _draughtsmen(on_light_squares: bool) -> tuple[Placement, ...]:
    return tuple(
        _on_square(f"{side}-draughtsman", file, rank)
        for side, ranks in (("white", range(3)), ("black", range(5, 8)))
        for rank in ranks
        for file in range(8)
        if (file + rank) % 2 == on_light_squares
    )


def _captured(side: str, name: Text, x: float, y: float) -> Zone:
    wide, tall = Box(x, 8, 160, _BOARD), Box(4, y, _BOARD, 64)
    return Zone(f"captured-{side}", "row", name, "table", wide, tall)


_FACES = (
    *(_face(side, man) for side in _SIDES for man in _MEN),
    *map(_draughtsman, _SIDES),
)
_SQUARES = Box(_BORDER, _BORDER, 8 * _SQUARE, 8 * _SQUARE)
_FIRST_CENTRE = _BORDER + _SQUARE / 2
_NOTATION = Numbering(columns=Axis(letters="lower"), rows=Axis(8, step=-1))
_GRID = Grid(
    "square", _SQUARE, _SQUARE, _FIRST_CENTRE, _FIRST_CENTRE, _SQUARES, numbering=_NOTATION
)
_ZONES = (
    Zone(
        "table",
        name=text("table"),
        box=Box(0, 0, 784, 448),
        portrait=Box(0, 0, 440, 584),
        turned_for=(1,),
    ),
    Zone(
        "board",
        name=text("board"),
        parent="table",
        box=Box(176, 8, _BOARD, _BOARD),
        portrait=Box(4, 76, _BOARD, _BOARD),
        pictures=(Picture(Box(0, 0, _BOARD, _BOARD), "board.svg"),),
        grids=(_GRID,),
    ),
    _captured("white", text("captured-white-pieces"), 8, 6),
    _captured("black", text("captured-black-pieces"), 616, 514),
    Zone("spares", "row", text("spare-pieces"), endless=True),
)

MANIFEST = Manifest(
    format=1,
    id="chess",
    name=text("name"),
    description=text("description"),
    cover="cover.svg",
    seats=Seats(usual=2, names=(text("white"), text("black")), suits=(2,)),
    faces=_FACES,
    zones=_ZONES,
    pieces=(*_chessmen(), *(Placement(face.id, "spares") for face in _FACES)),
    arrangements=(
        Arrangement("draughts", text("draughts"), _draughtsmen(False)),
        Arrangement("spanish-draughts", text("spanish-draughts"), _draughtsmen(True)),
        Arrangement("empty", text("empty-board"), (), keeps=("spares",)),
    ),
)

_DRAWINGS = {
    **{f"{side}-{man}": art.chessman(side, man) for side in _SIDES for man in _MEN},
    **{f"{side}-draughtsman": art.draughtsman(side) for side in _SIDES},
    "crown": art.crown(),
}
_ON_COVER = (
    "white-king",
    "black-knight",
    "white-pawn",
    "black-queen",
    "white-draughtsman",
    "black-rook",
)
PICTURES = {
    **{f"{name}.svg": svg(art.SQUARE, art.SQUARE, parts) for name, parts in _DRAWINGS.items()},
    "board.svg": svg(art.BOARD, art.BOARD, art.board()),
    "cover.svg": cover(
        at(-202, -212, art.board()),
        *(
            at(30 + n % 3 * 100, 20 + n // 3 * 100, _DRAWINGS[name])
            for n, name in enumerate(_ON_COVER)
        ),
    ),
}
