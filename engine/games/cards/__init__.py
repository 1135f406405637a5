"""Fifty-two cards and two jokers. Games with rules can borrow `SUITED`, `BACK` and `PICTURES`."""

from tapete.engine.games.cards.art import draw, fan
from tapete.engine.games.drawing import CARD_HEIGHT, CARD_WIDTH, svg
from tapete.engine.modules.card_table import card_table
from tapete.engine.modules.manifest import Arrangement, Manifest
from tapete.engine.table.components import Face, Placement, Text
from tapete.engine.texts import manifest_texts

text = manifest_texts(__package__)

_SUITS = ("clubs", "diamonds", "spades", "hearts")
_RANKS = (*map(str, range(2, 11)), "jack", "queen", "king", "ace")


def _card(face_id: str, name: Text, **markers: str) -> Face:
    return Face(face_id, name=name, image=f"{face_id}.svg", back=BACK.id, markers=markers)


def _deck(faces: tuple[Face, ...], copies: int = 1) -> tuple[Placement, ...]:
    return tuple(Placement(face.id, "deck", copies, up=False) for face in faces)


BACK = Face("card-back", name=text("card"), image="card-back.svg")
SUITED = tuple(
    _card(f"{rank}-{suit}", text(f"{rank}-{suit}"), suit=suit, rank=rank)
    for suit in _SUITS
    for rank in _RANKS
)
_CARDS = (
    *SUITED,
    _card("joker-red", text("red-joker")),
    _card("joker-black", text("black-joker")),
)

MANIFEST = Manifest(
    format=1,
    id="cards",
    name=text("name"),
    description=text("description"),
    cover="cover.svg",
    faces=(*_CARDS, BACK),
    zones=card_table(),
    pieces=_deck(_CARDS),
    arrangements=(
        Arrangement("no-jokers", text("no-jokers"), _deck(SUITED)),
        Arrangement("two-decks", text("two-decks"), _deck(_CARDS, 2)),
    ),
)

PICTURES = {
    f"{face.id}.svg": svg(CARD_WIDTH, CARD_HEIGHT, draw(face.id)) for face in MANIFEST.faces
} | {"cover.svg": fan(["10-spades", "jack-diamonds", "queen-clubs", "king-hearts", "ace-spades"])}
