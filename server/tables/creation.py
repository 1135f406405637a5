"""New tables: from scratch, or going on from the changes of another."""

import time
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from tapete.engine.match import Moment
from tapete.engine.messages import Json
from tapete.engine.modules.manifest import MAX_SEATS
from tapete.engine.modules.module import Level, Module
from tapete.engine.table.actions import Ref
from tapete.server import runtime
from tapete.server.rooms.access import hash_token, new_code, new_id, new_token
from tapete.server.rooms.commands import Name, Password, TurnSeconds
from tapete.server.rooms.draft import TableDraft
from tapete.server.rooms.hosting import empty_chair, set_password
from tapete.server.rooms.room import Chair, ChanceSource, GameConfig, Room
from tapete.server.rooms.seating import mark_host, one_line, persons_chair
from tapete.server.rooms.state import Progress, TableState, new_match
from tapete.server.services import Services
from tapete.server.storage.store import Commit
from tapete.server.tables import offloading
from tapete.server.tables.progress import conclude
from tapete.server.tables.records import commit_of

SeatList = Annotated[list[Ref], Meta(max_length=MAX_SEATS)]


class NewTable(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A seat is `human` (the creator gets its token), `open` or `ai:LEVEL`."""

    module: Ref
    seats: SeatList
    level: Level | None = None
    options: Json = {}
    chance: ChanceSource = "server"
    ledger: bool = False
    arrangement: Ref | None = None
    names: Annotated[list[Name], Meta(max_length=MAX_SEATS)] = []
    autoroll: bool = False
    public: bool = False
    password: Password | None = None
    muted: bool = False
    hints: bool = True
    turn_seconds: TurnSeconds | None = None


class Founded(NamedTuple):
    """A new table, and the only sight that anybody gets of its tokens."""

    state: TableState
    host_token: str
    seat_tokens: list[str | None]


def current_version(services: Services, module_id: str) -> Module:
    library = services.library
    return library.get(module_id, runtime.in_thread(library.digest, module_id))


def lay_table(module: Module, wish: NewTable) -> tuple[TableDraft, Founded]:
    """Check a wish, and return the draft of its table's first entry."""
    host_token = new_token()
    game = GameConfig(
        module=module.id,
        digest=module.digest,
        level=wish.level or ("enforce" if wish.ledger else module.levels[-1]),
        options=wish.options,
        chance="manual" if wish.ledger else wish.chance,
        ledger=wish.ledger,
        arrangement=wish.arrangement,
    )
    room = Room(
        game=game,
        chairs=(Chair("open"),) * len(wish.seats),
        watch_key=new_token(),
        host_hash=hash_token(host_token),
        public=wish.public,
        muted=wish.muted,
        hints=wish.hints,
        turn_seconds=wish.turn_seconds,
        unsigned=(),
    )
    match = new_match(module, room)
    # With the defaults written out, a later change of default leaves this table alone.
    room = replace(room, game=replace(game, options=match.options))
    draft = TableDraft(
        TableState(new_id(), new_code(), 0, room, Progress(level=game.level), match, Moment())
    )
    tokens = [_seat(draft, wish, seat) for seat in range(len(wish.seats))]
    mark_host(draft, [seat for seat, token in enumerate(tokens) if token])
    set_password(draft, wish.password)
    return draft, Founded(draft.before, host_token, tokens)


def create(services: Services, wish: NewTable) -> Founded:
    module = current_version(services, wish.module)
    return begin(services, *runtime.in_thread(lay_table, module, wish))


def begin(services: Services, draft: TableDraft, founded: Founded) -> Founded:
    """Store a table that has been laid. Its game starts if no chair is open."""

    def prepare() -> tuple[TableState, Commit]:
        draft.start_if_full()
        if not draft.started:
            draft.rehearse()
        now = time.time()
        state, record = conclude(draft, now, services.settings.ai_steps)
        return state, commit_of(state, record, now)

    state, commit = offloading.run(draft.before, prepare)
    services.store.create(commit)
    return founded._replace(state=state)


def _seat(draft: TableDraft, wish: NewTable, seat: int) -> str | None:
    name = wish.names[seat] if seat < len(wish.names) else ""
    if wish.seats[seat] != "human":
        chair = empty_chair(draft, wish.seats[seat], "human")
        draft.put_chair(seat, replace(chair, name=one_line(name)))
        return None
    token = new_token()
    chair = persons_chair(token, name)
    draft.put_chair(seat, replace(chair, autoroll="on" if wish.autoroll else "off"))
    return token
