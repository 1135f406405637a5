"""Between pieces and the layouts that rules understand."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping

from tapete.engine.rules import Item, Layout
from tapete.engine.table.draft import Draft
from tapete.engine.table.pieces import Kit, Piece, Pieces, bottom_up
from tapete.engine.table.texts import refusal


def read_layout(kit: Kit, pieces: Pieces) -> Layout:
    """Return what the table shows. Refuse a face-down piece, which the rules would expose."""
    layout: dict[str, list[Item]] = {zone: [] for zone in kit.zones}
    for piece in bottom_up(_in_play(kit, pieces)):
        if piece.down and kit.zones[piece.zone].audience == "all":
            raise refusal("bad-position", "face-down")
        has_value = kit.faces[piece.face].kind in ("die", "counter")
        layout[piece.zone].append((piece.face, piece.value) if has_value else piece.face)
    return layout


def shows(kit: Kit, pieces: Pieces, layout: Layout) -> bool:
    """Do the pieces agree with a layout? Dice do not count, and order only in `ordered` zones."""

    def key(zone: str, face: str, value: int, down: bool) -> tuple[str, str, int, bool]:
        return zone, face, value if kit.faces[face].kind == "counter" else 0, down

    found = Counter(key(p.zone, p.face, p.value, p.down) for p in _in_play(kit, pieces))
    wanted = Counter(
        key(zone, *split(item), kit.zones[zone].audience == "nobody")
        for zone, items in layout.items()
        for item in items
    )
    stacked: dict[str, list[str]] = defaultdict(list)
    for piece in bottom_up(p for p in _in_play(kit, pieces) if kit.zones[p.zone].ordered):
        stacked[piece.zone].append(piece.face)
    return found == wanted and all(
        faces == [*map(_face, layout[zone])] for zone, faces in stacked.items()
    )


def arrange(draft: Draft, layout: Layout, shown: Layout | None = None) -> None:
    """Make the pieces agree with a layout, moving as few as possible so that they can be animated.

    If they are known to agree with `shown`, only the faces that differ from it are looked at.
    """
    kit = draft.kit
    faces = dict.fromkeys(kit.zones, kit.faces) if shown is None else _differing(shown, layout)
    found: dict[str, list[Piece]] = {zone: [] for zone in faces}
    for piece in [piece for piece in draft.pieces.values() if piece.zone in faces]:
        if piece.face in faces[piece.zone] and _counts(kit, piece):
            found[piece.zone].append(piece)
    spare: dict[str, list[Piece]] = defaultdict(list)
    missing = {}
    for zone, pieces in found.items():
        wanted = [item for item in layout.get(zone, ()) if _face(item) in faces[zone]]
        missing[zone] = _keep(draft, pieces, wanted, spare) if pieces else wanted
    for zone, items in missing.items():
        if items:
            _fill(draft, zone, items, spare)
    for pieces in spare.values():
        for piece in pieces:
            draft.remove(piece)
    for zone in faces:
        if kit.zones[zone].ordered:
            _put_in_order(draft, zone, [*map(_face, layout.get(zone, ()))])


def split(item: Item) -> tuple[str, int]:
    return (item, 0) if isinstance(item, str) else item


def _face(item: Item) -> str:
    return item if isinstance(item, str) else item[0]


def _differing(one: Layout, other: Layout) -> Mapping[str, Container[str]]:
    """Return the zones in which two layouts differ, each with the faces that do."""
    faces = {}
    for zone in {**one, **other}:
        if (old := one.get(zone, ())) != (new := other.get(zone, ())):
            gain = dict.fromkeys((*old, *new), 0)
            for item in old:
                gain[item] -= 1
            for item in new:
                gain[item] += 1
            faces[zone] = {_face(item) for item, count in gain.items() if count}
    return faces


def _keep(
    draft: Draft, found: list[Piece], wanted: Iterable[Item], spare: dict[str, list[Piece]]
) -> list[Item]:
    """Keep the pieces that a zone still wants, make the rest spare, and return what it lacks."""
    by_face: dict[str, list[Piece]] = defaultdict(list)
    for piece in reversed(bottom_up(found)):
        by_face[piece.face].append(piece)
    missing = []
    for item in wanted:
        face, value = split(item)
        if not by_face[face]:
            missing.append(item)
            continue
        piece = by_face[face].pop()
        down = draft.kit.zones[piece.zone].audience == "nobody"
        if (piece.value, piece.down) != (value, down):
            draft.update(piece, value=value, down=down)
    for face, pieces in by_face.items():
        spare[face] += pieces
    return missing


def _fill(draft: Draft, zone_id: str, items: list[Item], spare: dict[str, list[Piece]]) -> None:
    zone = draft.kit.zones[zone_id]
    hidden = zone.audience == "nobody"
    for z, (face, value) in enumerate(map(split, items), draft.top(zone_id)):
        if spare[face]:
            draft.carry(draft.update(spare[face].pop(), value=value), zone, up=True, z=z)
        else:
            draft.add(Piece("", zone_id, face, z=z, down=hidden, value=value, home=zone_id))
    if hidden:  # The rules give a deck no order, so the table's must be random.
        draft.scramble(draft.inside(zone_id))


def _put_in_order(draft: Draft, zone_id: str, faces: list[str]) -> None:
    pieces = [piece for piece in draft.inside(zone_id) if _counts(draft.kit, piece)]
    if [piece.face for piece in pieces] == faces:
        return
    places = sorted(range(len(faces)), key=faces.__getitem__)
    for piece, place in zip(sorted(pieces, key=lambda each: each.face), places, strict=True):
        draft.update(piece, z=place + 1)


def _counts(kit: Kit, piece: Piece) -> bool:
    return not piece.prop and not kit.zones[piece.zone].endless


def _in_play(kit: Kit, pieces: Pieces) -> Iterator[Piece]:
    return (piece for piece in pieces.values() if _counts(kit, piece))
