"""The Spanish deck of forty cards."""

from tapete.engine.games.drawing import BLUE, CARD_HEIGHT, CARD_WIDTH, card_back, fanned, svg
from tapete.engine.games.spanish_cards.art import draw
from tapete.engine.modules.card_table import both, card_table
from tapete.engine.modules.manifest import Manifest
from tapete.engine.table.components import Face, Placement

_SUITS = {"coins": "oros", "cups": "copas", "swords": "espadas", "clubs": "bastos"}
_RANKS = {
    1: ("Ace", "As"),
    **{number: (str(number), str(number)) for number in range(2, 8)},
    10: ("Knave", "Sota"),
    11: ("Knight", "Caballo"),
    12: ("King", "Rey"),
}
_BACK = Face("card-back", name=both("Card", "Carta"), image="card-back.svg")
_CARDS = {
    (number, suit): Face(
        f"{number}-{suit}",
        name=both(f"{rank} of {suit}", f"{valor} de {palo}"),
        image=f"{number}-{suit}.svg",
        back=_BACK.id,
    )
    for suit, palo in _SUITS.items()
    for number, (rank, valor) in _RANKS.items()
}

MANIFEST = Manifest(
    format=1,
    id="spanish-cards",
    name=both("Spanish cards", "Baraja española"),
    description=both(
        "Forty cards in coins, cups, swords and clubs, for brisca, tute, mus or escoba.",
        "Cuarenta cartas de oros, copas, espadas y bastos, para la brisca, el tute o el mus.",
    ),
    cover="cover.svg",
    faces=(*_CARDS.values(), _BACK),
    zones=card_table(),
    pieces=tuple(Placement(face.id, "deck", up=False) for face in _CARDS.values()),
)

PICTURES = {
    **{f"{face.id}.svg": svg(CARD_WIDTH, CARD_HEIGHT, draw(*key)) for key, face in _CARDS.items()},
    "card-back.svg": svg(CARD_WIDTH, CARD_HEIGHT, card_back(BLUE)),
    "cover.svg": fanned([draw(3, "clubs"), draw(11, "swords"), draw(1, "coins"), draw(12, "cups")]),
}
