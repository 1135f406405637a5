"""Turns what a design puts in its zones into faces and opening pieces."""

from collections.abc import Callable, Iterator
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from tapete.engine.design import pictures
from tapete.engine.design.model import (
    BuiltInDeck,
    Counter,
    Design,
    DesignZone,
    Dice,
    OwnDeck,
    Stock,
    Tokens,
)
from tapete.engine.kit.parts import DIE_FACES, built_in_deck
from tapete.engine.modules.lists.cells import colour_name
from tapete.engine.modules.making import Size, free_id, make_manifest
from tapete.engine.table import BUILT_IN_FACES
from tapete.engine.table.components import Face, Placement, in_language

Measure = Callable[[str], Size] | None
Spot = tuple[float, float]

_COLOURS = {"clubs": "black", "spades": "black", "diamonds": "red", "hearts": "red"}
_DIE_SIDE = 44
_GAP = 6


class Lot(NamedTuple):
    """A stock's faces, and its pieces without their zone."""

    faces: tuple[Face, ...]
    pieces: tuple[Placement, ...]


class Inventory:
    """Every face and opening piece of a design."""

    def __init__(self, design: Design, measure: Measure = None) -> None:
        self.faces: dict[str, Face] = {}
        self.pieces: list[Placement] = []
        self._spots: dict[tuple[str, str], Spot] = {}
        self._tokens: dict[str, Face] = {}
        for zone in design.zones:
            lots = [
                self._admit(_lot(stock, measure), f"{zone.id}.{number}.")
                for number, stock in enumerate(zone.contents, 1)
            ]
            self._place(zone, lots)

    def token_spots(self, zone: DesignZone) -> dict[str, Spot]:
        """Return where each kind of token stacks in an area: where it starts, if it does there."""
        kinds = list(self._tokens.values())
        spots = zip(kinds, _spots(zone, kinds), strict=True)
        return {face.id: self._spots.get((zone.id, face.id), spot) for face, spot in spots}

    def _admit(self, lot: Lot, prefix: str) -> Lot:
        """Equal faces are shared. A lot whose ids mean something else already gets the prefix."""
        taken = {tool.id: tool for tool in BUILT_IN_FACES} | self.faces
        if any(taken.get(face.id, face) != face for face in lot.faces):
            lot = _prefixed(lot, prefix)
        self.faces.update((face.id, face) for face in lot.faces)
        return lot

    def _place(self, zone: DesignZone, lots: list[Lot]) -> None:
        stacks = [stack for lot in lots for stack in self._stacks(lot)]
        bodies = [self.faces[stack[0].face] for stack in stacks]
        for stack, body, spot in zip(stacks, bodies, _spots(zone, bodies), strict=True):
            x, y = spot if zone.is_area else (0, 0)
            up = zone.visible != "nobody" or not body.back
            self.pieces += [replace(each, zone=zone.template, x=x, y=y, up=up) for each in stack]
            if body.kind == "token":
                self._tokens[body.id] = body
                self._spots[zone.id, body.id] = spot

    def _stacks(self, lot: Lot) -> list[tuple[Placement, ...]]:
        if lot.faces[0].kind == "die":
            return [(piece,) for piece in lot.pieces]
        return [lot.pieces] if lot.pieces else []


def _spots(zone: DesignZone, bodies: list[Face]) -> Iterator[Spot]:
    """Yield a centre for each body: a cell of the zone's grid, or a share of its room."""
    if zone.grid and zone.grid.kind == "square":
        columns, rows = zone.grid.columns, zone.grid.rows
    else:
        widest = max((body.width for body in bodies), default=1)
        columns = max(1, min(len(bodies), int((zone.width + _GAP) / widest)))
        rows = ceil(len(bodies) / columns)
    field = zone.field
    for index in range(len(bodies)):
        row, column = divmod(index % (columns * rows), columns)
        x, y = field.width * (column + 0.5) / columns, field.height * (row + 0.5) / rows
        yield round(field.x + x, 2), round(field.y + y, 2)


def _lot(stock: Stock, measure: Measure) -> Lot:
    match stock:
        case BuiltInDeck():
            return _built_in(stock)
        case OwnDeck():
            made = make_manifest("deck", stock.recipe, measure)
            return Lot(tuple(map(_with_colour, made.faces)), made.pieces)
        case Tokens():
            return _tokens(stock)
        case Dice():
            return _dice(stock)
        case Counter():
            face_id = f"counter-{free_id(in_language(stock.name, 'en'), (), 'own')}"
            face = Face(face_id, "counter", stock.name, colour="#fbf6ea", width=54, height=42)
            return Lot((face,), (Placement(face_id, "", value=stock.value),))


def _with_colour(face: Face) -> Face:
    """A list's colours paint its cards, and a condition can test them too."""
    if not (face.back and face.colour):
        return face
    return replace(face, markers={"colour": colour_name(face.colour)} | face.markers)


def _built_in(stock: BuiltInDeck) -> Lot:
    deck = built_in_deck(stock.deck)
    ranks = list(dict.fromkeys(card.markers["rank"] for card in deck.cards if card.markers))
    values = {rank: value for value, rank in enumerate(ranks, 2 if stock.deck == "cards" else 1)}
    if stock.aces_low:
        values["ace"] = 1
    marked = (replace(card, markers=_markers(stock.deck, card, values)) for card in deck.cards)
    cards = [card for card in marked if card.markers.get("rank") not in stock.without]
    faces = (
        replace(face, image=face.image and pictures.borrowed(stock.deck, face.image))
        for face in (*cards, deck.back)
    )
    return Lot(tuple(faces), tuple(Placement(card.id, "", stock.copies) for card in cards))


def _markers(deck: str, card: Face, values: dict[str, int]) -> dict[str, str]:
    if deck == "dominoes":
        return {"value": str(sum(map(int, card.id.split("-"))))}
    if not card.markers:
        return {"rank": "joker"}
    markers = card.markers | {"value": str(values[card.markers["rank"]])}
    return markers | {"colour": _COLOURS[markers["suit"]]} if deck == "cards" else markers


def _tokens(stock: Tokens) -> Lot:
    name = free_id(in_language(stock.name, "en"), (), "own")
    face = Face(
        f"token-{name}",
        "token",
        stock.name,
        image=stock.image or (pictures.chip(stock.colour, stock.worth) if stock.worth else None),
        colour=stock.colour,
        width=stock.size,
        height=stock.size,
        markers={"worth": str(stock.worth)} if stock.worth else {},
    )
    return Lot((face,), (Placement(face.id, "", stock.count),))


def _dice(stock: Dice) -> Lot:
    die, *sides = (replace(face, width=_DIE_SIDE, height=_DIE_SIDE) for face in DIE_FACES)
    if stock.sides == len(sides):
        sides = [replace(side, image=f"{pictures.FOLDER}/{side.image}") for side in sides]
    else:
        sides = [
            replace(sides[0], id=f"side-{number}", name=str(number), image=None, colour="#fffdf6")
            for number in range(1, stock.sides + 1)
        ]
        die = replace(die, id=f"die-of-{stock.sides}", sides=tuple(side.id for side in sides))
    return Lot((die, *sides), (Placement(die.id, ""),) * stock.count)


def _prefixed(lot: Lot, prefix: str) -> Lot:
    faces = (
        replace(
            face,
            id=prefix + face.id,
            back=face.back and prefix + face.back,
            sides=tuple(prefix + side for side in face.sides),
        )
        for face in lot.faces
    )
    return Lot(tuple(faces), tuple(replace(each, face=prefix + each.face) for each in lot.pieces))
