"""Gestures that change pieces where they lie."""

from collections.abc import Sequence

from tapete.engine.messages import Message
from tapete.engine.table import actions
from tapete.engine.table.components import Face
from tapete.engine.table.draft import PiecesDraft
from tapete.engine.table.moving import selection
from tapete.engine.table.pieces import Piece
from tapete.engine.table.piles import reorder, show_to, stack_of
from tapete.engine.table.texts import refusal

PLAIN_DIE_SIDES = 6
COUNTER_LIMIT = 10**9


def flip(draft: PiecesDraft, action: actions.Flip) -> None:
    pieces = [
        piece
        for piece in selection(draft, action)
        if draft.equipment.can_turn_over(piece) and draft.equipment.zones[piece.zone].kind != "bag"
    ]
    if not pieces:
        raise refusal("no-back")
    whole_stack = pieces == stack_of(draft, pieces[0])
    turned = [
        draft.update(piece, down=not piece.down, shown_to=(), searchers=()) for piece in pieces
    ]
    if whole_stack and draft.equipment.zones[pieces[0].zone].kind in ("area", "pile"):
        reorder(draft, pieces, turned[::-1])
    draft.tell("flipped", what=draft.name(pieces))


def rotate(draft: PiecesDraft, action: actions.Rotate) -> None:
    for piece in selection(draft, action):
        draft.update(piece, rotation=round(piece.rotation + action.degrees, 2) % 360)


def roll(draft: PiecesDraft, action: actions.Roll) -> None:
    pieces = _seen(draft, selection(draft, action, even_locked=True))
    dice = [piece for piece in pieces if draft.equipment.faces[piece.face].kind == "die"]
    if not dice:
        raise refusal("no-die")
    faces, rng = draft.equipment.faces, draft.rng
    rolled = [draft.update(die, value=rng.randrange(sides_of(faces[die.face]))) for die in dice]
    draft.revealed = True
    draft.tell("rolled", results=[reading(draft, die) for die in rolled])


def adjust(draft: PiecesDraft, action: actions.Adjust) -> None:
    for piece in _seen(draft, selection(draft, action, even_locked=True)):
        if action.layer is not None:
            _step_layer(draft, piece, action.layer, action)
            continue
        face = draft.equipment.faces[piece.face]
        if face.kind not in ("die", "counter"):
            raise refusal("no-value")
        adjusted = draft.update(piece, value=counted(face, piece, action.by, action.to))
        draft.tell("set", what=draft.name([piece]), result=reading(draft, adjusted))


def lock(draft: PiecesDraft, action: actions.Lock) -> None:
    pieces = selection(draft, action, even_locked=True)
    for piece in pieces:
        draft.update(piece, locked=action.locked)
    draft.tell("locked" if action.locked else "unlocked", what=draft.name(pieces))


def label(draft: PiecesDraft, action: actions.Label) -> None:
    pieces = _seen(draft, selection(draft, action, even_locked=True))
    for piece in pieces:
        draft.update(piece, label=action.text)
    draft.tell("labelled", what=draft.name(pieces))


def peek(draft: PiecesDraft, action: actions.Peek) -> None:
    pieces = selection(draft, action, even_locked=True)
    for piece in pieces:
        show_to(draft, piece, draft.seat)
    draft.tell("peeked", what=draft.name(pieces), source=pieces[0].zone)


def show(draft: PiecesDraft, action: actions.Show) -> None:
    pieces = _seen(draft, selection(draft, action, even_locked=True))
    if not 0 <= action.seat < draft.equipment.seats:
        raise refusal("bad-input", "unknown-seat", seat=action.seat)
    for piece in pieces:
        show_to(draft, piece, action.seat)
    draft.tell("showed", what=draft.name(pieces), to=action.seat)


def _seen(draft: PiecesDraft, pieces: Sequence[Piece]) -> Sequence[Piece]:
    """Refuse hidden pieces first: whether a gesture suits one would tell what it is."""
    if not all(draft.equipment.sees(piece, draft.seat) for piece in pieces):
        raise refusal("hidden")
    return pieces


def sides_of(die: Face) -> int:
    return len(die.sides) or PLAIN_DIE_SIDES


def counted(face: Face, piece: Piece, by: int, to: int | None) -> int:
    value = piece.value + by if to is None else to
    if face.kind == "die":
        return value % sides_of(face)
    return max(-COUNTER_LIMIT, min(value, COUNTER_LIMIT))


def stepped_levels(
    face: Face, piece: Piece, layer: int, by: int, to: int | None
) -> tuple[int, ...]:
    layers = face.layers
    levels = [*piece.levels, *[0] * len(layers)][: len(layers)]
    shown, count = levels[layer] + by if to is None else to, len(layers[layer].levels)
    levels[layer] = shown % count if layers[layer].loops else max(0, min(shown, count - 1))
    return tuple(levels)


def reading(draft: PiecesDraft, piece: Piece) -> Message:
    """Return what a die or a counter shows, as far as everybody may know."""
    face = draft.equipment.faces[piece.face]
    if not draft.equipment.sees(piece, None):
        return Message("table.secret")
    if face.sides:
        return Message("table.piece", {"face": face.sides[piece.value]})
    return Message("table.number", {"number": piece.value + (face.kind == "die")})


def _step_layer(draft: PiecesDraft, piece: Piece, layer: int, action: actions.Adjust) -> None:
    face = draft.equipment.faces[piece.face]
    if layer >= len(face.layers) or face.layers[layer].follows is not None:
        raise refusal("no-value")
    draft.update(piece, levels=stepped_levels(face, piece, layer, action.by, action.to))
    draft.tell("changed", what=draft.name([piece]))
