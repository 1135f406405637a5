"""Backgammon's table, and its rules in words."""

from collections.abc import Iterator
from typing import Literal

from tapete.engine.games.backgammon import art
from tapete.engine.games.backgammon.art import BAR_X, BOTTOM, COLUMN, GAP, POINT, TOP, TRAY_X
from tapete.engine.games.backgammon.board import BAR, OPENING
from tapete.engine.games.backgammon.state import CUBE, PLACES, SIDES
from tapete.engine.kit import parts
from tapete.engine.modules.card_table import both
from tapete.engine.modules.manifest import Document, Manifest, Preset, Seats
from tapete.engine.table.components import Box, Face, MenuItem, Picture, Placement, Text, Zone

RULES_PAGE = (
    Document(
        both("The aim", "El objetivo"),
        both(
            "Bring your fifteen men round to your home, the six points nearest your tray, and "
            "then bear them off. The first to bear off all fifteen wins. White follows the arrow, "
            "from 24 to 1, and Black goes the other way.",
            "Lleva tus quince fichas hasta tu casa, las seis casillas más cercanas a tu bandeja, y "
            "después sácalas. Gana quien saque antes las quince. Las blancas siguen la flecha, de "
            "la 24 a la 1, y las negras van al revés.",
        ),
        image="way.svg",
    ),
    Document(
        both("Moving", "Cómo se mueve"),
        both(
            "To begin, each player rolls one die, and the higher plays both. After that you roll "
            "two. Each die moves a man that many points, and one man may use both. A double is "
            "played four times. You cannot stop on a point that has two or more rival men.\n\n"
            "You must play both dice if you can. If you can play either but not both, you must "
            "play the higher.",
            "Para empezar, cada cual tira un dado, y quien saque más juega los dos. Después se "
            "tiran dos. Cada dado mueve una ficha esas casillas, y una misma ficha puede usar los "
            "dos. Un doble se juega cuatro veces. No puedes parar donde haya dos o más fichas "
            "rivales.\n\nHay que jugar los dos dados si se puede. Si puedes jugar cualquiera, "
            "pero no ambos, debes jugar el mayor.",
        ),
        faces=("die-6", "die-3"),
    ),
    Document(
        both("Hitting", "Comer"),
        both(
            "Stop on a lone rival man, and he goes to the bar in the middle. While you have a man "
            "on the bar you may move no other. He enters in your rival's home, by the roll of a "
            "die, and goes all the way round again.",
            "Si paras sobre una ficha rival que está sola, va a la barra central. Mientras tengas "
            "una ficha en la barra no puedes mover otra. Entra por la casa del rival, con un "
            "dado, y vuelve a dar toda la vuelta.",
        ),
        faces=SIDES,
    ),
    Document(
        both("Bearing off", "Sacar las fichas"),
        both(
            "Once all your men are home, a die may take off a man who is that many points from "
            "the tray. A die that is higher than any man needs takes off the farthest.\n\nA win "
            "scores 1 point. It is a gammon, worth 2, if the loser has borne off no man, and a "
            "backgammon, worth 3, if one is also still on the bar or in the winner's home.",
            "Con todas tus fichas en casa, un dado puede sacar una que esté a esa distancia de la "
            "bandeja. Un dado mayor de lo que necesita cualquiera saca la más lejana.\n\nGanar "
            "vale 1 punto. Es gammon, y vale 2, si quien pierde no ha sacado ninguna ficha; y "
            "backgammon, y vale 3, si además le queda alguna en la barra o en la casa rival.",
        ),
    ),
    Document(
        both("Matches and the cube", "El dado de doblar"),
        both(
            "A match is played to a number of points. With the cube, you may double the stake "
            "before you roll. Your rival either drops, and loses the stake as it was, or takes, "
            "and is then the only one who may double again. When a player first comes within one "
            "point of the match, the next game has no doubling: that is the Crawford rule.",
            "Un encuentro se juega a cierto número de puntos. Con el dado de doblar, puedes "
            "doblar la apuesta antes de tirar. Tu rival abandona, y pierde lo que había en juego, "
            "o acepta, y entonces nadie más puede redoblar. La primera vez que alguien queda a un "
            "punto de ganar, en la partida siguiente no se dobla: es la regla de Crawford.",
        ),
    ),
)

_TALLER = 1.14
"""How much an upright phone stretches the board."""
_NAMES = (both("White", "Blancas"), both("Black", "Negras"))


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
    name = both("Board", "Tablero")
    yield Zone(
        "board", name=name, box=whole, portrait=_upright(whole), turned_for=(1,), pictures=pictures
    )
    for n in range(1, BAR):
        name = both(f"Point {n}", f"Casilla {n}")
        yield _place(f"point-{n}", name, art.point_box(n), "up" if n <= 12 else "down")
    bar, tray, cube = POINT - COLUMN, (COLUMN, POINT), (COLUMN, COLUMN)
    white, black = Box(BAR_X, TOP + COLUMN, COLUMN, bar), Box(BAR_X, BOTTOM, COLUMN, bar)
    yield _place("bar-0", both("White's bar", "Barra de las blancas"), white, "up")
    yield _place("bar-1", both("Black's bar", "Barra de las negras"), black, "down")
    white, black = Box(TRAY_X, BOTTOM, *tray), Box(TRAY_X, TOP, *tray)
    yield _place("off-0", both("White's tray", "Bandeja de las blancas"), white, "up")
    yield _place("off-1", both("Black's tray", "Bandeja de las negras"), black, "down")
    white, black = Box(BAR_X, BOTTOM + bar, *cube), Box(BAR_X, TOP, *cube)
    yield _place("cube-0", both("White's cube", "Dado de doblar de las blancas"), white)
    yield _place("cube-1", both("Black's cube", "Dado de doblar de las negras"), black)
    yield _place(CUBE, both("Cube", "Dado de doblar"), Box(TRAY_X, TOP + POINT, COLUMN, GAP))
    yield _place("dice", both("Dice", "Dados"), Box(BAR_X + 2 * COLUMN, TOP + POINT, 200, GAP))
    yield parts.SCORES


def _man(seat: int, name: Text) -> Face:
    menu = (
        MenuItem(both("To the bar", "A la barra"), "send", zone=f"bar-{seat}"),
        MenuItem(both("Bear off", "Sacar"), "send", zone=f"off-{seat}"),
    )
    side = SIDES[seat]
    return Face(side, "token", name, image=f"{side}.svg", width=49, height=49, menu=menu)


MANIFEST = Manifest(
    format=1,
    id="backgammon",
    name=both("Backgammon", "Backgammon"),
    description=both(
        "Race fifteen men round the board, and send your rival's stragglers back.",
        "Da la vuelta al tablero con quince fichas, y cómete las que tu rival deje solas.",
    ),
    credit=both("A traditional game.", "Un juego tradicional."),
    cover="cover.svg",
    seats=Seats(2, 2, 2, _NAMES),
    faces=(
        _man(0, both("White man", "Ficha blanca")),
        _man(1, both("Black man", "Ficha negra")),
        Face(
            CUBE, "counter", both("Cube", "Dado de doblar"), colour="#f2c65a", width=46, height=46
        ),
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
        Preset("game", both("One game", "Una partida"), {"target": 1}, minutes=10),
        Preset("short", both("Match to 3", "A 3 puntos"), {"target": 3}, minutes=30),
        Preset(
            "match",
            both("Match to 5, with the cube", "A 5 puntos, con dado de doblar"),
            {"target": 5, "cube": True},
            minutes=35,
        ),
    ),
    documents=RULES_PAGE,
    aid=RULES_PAGE,
)
