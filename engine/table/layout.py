"""Between pieces and the layouts that rules understand."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, count
from operator import ne

from msgspec.structs import replace

from tapete.engine.rules import Item, Layout
from tapete.engine.table.draft import PiecesDraft
from tapete.engine.table.pieces import Equipment, Piece, Pieces, bottom_up
from tapete.engine.table.texts import refusal

Spare = dict[str, list[Piece]]
"""Pieces that their zones do not want, by face."""


def read_layout(equipment: Equipment, pieces: Pieces) -> Layout:
    """Return what the table shows. Refuse a face-down piece, which the rules would expose."""
    layout: dict[str, list[Item]] = {zone: [] for zone in equipment.zones}
    for piece in bottom_up(_in_play(equipment, pieces)):
        if piece.down and equipment.zones[piece.zone].audience == "all":
            raise refusal("bad-position", "face-down")
        has_value = equipment.faces[piece.face].kind in ("die", "counter")
        layout[piece.zone].append((piece.face, piece.value) if has_value else piece.face)
    return layout


def shows(equipment: Equipment, pieces: Pieces, layout: Layout) -> bool:
    """Do the pieces agree with a layout? Dice do not count, and order only in `ordered` zones."""

    def key(zone: str, face: str, value: int, down: bool) -> tuple[str, str, int, bool]:
        return zone, face, value if equipment.faces[face].kind == "counter" else 0, down

    found = Counter(key(p.zone, p.face, p.value, p.down) for p in _in_play(equipment, pieces))
    wanted = Counter(
        key(zone, *split(item), equipment.zones[zone].audience == "nobody")
        for zone, items in layout.items()
        for item in items
    )
    stacked: dict[str, list[str]] = defaultdict(list)
    for piece in bottom_up(
        p for p in _in_play(equipment, pieces) if equipment.zones[p.zone].ordered
    ):
        stacked[piece.zone].append(piece.face)
    return found == wanted and all(
        faces == [*map(_face, layout[zone])] for zone, faces in stacked.items()
    )


def arrange(draft: PiecesDraft, layout: Layout) -> None:
    """Make the pieces agree with a layout. As few as possible move, so they can be animated."""
    inside = {zone: [*draft.contents(zone)] for zone in draft.equipment.zones}
    spare: Spare = defaultdict(list)
    missing = {zone: _keep(draft, inside[zone], layout.get(zone, ()), spare) for zone in inside}
    _complete(draft, layout, inside, missing, spare)


def rearrange(draft: PiecesDraft, shown: Layout, zones: Layout) -> None:
    """Give some zones new contents, on a table that agrees with `shown`. The rest is left alone."""
    inside: dict[str, list[Piece]] = {}
    spare: Spare = defaultdict(list)
    missing: dict[str, Sequence[Item]] = {}
    for zone, new in zones.items():
        if new is (old := shown.get(zone, ())) or new == old:
            continue
        pieces = inside[zone] = [*draft.contents(zone)]
        if len(pieces) == len(old) == len(new) == 1 and _turn(draft, pieces[0], new[0]):
            missing[zone] = ()
            continue
        gone, missing[zone] = _difference(old, new)
        if not gone:
            continue
        if tuple in map(type, (*gone, *missing[zone])) or draft.equipment.zones[zone].endless:
            faces = {*map(_face, gone), *map(_face, missing[zone])}
            found = [piece for piece in pieces if piece.face in faces]
            missing[zone] = _keep(draft, found, [it for it in new if _face(it) in faces], spare)
        else:
            _give_up(pieces, gone, spare)
    _complete(draft, zones, inside, missing, spare)


def split(item: Item) -> tuple[str, int]:
    return (item, 0) if isinstance(item, str) else item


def _face(item: Item) -> str:
    return item if isinstance(item, str) else item[0]


def _complete(
    draft: PiecesDraft,
    layout: Layout,
    inside: dict[str, list[Piece]],
    missing: Layout,
    spare: Spare,
) -> None:
    """Take what the zones lack from the spare pieces, and remove those that are left over."""
    for zone, items in missing.items():
        if items:
            _fill(draft, zone, items, inside[zone], spare)
    for pieces in spare.values():
        for piece in pieces:
            draft.remove(piece)
    zones = draft.equipment.zones
    for zone in inside:
        # The rules give a deck no order, so the table's must be random. This gives new ids, so it
        # waits until the spare pieces have left.
        if missing[zone] and zones[zone].audience == "nobody":
            draft.scramble(draft.inside(zone))
        if zones[zone].ordered:
            _put_in_order(draft, zone, [*map(_face, layout.get(zone, ()))])


def _difference(old: Sequence[Item], new: Sequence[Item]) -> tuple[dict[Item, int], Sequence[Item]]:
    """Return how many of each item have left a zone, and the items that have come."""
    start = next(compress(count(), map(ne, old, new)), min(len(old), len(new)))
    old, new = old[start:], new[start:]
    if not old:
        return {}, new
    if old[1:] == new:
        return {old[0]: 1}, ()
    gone = dict.fromkeys(old, 0)
    for item in old:
        gone[item] += 1
    come = []
    for item in new:
        if item not in gone:
            come.append(item)
        elif gone[item] > 1:
            gone[item] -= 1
        else:
            del gone[item]
    return gone, come


def _turn(draft: PiecesDraft, piece: Piece, item: Item) -> bool:
    """Give a die or a counter its new value, if it is that item. Say whether it was."""
    if isinstance(item, str) or item[0] != piece.face or not _counts(draft.equipment, piece):
        return False
    draft.put(replace(piece, value=item[1]))
    return True


def _give_up(pieces: list[Piece], gone: dict[Item, int], spare: Spare) -> None:
    """Make spare the topmost pieces of the faces that have left a zone."""
    leaving = [piece for piece in pieces if piece.face in gone and not piece.prop]
    for piece in reversed(bottom_up(leaving)) if len(leaving) > 1 else leaving:
        if gone[piece.face]:
            gone[piece.face] -= 1
            spare[piece.face].append(piece)


def _keep(
    draft: PiecesDraft, found: list[Piece], wanted: Iterable[Item], spare: Spare
) -> Sequence[Item]:
    """Keep the pieces that a zone still wants, make the rest spare, and return what it lacks."""
    by_face: dict[str, list[Piece]] = {}
    for piece in reversed(bottom_up(found) if len(found) > 1 else found):
        if _counts(draft.equipment, piece):
            by_face.setdefault(piece.face, []).append(piece)
    down = bool(found) and draft.equipment.zones[found[0].zone].audience == "nobody"
    missing = []
    for item in wanted:
        face, value = split(item)
        if not by_face.get(face):
            missing.append(item)
            continue
        piece = by_face[face].pop()
        if piece.value != value or piece.down != down:
            draft.update(piece, value=value, down=down)
    for face, pieces in by_face.items():
        spare[face] += pieces
    return missing


def _fill(
    draft: PiecesDraft, zone_id: str, items: Sequence[Item], held: list[Piece], spare: Spare
) -> None:
    """Bring items into a zone, above whatever is left of the pieces that it `held`."""
    zone, z = draft.equipment.zones[zone_id], 0
    for piece in held:
        if piece.z > z and (left := draft.pieces.get(piece.id)) and left.zone == zone_id:
            z = int(piece.z)
    for item in items:
        face, value = split(item)
        z += 1
        if not spare[face]:
            hidden = zone.audience == "nobody"
            draft.add(Piece("", zone_id, face, z=z, down=hidden, value=value, home=zone_id))
            continue
        piece = spare[face].pop()
        if piece.value != value:
            piece = draft.update(piece, value=value)
        if not draft.slide(piece, zone, z):
            draft.carry(piece, zone, up=True, z=z)


def _put_in_order(draft: PiecesDraft, zone_id: str, faces: list[str]) -> None:
    pieces = [piece for piece in draft.inside(zone_id) if _counts(draft.equipment, piece)]
    if [piece.face for piece in pieces] == faces:
        return
    places = sorted(range(len(faces)), key=faces.__getitem__)
    for piece, place in zip(sorted(pieces, key=lambda each: each.face), places, strict=True):
        draft.update(piece, z=place + 1)


def _counts(equipment: Equipment, piece: Piece) -> bool:
    return not piece.prop and not equipment.zones[piece.zone].endless


def _in_play(equipment: Equipment, pieces: Pieces) -> Iterator[Piece]:
    return (piece for piece in pieces.values() if _counts(equipment, piece))
