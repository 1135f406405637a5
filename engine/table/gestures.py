"""Carries out any gesture, and sets a table up."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

from tapete.engine.table import actions, handling, moving, piles
from tapete.engine.table.components import Placement
from tapete.engine.table.draft import Draft
from tapete.engine.table.pieces import Piece

_GESTURES: dict[type, Callable[[Draft, Any], None]] = {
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


def perform(draft: Draft, action: actions.Action) -> None:
    _GESTURES[type(action)](draft, action)


def set_out(draft: Draft, placements: Iterable[Placement]) -> None:
    """Clear the table, and put out a module's opening pieces."""
    for piece in list(draft.pieces.values()):
        draft.remove(piece)
    copies = [each for each in placements for _ in range(each.count)]
    blind: dict[str | None, list[str]] = defaultdict(list)
    for each in draft.rng.sample(copies, len(copies)):
        if each.blind:
            blind[draft.kit.faces[each.face].back].append(each.face)
    for z, each in enumerate(copies, 1):
        draft.add(
            Piece(
                id="",
                zone=each.zone,
                face=blind[draft.kit.faces[each.face].back].pop() if each.blind else each.face,
                x=each.x,
                y=each.y,
                z=z,
                down=not each.up or draft.kit.zones[each.zone].audience == "nobody",
                rotation=each.rotation,
                value=each.value,
                label=each.label,
                levels=each.levels,
                locked=each.locked,
                home=each.zone,
                prop=draft.kit.faces[each.face].kind in ("note", "board"),
            )
        )
    for zone in draft.kit.zones.values():
        if zone.shuffled or zone.kind == "bag":
            draft.scramble([piece for piece in draft.inside(zone.id) if not piece.locked])
