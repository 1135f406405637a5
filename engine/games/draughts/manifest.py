"""The table of draughts, and its rules in words."""

from collections.abc import Iterator

from tapete.engine.games.draughts.art import LETTERS, RIM, SQUARE, WIDTH
from tapete.engine.games.draughts.board import BIT, GRID
from tapete.engine.games.draughts.state import KINGS, MEN, SEAT_OF
from tapete.engine.modules.card_table import both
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

RULES_PAGE = (
    Document(
        both("The aim", "El objetivo"),
        both(
            "Take all your rival's pieces, or leave them with no move. Each side has twelve men, "
            "on the dark squares, and Black moves first.",
            "Come todas las fichas de tu rival, o déjalas sin movimiento. Cada bando tiene doce, "
            "en las casillas oscuras, y empiezan las negras.",
        ),
        faces=(*MEN, *KINGS),
    ),
    Document(
        both("Moving", "Cómo se mueve"),
        both(
            "A man moves one square diagonally forward. When he reaches the far row he is crowned,"
            " and that ends the turn. A king moves one square too, but forward or backward.",
            "Una ficha avanza una casilla en diagonal. Al llegar a la última fila se corona, y ahí"
            " acaba el turno. La dama también mueve una sola casilla, pero adelante o atrás.",
        ),
        image="moves.svg",
    ),
    Document(
        both("Jumping", "Comer"),
        both(
            "Take a rival piece by jumping over it to the empty square beyond. Men jump only "
            "forward, and may take kings. If you can jump you must, and the same piece goes on "
            "jumping for as long as it can. With a choice of jumps, you need not take the longest.",
            "Para comer una ficha rival, salta sobre ella hasta la casilla vacía que tiene detrás."
            " Las fichas sin coronar solo saltan hacia delante, y pueden comer damas. Comer es "
            "obligatorio, y la misma ficha sigue saltando mientras pueda. Si hay varias capturas, "
            "no tienes que elegir la más larga.",
        ),
        image="jumps.svg",
    ),
    Document(
        both("A draw", "Las tablas"),
        both(
            "The game is drawn when the same position comes up for the third time, or when each "
            "side has made 40 moves, or the agreed number, with no capture and no man moved. Both "
            "players then share the win.",
            "Hay tablas cuando una misma posición se da por tercera vez, o cuando cada bando lleva"
            " 40 jugadas, o las acordadas, moviendo solo damas y sin comer. La victoria se "
            "comparte.",
        ),
    ),
    Document(
        both("Crowning by hand", "Coronar a mano"),
        both(
            "At a free table, put a second man of the same side on a man to crown him, or change "
            "him for one of the spare kings.",
            "En una mesa libre, corona una ficha poniéndole encima otra de su bando, o cámbiala "
            "por una de las damas de repuesto.",
        ),
    ),
)

_NAMES: dict[str, Text] = {
    MEN[0]: both("Black man", "Ficha negra"),
    KINGS[0]: both("Black king", "Dama negra"),
    MEN[1]: both("White man", "Ficha blanca"),
    KINGS[1]: both("White king", "Dama blanca"),
}


def _piece(face: str, name: Text) -> Face:
    capture = MenuItem(both("Capture", "Comer"), "send", zone=f"taken-{1 - SEAT_OF[face]}")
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
    name=both("Draughts", "Damas inglesas"),
    description=both(
        "English draughts, or checkers: jump your rival's men, and crown your own.",
        "Salta sobre las fichas de tu rival y corona las tuyas. Comer es obligatorio.",
    ),
    credit=both("A traditional game.", "Un juego tradicional."),
    cover="cover.svg",
    seats=Seats(2, 2, 2, (both("Black", "Negras"), both("White", "Blancas"))),
    faces=tuple(_piece(face, name) for face, name in _NAMES.items()),
    zones=(
        Zone(
            "board",
            name=both("Board", "Tablero"),
            box=_WHOLE,
            turned_for=(1,),
            pictures=(Picture(_WHOLE, "board.svg"), *_coordinates()),
        ),
        *GRID.zones("board", SQUARE, RIM, BIT),
        Zone("taken-{seat}", "row", both("Taken", "Comidas"), per_seat=PerSeat(), place="seat"),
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
    presets=(Preset("game", both("One game", "Una partida"), minutes=10),),
    documents=RULES_PAGE,
    aid=RULES_PAGE[:-1],
)
