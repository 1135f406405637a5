"""New tables that go on from another's game."""

import time
from collections.abc import Iterable, Iterator
from typing import Annotated

from msgspec import Meta, Struct

from tapete.engine.match import Change, Moment
from tapete.engine.messages import Json, Refusal
from tapete.engine.modules.manifest import MAX_SEATS
from tapete.engine.modules.module import Level, Module
from tapete.engine.table.actions import Ref
from tapete.server import runtime
from tapete.server.rooms.access import Caller
from tapete.server.rooms.commands import Name, Seq
from tapete.server.rooms.room import ChanceSource
from tapete.server.services import Services
from tapete.server.storage.store import Commit
from tapete.server.tables import creation, history
from tapete.server.tables.creation import Founded, NewTable, SeatList
from tapete.server.tables.draft import CHANCE, Draft
from tapete.server.tables.progress import conclude
from tapete.server.tables.records import commit_of
from tapete.server.tables.state import State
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


def branch(services: Services, state: State, caller: Caller, wish: Branch) -> Founded:
    with _branching:
        founded, commit = runtime.in_thread(_branch, services, state, caller, wish)
    services.store.create(commit)
    return founded


def _branch(
    services: Services, state: State, caller: Caller, wish: Branch
) -> tuple[Founded, Commit]:
    seq, plan = state.seq if wish.seq is None else wish.seq, plan_of(state)
    history.check_reached(state, seq)
    with reporting_damage(state.id):
        moment = history.past_moment(services.store, state, seq)
    check_started(state.progress.started and moment != Moment())
    if wish.seats is not None and len(wish.seats) != len(plan.seats):
        raise Refusal("bad-input", f"this game has {len(plan.seats)} seats, not {len(wish.seats)}")
    over = state.status == "over"
    opening = state.match.branch(moment, caller.seat, CHANCE, over=over)
    draft, founded = lay_copy(state.match.module, plan, wish.seats or plan.seats)
    copy, commit = next(retell(draft, [opening], services.settings.ai_steps))
    return founded._replace(state=copy), commit


def check_started(started: bool) -> None:
    if not started:
        raise Refusal("not-started", "there is no game to copy before it has started")


def plan_of(state: State) -> Plan:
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


def lay_copy(module: Module, plan: Plan, seats: list[str]) -> tuple[Draft, Founded]:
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
    draft, founded = creation.lay_table(module, wish)
    draft.tell("continued")
    return draft, founded


def retell(
    draft: Draft, changes: Iterable[Change], max_steps_alone: int
) -> Iterator[tuple[State, Commit]]:
    """Yield each state of a new table whose log is these changes, with the rows that store it."""
    now = time.time()
    for change in changes:
        draft.started, draft.change, draft.by_person = True, change, True
        state, record = conclude(draft, now, max_steps_alone)
        yield state, commit_of(state, record, now)
        draft = Draft(state)
