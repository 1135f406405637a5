"""Makes a module from a list of cards, for people who write no manifest."""

from collections.abc import Container
from itertools import count
from typing import Annotated

from msgspec import Meta

from tapete.engine.modules import limits
from tapete.engine.modules.card_table import POKER_HEIGHT, POKER_WIDTH, both, card_table
from tapete.engine.modules.manifest import Manifest
from tapete.engine.modules.spreadsheet import CardRow, fold
from tapete.engine.table.components import Colour, Component, Face, Placement, Words

Title = Annotated[str, Meta(pattern=r"\S", max_length=80)]
Side = Annotated[float, Meta(ge=10, le=200)]
_BACK_COLOUR = "#24508f"


class Card(Component, frozen=True):
    name: Words = ""
    text: Words = ""
    count: Annotated[int, Meta(ge=0, le=limits.PIECES)] = 1
    image: str | None = None
    colour: Colour | None = None


class Recipe(Component, frozen=True):
    """A deck of cards. `back` and each card's `image` name files that come with it."""

    name: Title
    cards: Annotated[tuple[Card, ...], Meta(min_length=1, max_length=limits.CSV_ROWS)]
    back: str | None = None
    width: Side = POKER_WIDTH
    height: Side = POKER_HEIGHT


def card_of(row: CardRow) -> Card:
    return Card(row.name, row.text, row.count, row.image or None, row.colour or None)


def free_id(name: str, taken: Container[str], fallback: str = "module") -> str:
    """Return an id that is made of the name's Latin letters and digits, and is not taken."""
    words = fold(name).encode("ascii", "ignore").decode().split()
    stem = "-".join(words)[:50].strip("-") or fallback
    candidates = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(candidate for candidate in candidates if candidate not in taken)


def make_manifest(module_id: str, recipe: Recipe) -> Manifest:
    """Return a card table with the recipe's cards shuffled in its deck."""
    width, height = recipe.width, recipe.height
    back = Face(
        "card-back",
        name=both("Card", "Carta") if recipe.back else recipe.name,
        image=recipe.back,
        colour=None if recipe.back else _BACK_COLOUR,
        width=width,
        height=height,
    )
    faces = {back.id: back}
    pieces = []
    for card in recipe.cards:
        face_id = free_id(card.name, faces, f"card-{len(faces)}")
        faces[face_id] = Face(
            face_id, "card", card.name, card.text, card.image, card.colour, width, height, back.id
        )
        if card.count:
            pieces.append(Placement(face_id, "deck", card.count, up=False))
    return Manifest(
        format=1,
        id=module_id,
        name=recipe.name,
        cover=recipe.back or recipe.cards[0].image,
        faces=tuple(faces.values()),
        zones=card_table(width, height),
        pieces=tuple(pieces),
    )
