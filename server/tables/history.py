"""A table's past, as one caller may see it."""

from collections.abc import Sequence
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from tapete.engine.match import Moment, entry_events, unfold
from tapete.engine.messages import Json, Message, Refusal
from tapete.server.rooms.access import Caller
from tapete.server.rooms.commands import Seq
from tapete.server.rooms.state import TableState, viewer_of
from tapete.server.storage.store import Store
from tapete.server.tables import views
from tapete.server.tables.records import moment_at, sized_record, sized_records

Limit = Annotated[int, Meta(ge=1, le=500)]

# A page ends early, with `more`, once it has cost this much. It always has one entry.
PAGE_BYTES = 2_000_000
"""Of its answer."""
PAGE_WORK = 16_000_000
"""The bytes of log that were read, and for each frame the pieces on the table."""


class LogQuery(Struct, frozen=True):
    after: Seq | None = None
    before: Seq | None = None
    limit: Limit = 100
    chat: bool = False


class LogEntry(Struct, frozen=True):
    seq: int
    at: float
    events: list[Message]
    names: Sequence[str | None]
    """Who sat in each chair then. An AI without a name is null."""


class Log(Struct, frozen=True):
    entries: list[LogEntry]
    more: bool


class FramesQuery(Struct, frozen=True):
    after: Seq = 0
    limit: Limit = 100


class Updates(Struct, frozen=True):
    updates: list[views.Update]
    more: bool


class _Budget:
    def __init__(self, entries: int) -> None:
        self._entries, self._bytes, self._work = entries, PAGE_BYTES, PAGE_WORK

    def spend(self, item: object, work: int) -> bool:
        """Count an item of a page, and say whether another may follow."""
        self._entries -= 1
        self._bytes -= len(msgspec.json.encode(item))
        self._work -= work
        return min(self._entries, self._bytes, self._work) > 0


def check_reached(state: TableState, seq: int) -> None:
    if seq > state.seq:
        raise Refusal("bad-input", f"this table is at {state.seq}, and has not reached {seq}")


def log(store: Store, state: TableState, caller: Caller, query: LogQuery) -> Log:
    newest, viewer = query.after is None, viewer_of(state.room, caller)
    upto = state.seq if query.before is None else min(query.before - 1, state.seq)
    rows = store.entries(state.id, query.after or 0, upto, newest=newest, chat=query.chat)
    entries, budget = list[LogEntry](), _Budget(query.limit)
    for row in rows:
        record, size = sized_record(row)
        seen = entry_events(record.match, viewer) if record.match else []
        events = [*record.news, *(Message(**each) for each in seen)]
        entries.append(LogEntry(row.seq, row.at, events, record.authors(state.room, row.seq)))
        if not budget.spend(entries[-1], size):
            break
    return Log(entries[::-1] if newest else entries, more=next(rows, None) is not None)


def past_moment(store: Store, state: TableState, seq: int) -> Moment:
    return state.moment if seq == state.seq else moment_at(store, state.id, seq)


def past_view(store: Store, state: TableState, caller: Caller, seq: int) -> Json:
    return views.view_of_moment(state, caller, seq, past_moment(store, state, seq))


def updates(store: Store, state: TableState, caller: Caller, query: FramesQuery) -> Updates:
    viewer, upto = viewer_of(state.room, caller), min(query.after + query.limit, state.seq)
    moment, seq = past_moment(store, state, query.after), query.after
    found, budget = [], _Budget(query.limit)
    for record, work in sized_records(store, state.id, query.after, upto):
        seq, change = seq + 1, unfold(moment, record.match) if record.match else None
        frames = views.frames(state, record.news, change, viewer)
        found.append(views.Update(seq, frames, names=record.authors(state.room, seq)))
        if change:
            moment = change.moment
            work += len(change.frames) * len(moment.pieces)
        if not budget.spend(found[-1], work):
            break
    return Updates(found, more=seq < state.seq)
