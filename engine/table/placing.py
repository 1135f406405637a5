"""Finding room for pieces: among those in an area, or in the order of any other zone."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil, dist, floor

from tapete.engine.table import geometry
from tapete.engine.table.components import Face, Zone
from tapete.engine.table.draft import PiecesDraft
from tapete.engine.table.geometry import Point
from tapete.engine.table.melds import lay_meld
from tapete.engine.table.pieces import Piece, bottom_up

NUDGE = 0.3
"""How far a piece is set off one that it would hide, as a share of its width."""
MARGIN = 4
"""The cloth that is left between pieces that are put down with no aim."""
REACH = 4
"""How many places in each direction are tried for those."""
MAX_OBSTACLES = 1_000
MAX_TRIES = 10_000
"""Spots tried for one drop. On a table so full that they run out, pieces lie on each other."""
MAX_SNAP_COST = 50_000
"""Past this, only the piece that is held snaps, and the others keep their distance from it."""

_PLAIN_BACK = Face("back")


def insert(
    draft: PiecesDraft,
    pieces: Sequence[Piece],
    zone: Zone,
    index: int | None = None,
    up: bool | None = None,
) -> None:
    """Put pieces into a zone's order: on top, or with `index` others below them."""
    others = _others(draft, pieces, zone)
    heights = heights_at(draft, others, len(others) if index is None else index, len(pieces))
    for piece, z in zip(pieces, heights, strict=True):
        draft.carry(piece, zone, up, z=z)


def drop(
    draft: PiecesDraft,
    pieces: Sequence[Piece],
    anchor: Piece,
    zone: Zone,
    point: Point,
    up: bool | None = None,
    *,
    aimed: bool = False,
) -> None:
    """Put pieces in an area, `anchor` at `point`, so that each snaps and none hides another.

    In an area of melds they become a new meld, unless the sender `aimed` at that very point.
    """
    if zone.melds and not aimed:
        lay_meld(draft, pieces, zone, up)
        return
    others, offsets = _others(draft, pieces, zone), _offsets(draft, pieces, anchor)
    room = _Room(draft, zone, others)
    all_snap = len(set(offsets)) * geometry.snap_cost(zone) <= MAX_SNAP_COST
    origin = point if all_snap else geometry.snap(zone, point)
    snapping = zone if all_snap else Zone(zone.id, box=zone.box)
    spots: dict[Point, Point] = {}
    for piece, offset in zip(pieces, offsets, strict=True):
        if offset not in spots:  # A stack moves as one.
            aim, body = (origin[0] + offset[0], origin[1] + offset[1]), _body(draft, piece)
            wanted = geometry.snap(snapping if body.snaps else Zone(zone.id, box=zone.box), aim)
            spots[offset] = wanted if zone.exact else room.take(wanted, body, snapping)
    covered = _covered(draft, anchor, spots[offsets[pieces.index(anchor)]], others)
    below = len(others)
    if covered and not zone.exact:  # The pieces slide under the lowest that they would hide.
        lowest = min(piece.z for piece in covered)
        below = sum(other.z < lowest for other in others)
    heights = heights_at(draft, others, below, len(pieces))
    for piece, offset, z in zip(pieces, offsets, heights, strict=True):
        draft.carry(piece, zone, up, x=spots[offset][0], y=spots[offset][1], z=z)


def clear_spot(
    draft: PiecesDraft, pieces: Sequence[Piece], anchor: Piece, zone: Zone, near: Point
) -> Point:
    """Return where to drop `anchor` so that the pieces cover no other piece or zone, or fewest."""
    body, offsets = _body(draft, anchor), _offsets(draft, pieces, anchor)
    xs, ys = [x for x, _ in offsets], [y for _, y in offsets]
    width, height = max(xs) - min(xs) + body.width, max(ys) - min(ys) + body.height
    dx, dy = width + MARGIN, height + MARGIN
    crowding: Counter[tuple[int, int]] = Counter()
    for x, y, across, down in _obstacles(draft, pieces, zone):
        columns = _places_within(x - near[0], (across + width) / 2, dx)
        rows = _places_within(y - near[1], (down + height) / 2, dy)
        crowding.update((column, row) for column in columns for row in rows)

    def middle(place: tuple[int, int]) -> Point:
        return near[0] + place[0] * dx, near[1] + place[1] * dy

    def fits(place: tuple[int, int]) -> bool:
        x, y = middle(place)
        corners = (x - width / 2, y - height / 2), (x + width / 2, y + height / 2)
        return all(geometry.contains(zone, corner) for corner in corners)

    span = range(REACH, -REACH - 1, -1)
    places = [(column, row) for row in span for column in span if fits((column, row))] or [(0, 0)]
    x, y = middle(min(places, key=lambda place: (crowding[place], dist(middle(place), near))))
    return x - (max(xs) + min(xs)) / 2, y - (max(ys) + min(ys)) / 2


class _Room:
    """The spots of an area at which no piece has its centre."""

    def __init__(self, draft: PiecesDraft, zone: Zone, others: Sequence[Piece]) -> None:
        faces = draft.equipment.faces
        self._zone = zone
        self._tries = MAX_TRIES
        self._searches: dict[tuple[Point, float, bool], Iterator[Point]] = {}
        self._taken = {
            (other.x, other.y)
            for other in others
            if faces[other.face].kind != "board" or not draft.equipment.sees(other, None)
        }

    def take(self, wanted: Point, body: Face, snapping: Zone) -> Point:
        spot = wanted
        if wanted in self._taken and body.kind != "board":
            key = wanted, body.width, body.stacks
            search = self._searches.setdefault(key, self._around(wanted, body, snapping))
            spot = next(search, wanted)
        self._taken.add(spot)
        return spot

    def _around(self, wanted: Point, body: Face, snapping: Zone) -> Iterator[Point]:
        """On a grid, a piece that does not stack needs a cell of its own."""
        grid = None if body.stacks else geometry.grid_at(snapping, wanted)
        grid = grid if grid and grid.snaps and grid.has_cells else None
        step = max(1, body.width * NUDGE)
        spots = geometry.cells_around(grid, wanted) if grid else geometry.spots_around(wanted, step)
        for spot in spots:
            self._tries -= 1
            if self._tries < 0:
                return
            if spot not in self._taken and geometry.contains(self._zone, spot):
                self._tries -= len(grid.outline) // 10 if grid else 0
                if grid is None or geometry.covers(grid, spot):
                    yield spot


def _others(draft: PiecesDraft, pieces: Sequence[Piece], zone: Zone) -> list[Piece]:
    ids = {piece.id for piece in pieces}
    here = draft.contents(zone.id)  # Making room for a concealed piece would show where it is.
    return [piece for piece in here if piece.id not in ids and piece.exists_for(draft.seat)]


def _offsets(draft: PiecesDraft, pieces: Sequence[Piece], anchor: Piece) -> list[Point]:
    """Pieces from an area keep their formation, a pile stays one, and a hand is spread."""
    kind = draft.equipment.zones[anchor.zone].kind
    if kind == "area" and all(piece.zone == anchor.zone for piece in pieces):
        return [(piece.x - anchor.x, piece.y - anchor.y) for piece in pieces]
    gap = 0 if kind == "pile" else _body(draft, anchor).width * NUDGE
    first = -pieces.index(anchor)
    return [(n * gap, 0) for n in range(first, first + len(pieces))]


def _body(draft: PiecesDraft, piece: Piece) -> Face:
    """Return the face that everybody sees.

    Going by a hidden face would tell its size to anyone who watched where the piece settles.
    """
    face = draft.equipment.faces[piece.face]
    if draft.equipment.sees(piece, None):
        return face
    return draft.equipment.faces.get(face.back or "", _PLAIN_BACK)


def _covered(draft: PiecesDraft, piece: Piece, spot: Point, others: Sequence[Piece]) -> list[Piece]:
    body, (x, y) = _body(draft, piece), spot
    across, down = body.width / 2, body.height / 2
    near = [other for other in others if abs(other.x - x) < across and abs(other.y - y) < down]
    return [
        other
        for other in near
        if abs(other.x - x) + (small := _body(draft, other)).width / 2 < across
        and abs(other.y - y) + small.height / 2 < down
    ]


def _obstacles(
    draft: PiecesDraft, pieces: Sequence[Piece], zone: Zone
) -> Iterator[tuple[float, float, float, float]]:
    """Yield the centre and the size of each zone that lies on this one, and of each stack."""
    boxes = [
        each.box for each in draft.equipment.zones.values() if each.parent == zone.id and each.box
    ]
    for box in boxes[:MAX_OBSTACLES]:
        yield box.x + box.width / 2, box.y + box.height / 2, box.width, box.height
    stacks = {(other.x, other.y): other for other in _others(draft, pieces, zone)}
    for other in list(stacks.values())[-MAX_OBSTACLES:]:
        body = _body(draft, other)
        if body.kind != "board":
            turned = 45 < other.rotation % 180 < 135
            width, height = (body.height, body.width) if turned else (body.width, body.height)
            yield other.x, other.y, width, height


def _places_within(offset: float, reach: float, step: float) -> range:
    """Return the multiples of `step` that are less than `reach` from `offset`."""
    first, last = floor((offset - reach) / step) + 1, ceil((offset + reach) / step) - 1
    return range(max(first, -REACH), min(last, REACH) + 1)


def heights_at(draft: PiecesDraft, others: Sequence[Piece], index: int, count: int) -> list[float]:
    """Return `count` values of `z` above `index` of the others, moving none of them if possible."""
    if index >= len(others):
        top = int(max([other.z for other in others], default=0)) + 1
        return list(range(top, top + count))
    others = bottom_up(others)
    above = others[index].z
    below = others[index - 1].z if index else above - count - 1
    gap = (above - below) / (count + 1)
    if gap < 1e-6:
        for other in others[index:]:
            draft.update(other, z=other.z + count + 1)
        gap = 1
    return [below + gap * (n + 1) for n in range(count)]
