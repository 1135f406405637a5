"""`tapete print`."""

from io import BytesIO
from pathlib import Path
from typing import Any, Literal

import click

from tapete.engine.modules.cautions import cautions
from tapete.engine.modules.decks import deck_option, read_deck
from tapete.engine.modules.printing.booklet import print_module
from tapete.engine.modules.printing.order import PAPERS, Order
from tapete.engine.modules.spreadsheet import Choices
from tapete.engine.table.components import MAX_SEATS
from tapete.engine.texts import LANGUAGES, Language
from tapete.server.cli.common.list_options import list_in, list_options, warn
from tapete.server.library import open_library
from tapete.server.settings import storage_options


@click.command("print")
@click.argument("name", metavar="MODULE")
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), help="[default: ID.pdf]")
@click.option(
    "--paper",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    default="a4",
    show_default=True,
)
@click.option("--language", "--lang", type=click.Choice(LANGUAGES), default="en", show_default=True)
@click.option("--ink-saving", is_flag=True, help="Print outlines and pale pictures.")
@click.option("--players", type=click.IntRange(1, MAX_SEATS), help="[default: the most allowed]")
@click.option(
    "--deck",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A list of card names and counts, for a game that takes a custom deck.",
)
@list_options
@storage_options
def command(
    name: str,
    out: Path | None,
    paper: Literal["a4", "letter"],
    language: Language,
    ink_saving: bool,
    players: int | None,
    deck: Path | None,
    data: Path,
    database: str,
    **choices: Any,
) -> None:
    """Make a PDF to print and cut out. MODULE is an id, a folder or a zip."""
    module = open_library(data, database).find(name, choices["encoding"])
    warn(cautions(module))
    options = {}
    if deck:
        option = deck_option(module)
        options[option.name], listed = read_deck(module, option, list_in(deck), Choices(**choices))
        warn(listed.warnings)
    pdf = BytesIO()  # A failure must not leave half a file, nor spoil an earlier one.
    print_module(module, Order(paper, language, ink_saving, players, options), pdf)
    out = out or Path(f"{module.id}.pdf")
    out.write_bytes(pdf.getvalue())
    click.echo(f"Wrote {out}. Print it on both sides, at actual size.")
