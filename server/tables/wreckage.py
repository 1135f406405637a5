"""Deleting a table that cannot be opened."""

from tapete.engine.messages import Refusal
from tapete.server.rooms.access import hash_token, identify, split_tokens
from tapete.server.storage.store import Store
from tapete.server.tables.records import head_of
from tapete.server.tables.table import no_such_table, reporting_damage


def delete_unopened(store: Store, table_id: str, credentials: str) -> None:
    """Delete a table for its host, as long as enough of it is left to tell who that is."""
    rows = store.tables([table_id])
    if not rows:
        raise no_such_table()
    try:
        with reporting_damage(table_id):
            room = head_of(rows[0]).room
    except Refusal:
        marks = (f'"host_hash":"{hash_token(token)}"' for token in split_tokens(credentials))
        if not any(mark.encode() in rows[0].head for mark in marks):
            raise Refusal(
                "damaged",
                "this table is too damaged to tell who its host is; "
                f"the server's operator can run: tapete table delete {table_id}",
            ) from None
    else:
        identify(room, credentials).require_host()
    store.delete(table_id)
