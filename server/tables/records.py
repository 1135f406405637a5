"""What a table's rows hold, and reading a table back from them."""

import logging
import zlib
from collections.abc import Iterator, Sequence
from typing import Any, Literal

import msgspec
from msgspec import Struct

from tapete.engine.match import Change, Moment, dump_snapshot, load_snapshot, replay
from tapete.engine.messages import Json, Message, Refusal
from tapete.engine.modules.discovery import load_module, packaged_modules
from tapete.server import runtime
from tapete.server.jsonio import chunked
from tapete.server.library import Library
from tapete.server.rooms.room import Room
from tapete.server.rooms.state import Progress, TableState, new_match
from tapete.server.storage.schema import EntryRow, SnapshotRow, TableRow
from tapete.server.storage.store import Commit, Store
from tapete.server.tables import legacy_chairs

log = logging.getLogger(__name__)

SNAPSHOT_EVERY = 50
"""Log entries, or steps within them. Opening and undo replay no more than about this many."""
TABLEFULS, SMALLEST_TABLEFUL = 4, 500
"""Nor do they replay changes to more than about this many times the pieces on the table."""
WORTH_COMPRESSING = 4000


class Head(Struct, frozen=True):
    """All of a table but its pieces and its rules' state."""

    format: Literal[1]
    room: Room
    progress: Progress


class LogEntry(Struct, frozen=True, omit_defaults=True):
    """An entry of the log: the room's news, and the match's own entry if it changed."""

    news: Sequence[Message] = ()
    match: Json | None = None
    names: Sequence[str | None] = ()
    """Each chair's `signature` at the time."""

    def authors(self, room: Room, seq: int) -> Sequence[str | None]:
        """Return the names. For an entry that has none, leave empty those that are not known."""
        return self.names or [t.signature if t.since <= seq else "" for t in room.unsigned or ()]

    @property
    def is_chat(self) -> bool:
        return any(each.key.startswith("room.chat") for each in self.news)


class _News(Struct):
    news: Sequence[Message] = ()


def backlog_after(backlog: int, change: Change | None) -> int:
    """Count an entry towards the next snapshot. Zero means that one is taken now."""
    if change:
        touched = sum(len(frame.pieces) for frame in change.frames)
        allowed = TABLEFULS * max(len(change.moment.pieces), SMALLEST_TABLEFUL)
        backlog += max(len(change.frames), 1) + SNAPSHOT_EVERY * touched // allowed
    else:
        backlog += 1
    return backlog if backlog < SNAPSHOT_EVERY else 0


def commit_of(
    state: TableState, record: LogEntry, now: float, receipt: bytes | None = None
) -> Commit:
    """Return the rows that store `state`, to which `record` led."""
    listed = state.room.public and not state.room.closed and state.status != "over"
    head = _pack(Head(1, state.room, state.progress))
    chat = state.seq if record.is_chat else None
    snapshots = []
    if state.progress.backlog == 0:
        snapshots.append(SnapshotRow(state.id, state.seq, _pack(dump_snapshot(state.moment))))
    return Commit(
        TableRow(state.id, state.code, state.seq, now, state.due, listed, head),
        [EntryRow(state.id, state.seq, now, receipt, chat, _pack(record))],
        snapshots,
    )


def head_of(row: TableRow) -> Head:
    return msgspec.json.decode(_unpack(row.head), type=Head)


def sized_record(row: EntryRow) -> tuple[LogEntry, int]:
    """Return an entry's record, and how many bytes it took to read."""
    data = _unpack(row.body)
    return msgspec.convert(chunked.decode(data), LogEntry), len(data)


def sized_records(
    store: Store, table_id: str, after: int, upto: int
) -> Iterator[tuple[LogEntry, int]]:
    for row in store.entries(table_id, after, upto):
        if row.seq != after + 1:
            break
        after = row.seq
        yield sized_record(row)
    if after < upto:
        raise ValueError(f"the entry {after + 1} is missing")


def records(store: Store, table_id: str, after: int, upto: int) -> Iterator[LogEntry]:
    return (record for record, _ in sized_records(store, table_id, after, upto))


def moment_at(store: Store, table_id: str, seq: int) -> Moment:
    """Return the match as it was after `seq`: a snapshot, and the entries that followed it."""
    snapshot = store.snapshot(table_id, seq)
    moment = load_snapshot(chunked.decode(_unpack(snapshot.body))) if snapshot else Moment()
    for record in records(store, table_id, snapshot.seq if snapshot else 0, seq):
        if record.match:
            moment = replay(moment, record.match)
    return moment


def state_of(row: TableRow, store: Store, library: Library) -> TableState:
    head = head_of(row)
    match = new_match(library.get(head.room.game.module, head.room.game.digest), head.room)
    moment = moment_at(store, row.id, row.seq)
    match.turn(moment)  # If the rules cannot read their state, better to learn it now.
    room = head.room
    if room.unsigned is None:
        room = runtime.in_thread(legacy_chairs.complete, room, _news(store, row))
    return TableState(row.id, row.code, row.seq, room, head.progress, match, moment)


def _news(store: Store, row: TableRow) -> Iterator[Sequence[Message]]:
    """Yield the news of each entry. One that is damaged does not keep the table from opening."""
    for entry in store.entries(row.id, 0, row.seq):
        try:
            yield msgspec.json.decode(_unpack(entry.body), type=_News).news
        except (msgspec.DecodeError, zlib.error):
            yield ()


def _pack(content: Any) -> bytes:
    data = msgspec.json.encode(content)
    return zlib.compress(data, 1) if len(data) > WORTH_COMPRESSING else data


def _unpack(data: bytes) -> bytes:
    return data if data.startswith(b"{") else zlib.decompress(data)


def check_installed(head: Head, library: Library) -> None:
    """Refuse a table that needs rules which this server lacks, or cannot load."""
    game = head.room.game
    levels = {game.level, head.progress.level}
    try:
        if game.module in packaged_modules():
            load_module(game.module)
        elif (
            game.options
            or "enforce" in levels
            or ("assist" in levels and "assist" not in library.get(game.module, game.digest).levels)
        ):
            text = f"the plug-in for the game {game.module} is not installed on this server"
            raise Refusal("missing-module", f"{text}; its tables open again once it is")
    except Refusal as refusal:
        log.error("a table does not open: %s", refusal)
        raise Refusal(refusal.code, str(refusal), Message("game", {"name": game.module})) from None
