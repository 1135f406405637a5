"""Makes a module from a list of cards, for people who write no manifest."""

import re
from collections.abc import Callable, Container
from itertools import count
from math import isclose
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from tapete.engine.messages import Message, Refusal
from tapete.engine.modules import limits
from tapete.engine.modules.card_table import POKER_HEIGHT, POKER_WIDTH, card_table
from tapete.engine.modules.lists.cells import fold
from tapete.engine.modules.manifest import Manifest, in_language
from tapete.engine.modules.spreadsheet import CardRow
from tapete.engine.table import BUILT_IN_FACES
from tapete.engine.table.components import Colour, Component, Face, Id, Placement, Properties, Words
from tapete.engine.texts import part_name

Title = Annotated[str, Meta(pattern=r"\S", max_length=80)]
Side = Annotated[float, Meta(ge=10, le=200)]
Size = tuple[float, float]
_BACK = "card-back"
_BACK_COLOUR = "#24508f"
_IMAGE_FILE = re.compile(r".*\.(png|jpe?g|gif|webp|svg)", re.IGNORECASE)
_UNSEEN_STRETCH = 0.04


class Card(Component, frozen=True):
    name: Words = ""
    text: Words = ""
    count: Annotated[int, Meta(ge=0, le=limits.PIECES)] = 1
    image: str | None = None
    colour: Colour | None = None
    back: Words = ""
    """The name on its own back. If another card has that name, the back looks like it."""
    back_image: str | None = None
    id: Id | None = None
    """Keeps a card that is renamed in the set-ups that hold it."""
    properties: Annotated[Properties, Meta(max_length=limits.CSV_COLUMNS)] = {}


class Recipe(Component, frozen=True):
    """A deck of cards. `back` and each card's images name files that come with it."""

    name: Title
    cards: Annotated[tuple[Card, ...], Meta(min_length=1, max_length=limits.CSV_ROWS)]
    back: str | None = None
    width: Side = POKER_WIDTH
    height: Side = POKER_HEIGHT


def card_of(row: CardRow) -> Card:
    card = Card(row.name, row.text, row.count, row.image or None, row.colour or None)
    card = replace(card, properties=row.properties)
    is_file = _IMAGE_FILE.fullmatch(row.back)
    return replace(card, back_image=row.back) if is_file else replace(card, back=row.back)


def free_id(name: str, taken: Container[str], fallback: str = "module") -> str:
    """Return an id that is made of the name's Latin letters and digits, and is not taken."""
    words = fold(name).encode("ascii", "ignore").decode().split()
    stem = "-".join(words)[:50].strip("-") or fallback
    candidates = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(candidate for candidate in candidates if candidate not in taken)


def make_manifest(
    module_id: str, recipe: Recipe, measure: Callable[[str], Size] | None = None
) -> Manifest:
    """Return a card table with the recipe's cards shuffled in its deck.

    With `measure`, which gives an image's size, each face takes its image's proportions.
    """
    if (total := sum(card.count for card in recipe.cards)) > limits.PIECES:
        reason = Message("csv.too-many-copies", {"value": total, "limit": limits.PIECES})
        cause = f"the deck has {total:,} cards, and the limit is {limits.PIECES:,}"
        raise Refusal("bad-input", cause, reason)
    faces = _faces(recipe)
    fronts = zip(recipe.cards, faces[1:], strict=False)
    return Manifest(
        format=1,
        id=module_id,
        name=recipe.name,
        cover=recipe.back or recipe.cards[0].image,
        faces=tuple(
            _fitted(face, measure(face.image)) if measure and face.image else face for face in faces
        ),
        zones=card_table(recipe.width, recipe.height),
        pieces=tuple(
            Placement(face.id, "deck", card.count, up=False) for card, face in fronts if card.count
        ),
    )


def recipe_of(manifest: Manifest) -> Recipe | None:
    """Return the recipe that makes this manifest, unless it holds more than a recipe can say."""
    box = next((zone.box for zone in manifest.zones if zone.id == "deck"), None)
    faces = {face.id: face for face in manifest.faces}
    counts = {piece.face: piece.count for piece in manifest.pieces}
    fronts = [face for face in manifest.faces if face.back in faces]
    if not (box and _BACK in faces and 0 < len(fronts) <= limits.CSV_ROWS):
        return None
    cards = tuple(_card_of(each, faces[each.back or ""], counts.get(each.id, 0)) for each in fronts)
    name = in_language(manifest.name, "en")
    recipe = Recipe(name, cards, faces[_BACK].image, box.width, box.height)
    sized = tuple(replace(face, width=box.width, height=box.height) for face in manifest.faces)
    is_whole = make_manifest(manifest.id, recipe) == replace(manifest, faces=sized, arrangements=())
    return recipe if is_whole else None


def renamed(manifest: Manifest, name: str) -> Manifest:
    """Return the manifest under another name, on a plain back too."""
    faces = (
        replace(face, name=name) if (face.id, face.name) == (_BACK, manifest.name) else face
        for face in manifest.faces
    )
    return replace(manifest, name=name, faces=tuple(faces))


def _faces(recipe: Recipe) -> list[Face]:
    """Return the common back, each card's face, and then the cards' own backs."""
    common = Face(
        _BACK,
        name=part_name("card") if recipe.back else recipe.name,
        image=recipe.back,
        colour=None if recipe.back else _BACK_COLOUR,
        width=recipe.width,
        height=recipe.height,
    )
    ids, reserved = {_BACK}, {_BACK, *(card.id for card in recipe.cards if card.id)}
    reserved.update(tool.id for tool in BUILT_IN_FACES)

    def face(card: Card, stem: str) -> Face:
        is_free = card.id and card.id not in ids
        face_id = (is_free and card.id) or free_id(stem, reserved, f"card-{len(ids)}")
        ids.add(face_id)
        reserved.add(face_id)
        look = {"name": card.name, "text": card.text, "image": card.image, "colour": card.colour}
        return replace(common, id=face_id, markers=card.properties, **look)

    fronts = [face(card, card.name) for card in recipe.cards]
    by_name = {card.name: card for card in recipe.cards if card.name}
    backs: dict[tuple[str, str | None], Face] = {("", None): common}
    for card in recipe.cards:
        if (key := (card.back, card.back_image)) not in backs:
            model = by_name.get(card.back) or Card(card.back)
            model = replace(model, id=None, properties={}, image=card.back_image or model.image)
            backs[key] = face(model, f"back {card.back}")
    fronts = [
        replace(front, back=backs[card.back, card.back_image].id)
        for card, front in zip(recipe.cards, fronts, strict=True)
    ]
    return [common, *fronts, *list(backs.values())[1:]]


def _card_of(face: Face, back: Face, copies: int) -> Card:
    name, text = in_language(face.name, "en"), in_language(face.text, "en")
    card = Card(name, text, copies, face.image, face.colour, id=face.id, properties=face.markers)
    if back.id == _BACK:
        return card
    return replace(card, back=in_language(back.name, "en"), back_image=back.image)


def _fitted(face: Face, image: Size) -> Face:
    """Shrink the face to the image's proportions, on its side if the image lies the other way."""
    width, height = face.width, face.height
    if (image[0] - image[1]) * (width - height) < 0:
        width, height = height, width
    if not isclose(image[0] / image[1], width / height, rel_tol=_UNSEEN_STRETCH):
        scale = min(width / image[0], height / image[1])
        width, height = (max(3, round(side * scale, 1)) for side in image)
    return replace(face, width=width, height=height)
