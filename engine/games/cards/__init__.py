"""Fifty-two cards and two jokers. Games with rules can borrow `SUITED`, `BACK` and `PICTURES`."""

from tapete.engine.games.cards.art import draw, fan
from tapete.engine.games.drawing import CARD_HEIGHT, CARD_WIDTH, svg
from tapete.engine.modules.card_table import both, card_table
from tapete.engine.modules.manifest import Arrangement, Manifest
from tapete.engine.table.components import Face, Placement, Text

_SUITS = {"clubs": "tréboles", "diamonds": "diamantes", "spades": "picas", "hearts": "corazones"}
_RANKS = {str(number): str(number) for number in range(2, 11)} | {
    "jack": "Jota",
    "queen": "Reina",
    "king": "Rey",
    "ace": "As",
}


def _card(face_id: str, name: Text) -> Face:
    return Face(face_id, name=name, image=f"{face_id}.svg", back=BACK.id)


def _deck(faces: tuple[Face, ...], copies: int = 1) -> tuple[Placement, ...]:
    return tuple(Placement(face.id, "deck", copies, up=False) for face in faces)


BACK = Face("card-back", name=both("Card", "Carta"), image="card-back.svg")
SUITED = tuple(
    _card(f"{rank}-{suit}", both(f"{rank.capitalize()} of {suit}", f"{valor} de {palo}"))
    for suit, palo in _SUITS.items()
    for rank, valor in _RANKS.items()
)
_CARDS = (
    *SUITED,
    _card("joker-red", both("Red joker", "Comodín rojo")),
    _card("joker-black", both("Black joker", "Comodín negro")),
)

MANIFEST = Manifest(
    format=1,
    id="cards",
    name=both("Playing cards", "Baraja francesa"),
    description=both(
        "Fifty-two cards and two jokers, for any game that you know.",
        "Cincuenta y dos cartas y dos comodines, para jugar a lo que quieras.",
    ),
    cover="cover.svg",
    faces=(*_CARDS, BACK),
    zones=card_table(),
    pieces=_deck(_CARDS),
    arrangements=(
        Arrangement("no-jokers", both("No jokers", "Sin comodines"), _deck(SUITED)),
        Arrangement("two-decks", both("Two decks", "Dos barajas"), _deck(_CARDS, 2)),
    ),
)

PICTURES = {
    f"{face.id}.svg": svg(CARD_WIDTH, CARD_HEIGHT, draw(face.id)) for face in MANIFEST.faces
} | {"cover.svg": fan(["10-spades", "jack-diamonds", "queen-clubs", "king-hearts", "ace-spades"])}
