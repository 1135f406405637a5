"""`tapete host-token`."""

from contextlib import suppress
from pathlib import Path

import click

from tapete.engine.messages import Refusal
from tapete.server.admin.inventory import id_of
from tapete.server.rooms.hosting import reissue
from tapete.server.services import open_existing
from tapete.server.settings import storage_options
from tapete.server.storage.database import Conflict
from tapete.server.tables.table import Table, load_state

ATTEMPTS = 200


@click.command()
@click.argument("table")
@storage_options
def command(table: str, data: Path, database: str) -> None:
    """Print a new host token for TABLE: its id, link or short code. The old one stops working.

    The server may be running.
    """
    services = open_existing(data, database)
    state = load_state(services, id_of(services.store, table))
    token = _reissue(Table(state, services, on_change=lambda _: None))
    click.echo(token)
    click.echo(f"The host opens /t/{state.id}#token={token} at the server's address.", err=True)


def _reissue(table: Table) -> str:
    """Append to the log like any owner. A running server finds the entry, and reloads."""
    for _ in range(ATTEMPTS):
        with suppress(Conflict):
            return table.change(reissue)
    raise Refusal("busy", "the table keeps changing; try again when its AI has stopped")
