"""What to print, and which pieces that comes to. Lengths are millimetres."""

from collections import Counter
from typing import Literal, NamedTuple

from msgspec import Struct

from tapete.engine.messages import Json, Refusal
from tapete.engine.modules.card_table import POKER_HEIGHT, POKER_WIDTH
from tapete.engine.modules.manifest import SeatCount
from tapete.engine.modules.module import Module
from tapete.engine.modules.set_ups import opening_pieces
from tapete.engine.options import validate
from tapete.engine.table.components import Face
from tapete.engine.texts import Language

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
MAX_PIECES = 3000
_LARGEST_PIECE = (189, 264)
_LARGEST_TRUE_CARD = (100, 150)
_SUPPLY = 12
_SMALL_SUPPLY_KINDS = 10


class Order(Struct, frozen=True, forbid_unknown_fields=True):
    """`seats` is by default the module's most, and `options` may hold a custom deck."""

    paper: Literal["a4", "letter"] = "a4"
    language: Language = "en"
    ink_saving: bool = False
    seats: SeatCount | None = None
    options: Json = {}


class Cutout(NamedTuple):
    face: Face
    back: Face | None
    width: float
    height: float


class Contents(NamedTuple):
    seats: int
    cutouts: list[Cutout]
    left_out: list[Face]
    """Dice, boards and the like, which people must bring."""


def contents_of(module: Module, order: Order) -> Contents:
    seats = _seats(module, order)
    validate(module.rules.options if module.rules else (), order.options)
    counts = _counts(module, seats, order.options)
    faces = [face for face in module.manifest.faces if counts[face.id]]
    if not any(face.kind == "card" for face in faces):
        raise Refusal("bad-input", f"{module.id} has no cards to print")
    scale = _scale(faces)
    cutouts, left_out = [], []
    for face in faces:
        width, height = round(face.width * scale, 2), round(face.height * scale, 2)
        fits = 3 <= width <= _LARGEST_PIECE[0] and 3 <= height <= _LARGEST_PIECE[1]
        if face.kind in ("card", "token") and fits:
            cutouts += [Cutout(face, module.faces.get(face.back or ""), width, height)] * counts[
                face.id
            ]
        else:
            left_out.append(face)
    if len(cutouts) > MAX_PIECES:
        raise Refusal("too-large", f"{len(cutouts):,} pieces are over the limit of {MAX_PIECES:,}")
    return Contents(seats, cutouts, left_out)


def _seats(module: Module, order: Order) -> int:
    allowed = module.manifest.seats
    seats = order.seats or allowed.maximum
    if not allowed.minimum <= seats <= allowed.maximum:
        cause = f"{module.id} is for {allowed.minimum} to {allowed.maximum} players, not {seats}"
        raise Refusal("bad-input", cause)
    return seats


def _counts(module: Module, seats: int, options: Json) -> Counter[str]:
    zones, pieces = module.zones(seats), opening_pieces(module, seats, options)
    counts = Counter(piece.face for piece in pieces if not zones[piece.zone].endless)
    supplies = {piece.face for piece in pieces if zones[piece.zone].endless} - set(counts)
    # A few endless kinds are a supply to draw from; many are a catalogue of single pieces.
    is_supply = len(supplies) <= _SMALL_SUPPLY_KINDS
    for face in filter(None, map(module.faces.get, supplies)):
        counts[face.id] = _SUPPLY if is_supply and face.kind == "token" else 1
    backs = {face.back for face in module.manifest.faces}
    cards = [
        face.id for face in module.manifest.faces if face.kind == "card" and face.id not in backs
    ]
    if not any(counts[card] for card in cards):
        counts.update(cards)  # They come into play only through an arrangement.
    return counts


def _scale(faces: list[Face]) -> float:
    """Return 1, unless the usual card is so large that the units must be pixels."""
    sizes = Counter(
        tuple(sorted((face.width, face.height))) for face in faces if face.kind == "card"
    )
    [((short, long), _)] = sizes.most_common(1)
    if short <= _LARGEST_TRUE_CARD[0] and long <= _LARGEST_TRUE_CARD[1]:
        return 1
    return min(POKER_WIDTH / short, POKER_HEIGHT / long)
