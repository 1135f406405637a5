"""Works out the layers, labels and names that follow properties.

They are stored with the pieces, so that views and replays run no script.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from msgspec.structs import replace

from tapete.engine.automation.faults import Overrun
from tapete.engine.automation.holders import PieceHolder
from tapete.engine.automation.menus import leniently, sheet_of
from tapete.engine.automation.world import ANYTHING, World
from tapete.engine.table.draft import Stores
from tapete.engine.table.pieces import Look, Readout

_LONGEST = 2_000


def refresh(world: World, earlier: Stores) -> None:
    """Bring up to date the looks of the pieces that have changed, or whose sources have."""
    world.seat = None
    world.draft.look_reads, known = {}, world.draft.look_reads
    with suppress(Overrun):  # Looks that are too dear lag behind, rather than stop all play.
        shown = sheet_of(world, world.table)
        world.draft.readouts = tuple(Readout(each.label, each.value[:_LONGEST]) for each in shown)
        _refresh_pieces(world, known, {ANYTHING, *_changed(earlier, world.draft.properties)})


def _refresh_pieces(world: World, known: Mapping[int, frozenset[str]], stale: set[str]) -> None:
    draft, changing = world.draft, world.program.changing_faces
    for piece in [each for each in draft.pieces.values() if each.face in changing]:
        reads = known.get(piece.serial)
        if reads is None or piece is not draft.before.get(piece.id) or not stale.isdisjoint(reads):
            world.reads = set()
            if (looks := _looks(world, world.holder(piece))) != piece.looks:
                draft.put(replace(piece, looks=looks))
            reads = frozenset(world.reads)
        draft.look_reads[piece.serial] = reads


def _changed(before: Stores, after: Stores) -> Iterator[str]:
    for holder in before.keys() | after.keys():
        if (old := before.get(holder, {})) is not (new := after.get(holder, {})):
            yield from (name for name, _ in old.items() ^ new.items())


def _looks(world: World, holder: PieceHolder) -> tuple[Look, ...]:
    """Return one look for everybody, or else a spectator's and then each seat's."""
    world.seat_mattered = False
    looks = [_look(world, holder)]
    if world.seat_mattered:
        for seat in range(world.draft.equipment.seats):
            world.seat = seat
            looks.append(_look(world, holder))
        world.seat = None
    return tuple(looks if len(set(looks)) > 1 else looks[:1])


def _look(world: World, holder: PieceHolder) -> Look:
    face, holder.before = holder.face, None

    def level(index: int) -> int:
        return world.level(holder, index)

    def words(template: str | None) -> str:
        return leniently(world, holder, world.render, template)[:_LONGEST] if template else ""

    world.spend(len(face.layers))
    levels = [leniently(world, holder, level, index) or 0 for index in range(len(face.layers))]
    texts = [words(layer.text) for layer in face.layers]
    has_texts = any(layer.text is not None for layer in face.layers)
    return Look(tuple(levels), tuple(texts) if has_texts else (), words(face.title))
