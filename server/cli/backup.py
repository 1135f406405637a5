"""`tapete backup`."""

from pathlib import Path

import click

from tapete.engine.messages import Refusal
from tapete.server.admin.backups import back_up
from tapete.server.services import open_existing
from tapete.server.settings import storage_options


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@storage_options
def command(file: Path, data: Path, database: str) -> None:
    """Write all tables, modules and models to FILE, which must be new. Games may be running."""
    if file.exists():
        raise Refusal("bad-input", f"{file} already exists; choose another name")
    if not file.parent.is_dir():
        raise Refusal("bad-input", f"there is no folder {file.parent}")
    tally = back_up(open_existing(data, database), file)
    click.echo(f"Wrote {file}. Tables: {tally.tables}. Modules: {tally.modules}.")
    if tally.damaged:
        cure = "install them again, or mend them with `tapete restore` and an earlier backup"
        files = ", ".join(tally.damaged)
        raise Refusal("damaged", f"the backup lacks these damaged modules: {files}; {cure}")
