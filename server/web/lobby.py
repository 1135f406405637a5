"""Routes that make tables, find them, and let people in."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Annotated, Literal

from flask import Blueprint, request
from msgspec import Meta, Struct
from werkzeug.security import check_password_hash

from tapete.engine.messages import Refusal
from tapete.engine.table.actions import Ref
from tapete.server import runtime
from tapete.server.rooms import access, admission, seating
from tapete.server.rooms.commands import Name, Password, SeatNumber
from tapete.server.rooms.draft import TableDraft
from tapete.server.rooms.state import TableState
from tapete.server.storage.schema import TableRow
from tapete.server.tables import copies, creation, rematch, saved_games, transfers
from tapete.server.tables.records import Head, head_of
from tapete.server.tables.table import no_such_table, reporting_damage
from tapete.server.tables.views import Summary, summary
from tapete.server.web import routing
from tapete.server.web.context import check_capacity, enter, table_url, tables
from tapete.server.web.routing import Streamed, client_address, route, services, throttle

blueprint = Blueprint("lobby", __name__)

MAX_LISTED = 100

OwnToken = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{22,64}\Z")]

# One at a time, so that guesses sent together cannot all pass the limit before the first fails.
_password_checks, _code_checks = runtime.new_gate(), runtime.new_gate()


class SeatToken(Struct):
    token: str | None


class Created(Struct):
    id: str
    url: str
    code: str
    host_token: str
    seats: list[SeatToken]


class Listing(Struct):
    tables: list[Summary]


class Summaries(Listing):
    gone: list[str]


class Held(Struct):
    id: Ref
    token: str


class Holdings(Struct):
    tables: Annotated[list[Held], Meta(max_length=MAX_LISTED)]


class Found(Struct):
    id: str


class Join(Struct):
    """Without a `seat`, the caller becomes a spectator."""

    seat: SeatNumber | Literal["any"] | None = None
    name: Name = ""
    password: Password | None = None
    token: OwnToken | None = None


class Ask(Struct):
    """Without a `seat`, the caller stops asking."""

    seat: SeatNumber | None = None
    name: Name = ""


class Answer(Struct):
    spectator: Ref
    agree: bool


class NewToken(Struct):
    token: OwnToken | None = None


class Admitted(Struct):
    token: str
    seat: int | None


@route(blueprint, "POST", "/api/tables", body=creation.NewTable, answer=Created, status=201)
def create_table(body: creation.NewTable) -> Created:
    """Create a table."""
    throttle("create")
    check_capacity()
    return welcome(creation.create(services(), body))


@route(
    blueprint,
    "POST",
    "/api/tables/import",
    body=Streamed(saved_games.SavedGame),
    answer=Created,
    status=201,
    max_bytes=saved_games.MAX_FILE_BYTES,
    rate="import",
)
def import_table() -> Created:
    """Create a table from an exported game."""
    check_capacity()
    return welcome(transfers.import_game(services(), request.stream))


@route(
    blueprint,
    "POST",
    "/api/tables/<table_id>/branch",
    body=copies.Branch,
    answer=Created,
    status=201,
)
def branch_table(table_id: str, credentials: str, body: copies.Branch) -> Created:
    """Create a table that plays on from a moment of this one."""
    table, caller = enter(table_id, credentials)
    throttle("create")
    check_capacity()
    return welcome(copies.branch(services(), table.state, caller, body))


@route(blueprint, "POST", "/api/tables/<table_id>/successor", body=rematch.Sequel, answer=Found)
def successor(table_id: str, credentials: str, body: rematch.Sequel) -> Found:
    """Name the table at which the same people go on, and make it if there is none."""
    table, _ = enter(table_id, credentials)

    def make(draft: TableDraft) -> tuple[TableState, access.Caller]:
        caller = access.identify(draft.room, credentials)
        if rematch.successor_of(services(), draft.before):
            raise rematch.Exists
        throttle("create")
        check_capacity()
        state = rematch.found(services(), draft.before, caller, body)
        tables().welcome(state, table.notices.copy_to(state))
        rematch.record(draft, state)
        return state, caller

    with suppress(rematch.Exists):
        table.notices.call_to(*table.change(make, on_loop=True))
    return Found(str(table.state.room.successor))


@route(blueprint, "GET", "/api/tables", answer=Listing)
def public_tables() -> Listing:
    """List the public tables that have not finished."""
    rows = services().store.listed(MAX_LISTED)
    return Listing([summary(row, head, None) for row, head in _readable(rows)])


@route(blueprint, "POST", "/api/summaries", body=Holdings, answer=Summaries)
def summaries(body: Holdings) -> Summaries:
    """Say how the caller's tables stand, without opening them."""
    tokens = {each.id: each.token for each in body.tables}
    rows = services().store.tables(tokens)
    answer = Summaries([], sorted(tokens.keys() - {row.id for row in rows}))
    for row, head in _readable(sorted(rows, key=lambda row: -row.updated)):
        if caller := access.recognise(head.room, tokens[row.id]):
            answer.tables.append(summary(row, head, caller))
        else:
            answer.gone.append(row.id)
    return answer


@route(blueprint, "GET", "/api/codes/<code>", answer=Found)
def find_by_code(code: str) -> Found:
    """Find the table that has a short code."""
    with _code_checks:
        services().rates.check("code", client_address())
        if table_id := services().store.id_of_code(access.tidy_code(code)):
            return Found(table_id)
        throttle("code")
    raise Refusal("not-found", "no table has that code")


@route(blueprint, "GET", "/api/tables/<table_id>/invitation", answer=Summary)
def invitation(table_id: str) -> Summary:
    """Show a table to somebody who has only its link."""
    for row in services().store.tables([table_id]):
        with reporting_damage(table_id):
            head = head_of(row)
        credentials = routing.credentials()
        caller = access.recognise(head.room, credentials)
        if caller is None and access.was_removed(head.room, credentials):
            raise Refusal("removed", access.REMOVED)
        return summary(row, head, caller)
    raise no_such_table()


@route(blueprint, "POST", "/api/tables/<table_id>/join", body=Join, answer=Admitted)
def join(table_id: str, body: Join) -> Admitted:
    """Take an open chair, or watch."""
    throttle("join")
    table, wanted = tables().get(table_id), body.seat
    room = table.state.room
    known = access.recognise(room, body.token or "")
    if body.token and known and known.chair is not None:  # The first answer was lost on the way.
        return Admitted(body.token, known.chair)
    if access.was_removed(room, body.token or ""):
        raise Refusal("removed", access.REMOVED)
    credentials = routing.credentials()
    known = admission.at_the_door(room, credentials)
    if room.password_hash and not known:
        _check_password(room.password_hash, body.password)
    if wanted is None:
        person = access.person_of(room, known) if known else None
        return Admitted(access.spectator_token(room, person), None)
    token = body.token or access.new_token()
    seat = table.change(lambda draft: admission.sit(draft, credentials, wanted, body.name, token))
    return Admitted(token, seat)


@route(blueprint, "POST", "/api/tables/<table_id>/ask", body=Ask, status=204)
def ask_for_chair(table_id: str, credentials: str, body: Ask) -> None:
    """Ask the host for a chair that has been played. Spectators only."""
    table, _ = enter(table_id, credentials)
    throttle("join")

    def ask(draft: TableDraft) -> None:
        admission.ask(draft, access.identify(draft.room, credentials), body.seat, body.name)

    table.change(ask)


@route(blueprint, "POST", "/api/tables/<table_id>/answer", body=Answer, status=204)
def answer_request(table_id: str, credentials: str, body: Answer) -> None:
    """Give a spectator the chair that they asked for, or refuse. Host only."""
    table, _ = enter(table_id, credentials)

    def answer(draft: TableDraft) -> None:
        caller = access.identify(draft.room, credentials)
        admission.answer(draft, caller, body.spectator, agree=body.agree)

    table.change(answer)


@route(blueprint, "POST", "/api/tables/<table_id>/token", body=NewToken, answer=Admitted)
def replace_token(table_id: str, credentials: str, body: NewToken) -> Admitted:
    """Replace a seat's token, or the host's. The old one stops working."""
    table, caller = enter(table_id, credentials)
    throttle("join")
    token = body.token or access.new_token()
    table.change(lambda draft: seating.replace_token(draft, credentials, token))
    return Admitted(token, caller.chair)


def welcome(founded: creation.Founded) -> Created:
    state = founded.state
    tables().welcome(state)
    seats = [SeatToken(token) for token in founded.seat_tokens]
    return Created(state.id, table_url(state.id), state.code, founded.host_token, seats)


def _readable(rows: Iterable[TableRow]) -> Iterator[tuple[TableRow, Head]]:
    for row in rows:
        with suppress(Refusal), reporting_damage(row.id):
            yield row, head_of(row)


def _check_password(password_hash: str, guess: str | None) -> None:
    if not guess:
        raise Refusal("wrong-password", "this table needs a password")
    with _password_checks:
        services().rates.check("password", client_address())
        if not runtime.in_thread(check_password_hash, password_hash, guess):
            throttle("password")
            raise Refusal("wrong-password", "that is not this table's password")
