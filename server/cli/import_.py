"""`tapete import`: installs a Vassal module as a data module."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from tqdm import tqdm

from tapete.engine.messages import Json
from tapete.engine.modules.archive import Archive
from tapete.engine.modules.cautions import cautions
from tapete.engine.modules.faults import unwritten
from tapete.engine.modules.packing import Progress
from tapete.engine.modules.vassal import convert
from tapete.engine.modules.vassal.report import COUNTED
from tapete.server.library import open_library
from tapete.server.settings import storage_options

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
@click.argument("file", type=_FILE)
@storage_options
@click.option(
    "--save",
    "saves",
    type=_FILE,
    multiple=True,
    help="A saved game (.vsav) to offer as an opening position. May be repeated.",
)
@click.option("--json", "as_json", is_flag=True, help="Print only the report, as JSON.")
def command(file: Path, data: Path, database: str, saves: tuple[Path, ...], as_json: bool) -> None:
    """Install a Vassal module (.vmod) for the free table."""
    with Archive(file) as archive, _progress_bar(hidden=as_json) as show:
        module, report = convert(archive, lambda share: show(share / 2), saves)
        library = open_library(data, database)
        with unwritten(module.manifest):
            thinned = library.upgrade(module, lambda done: show((1 + done) / 2), every_set_up=True)
    summary = report.summary()
    summary["warnings"] += cautions(module, thinned)
    text = json.dumps(summary) if as_json else "\n".join(_lines(summary))
    # The module is installed by now, so a name that the console cannot spell must not fail.
    console = sys.stdout.encoding or "utf-8"
    click.echo(text.encode(console, "replace").decode(console))


@contextmanager
def _progress_bar(hidden: bool) -> Iterator[Progress]:
    """The bar waits a moment, so that a quick refusal is the only thing printed."""
    shape = "Importing {percentage:3.0f}% {bar} {elapsed}"
    with tqdm(total=1, bar_format=shape, disable=hidden, delay=0.3, leave=False) as bar:

        def show(share: float) -> None:
            bar.update(share - bar.n)

        yield show


def _lines(summary: Json) -> Iterator[str]:
    yield f"Installed {summary['name']} as {summary['module']}."
    counts = {kind: summary[kind] for kind in COUNTED}
    sections = {"Came through": counts | summary["imported"], "Will not work": summary["skipped"]}
    for title, kinds in sections.items():
        if kinds:
            yield f"\n{title}:"
            yield from (f"{count:7,}  {kind}" for kind, count in kinds.items())
    if summary["warnings"]:
        yield "\nWarnings:"
        yield from (f"  {warning}" for warning in summary["warnings"])
