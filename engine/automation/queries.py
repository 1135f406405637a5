"""The functions that look at the table."""

import cmath
import math
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain, repeat
from typing import TYPE_CHECKING, Any

from tapete.engine.automation.attributes import ATTRIBUTES, plain_number
from tapete.engine.automation.faults import Fault
from tapete.engine.automation.functions import function
from tapete.engine.automation.holders import FROM_SENDER, Holder, PieceHolder
from tapete.engine.automation.values import (
    Value,
    add,
    flat,
    holds,
    listed,
    number,
    text,
    typed,
    whole,
)
from tapete.engine.table import geometry, places
from tapete.engine.table.components import Box, Face, Zone
from tapete.engine.table.geometry import Point

if TYPE_CHECKING:
    from tapete.engine.automation.world import World

_FARTHEST = 1e6


def holder(value: Value) -> Holder:
    if not isinstance(value, Holder):
        raise Fault(f"{text(value)!r:.60} is not a piece or a zone")
    return value


def piece(value: Value) -> PieceHolder:
    if not isinstance(value, PieceHolder):
        raise Fault(f"{text(value)!r:.60} is not a piece")
    return value


def point(x: Value, y: Value) -> Point:
    across, down = number(x), number(y)
    if max(abs(across), abs(down)) > _FARTHEST:
        raise Fault("a point lies too far out")
    return across, down


def _found(world: "World", name: Value, of: Value) -> Value:
    return "" if of == "" else (world.subject if of is None else holder(of)).find(text(name))


def _get(world: "World", name: Value, of: Value = None) -> Value:
    value = _found(world, name, of)
    return typed(value) if type(value) is str else value


def _has(world: "World", name: Value, of: Value = None) -> bool:
    return of != "" and bool((world.subject if of is None else holder(of)).owner_of(text(name)))


def _level(world: "World", layer: Value, of: Value = None) -> int:
    subject, index = piece(world.subject if of is None else of), whole(layer)
    if not 0 <= index < len(subject.face.layers):
        raise Fault(f"the face has no layer {index}")
    return world.level(subject, index)


def _pieces(world: "World", zone: Value = None) -> list[PieceHolder]:
    if zone is not None:
        return world.inside(world.zone(text(zone)).key)
    return world.in_order(None)


def _region(world: "World", zone: Value, name: Value) -> Value:
    area, wanted = world.zone(text(zone)).zone, text(name)
    world.spend(len(area.regions))
    found = (each for each in area.regions if world.program.name_of(each) == wanted)
    return next((world.region(area, each) for each in found), "")


def _results(world: "World", items: Value, code: Any) -> Iterator[tuple[Value, Value]]:
    """Yield each item with what some code makes of it."""
    subject, source, variables = world.subject, world.source, world.variables
    for item in listed(items):
        if isinstance(item, Holder):
            world.subject, world.source = item, subject
        else:
            world.variables = variables | {"item": item}
            world.spend(len(variables) // 10)
        try:
            result = code(world)
        finally:
            world.subject, world.source, world.variables = subject, source, variables
        yield item, result


def _matching(world: "World", items: Value, test: Any) -> Iterator[Value]:
    if test is None:
        return iter(listed(items))
    return (item for item, result in _results(world, items, test) if holds(result))


def _sum(world: "World", items: Value, code: Any = None) -> Value:
    """Whatever is no number counts as nothing."""
    total = 0
    for value in _collect(world, items, code) if code else listed(items):
        world.spend(1)
        if type(value) in (int, float):
            total = add(total, value)
    return total


def _collect(world: "World", items: Value, code: Any) -> list[Value]:
    return flat([result for _, result in _results(world, items, code)])


def _sorted(world: "World", items: Value, code: Any = None) -> list[Value]:
    items = world.weighed(listed(items))
    keys = [
        (0, key, "") if type(key) in (int, float) else (1, 0, text(world.weighed(key)))
        for key in (_collect(world, items, code) if code else items)
    ]
    return [items[index] for index in sorted(range(len(items)), key=keys.__getitem__)]


def _top_of_piles(world: "World", items: Value, count: Value) -> list[Value]:
    taken: Counter[str] = Counter()
    kept, most = [], whole(count)
    for item in map(piece, world.weighed(listed(items))):
        taken[item.piece.zone] += 1
        if item.zone.kind not in ("pile", "bag") or taken[item.piece.zone] <= most:
            kept.append(item)
    return kept


def _at(work: Callable[["World", Zone, Point], Value]) -> Callable[..., Value]:
    return lambda world, zone, x, y: work(world, world.zone(text(zone)).zone, point(x, y))


def _pile_at(world: "World", zone: Zone, at: Point) -> str:
    piles = world.program.piles.get(zone.id, ())
    world.spend(len(piles))
    inside = (
        each.id
        for each in piles
        if (box := each.box)
        and 0 <= at[0] - box.x <= box.width
        and 0 <= at[1] - box.y <= box.height
    )
    return next(inside, "")


def _parts(world: "World", subject: PieceHolder) -> list[Box]:
    """Return the boxes of a face and of its layers' images, about the piece's centre."""
    face, own = subject.face, subject.piece
    world.spend(len(face.layers))
    levels = chain(own.looks[0].levels if own.looks else own.levels, repeat(0))
    shown = (layer.levels[at : at + 1] for layer, at in zip(face.layers, levels, strict=False))
    boxes = [picture.box for each in shown for picture in each if picture and picture.image]
    return [*boxes, _whole(face)] if face.image or face.colour or not boxes else boxes


def _whole(face: Face) -> Box:
    return Box(-face.width / 2, -face.height / 2, face.width, face.height)


def _covers(world: "World", of: Value, x: Value, y: Value) -> bool:
    (across, down), subject = point(x, y), piece(of)
    gap = complex(across, down) - complex(*subject.spot[1])
    if angle := subject.piece.rotation:
        gap *= cmath.rect(1, -math.radians(angle))
    back = world.program.faces[subject.piece.face].back if subject.secrecy & FROM_SENDER else None
    boxes = [_whole(world.program.faces[back])] if back else _parts(world, subject)
    return any(0 <= gap.real - b.x < b.width and 0 <= gap.imag - b.y < b.height for b in boxes)


def _extent(world: "World", of: Value) -> Value:
    boxes = _parts(world, piece(of))
    width = max(box.x + box.width for box in boxes) - min(box.x for box in boxes)
    height = max(box.y + box.height for box in boxes) - min(box.y for box in boxes)
    return _pair((width, height))


def _cells(world: "World", zone: Value, x: Value, y: Value, to_x: Value, to_y: Value) -> int:
    area = world.zone(text(zone)).zone
    world.spend(10 + geometry.snap_cost(area))
    return places.distance(area, point(x, y), point(to_x, to_y))


def _pair(found: Point | None) -> Value:
    return "" if found is None else [*map(plain_number, found)]


def _exists(world: "World", value: Value) -> bool:
    return not value.gone if isinstance(value, Holder) else value != ""


FUNCTIONS = {
    "get": function(_get),
    "raw": function(lambda world, name, of=None: text(_found(world, name, of))),
    "has": function(_has),
    "level": function(_level),
    "exists": function(_exists),
    "side": function(lambda world, seat: "" if seat == "" else world.side(whole(seat))),
    "player": function(lambda world, seat: "" if seat == "" else world.player(whole(seat))),
    "pieces": function(_pieces),
    "on_map": function(lambda world, zone: world.in_order(world.zone(text(zone)).key)),
    "stack": function(
        lambda world, of=None: world.stack(piece(world.subject if of is None else of))
    ),
    "piece": function(lambda world, serial: world.by_serial(typed(text(serial))) or ""),
    "zone": function(lambda world, zone: world.zone(text(zone))),
    "zones": function(lambda world: [*map(world.zone, world.program.zones)]),
    "region": function(_region),
    "top": function(lambda world, zone: ATTRIBUTES["top"](world.zone(text(zone)))),
    "where": function(lambda world, items, test: [*_matching(world, items, test)], 1),
    "first": function(lambda world, items, test=None: next(_matching(world, items, test), ""), 1),
    "count": function(lambda world, items, test=None: len([*_matching(world, items, test)]), 1),
    "sum": function(_sum, 1),
    "collect": function(_collect, 1),
    "sorted": function(_sorted, 1),
    "top_of_piles": function(_top_of_piles),
    "place": function(_at(lambda world, zone, at: world.place_name(zone, at))),
    "region_at": function(_at(lambda world, zone, at: world.region_name(zone, at))),
    "snap": function(_at(lambda world, zone, at: _pair(world.snap(zone, at)))),
    "pile_at": function(_at(_pile_at)),
    "covers": function(_covers),
    "extent": function(_extent),
    "cells": function(_cells),
    "locate": function(
        lambda world, zone, name: _pair(world.locate(world.zone(text(zone)).zone, text(name)))
    ),
}
