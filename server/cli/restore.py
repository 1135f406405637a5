"""`tapete restore`."""

from pathlib import Path

import click

from tapete.engine.messages import Refusal
from tapete.server.admin.backups import open_backup, restore
from tapete.server.services import open_services
from tapete.server.settings import Settings, storage_options


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@storage_options
def command(file: Path, data: Path, database: str) -> None:
    """Add a backup's tables and modules to a server. Games may be running.

    What the server already has stays as it is, unless it is a damaged module. To take a table back
    to the backup, delete it first.
    """
    with open_backup(file, data) as (backup, module_store):
        tally = restore(open_services(Settings(data=data, database=database)), backup, module_store)
    click.echo(f"Restored {file}. Tables: {tally.tables}. Modules: {tally.modules}.")
    if tally.present:
        click.echo(f"Tables that the server already had, and that are unchanged: {tally.present}.")
    if tally.mended:
        click.echo(f"Mended these damaged modules: {', '.join(tally.mended)}.")
    if tally.damaged:
        files = ", ".join(tally.damaged)
        raise Refusal("damaged", f"these modules are damaged in the backup, and left out: {files}")
