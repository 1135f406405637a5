"""`tapete module`: start, check, pack, install, list and delete modules."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click
import msgspec
from msgspec.structs import replace

from tapete.engine.conformance import check
from tapete.engine.messages import Refusal
from tapete.engine.modules.cautions import cautions
from tapete.engine.modules.discovery import packaged_modules
from tapete.engine.modules.images import checked_pdf, inspect_image
from tapete.engine.modules.making import Card, Recipe, card_of, free_id, make_manifest
from tapete.engine.modules.manifest import MANIFEST_FILE
from tapete.engine.modules.module import Module
from tapete.engine.modules.packing import pack
from tapete.engine.modules.parsing import validate_manifest
from tapete.engine.modules.reading import open_module
from tapete.engine.modules.references import check_references
from tapete.engine.modules.schema import SCHEMA_FILE, manifest_schema
from tapete.engine.modules.spreadsheet import Choices, read_cards
from tapete.server.cli.common.columns import columns
from tapete.server.cli.common.list_options import encoding_option, list_in, list_options, warn
from tapete.server.library import open_library
from tapete.server.settings import Settings, storage_options

_EXISTING = click.Path(exists=True, path_type=Path)
_EXAMPLES = (
    Card("Sun", "Draw two cards.", 8, colour="#eab63e"),
    Card("Moon", "The next player misses a turn.", 4, colour="#c9d6ee"),
)


@click.group("module")
def command() -> None:
    """Start, check, pack, install, list and delete modules."""


@command.command("new")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--csv", type=_EXISTING, help="Take the cards from this CSV, workbook or list.")
@list_options
def new_module(folder: Path, csv: Path | None, **choices: Any) -> None:
    """Start a module in FOLDER, with a table and a deck."""
    if (folder / MANIFEST_FILE).exists():
        raise Refusal("bad-input", f"{folder / MANIFEST_FILE} already exists")
    name = folder.resolve().name
    recipe = Recipe(name, _read_cards(csv, Choices(**choices)) if csv else _EXAMPLES)
    manifest = validate_manifest(make_manifest(free_id(name, packaged_modules()), recipe))
    folder.mkdir(parents=True, exist_ok=True)
    _write_json(folder / SCHEMA_FILE, manifest_schema())
    _write_json(folder / MANIFEST_FILE, replace(manifest, schema=SCHEMA_FILE))
    click.echo(f"Wrote {folder / MANIFEST_FILE}. Edit it, then run: tapete module check {folder}")


@command.command("check")
@click.argument("name", metavar="MODULE")
@encoding_option
@storage_options
def check_module(name: str, encoding: str | None, data: Path, database: str) -> None:
    """Check a folder, a zip or a module's id. Rules are tried by playing."""
    module = open_library(data, database).find(name, encoding)
    warn(cautions(module))
    validate_manifest(module.manifest)
    check_references(module)
    if faults := [*_image_faults(module), *(map(str, check(module)) if module.rules else ())]:
        raise Refusal("bad-module", "\n".join(faults))
    manifest = module.manifest
    click.echo(
        f"{module.id} is sound: {len(manifest.faces)} faces, {len(manifest.zones)} zones, "
        f"{len(module.images)} images{', and rules that pass the checks' if module.rules else ''}."
    )


@command.command("pack")
@click.argument("folder", type=_EXISTING)
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), help="[default: ID.zip]")
@encoding_option
def pack_module(folder: Path, out: Path | None, encoding: str | None) -> None:
    """Check a module, and zip its manifest and the images that it names."""
    module = open_module(folder, encoding=encoding)
    warn(cautions(module))
    out = out or Path(f"{module.id}.zip")
    with TemporaryDirectory(dir=out.parent) as scratch:
        draft = Path(scratch, out.name)
        with draft.open("wb") as file:
            pack(module, file)
        draft.replace(out)
    click.echo(f"Wrote {out}.")


@command.command("install")
@click.argument("path", type=_EXISTING)
@encoding_option
@storage_options
def install_module(path: Path, encoding: str | None, data: Path, database: str) -> None:
    """Install a folder or a zip for the server that uses this data folder."""
    module = open_module(path, encoding=encoding)
    warn(cautions(module, open_library(data, database).upgrade(module)))
    click.echo(f"Installed {module.id}.")


@command.command("list")
@storage_options
def list_modules(data: Path, database: str) -> None:
    """List a server's modules, with their tables and the space that their versions take."""
    # The database's libraries are slow to import, and an author's commands do without them.
    from tapete.server.admin import inventory
    from tapete.server.services import open_services

    services = open_services(Settings(data=data, database=database))
    click.echo(columns(("ID", "STATE", "TABLES", "VERSIONS", "MB"), inventory.modules(services)))


@command.command("delete")
@click.argument("module_id", metavar="ID")
@click.option("--with-tables", is_flag=True, help="Delete its tables too.")
@storage_options
def delete_module(module_id: str, with_tables: bool, data: Path, database: str) -> None:
    """Stop offering a module, and delete the versions that no table uses."""
    from tapete.server.admin import inventory
    from tapete.server.services import open_services

    services = open_services(Settings(data=data, database=database))
    if kept := inventory.delete_module(services, module_id, with_tables):
        click.echo(
            f"Withdrew {module_id}. Tables that keep it: {kept}; --with-tables deletes them."
        )
    else:
        click.echo(f"Deleted {module_id}.")


def _read_cards(file: Path, choices: Choices) -> tuple[Card, ...]:
    listed = read_cards(list_in(file), choices)
    warn(listed.warnings)
    return tuple(map(card_of, listed.cards))


def _image_faults(module: Module) -> list[str]:
    faults = []
    for name in module.images:
        try:
            (checked_pdf if name in module.pdfs else inspect_image)(name, module.read(name))
        except (Refusal, OSError) as fault:
            faults.append(str(fault))
    return faults


def _write_json(path: Path, content: object) -> None:
    path.write_bytes(msgspec.json.format(msgspec.json.encode(content)) + b"\n")
