"""Carries out any gesture, and sets a table up."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from tapete.engine.table import actions, handling, moving, piles
from tapete.engine.table.components import Placement
from tapete.engine.table.draft import PiecesDraft
from tapete.engine.table.pieces import NOBODY, Piece

_GESTURES: dict[type, Callable[[PiecesDraft, Any], None]] = {
    actions.Move: moving.move,
    actions.Stack: moving.stack,
    actions.Give: moving.give,
    actions.Add: moving.add,
    actions.Clone: moving.clone,
    actions.Delete: moving.delete,
    actions.Flip: handling.flip,
    actions.Rotate: handling.rotate,
    actions.Roll: handling.roll,
    actions.Adjust: handling.adjust,
    actions.Lock: handling.lock,
    actions.Label: handling.label,
    actions.Peek: handling.peek,
    actions.Show: handling.show,
    actions.Shuffle: piles.shuffle,
    actions.Cut: piles.cut,
    actions.Split: piles.split,
    actions.Draw: piles.draw,
    actions.Deal: piles.deal,
    actions.Search: piles.search,
    actions.Sort: piles.sort,
    actions.Recall: piles.recall,
}


def perform(draft: PiecesDraft, action: actions.Action) -> None:
    _GESTURES[type(action)](draft, action)


def set_out(draft: PiecesDraft, placements: Iterable[Placement]) -> None:
    """Clear the table, and put out a module's opening pieces."""
    for piece in list(draft.pieces.values()):
        draft.remove(piece)
    faces, zones = draft.equipment.faces, draft.equipment.zones
    copies = [each for each in placements for _ in range(each.count)]
    blind: dict[str | None, list[str]] = defaultdict(list)
    for each in draft.shuffled([each for each in copies if each.blind]):
        blind[faces[each.face].back].append(each.face)
    ids = draft.new_ids(len(copies))
    for each, number, piece_id in zip(copies, _places(draft, copies), ids, strict=True):
        place = copies[number]
        draft.put(
            Piece(
                id=piece_id,
                zone=each.zone,
                face=blind[faces[each.face].back].pop() if each.blind else each.face,
                x=place.x,
                y=place.y,
                z=number + 1,
                down=not each.up or zones[each.zone].audience == "nobody",
                rotation=place.rotation,
                value=each.value,
                label=each.label,
                levels=each.levels,
                locked=each.locked,
                home=each.zone,
                prop=faces[each.face].kind in ("note", "board"),
                shown_to=each.seen_by,
                only_for=(each.seen_by or (NOBODY,)) if each.concealed else (),
                serial=each.serial,
                properties=each.properties or None,
            )
        )


def _places(draft: PiecesDraft, copies: Sequence[Placement]) -> list[int]:
    """Say whose place each piece takes: its own, or any loose piece's in a shuffled zone."""
    loose: dict[str, list[int]] = defaultdict(list)
    for number, each in enumerate(copies):
        zone = draft.equipment.zones[each.zone]
        if (zone.shuffled or zone.kind == "bag") and not each.locked:
            loose[zone.id].append(number)
    places = list(range(len(copies)))
    for numbers in [each for each in loose.values() if len(each) > 1]:
        for number, place in zip(numbers, draft.shuffled(numbers), strict=True):
            places[number] = place
    return places
