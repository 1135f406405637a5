"""Gestures on a whole pile: a zone, or a stack in an area."""

from collections.abc import Sequence
from functools import cache
from itertools import cycle, islice

from msgspec.structs import replace

from tapete.engine.messages import Message
from tapete.engine.table import actions, geometry
from tapete.engine.table.draft import PiecesDraft
from tapete.engine.table.moving import hand_of
from tapete.engine.table.pieces import Equipment, Piece, Pieces, bottom_up
from tapete.engine.table.placing import clear_spot, drop, insert
from tapete.engine.table.ranking import Ranking
from tapete.engine.table.texts import refusal

MAX_DRAW = 500
MAX_PILE = 5_000
"""The most pieces that one gesture shuffles, cuts, splits off, searches, sorts or recalls."""


def shuffle(draft: PiecesDraft, action: actions.Shuffle) -> None:
    pile, name = _pile(draft, action)
    _check_size(len(pile))
    draft.scramble(pile)
    draft.revealed = True
    draft.tell("shuffled", pile=name)


def cut(draft: PiecesDraft, action: actions.Cut) -> None:
    pile, name = _pile(draft, action, at_least=2)
    _check_size(len(pile))
    count = min(action.count or draft.rng.randrange(1, len(pile)), len(pile))
    draft.revealed = action.count is None
    # New ids, or they would tell everybody where the pile was cut.
    pairs = zip(pile[-count:] + pile[:-count], pile, strict=True)
    moved = [replace(piece, x=to.x, y=to.y, z=to.z) for piece, to in pairs]
    draft.scramble(moved, keep_order=True)
    draft.tell("cut", pile=name)


def split(draft: PiecesDraft, action: actions.Split) -> None:
    pile, name = _pile(draft, action, at_least=2)
    moved = pile[-(action.count or min(len(pile) // 2, MAX_PILE)) :]
    _check_size(len(moved))
    top, zone = moved[-1], draft.equipment.zones[pile[0].zone]
    back = draft.equipment.faces.get(draft.equipment.faces[top.face].back or "")
    gap = (back.width if back else 63) * 1.15
    if zone.kind == "area":
        point = top.x + gap, top.y
    elif zone.parent and zone.box:
        point = zone.box.x + zone.box.width / 2, zone.box.y + zone.box.height * 1.6
        zone = draft.equipment.zones[zone.parent]
    else:
        zone = next((each for each in draft.equipment.zones.values() if each.kind == "area"), zone)
        point = geometry.centre(zone)
    drop(draft, moved, top, zone, clear_spot(draft, moved, top, zone, point))
    draft.tell("split", pile=name, count=len(moved))


def draw(draft: PiecesDraft, action: actions.Draw) -> None:
    hand = hand_of(draft, draft.seat)
    taken, name = _take(draft, action, action.count)
    insert(draft, taken, hand)
    draft.tell("drew", pile=name, count=len(taken))


def deal(draft: PiecesDraft, action: actions.Deal) -> None:
    owners = {zone.owner for zone in draft.equipment.zones.values() if zone.kind == "hand"}
    seated = sorted(each for each in owners if each is not None and each not in draft.vacant)
    hands = [hand_of(draft, seat) for seat in seated]
    if not hands:
        raise refusal("no-hand")
    taken, name = _take(draft, action, action.count * len(hands))
    for turn, hand in enumerate(hands):
        insert(draft, taken[turn :: len(hands)], hand)
    draft.tell("dealt", pile=name, count=action.count)


def search(draft: PiecesDraft, action: actions.Search) -> None:
    pile, name = _pile(draft, action, at_least=0)
    if draft.seat is None:
        raise refusal("no-seat")
    if not action.done:
        _check_size(len(pile))
    own = () if action.done else (draft.seat,)

    @cache
    def with_own(seats: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(sorted({*seats} - {draft.seat} | {*own}))

    for piece in pile:
        if piece.down:
            draft.revealed |= bool(own) and draft.seat not in piece.shown_to
            shown_to, searchers = with_own(piece.shown_to), with_own(piece.searchers)
            draft.put(replace(piece, shown_to=shown_to, searchers=searchers))
    if action.done and pile and draft.equipment.zones[pile[0].zone].kind == "bag":
        draft.scramble(draft.inside(pile[0].zone))
    draft.tell("searched" if action.done else "searching", pile=name)


def open_searches(equipment: Equipment, pieces: Pieces, seat: int) -> list[actions.Shuffle]:
    """Return the shuffles that end the searches which a seat has begun."""
    piles = {}
    for piece in pieces.values():
        if seat in piece.searchers and piece.down and not piece.locked:
            in_area = equipment.zones[piece.zone].kind == "area"
            piles[(piece.zone, piece.x, piece.y) if in_area else piece.zone] = piece.id
    return [actions.Shuffle(piece=piece_id) for piece_id in piles.values()]


def sort(draft: PiecesDraft, action: actions.Sort) -> None:
    pile, name = _pile(draft, actions.OnPile(zone=action.zone))
    if any(piece.down for piece in pile):
        raise refusal("hidden")
    _check_size(len(pile))
    ranking = Ranking(draft.equipment.faces)
    reorder(draft, pile, ranking.sorted(pile, action.by, aces_high=action.aces == "high"))
    if draft.equipment.zones[action.zone].audience == "all":
        draft.tell("sorted", pile=name)


def recall(draft: PiecesDraft, action: actions.Recall) -> None:
    zone = draft.zone(action.zone)
    draft.check_reach(zone.id)
    away = [each for each in draft.pieces.values() if each.home == zone.id != each.zone]
    if zone.audience != "nobody":  # Hidden pieces would be exposed on arrival.
        away = [piece for piece in away if draft.equipment.sees(piece, None)]
    stuck = [each for each in draft.contents(zone.id) if each.locked and each.down]
    if not (away or stuck) or zone.kind == "area":
        raise refusal("nothing-to-recall")
    _check_size(len(away) + len(draft.contents(zone.id)))
    for piece in stuck:
        draft.update(piece, locked=False)
    insert(draft, bottom_up(away), zone)
    if zone.audience == "nobody":  # Or its order would tell who had held what.
        draft.scramble(draft.inside(zone.id))
    draft.tell("recalled", target=zone.id, count=len(away))


def show_to(draft: PiecesDraft, piece: Piece, seat: int | None) -> None:
    if seat is None:
        raise refusal("no-seat")
    draft.update(piece, shown_to=tuple(sorted({*piece.shown_to, seat})))


def reorder(draft: PiecesDraft, places: Sequence[Piece], pieces: Sequence[Piece]) -> list[Piece]:
    """Put each of `pieces` where the matching one of `places` lay."""
    pairs = zip(pieces, places, strict=True)
    return [draft.put(replace(piece, x=to.x, y=to.y, z=to.z)) for piece, to in pairs]


def stack_of(draft: PiecesDraft, piece: Piece) -> list[Piece]:
    if draft.equipment.zones[piece.zone].kind != "area":
        return draft.inside(piece.zone)
    if (piece.x, piece.y) == (0, 0):  # Laid out by the rules: the client spreads these.
        return [piece]
    here = draft.contents(piece.zone)
    return bottom_up(other for other in here if other.x == piece.x and other.y == piece.y)


def _check_size(count: int) -> None:
    if count > MAX_PILE:
        raise refusal("bad-input", "pile-limit", count=MAX_PILE)


def _pile(
    draft: PiecesDraft, action: actions.OnPile, at_least: int = 1
) -> tuple[list[Piece], Message]:
    """Return the pile's loose pieces from the bottom up, and its name for the log."""
    if action.zone is not None:
        draft.check_reach(action.zone)
        pile = draft.inside(action.zone)
        name = Message("table.zone", {"zone": draft.equipment.screen_of(action.zone)})
    elif action.piece is not None:
        piece = draft.piece(action.piece)
        if draft.equipment.zones[piece.zone].kind != "area":
            return _pile(draft, actions.OnPile(zone=piece.zone), at_least)
        pile, name = stack_of(draft, piece), Message("table.stack")
    else:
        raise refusal("bad-input", "no-pile")
    loose = [piece for piece in pile if not piece.locked and piece.exists_for(draft.seat)]
    if len(loose) < at_least:
        raise refusal("too-few", count=len(loose))
    return loose, name


def _take(draft: PiecesDraft, action: actions.OnPile, count: int) -> tuple[list[Piece], Message]:
    """Return pieces from the top down. An endless supply never runs out."""
    if count > MAX_DRAW:
        raise refusal("bad-input", "draw-limit", count=MAX_DRAW)
    pile, name = _pile(draft, action)
    zone = draft.equipment.zones[pile[0].zone]
    if zone.endless and zone.kind == "bag":
        return draft.rng.choices(pile, k=count), name
    if not zone.endless and len(pile) < count:
        raise refusal("too-few", count=len(pile))
    return list(islice(cycle(reversed(pile)), count)), name
