"""Gestures on a whole pile: a zone, or a stack in an area."""

from collections.abc import Sequence
from itertools import cycle, islice

from tapete.engine.messages import Message
from tapete.engine.table import actions, geometry
from tapete.engine.table.draft import Draft
from tapete.engine.table.moving import drop, hand_of, insert
from tapete.engine.table.pieces import Piece, bottom_up
from tapete.engine.table.texts import refusal

MAX_DRAW = 500


def shuffle(draft: Draft, action: actions.Shuffle) -> None:
    pile, name = _pile(draft, action)
    draft.scramble(pile)
    draft.revealed = True
    draft.tell("shuffled", pile=name)


def cut(draft: Draft, action: actions.Cut) -> None:
    pile, name = _pile(draft, action, at_least=2)
    count = min(action.count or draft.rng.randrange(1, len(pile)), len(pile))
    draft.revealed = action.count is None
    # New ids, or they would tell everybody where the pile was cut.
    draft.scramble(reorder(draft, pile, pile[-count:] + pile[:-count]), keep_order=True)
    draft.tell("cut", pile=name)


def split(draft: Draft, action: actions.Split) -> None:
    pile, name = _pile(draft, action, at_least=2)
    moved = pile[-(action.count or len(pile) // 2) :]
    top, zone = moved[-1], draft.kit.zones[pile[0].zone]
    back = draft.kit.faces.get(draft.kit.faces[top.face].back or "")
    gap = (back.width if back else 63) * 1.15
    if zone.kind == "area":
        point = top.x + gap, top.y
    elif zone.parent and zone.box:
        point = zone.box.x + zone.box.width / 2, zone.box.y + zone.box.height * 1.6
        zone = draft.kit.zones[zone.parent]
    else:
        zone = next((each for each in draft.kit.zones.values() if each.kind == "area"), zone)
        point = geometry.centre(zone)
    drop(draft, moved, top, zone, point)
    draft.tell("split", pile=name, count=len(moved))


def draw(draft: Draft, action: actions.Draw) -> None:
    hand = hand_of(draft, draft.seat)
    taken, name = _take(draft, action, action.count)
    insert(draft, taken, hand)
    draft.tell("drew", pile=name, count=len(taken))


def deal(draft: Draft, action: actions.Deal) -> None:
    owners = {zone.owner for zone in draft.kit.zones.values() if zone.kind == "hand"}
    hands = [hand_of(draft, seat) for seat in sorted(each for each in owners if each is not None)]
    if not hands:
        raise refusal("no-hand")
    taken, name = _take(draft, action, action.count * len(hands))
    for turn, hand in enumerate(hands):
        insert(draft, taken[turn :: len(hands)], hand)
    draft.tell("dealt", pile=name, count=action.count)


def search(draft: Draft, action: actions.Search) -> None:
    pile, name = _pile(draft, action, at_least=0)
    for piece in pile:
        show_to(draft, piece, draft.seat, shown=not action.done)
    if action.done and pile and draft.kit.zones[pile[0].zone].kind == "bag":
        draft.scramble(draft.inside(pile[0].zone))
    draft.tell("searched" if action.done else "searching", pile=name)


def sort(draft: Draft, action: actions.Sort) -> None:
    pile, name = _pile(draft, actions.OnPile(zone=action.zone))
    if any(piece.down for piece in pile):
        raise refusal("hidden")
    rank = {face: n for n, face in enumerate(draft.kit.faces)}
    reorder(draft, pile, sorted(pile, key=lambda piece: rank[piece.face]))
    if draft.kit.zones[action.zone].audience == "all":
        draft.tell("sorted", pile=name)


def recall(draft: Draft, action: actions.Recall) -> None:
    zone = draft.zone(action.zone)
    draft.check_reach(zone.id)
    away = [each for each in draft.pieces.values() if each.home == zone.id != each.zone]
    if zone.audience != "nobody":  # Hidden pieces would be exposed on arrival.
        away = [piece for piece in away if draft.kit.sees(piece, None)]
    if not away or zone.kind == "area":
        raise refusal("nothing-to-recall")
    insert(draft, bottom_up(away), zone)
    if zone.audience == "nobody":  # Or its order would tell who had held what.
        draft.scramble(draft.inside(zone.id))
    draft.tell("recalled", target=zone.id, count=len(away))


def show_to(draft: Draft, piece: Piece, seat: int | None, shown: bool = True) -> None:
    if seat is None:
        raise refusal("no-seat")
    others = {*piece.shown_to} - {seat}
    draft.update(piece, shown_to=tuple(sorted(others | {seat} if shown else others)))


def reorder(draft: Draft, places: Sequence[Piece], pieces: Sequence[Piece]) -> list[Piece]:
    """Put each of `pieces` where the matching one of `places` lay."""
    pairs = zip(pieces, places, strict=True)
    return [draft.update(piece, x=place.x, y=place.y, z=place.z) for piece, place in pairs]


def stack_of(draft: Draft, piece: Piece) -> list[Piece]:
    here = draft.inside(piece.zone)
    if draft.kit.zones[piece.zone].kind != "area":
        return here
    if (piece.x, piece.y) == (0, 0):  # Laid out by the rules: the client spreads these.
        return [piece]
    return [other for other in here if (other.x, other.y) == (piece.x, piece.y)]


def _pile(draft: Draft, action: actions.OnPile, at_least: int = 1) -> tuple[list[Piece], Message]:
    """Return the pile's loose pieces from the bottom up, and its name for the log."""
    if action.zone is not None:
        draft.check_reach(action.zone)
        pile, name = draft.inside(action.zone), Message("table.zone", {"zone": action.zone})
    elif action.piece is not None:
        piece = draft.piece(action.piece)
        if draft.kit.zones[piece.zone].kind != "area":
            return _pile(draft, actions.OnPile(zone=piece.zone), at_least)
        pile, name = stack_of(draft, piece), Message("table.stack")
    else:
        raise refusal("bad-input", "no-pile")
    loose = [piece for piece in pile if not piece.locked]
    if len(loose) < at_least:
        raise refusal("too-few", count=len(loose))
    return loose, name


def _take(draft: Draft, action: actions.OnPile, count: int) -> tuple[list[Piece], Message]:
    """Return pieces from the top down. An endless supply never runs out."""
    if count > MAX_DRAW:
        raise refusal("bad-input", "draw-limit", count=MAX_DRAW)
    pile, name = _pile(draft, action)
    zone = draft.kit.zones[pile[0].zone]
    if zone.endless and zone.kind == "bag":
        return draft.rng.choices(pile, k=count), name
    if not zone.endless and len(pile) < count:
        raise refusal("too-few", count=len(pile))
    return list(islice(cycle(reversed(pile)), count)), name
