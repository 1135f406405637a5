"""New tables that go on from another's game."""

import time
from collections.abc import Iterable, Iterator
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from tapete.engine.match import Change, Moment
from tapete.engine.messages import Json, Refusal
from tapete.engine.modules.manifest import MAX_SEATS
from tapete.engine.modules.module import Level, Module
from tapete.engine.table.actions import Ref
from tapete.server import runtime
from tapete.server.library.library import TRIAL
from tapete.server.rooms.access import Caller
from tapete.server.rooms.commands import Name, Seq
from tapete.server.rooms.draft import CHANCE, TableDraft
from tapete.server.rooms.room import ChanceSource
from tapete.server.rooms.state import TableState
from tapete.server.services import Services
from tapete.server.storage.store import Commit
from tapete.server.tables import creation, history
from tapete.server.tables.creation import Founded, NewTable, SeatList
from tapete.server.tables.progress import conclude
from tapete.server.tables.records import commit_of
from tapete.server.tables.table import reporting_damage

_branching = runtime.new_gate(2)


class Plan(Struct, frozen=True, kw_only=True):
    """What a copy takes from its table, beside the game itself."""

    module: Ref
    digest: Ref
    level: Level
    options: Json
    chance: ChanceSource
    ledger: bool
    arrangement: Ref | None
    seats: SeatList
    names: Annotated[list[Name], Meta(max_length=MAX_SEATS)]


class Branch(Struct, frozen=True):
    """By default the copy goes on from now, and the caller holds every person's seat."""

    seq: Seq | None = None
    seats: SeatList | None = None
    afresh: bool = False
    """Start a new game in place of going on."""


def branch(services: Services, state: TableState, caller: Caller, wish: Branch) -> Founded:
    """Make a table of the caller's own, with this one's settings."""
    room, seats = state.room, plan_of(state).seats
    if wish.seats is not None and len(wish.seats) != len(seats):
        raise Refusal("bad-input", f"this game has {len(seats)} seats, not {len(wish.seats)}")
    draft, founded = lay_again(services, state, wish.seats or seats, wish.afresh)
    draft.set_room(
        password_hash=room.password_hash,
        public=room.public and caller.host,
        muted=room.muted,
        hints=room.hints,
        turn_seconds=room.turn_seconds,
    )
    if not wish.afresh:
        seq = state.seq if wish.seq is None else wish.seq
        return founded._replace(state=play_on(services, state, caller, seq, draft))
    for seat in caller.chairs:
        if room.chairs[seat].autoroll == "on" and draft.chair(seat).kind == "human":
            draft.set_chair(seat, autoroll="on")
    return creation.begin(services, draft, founded)


def lay_again(
    services: Services, state: TableState, seats: list[str], afresh: bool
) -> tuple[TableDraft, Founded]:
    """Lay a table for the same game. One that starts `afresh` gets the module's newest version."""
    check_started(state.progress.started)
    plan, module = plan_of(state), state.match.module
    if afresh:
        plan = replace(plan, level=state.progress.level)
        if plan.module != TRIAL:
            module = creation.current_version(services, plan.module)
    return runtime.in_thread(lay_copy, module, plan, seats)


def play_on(
    services: Services, state: TableState, caller: Caller, seq: int, draft: TableDraft
) -> TableState:
    """Store a table that has been laid, with this one's game as it was at `seq`."""

    def rows() -> tuple[TableState, Commit]:
        with reporting_damage(state.id):
            moment = history.past_moment(services.store, state, seq)
        check_started(moment != Moment())
        over = state.match.is_settled(state.moment)
        opening = state.match.branch(moment, caller.seat, CHANCE, over=over)
        return next(retell(draft, [opening], services.settings.ai_steps))

    history.check_reached(state, seq)
    with _branching:
        copy, commit = runtime.in_thread(rows)
    services.store.create(commit)
    return copy


def check_started(started: bool) -> None:
    if not started:
        raise Refusal("not-started", "there is no game to copy before it has started")


def plan_of(state: TableState) -> Plan:
    game, chairs = state.room.game, state.room.chairs
    return Plan(
        module=game.module,
        digest=game.digest,
        level=game.level,
        options=game.options | state.progress.amended,
        chance=game.chance,
        ledger=game.ledger,
        arrangement=game.arrangement,
        seats=[f"ai:{chair.ai}" if chair.kind == "ai" else "human" for chair in chairs],
        names=[chair.name for chair in chairs],
    )


def lay_copy(module: Module, plan: Plan, seats: list[str]) -> tuple[TableDraft, Founded]:
    wish = NewTable(
        module=plan.module,
        seats=seats,
        level=plan.level,
        options=plan.options,
        chance=plan.chance,
        ledger=plan.ledger,
        arrangement=plan.arrangement,
        names=[
            name if a == b else ""
            for name, a, b in zip(plan.names, plan.seats, seats, strict=False)
        ],
    )
    return creation.lay_table(module, wish)


def retell(
    draft: TableDraft, changes: Iterable[Change], max_steps_alone: int
) -> Iterator[tuple[TableState, Commit]]:
    """Yield each state of a new table whose log is these changes, with the rows that store it."""
    now = time.time()
    draft.tell("continued")
    for change in changes:
        draft.started, draft.change, draft.by_person = True, change, True
        state, record = conclude(draft, now, max_steps_alone)
        yield state, commit_of(state, record, now)
        draft = TableDraft(state)
