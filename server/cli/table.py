"""`tapete table`: list and delete a server's tables."""

import json
from operator import attrgetter
from pathlib import Path

import click

from tapete.server.admin.inventory import id_of, table_lines
from tapete.server.cli.common.columns import columns
from tapete.server.services import open_existing
from tapete.server.settings import storage_options

SHOWN = ("id", "code", "module", "status", "seats", "seq", "updated")


@click.group("table")
def command() -> None:
    """List and delete tables. The server may be running."""


@command.command("list")
@click.option("--module", help="Only the tables of this module.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
@storage_options
def list_tables(module: str | None, as_json: bool, data: Path, database: str) -> None:
    """List the tables, the last to have changed first."""
    lines = table_lines(open_existing(data, database).store)
    chosen = [line for line in lines if module in (None, line.module)]
    rows = map(attrgetter(*SHOWN), sorted(chosen, key=attrgetter("updated"), reverse=True))
    if as_json:
        for row in rows:
            click.echo(json.dumps(dict(zip(SHOWN, row, strict=True))))
    else:
        click.echo(columns([name.upper() for name in SHOWN], rows))


@command.command("delete")
@click.argument("tables", metavar="TABLE...", nargs=-1, required=True)
@storage_options
def delete_tables(tables: tuple[str, ...], data: Path, database: str) -> None:
    """Delete tables for good, each named by its id, link or short code."""
    store = open_existing(data, database).store
    for table_id in dict.fromkeys(id_of(store, name) for name in tables):
        store.delete(table_id)
        click.echo(f"Deleted {table_id}.")
