"""The Spanish deck of forty cards."""

from tapete.engine.games.drawing import BLUE, CARD_HEIGHT, CARD_WIDTH, card_back, fanned, svg
from tapete.engine.games.spanish_cards.art import draw
from tapete.engine.modules.card_table import card_table
from tapete.engine.modules.manifest import Manifest
from tapete.engine.table.components import Face, Placement
from tapete.engine.texts import manifest_texts

text = manifest_texts(__package__)

_SUITS = ("coins", "cups", "swords", "clubs")
_RANKS = (*range(1, 8), 10, 11, 12)
_BACK = Face("card-back", name=text("card"), image="card-back.svg")
_CARDS = {
    (number, suit): Face(
        f"{number}-{suit}",
        name=text(f"{number}-{suit}"),
        image=f"{number}-{suit}.svg",
        back=_BACK.id,
        markers={"suit": suit, "rank": str(number)},
    )
    for suit in _SUITS
    for number in _RANKS
}

MANIFEST = Manifest(
    format=1,
    id="spanish-cards",
    name=text("name"),
    description=text("description"),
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
