"""Gestures that take pieces from one place to another."""

from collections.abc import Sequence

from tapete.engine.table import actions, geometry
from tapete.engine.table.components import Zone
from tapete.engine.table.draft import Draft
from tapete.engine.table.geometry import Point
from tapete.engine.table.pieces import BUILT_IN_FACES, Piece, bottom_up
from tapete.engine.table.texts import refusal

NUDGE = 0.3
"""How far a piece is set off one that it would hide, as a share of its width."""


def selection(draft: Draft, action: actions.OnPieces, even_locked: bool = False) -> list[Piece]:
    pieces = bottom_up(map(draft.piece, {action.piece, *action.pieces}))
    if not even_locked and any(piece.locked for piece in pieces):
        raise refusal("locked")
    return pieces


def hand_of(draft: Draft, seat: int | None) -> Zone:
    for zone in draft.kit.zones.values():
        if zone.kind == "hand" and seat is not None and zone.owner == seat:
            return zone
    raise refusal("no-hand")


def move(draft: Draft, action: actions.Move) -> None:
    pieces, zone, grabbed = selection(draft, action), draft.zone(action.zone), action.piece
    anchor = draft.pieces[grabbed]
    if zone.kind == "area":
        point = _aim(zone, action.x, action.y)
        if len(pieces) == 1:
            _capture(draft, anchor, zone, geometry.snap(zone, point))
        drop(draft, pieces, anchor, zone, point, action.up)
    else:
        insert(draft, pieces, zone, action.index, action.up)
    if zone.id != anchor.zone:
        draft.tell("moved", what=draft.name(pieces), source=anchor.zone, target=zone.id)
    elif zone.kind == "area" and zone.audience == "all":
        draft.tell("slid", what=draft.name(pieces))


def stack(draft: Draft, action: actions.Stack) -> None:
    pieces, base = selection(draft, action), draft.piece(action.onto)
    zone = draft.kit.zones[base.zone]
    for z, piece in enumerate(pieces, draft.top(zone.id)):
        draft.carry(piece, zone, x=base.x, y=base.y, z=z)
    draft.tell("stacked", what=draft.name(pieces), onto=draft.name([base]))


def give(draft: Draft, action: actions.Give) -> None:
    pieces = selection(draft, action)
    insert(draft, pieces, hand_of(draft, action.seat))
    draft.tell("gave", what=draft.name(pieces), to=action.seat)


def add(draft: Draft, action: actions.Add) -> None:
    if action.face not in draft.kit.faces:
        raise refusal("unknown-face", face=action.face)
    zone, face = draft.zone(action.zone), draft.kit.faces[action.face]
    prop = face in BUILT_IN_FACES or face.kind in ("note", "board")
    down = zone.audience == "nobody"
    model = Piece("", zone.id, face.id, down=down, label=action.text, prop=prop)
    draft.tell("added", what=draft.name([model]), target=zone.id)
    _bring_in(draft, model, _aim(zone, action.x, action.y))


def clone(draft: Draft, action: actions.Clone) -> None:
    pieces = selection(draft, action, even_locked=True)
    for piece in pieces:
        _bring_in(draft, piece, (piece.x, piece.y))
    draft.tell("cloned", what=draft.name(pieces))


def delete(draft: Draft, action: actions.Delete) -> None:
    pieces = selection(draft, action)
    for piece in pieces:
        draft.remove(piece)
    draft.tell("deleted", what=draft.name(pieces))


def insert(
    draft: Draft,
    pieces: Sequence[Piece],
    zone: Zone,
    index: int | None = None,
    up: bool | None = None,
) -> None:
    """Put pieces into a zone's order: on top, or with `index` others below them."""
    ids = {piece.id for piece in pieces}
    others = [piece for piece in draft.inside(zone.id) if piece.id not in ids]
    index = len(others) if index is None else min(index, len(others))
    heights = _heights(draft, others, index, len(pieces))
    for piece, z in zip(pieces, heights, strict=True):
        draft.carry(piece, zone, up, z=z)


def drop(
    draft: Draft,
    pieces: Sequence[Piece],
    anchor: Piece,
    zone: Zone,
    point: Point,
    up: bool | None = None,
) -> None:
    """Put pieces in an area, `anchor` at `point`, so that each snaps and none hides another."""
    ids = {piece.id for piece in pieces}
    others = [piece for piece in draft.inside(zone.id) if piece.id not in ids]
    taken = {(other.x, other.y) for other in others if _size(draft, other)[2]}
    spots: dict[Point, Point] = {}
    offsets = _offsets(draft, pieces, anchor)
    for piece, offset in zip(pieces, offsets, strict=True):
        if offset not in spots:  # A stack moves as one.
            wanted = geometry.snap(zone, (point[0] + offset[0], point[1] + offset[1]))
            width, _, solid = _size(draft, piece)
            spots[offset] = geometry.free_spot(
                wanted, taken if solid else (), max(1, width * NUDGE)
            )
            taken.add(spots[offset])
    spot = spots[offsets[pieces.index(anchor)]]
    covered = (n for n, other in enumerate(others) if _covers(draft, anchor, spot, other))
    heights = _heights(draft, others, next(covered, len(others)), len(pieces))
    for piece, offset, z in zip(pieces, offsets, heights, strict=True):
        draft.carry(piece, zone, up, x=spots[offset][0], y=spots[offset][1], z=z)


def _capture(draft: Draft, attacker: Piece, zone: Zone, spot: Point) -> None:
    def prison(piece: Piece) -> str | None:
        return draft.kit.faces[piece.face].captured_to if draft.kit.sees(piece, None) else None

    if not (own := prison(attacker)):
        return
    for piece in draft.inside(zone.id):
        target = prison(piece)
        if (piece.x, piece.y) == spot and target and target != own and not piece.locked:
            _put_away(draft, piece, draft.zone(target))
            draft.tell("captured", what=draft.name([piece]))


def _put_away(draft: Draft, piece: Piece, zone: Zone, point: Point | None = None) -> None:
    if zone.kind == "area":
        drop(draft, [piece], piece, zone, point or geometry.centre(zone))
    else:
        insert(draft, [piece], zone)


def _bring_in(draft: Draft, model: Piece, point: Point) -> None:
    zone = draft.kit.zones[model.zone]
    piece = draft.update(draft.add(model), locked=False)
    _put_away(draft, piece, zone, point)
    if zone.kind == "bag":
        draft.scramble(draft.inside(zone.id))


def _aim(zone: Zone, x: float | None, y: float | None) -> Point:
    middle = geometry.centre(zone)
    return middle[0] if x is None else x, middle[1] if y is None else y


def _offsets(draft: Draft, pieces: Sequence[Piece], anchor: Piece) -> list[Point]:
    """Pieces from an area keep their formation, a pile stays one, and a hand is spread."""
    kind = draft.kit.zones[anchor.zone].kind
    if kind == "area" and all(piece.zone == anchor.zone for piece in pieces):
        return [(piece.x - anchor.x, piece.y - anchor.y) for piece in pieces]
    gap = 0 if kind == "pile" else _size(draft, anchor)[0] * NUDGE
    first = -pieces.index(anchor)
    return [(n * gap, 0) for n in range(first, first + len(pieces))]


def _size(draft: Draft, piece: Piece) -> tuple[float, float, bool]:
    """Return the width and height that everybody sees, and whether it is more than a board.

    Going by a hidden face would tell its size to anyone who watched where the piece settles.
    """
    face = draft.kit.faces[piece.face]
    if not draft.kit.sees(piece, None):
        back = draft.kit.faces.get(face.back or "")
        return (back.width, back.height, True) if back else (63, 88, True)
    return face.width, face.height, face.kind != "board"


def _covers(draft: Draft, piece: Piece, spot: Point, other: Piece) -> bool:
    width, height, _ = _size(draft, piece)
    dx, dy = abs(other.x - spot[0]), abs(other.y - spot[1])
    if dx > width / 2 or dy > height / 2:
        return False
    other_width, other_height, _ = _size(draft, other)
    return dx + other_width / 2 < width / 2 and dy + other_height / 2 < height / 2


def _heights(draft: Draft, others: Sequence[Piece], index: int, count: int) -> list[float]:
    """Return `count` values of `z` that fit before `others[index]`, moving no other if possible."""
    if index == len(others):
        top = int(others[-1].z) + 1 if others else 1
        return list(range(top, top + count))
    above = others[index].z
    below = others[index - 1].z if index else above - count - 1
    gap = (above - below) / (count + 1)
    if gap < 1e-6:
        for other in others[index:]:
            draft.update(other, z=other.z + count + 1)
        gap = 1
    return [below + gap * (n + 1) for n in range(count)]
