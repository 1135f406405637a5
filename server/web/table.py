"""Routes for those who hold one of a table's tokens."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

from flask import Blueprint, Response, request
from msgspec import Struct

from tapete.engine.automation.menus import Menu
from tapete.engine.automation.secrets import PublicProperties
from tapete.engine.messages import Json, Message, Refusal
from tapete.engine.rules import Choice
from tapete.engine.table.actions import Ref
from tapete.engine.texts import platform_texts
from tapete.server import runtime
from tapete.server.library import describe
from tapete.server.library.description import ModuleDetail, as_json
from tapete.server.rooms.access import Caller
from tapete.server.rooms.commands import Command, Envelope, Seq
from tapete.server.rooms.draft import CHANCE
from tapete.server.rooms.state import TableState, viewer_of
from tapete.server.storage.store import Store
from tapete.server.tables import history, offloading, outcome, saved_games, transfers, views
from tapete.server.tables.automation import PASSING_FAILURES
from tapete.server.tables.registry import delete_unopened
from tapete.server.tables.table import reporting_damage
from tapete.server.web.context import enter
from tapete.server.web.routing import JSON, AllOf, route, services, throttle

blueprint = Blueprint("table", __name__)

TABLE = "/api/tables/<table_id>"

_readers_of_the_past = runtime.new_gate(2)


class Stored(Struct):
    seq: int


class ReplayQuery(Struct):
    seq: Seq


class MenuQuery(Struct):
    piece: Ref | None = None
    zone: Ref | None = None


class Outcome(Struct):
    """What would follow from a step or a chance outcome whose result is no secret."""

    label: Message
    events: list[Message]


class Consultation(Struct):
    problem: Message | None
    waiting: list[int]
    choices: list[Choice]
    outcomes: list[Outcome]
    game: Json | None


@route(blueprint, "GET", TABLE, answer=views.View)
def view(table_id: str, credentials: str) -> object:
    """Show the table as the token's seat sees it."""
    table, caller = enter(table_id, credentials)
    state = table.state
    position = state.match.position(state.moment)
    more = {} if position is None else {"position": position}
    return offloading.render(state, lambda: views.view(state, caller) | more)


@route(blueprint, "DELETE", TABLE, status=204)
def delete_table(table_id: str, credentials: str) -> None:
    """Delete the table and its log for good. Host only."""
    try:
        table, caller = enter(table_id, credentials)
    except Refusal as refusal:
        if refusal.code in ("bad-token", "not-found", *PASSING_FAILURES):
            raise
        delete_unopened(services().store, table_id, credentials)
    else:
        caller.require_host()
        table.delete()


@route(blueprint, "POST", f"{TABLE}/commands", body=AllOf(Envelope, Command), answer=Stored)
def command(table_id: str, credentials: str, body: tuple[Envelope, Command]) -> Stored:
    """Carry out a command, and answer once it is stored."""
    table, _ = enter(table_id, credentials)
    return Stored(table.submit(credentials, *body))


@route(blueprint, "GET", f"{TABLE}/module", answer=ModuleDetail)
def table_module(table_id: str, credentials: str) -> Response:
    """Describe the version of the module with which the table began."""
    state = enter(table_id, credentials)[0].state
    module = runtime.in_thread(describe, state.match.module, len(state.room.chairs))
    if state.room.game.ledger:
        module.levels, module.ai = ["enforce"], []
        module.options = module.ledger_options
    for language, texts in platform_texts("room").items():
        module.texts.setdefault(language, {}).update(texts)
    return Response(runtime.in_thread(as_json, module), mimetype=JSON)


@route(blueprint, "GET", f"{TABLE}/log", query=history.LogQuery, answer=history.Log)
def log(table_id: str, credentials: str, query: history.LogQuery) -> object:
    """List what happened: after `after` or, without it, last before `before`."""
    return _look_back(table_id, credentials, history.log, query, seq=0)


@route(blueprint, "GET", f"{TABLE}/replay", query=ReplayQuery, answer=views.View)
def replay(table_id: str, credentials: str, query: ReplayQuery) -> object:
    """Show the game as it was. The room is as it is now."""
    return _look_back(table_id, credentials, history.past_view, query.seq, seq=query.seq)


@route(blueprint, "GET", f"{TABLE}/frames", query=history.FramesQuery, answer=history.Updates)
def frames(table_id: str, credentials: str, query: history.FramesQuery) -> object:
    """List the updates that lead on from the view at `after`."""
    return _look_back(table_id, credentials, history.updates, query, seq=query.after)


@route(blueprint, "GET", f"{TABLE}/undo", answer=outcome.Reach)
def undo_reach(table_id: str, credentials: str) -> object:
    """Count the moves that the proposed undo, or else the caller's own, would take back."""
    return _look_back(table_id, credentials, outcome.reach, None, seq=0)


@route(blueprint, "GET", f"{TABLE}/result", answer=outcome.Result)
def result(table_id: str, credentials: str) -> object:
    """Give the scores of the rounds that stand, and the seats from first to last."""
    return _look_back(table_id, credentials, outcome.result, None, seq=0)


@route(blueprint, "GET", f"{TABLE}/consult", answer=Consultation)
def consult(table_id: str, credentials: str) -> Json:
    """Say what the rules make of the table as it stands."""
    table, caller = enter(table_id, credentials)
    state = table.state
    viewer = viewer_of(state.room, caller)
    return offloading.run(state, state.match.consult, state.moment, viewer, CHANCE)


@route(blueprint, "GET", f"{TABLE}/menu", query=MenuQuery, answer=Menu)
def menu(table_id: str, credentials: str, query: MenuQuery) -> Menu:
    """List the module's commands and shown properties for a piece, a zone or else the table."""
    table, caller = enter(table_id, credentials)
    services().rates.spend("menu", table_id, "spectators" if caller.spectator else caller.sender)

    def read(state: TableState) -> Menu:
        viewer = viewer_of(state.room, caller)
        return state.match.menu(state.moment, viewer, query.piece, query.zone, state.room.names)

    return table.look(read)


@route(blueprint, "GET", f"{TABLE}/properties", answer=PublicProperties)
def properties(table_id: str, credentials: str) -> object:
    """Give the stored properties that a saved set-up keeps. They hold no secret."""
    state = enter(table_id, credentials)[0].state
    return offloading.render(state, state.match.public_properties, state.moment)


@route(blueprint, "GET", f"{TABLE}/export", answer=saved_games.SavedGame)
def export(table_id: str, credentials: str) -> Response:
    """Save the game as one file. While it runs, the file holds none of its secrets."""
    table, caller = enter(table_id, credentials)
    throttle("export")
    state, compressed = table.state, request.accept_encodings["gzip"] > 0
    with ExitStack() as cleanup:
        file = cleanup.enter_context(transfers.export_game(services(), state, caller, compressed))
        response = Response(transfers.chunks(file), mimetype=JSON)
        response.content_length = file.stat().st_size
        response.call_on_close(cleanup.pop_all().close)
    name = f"{state.room.game.module}-{state.seq}.tapete.json"
    response.headers.set("Content-Disposition", "attachment", filename=name)
    response.vary.add("Accept-Encoding")
    if compressed:
        response.content_encoding = "gzip"
    return response


def _look_back(
    table_id: str,
    credentials: str,
    read: Callable[[Store, TableState, Caller, Any], object],
    query: object,
    seq: int,
) -> object:
    """Read from the log in a thread, since a page of it can hold thousands of steps."""
    table, caller = enter(table_id, credentials)
    state = table.state
    history.check_reached(state, seq)
    with _readers_of_the_past, reporting_damage(table_id):
        return runtime.in_thread(read, services().store, state, caller, query)
