"""What the routes about tables reach for."""

from typing import cast

from flask import current_app, request

from tapete.engine.messages import Refusal
from tapete.engine.modules.module import Module
from tapete.server.rooms.access import Caller
from tapete.server.runtime import in_thread
from tapete.server.runtime.listener import Listener
from tapete.server.tables.registry import Tables
from tapete.server.tables.table import Table
from tapete.server.web.network import Reach
from tapete.server.web.routing import services


def tables() -> Tables:
    return cast(Tables, current_app.extensions["tables"])


def reach() -> Reach:
    return cast(Reach, current_app.extensions["reach"])


def check_capacity() -> None:
    """Refuse a new table that would be at the cost of those that exist."""
    listener: Listener = current_app.extensions["listener"]
    if listener.crowded or len(tables()) >= services().settings.max_tables:
        raise Refusal("full", "the server has no room for another table just now; try again later")


def enter(table_id: str, credentials: str) -> tuple[Table, Caller]:
    table = tables().get(table_id)
    return table, table.identify(credentials)


def table_url(table_id: str) -> str:
    return f"{(services().settings.url or request.url_root).rstrip('/')}/t/{table_id}"


def find_module(module_id: str, digest: str | None = None) -> Module:
    try:
        return in_thread(services().library.get, module_id, digest)
    except Refusal as refusal:
        if refusal.code in ("storage", "damaged"):
            raise
        raise Refusal("not-found", str(refusal)) from refusal
