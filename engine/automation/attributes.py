"""The names that begin with @, and that no script has to set."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from tapete.engine.automation.holders import Holder, PieceHolder, RegionHolder, ZoneHolder
from tapete.engine.automation.values import Value
from tapete.engine.table.components import Zone
from tapete.engine.table.geometry import Point

if TYPE_CHECKING:
    from tapete.engine.automation.world import World

Attribute = Callable[[Holder], Value]


def plain_number(value: float) -> Value:
    return int(value) if value == int(value) else value


def _of_piece(read: Callable[[PieceHolder], Value], otherwise: Value = "") -> Attribute:
    return lambda holder: read(holder) if isinstance(holder, PieceHolder) else otherwise


def _marking(read: Callable[[PieceHolder], Value]) -> Attribute:
    """What shows only on a piece's face."""
    return _of_piece(lambda holder: holder.face and read(holder))


def _of_zone(read: Callable[[Zone], Value]) -> Attribute:
    def attribute(holder: Holder) -> Value:
        placed = isinstance(holder, PieceHolder | ZoneHolder | RegionHolder)
        return read(holder.zone) if placed and not holder.gone else ""  # type: ignore[attr-defined]

    return attribute


def _of_spot(read: Callable[["World", Zone, Point], Value], lasts: bool = False) -> Attribute:
    def attribute(holder: Holder) -> Value:
        world = holder.world
        if isinstance(holder, PieceHolder):
            return "" if holder.gone and not lasts else read(world, *holder.spot)
        if isinstance(holder, RegionHolder):
            box = holder.region.box
            return read(world, holder.zone, (box.x + box.width / 2, box.y + box.height / 2))
        return read(world, *world.program.spot(holder.zone)) if type(holder) is ZoneHolder else ""

    return attribute


def _name(holder: Holder) -> str:
    if isinstance(holder, PieceHolder) and holder.face.title is not None:
        return holder.world.render_on(holder, holder.face.title)
    return _plain_name(holder)


def _plain_name(holder: Holder) -> str:
    if isinstance(holder, PieceHolder):
        return holder.world.spoken(holder.face.name)
    if isinstance(holder, RegionHolder):
        return holder.world.spoken(holder.region.name)
    return holder.world.spoken(holder.zone.name) if isinstance(holder, ZoneHolder) else ""


def _extent(side: str) -> Attribute:
    def attribute(holder: Holder) -> Value:
        if isinstance(holder, PieceHolder):
            return plain_number(getattr(holder.face, side))
        if isinstance(holder, RegionHolder):
            return plain_number(getattr(holder.region.box, side))
        box = holder.zone.box if isinstance(holder, ZoneHolder) else None
        return plain_number(getattr(box, side)) if box else 0

    return attribute


def _depth(holder: PieceHolder) -> int:
    own = holder.piece
    others = (each.piece for each in holder.world.stack(holder))
    return 1 + sum(each.z > own.z and each.serial != own.serial for each in others)


def _size(holder: Holder) -> int:
    if isinstance(holder, PieceHolder):
        return len(holder.world.stack(holder))
    return len(holder.world.inside(holder.key))


def _top(holder: Holder) -> Value:
    return next(iter(holder.world.inside(holder.key)), "") if type(holder) is ZoneHolder else ""


def _seen(holder: PieceHolder) -> bool:
    return holder.world.draft.equipment.sees(holder.piece, holder.world.asked_seat())


ATTRIBUTES: dict[str, Attribute] = {
    "self": lambda holder: holder,
    "around": lambda holder: holder.around or holder,
    "before": lambda holder: getattr(holder, "before", None) or holder,
    "gone": lambda holder: holder.gone,
    "id": lambda holder: holder.key,
    "name": _name,
    "plain_name": _plain_name,
    "face": _of_piece(lambda holder: holder.face.id),
    "zone": _of_zone(lambda zone: zone.id),
    "pile": _of_zone(lambda zone: "" if zone.kind == "area" else zone.id),
    "kind": _of_zone(lambda zone: zone.kind),
    "owner": _of_zone(lambda zone: "" if zone.owner is None else zone.owner),
    "map": _of_spot(lambda world, zone, point: zone.id),
    "x": _of_spot(lambda world, zone, point: plain_number(point[0]), lasts=True),
    "y": _of_spot(lambda world, zone, point: plain_number(point[1]), lasts=True),
    "place": _of_spot(lambda world, zone, point: world.place_name(zone, point)),
    "region": _of_spot(lambda world, zone, point: world.region_name(zone, point)),
    "down": _of_piece(lambda holder: holder.piece.down, False),
    "seen": _of_piece(_seen, True),
    "selected": _of_piece(lambda holder: holder.piece.serial in holder.world.selected, False),
    "public": lambda holder: not holder.secrecy,
    "concealed": _of_piece(lambda holder: bool(holder.piece.only_for), False),
    "locked": _of_piece(lambda holder: holder.piece.locked, False),
    "rotation": _of_piece(lambda holder: plain_number(holder.piece.rotation), 0),
    "serial": _of_piece(lambda holder: holder.piece.serial),
    "home": _marking(lambda holder: holder.piece.home or ""),
    "value": _marking(lambda holder: holder.piece.value),
    "label": _marking(lambda holder: holder.piece.label),
    "stacks": _marking(lambda holder: holder.face.stacks),
    "width": _extent("width"),
    "height": _extent("height"),
    "depth": _of_piece(_depth, 0),
    "size": _size,
    "top": _top,
}

OF_THE_COMMAND: dict[str, Callable[["World"], Value]] = {
    "source": lambda world: world.source,
    "table": lambda world: world.table,
    "seat": lambda world: "" if (seat := world.asked_seat()) is None else seat,
    "side": lambda world: world.side(world.asked_seat()),
    "player": lambda world: world.player(world.asked_seat()),
    "seats": lambda world: world.seats,
}
