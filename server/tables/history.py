"""A table's past, as one caller may see it."""

from typing import Annotated

from msgspec import Meta, Struct

from tapete.engine.match import Moment, entry_events, unfold
from tapete.engine.messages import Json, Message, Refusal
from tapete.server.rooms.access import Caller
from tapete.server.rooms.commands import Seq
from tapete.server.storage.store import Store
from tapete.server.tables import views
from tapete.server.tables.records import moment_at, record_of, records
from tapete.server.tables.state import State, viewer_of

Limit = Annotated[int, Meta(ge=1, le=500)]


class LogQuery(Struct, frozen=True):
    after: Seq | None = None
    before: Seq | None = None
    limit: Limit = 100
    chat: bool = False


class LogEntry(Struct, frozen=True):
    seq: int
    at: float
    events: list[Message]


class Log(Struct, frozen=True):
    entries: list[LogEntry]
    more: bool


class FramesQuery(Struct, frozen=True):
    after: Seq = 0
    limit: Limit = 100


class Updates(Struct, frozen=True):
    updates: list[views.Update]
    more: bool


def check_reached(state: State, seq: int) -> None:
    if seq > state.seq:
        raise Refusal("bad-input", f"this table is at {state.seq}, and has not reached {seq}")


def log(store: Store, state: State, caller: Caller, query: LogQuery) -> Log:
    newest, viewer = query.after is None, viewer_of(state.room, caller)
    before = state.seq + 1 if query.before is None else min(query.before, state.seq + 1)
    rows = store.page(
        state.id, query.after or 0, before, query.limit + 1, newest=newest, chat=query.chat
    )
    entries = []
    for row in sorted(rows[: query.limit]):
        record = record_of(row)
        seen = entry_events(record.match, viewer) if record.match else []
        entries.append(
            LogEntry(row.seq, row.at, [*record.news, *(Message(**each) for each in seen)])
        )
    return Log(entries, more=len(rows) > query.limit)


def past_moment(store: Store, state: State, seq: int) -> Moment:
    return state.moment if seq == state.seq else moment_at(store, state.id, seq)


def past_view(store: Store, state: State, caller: Caller, seq: int) -> Json:
    return views.view_of_moment(state, caller, seq, past_moment(store, state, seq))


def updates(store: Store, state: State, caller: Caller, query: FramesQuery) -> Updates:
    viewer, upto = viewer_of(state.room, caller), min(query.after + query.limit, state.seq)
    moment, found = past_moment(store, state, query.after), []
    for seq, record in enumerate(records(store, state.id, query.after, upto), query.after + 1):
        change = unfold(moment, record.match) if record.match else None
        found.append(views.Update(seq, views.frames(state, record.news, change, viewer)))
        moment = change.moment if change else moment
    return Updates(found, more=upto < state.seq)
