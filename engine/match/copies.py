"""Copies of a match that leave the table: exports, imports and branches.

A copy of a running game is made only from what one seat can see. Whatever is hidden from that
seat is dealt again at random.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from random import Random

import msgspec
from msgspec.structs import replace

from tapete.engine.automation.secrets import as_seen, known
from tapete.engine.match import scripting, turns, views
from tapete.engine.match.game import ConfiguredGame
from tapete.engine.match.log import Change, Frame, unfold
from tapete.engine.match.moment import Context, Moment, Viewer
from tapete.engine.match.run import Run
from tapete.engine.messages import Event, Json, Refusal
from tapete.engine.modules.json_faults import plainly
from tapete.engine.table.layout import split
from tapete.engine.table.pieces import (
    MAX_PIECES,
    Changes,
    Equipment,
    Piece,
    Pieces,
    changed,
    difference,
)

# An import's cost is its frames times the pieces on the table.
LEAST_FRAME_COST = 1_000
MAX_ENTRY_COST = 5_000_000
MAX_IMPORT_COST = 200_000_000


class TooLong(ValueError):
    """A log is more than an import may be."""


def branch(
    game: ConfiguredGame, moment: Moment, seat: int | None, rng: Random, *, over: bool
) -> Change:
    """Return the first change of a new match that goes on from `moment`."""
    copy = _detached(moment) if over else _disguised(game, moment, seat, rng)
    return _leap(Moment(), copy)


def export_entries(
    game: ConfiguredGame,
    first: Moment,
    entries: Iterable[Json],
    last: Moment,
    seat: int | None,
    rng: Random,
) -> Iterator[Json]:
    """Yield a log from `first` to `last` that is safe to hand to a seat, or raise `TooLong`."""
    if first != Moment():
        entries = chain([_leap(Moment(), first).entry], entries)
    return _affordable(change.entry for change in _exported(game, entries, last, seat, rng))


def _exported(
    game: ConfiguredGame, entries: Iterable[Json], last: Moment, seat: int | None, rng: Random
) -> Iterator[Change]:
    if game.is_settled(last):
        yield from _retold(entries, lambda frame: frame)
        return
    told = Moment()
    if not (game.has_rules and game.rules.has_secrets):  # Every earlier state would hold them too.
        for change in _retold(entries, _masker(game.equipment, seat)):
            yield change
            told = change.moment
    yield _leap(told, _disguised(game, last, seat, rng))


def import_entries(game: ConfiguredGame, entries: Iterable[Json]) -> Iterator[Change]:
    """Yield the changes of a log from outside. Trust none until the last has come unrefused."""

    def checked(frame: Frame) -> Frame:
        _check_pieces(game.equipment, frame)
        turns.check(game, frame.moment.turn_state)
        if frame.moment.level not in (("enforce",) if game.setup.ledger else game.module.levels):
            raise ValueError(f"the module has no level {frame.moment.level}")
        if frame.moment.game is not None:
            game.layout(frame.moment)
        return frame

    try:
        last = None
        for change in _retold(_affordable(entries), checked):
            last = change.moment
            yield change
        if last is None or game.has_rules != (last.game is not None):
            raise ValueError("it holds no game of this module")
        for seat in range(game.setup.seats):
            views.view(game, last, Viewer(seat, host=True))
    except MemoryError:
        raise
    except Exception as fault:  # A forged state can trip the rules in any way.
        named = isinstance(fault, Refusal | ValueError | msgspec.ValidationError)
        cause = plainly(fault) if named else "its log is not that of a game"
        raise Refusal("bad-input", f"this saved game is damaged: {cause}") from fault


def _affordable(entries: Iterable[Json]) -> Iterator[Json]:
    """Every frame copies the table, so a small file could otherwise ask for hours or gigabytes."""
    on_table: set[str] = set()
    in_all = 0
    for entry in entries:
        in_entry = 0
        for frame in entry["frames"]:
            for piece_id, piece in frame.get("pieces", {}).items():
                (on_table.add if piece else on_table.discard)(piece_id)
            in_entry += max(len(on_table), LEAST_FRAME_COST)
        in_all += in_entry
        if in_entry > MAX_ENTRY_COST or in_all > MAX_IMPORT_COST:
            raise TooLong("it has too many moves for a table of its size")
        yield entry


def _retold(entries: Iterable[Json], edit: Callable[[Frame], Frame]) -> Iterator[Change]:
    """Yield a log's changes with each frame edited, and with nothing left to undo."""
    true, told = Moment(), Moment()
    for entry in entries:
        change, before, frames = unfold(true, entry), told, []
        for frame in map(edit, change.frames):
            told = replace(_detached(frame.moment), pieces=changed(told.pieces, frame.pieces))
            frames.append(frame._replace(moment=told, events=[*map(_unnumbered, frame.events)]))
        yield Change(before, frames, change.rules_version)
        true = change.moment


def _detached(moment: Moment) -> Moment:
    """Return a moment that refers to no entry by its number."""
    departures = tuple(replace(each, seq=None) for each in moment.departures)
    return replace(moment, marks={}, departures=departures)


def _unnumbered(event: Event) -> Event:
    """A copy numbers its entries afresh, so an undo cannot name those that it took back."""
    return replace(event, values={k: v for k, v in event.values.items() if k != "takes_back"})


def _leap(before: Moment, after: Moment) -> Change:
    return Change(before, [Frame(after, difference(before.pieces, after.pieces), ())])


def _check_pieces(equipment: Equipment, frame: Frame) -> None:
    if len(frame.moment.pieces) > MAX_PIECES:
        raise ValueError(f"it has more than {MAX_PIECES} pieces")
    for piece_id, piece in frame.pieces.items():
        if piece and (piece.id != piece_id or piece.zone not in equipment.zones):
            raise ValueError(f"a piece lies in the unknown zone {piece.zone!r}")
        if piece and piece.face not in equipment.faces:
            raise ValueError(f"a piece has the unknown face {piece.face!r}")


def _masker(equipment: Equipment, seat: int | None) -> Callable[[Frame], Frame]:
    """Return an edit that leaves in a frame only what the seat saw."""
    stand_ins = {face.back: face.id for face in equipment.faces.values()}
    last: dict[str, Piece | None] = {}

    def masked(frame: Frame) -> Frame:
        pieces: Changes = {}
        for piece_id, piece in frame.pieces.items():
            if piece and equipment.sees(piece, seat):
                piece = as_seen(piece, seat)
            elif piece and not piece.exists_for(seat):
                piece = None
            elif piece:
                piece = _blank(equipment, piece, seat, stand_ins[equipment.faces[piece.face].back])
            if last.get(piece_id) != piece:  # Even an empty change tells that a card was touched.
                pieces[piece_id] = last[piece_id] = piece
        events = [each for each in frame.events if each.seen_by is None or seat in each.seen_by]
        moment = replace(frame.moment, properties=known(equipment, frame.moment.properties, seat))
        return frame._replace(moment=moment, pieces=pieces, events=events)

    return masked


def _blank(equipment: Equipment, piece: Piece, seat: int | None, face: str) -> Piece:
    """Return a piece with another face, and otherwise only what the seat sees of this one."""
    return msgspec.convert(equipment.view(piece, seat) | {"face": face}, Piece)


def _disguised(game: ConfiguredGame, moment: Moment, seat: int | None, rng: Random) -> Moment:
    if not game.has_rules:
        placements = game.module.placements(game.setup.seats, game.setup.arrangement)
        stock = [(each.face, each.zone) for each in placements for _ in range(each.count)]
        pieces = _redealt(game.equipment, moment.pieces, seat, stock, rng)
        in_sight = (each for each in moment.pieces.values() if game.equipment.sees(each, seat))
        stores = known(game.equipment, moment.properties, seat, in_sight)
        copy = Moment(moment.level, pieces, turn_state=moment.turn_state, properties=stores)
        run = Run(game, copy, Context(rng=rng))
        scripting.finish(run, draft := run.draft())  # The pieces that were dealt again need looks.
        pieces = {each.id: as_seen(each, seat) for each in draft.pieces.values()}
        return replace(copy, pieces=pieces, readouts=draft.readouts)
    rules = game.rules
    state = rules.imagine(rules.view(game.state(moment), seat), seat, rng)
    layout = rules.lay_out(state)
    stock = [(split(item)[0], zone) for zone, items in layout.items() for item in items]
    pieces = _redealt(game.equipment, moment.pieces, seat, stock, rng)
    copy = Moment(moment.level, pieces, turn_state=moment.turn_state)
    if moment.level == "free":
        return replace(copy, game=rules.dump(state))
    run = Run(game, copy, Context(rng=rng))
    run.adopt(state, [])
    return run.moment


def _redealt(
    equipment: Equipment,
    pieces: Pieces,
    seat: int | None,
    stock: list[tuple[str, str]],
    rng: Random,
) -> Pieces:
    """Give each hidden piece a face from the stock that is not in sight, with the same back."""
    in_sight = Counter(piece.face for piece in pieces.values() if equipment.sees(piece, seat))
    unseen: dict[str | None, list[tuple[str, str | None]]] = defaultdict(list)
    for face, home in rng.sample(stock, len(stock)):
        in_sight[face] -= 1
        if in_sight[face] < 0:
            unseen[equipment.faces[face].back].append((face, home))
    alike: dict[str | None, list[str]] = defaultdict(list)
    for each in equipment.faces.values():
        alike[each.back].append(each.id)
    result = {}
    for piece in sorted(pieces.values(), key=lambda each: each.id):
        if not piece.exists_for(seat):
            continue
        if equipment.sees(piece, seat):
            piece = as_seen(piece, seat)
        else:
            back = equipment.faces[piece.face].back
            if not unseen[back]:
                unseen[back].append((rng.choice(alike[back]), None))
            dealt, dealt_home = unseen[back].pop()
            piece = replace(_blank(equipment, piece, seat, dealt), home=dealt_home)
        result[piece.id] = piece
    return result
