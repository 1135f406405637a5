"""Gestures that take pieces from one place to another."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from tapete.engine.table import actions, geometry
from tapete.engine.table.components import Zone
from tapete.engine.table.draft import PiecesDraft
from tapete.engine.table.geometry import Point
from tapete.engine.table.melds import sort_meld
from tapete.engine.table.pieces import BUILT_IN_FACES, Piece, bottom_up
from tapete.engine.table.placing import clear_spot, drop, insert
from tapete.engine.table.routes import ends, route
from tapete.engine.table.texts import refusal


def selection(
    draft: PiecesDraft, action: actions.OnPieces, even_locked: bool = False
) -> list[Piece]:
    pieces = bottom_up(map(draft.piece, {action.piece, *action.pieces}))
    if not even_locked and any(piece.locked for piece in pieces):
        raise refusal("locked")
    return pieces


def hand_of(draft: PiecesDraft, seat: int | None) -> Zone:
    for zone in draft.equipment.zones.values():
        if zone.kind == "hand" and seat is not None and zone.owner == seat:
            return zone
    raise refusal("no-hand")


def move(draft: PiecesDraft, action: actions.Move) -> None:
    pieces, zone, grabbed = selection(draft, action), draft.zone(action.zone), action.piece
    anchor = draft.pieces[grabbed]
    if zone.kind == "area":
        point = _aim(zone, action.x, action.y)
        aimed = point is not None
        if point is None:
            point = clear_spot(draft, pieces, anchor, zone, geometry.centre(zone))
        elif len(pieces) == 1:
            blocked = _meet(draft, anchor, zone, geometry.snap(zone, point))
            if blocked and anchor.zone == zone.id:
                return
        drop(draft, pieces, anchor, zone, point, action.up, aimed=aimed)
    else:
        insert(draft, pieces, zone, action.index, action.up)
    if draft.equipment.is_open_move(anchor.zone, zone.id):
        places = ends(draft, anchor, zone.id)
        draft.tell("moved", what=draft.name(pieces), source=anchor.zone, target=zone.id, **places)
    elif zone.kind == "area" and zone.audience == "all":
        draft.tell("slid", what=draft.name(pieces), **route(draft, anchor, zone.id))


def stack(draft: PiecesDraft, action: actions.Stack) -> None:
    pieces, base = selection(draft, action), draft.piece(action.onto)
    zone = draft.equipment.zones[base.zone]
    for z, piece in enumerate(pieces, draft.top(zone.id)):
        draft.carry(piece, zone, x=base.x, y=base.y, z=z)
    places = route(draft, pieces[0], zone.id)
    if zone.melds:
        sort_meld(draft, zone, base.x, base.y)
    draft.tell("stacked", what=draft.name(pieces), onto=draft.name([base]), **places)


def give(draft: PiecesDraft, action: actions.Give) -> None:
    pieces = selection(draft, action)
    insert(draft, pieces, hand_of(draft, action.seat))
    draft.tell("gave", what=draft.name(pieces), to=action.seat)


def add(draft: PiecesDraft, action: actions.Add) -> None:
    if action.face not in draft.equipment.faces:
        raise refusal("unknown-face", face=action.face)
    zone, face = draft.zone(action.zone), draft.equipment.faces[action.face]
    tool = any(replace(each, id=face.id) == face for each in BUILT_IN_FACES)
    prop = tool or face.kind in ("note", "board")
    down = zone.audience == "nobody"
    model = Piece("", zone.id, face.id, down=down, label=action.text, prop=prop)
    draft.tell("added", what=draft.name([model]), target=zone.id)
    _bring_in(draft, [model], _aim(zone, action.x, action.y))


def clone(draft: PiecesDraft, action: actions.Clone) -> None:
    pieces = selection(draft, action, even_locked=True)
    by_zone: dict[str, list[Piece]] = defaultdict(list)
    for piece in pieces:
        by_zone[piece.zone].append(piece)
    for models in by_zone.values():
        _bring_in(draft, models, (models[0].x, models[0].y))
    draft.tell("cloned", what=draft.name(pieces))


def delete(draft: PiecesDraft, action: actions.Delete) -> None:
    pieces = selection(draft, action)
    for piece in pieces:
        draft.remove(piece)
    draft.tell("deleted", what=draft.name(pieces))


def _meet(draft: PiecesDraft, attacker: Piece, zone: Zone, spot: Point) -> bool:
    """Capture the other side's pieces on a spot. Say whether one of its own side is in the way."""

    def prison(piece: Piece) -> str | None:
        return (
            draft.equipment.faces[piece.face].captured_to
            if draft.equipment.sees(piece, None)
            else None
        )

    if not (own := prison(attacker)):
        return False
    there = [each for each in draft.contents(zone.id) if (each.x, each.y) == spot]
    sides: dict[str, list[Piece]] = defaultdict(list)
    for piece in bottom_up(there):
        if piece.id != attacker.id and (target := prison(piece)):
            sides[own if piece.locked else target].append(piece)
    if own in sides:
        return True
    for target, captives in sides.items():
        _put_away(draft, captives[-actions.MAX_SELECTION :], draft.zone(target))
        draft.tell("captured", what=draft.name(captives[-actions.MAX_SELECTION :]))
    return False


def _put_away(
    draft: PiecesDraft, pieces: Sequence[Piece], zone: Zone, point: Point | None = None
) -> None:
    if zone.kind == "area":
        spot = point or clear_spot(draft, pieces, pieces[0], zone, geometry.centre(zone))
        drop(draft, pieces, pieces[0], zone, spot, aimed=point is not None)
    else:
        insert(draft, pieces, zone)


def _bring_in(draft: PiecesDraft, models: Sequence[Piece], point: Point | None) -> None:
    """Add copies of pieces to their one zone, the first of them at `point`."""
    zone = draft.equipment.zones[models[0].zone]
    copies = [draft.add(replace(model, locked=False)) for model in models]
    _put_away(draft, copies, zone, point)
    if zone.kind == "bag":
        draft.scramble(draft.inside(zone.id))


def _aim(zone: Zone, x: float | None, y: float | None) -> Point | None:
    if x is None and y is None:
        return None
    middle = geometry.centre(zone)
    return middle[0] if x is None else x, middle[1] if y is None else y
