"""Games that leave their table: exported, imported, or branched into a new one."""

from collections.abc import Callable, Iterable
from typing import Annotated, Literal

from msgspec import Meta, Struct

from tapete.engine.match import Change, Match, Moment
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
from tapete.server.tables.draft import CHANCE
from tapete.server.tables.records import records
from tapete.server.tables.state import State
from tapete.server.tables.table import reporting_damage

VERSION = 1
MAX_FILE_BYTES = 32_000_000
MAX_FILE_DEPTH = 32

# A whole game takes many times its file's size in memory, so they are handled one at a time.
_whole_games = runtime.new_gate()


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


class Heading(Struct, frozen=True):
    """What says how to read the rest of a file."""

    format: str = ""
    version: int = 0

    def __post_init__(self) -> None:
        if self.format != "tapete-game":
            raise ValueError("this file is not an exported game")
        if self.version != VERSION:
            raise ValueError(f"this Tapete reads games of version {VERSION}, not {self.version}")


class SavedGame(Struct, frozen=True):
    """An exported game. It has no chat, tokens or password."""

    format: Literal["tapete-game"]
    version: int
    table: Plan
    entries: list[Json]


class Branch(Struct, frozen=True):
    """By default the copy goes on from now, and the caller holds every person's seat."""

    seq: Seq | None = None
    seats: SeatList | None = None


def export(services: Services, state: State, caller: Caller) -> SavedGame:
    _check_started(state.progress.started)

    def entries() -> list[Json]:
        with reporting_damage(state.id):
            log = [
                each.match for each in records(services.store, state.id, 0, state.seq) if each.match
            ]
        return state.match.export_entries(log, caller.seat, CHANCE)

    with _whole_games:
        return SavedGame("tapete-game", VERSION, _plan(state), runtime.in_thread(entries))


def import_(services: Services, saved: SavedGame) -> Founded:
    plan = saved.table
    try:
        module = services.library.get(plan.module, plan.digest)
    except Refusal:
        module = None
    latest = creation.current_version(services, plan.module)
    with _whole_games:
        return _found(
            services,
            module or latest,
            plan,
            plan.seats,
            lambda match: match.import_entries(saved.entries),
        )


def branch(services: Services, state: State, caller: Caller, wish: Branch) -> Founded:
    seq, plan = state.seq if wish.seq is None else wish.seq, _plan(state)
    history.check_reached(state, seq)
    with reporting_damage(state.id):
        moment = history.past_moment(services.store, state, seq)
    _check_started(state.progress.started and moment != Moment())
    if wish.seats is not None and len(wish.seats) != len(plan.seats):
        raise Refusal("bad-input", f"this game has {len(plan.seats)} seats, not {len(wish.seats)}")
    over = state.status == "over"
    opening = state.match.branch(moment, caller.seat, CHANCE, over=over)
    return _found(services, state.match.module, plan, wish.seats or plan.seats, lambda _: [opening])


def _check_started(started: bool) -> None:
    if not started:
        raise Refusal("not-started", "there is no game to copy before it has started")


def _plan(state: State) -> Plan:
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


def _found(
    services: Services,
    module: Module,
    plan: Plan,
    seats: list[str],
    changes: Callable[[Match], Iterable[Change]],
) -> Founded:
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

    def rows() -> tuple[State, Commit]:
        return creation.retell(draft, changes(draft.match), services.settings.ai_steps)

    state, commit = runtime.in_thread(rows)
    services.store.create(commit)
    return founded._replace(state=state)
