"""`tapete host-token`."""

from contextlib import suppress
from pathlib import Path

import click

from tapete.engine.messages import Refusal
from tapete.server.rooms.access import tidy_code
from tapete.server.services import open_services
from tapete.server.settings import Settings, data_option
from tapete.server.storage.database import DATABASE_FILE, Conflict
from tapete.server.tables.hosting import reissue
from tapete.server.tables.table import Table, load_state

ATTEMPTS = 200


@click.command()
@click.argument("table")
@data_option
def command(table: str, data: Path) -> None:
    """Print a new host token for TABLE: its id, link or short code. The old one stops working.

    The server may be running.
    """
    if not (data / DATABASE_FILE).is_file():
        raise Refusal("not-found", f"there are no tables in {data}; name the folder with --data")
    services = open_services(Settings(data=data))
    name = table.partition("#")[0].rpartition("/")[2]
    state = load_state(services, services.store.id_of_code(tidy_code(name)) or name)
    token = _reissue(Table(state, services, on_change=lambda _: None))
    click.echo(token)
    click.echo(f"The host opens /t/{state.id}#token={token} at the server's address.", err=True)


def _reissue(table: Table) -> str:
    """Append to the log like any owner. A running server finds the entry, and reloads."""
    for _ in range(ATTEMPTS):
        with suppress(Conflict):
            return table.change(reissue)
    raise Refusal("busy", "the table keeps changing; try again when its AI has stopped")
