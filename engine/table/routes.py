"""The places of a move, for the log. Everybody reads it, so it names only what all can see."""

from tapete.engine.messages import Message
from tapete.engine.table.components import Text
from tapete.engine.table.draft import PiecesDraft
from tapete.engine.table.pieces import Piece
from tapete.engine.table.places import place_name

MAX_PLACE = 200


def route(draft: PiecesDraft, was: Piece, target: str) -> dict[str, Message]:
    """Return the value that says from where to where a piece went, if either has a name."""
    start = _place(draft, was) if target == was.zone else ""
    end = _place(draft, _arrived(draft, was, target))
    if start and start == end:
        return {"route": Message("table.within", {"end": end})}
    named = {key: place for key, place in (("start", start), ("end", end)) if place}
    return {"route": Message("table." + "-".join(named), named)} if named else {}


def ends(draft: PiecesDraft, was: Piece, target: str) -> dict[str, Message]:
    """Return the values that say where in each of two zones a piece left and arrived."""
    places = {"start": _place(draft, was), "end": _place(draft, _arrived(draft, was, target))}
    return {key: Message("table.at", {"place": place}) for key, place in places.items() if place}


def _arrived(draft: PiecesDraft, was: Piece, target: str) -> Piece | None:
    """A piece from an endless zone arrives as a copy, which is the newest piece of its face."""
    zones = draft.equipment.zones
    if zones[target].endless:
        return None
    if not zones[was.zone].endless:
        return draft.pieces.get(was.id)
    copies = (piece for piece in reversed(draft.pieces.values()) if piece.face == was.face)
    return next(copies, None)


def _place(draft: PiecesDraft, piece: Piece | None) -> Text:
    zone = piece and draft.equipment.zones[piece.zone]
    if not (piece and zone) or zone.kind != "area" or zone.audience != "all":
        return ""
    name = place_name(zone, (piece.x, piece.y))
    if isinstance(name, str):
        return name.strip()[:MAX_PLACE]
    return {language: words[:MAX_PLACE] for language, words in name.items()}
