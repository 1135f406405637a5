"""How a command reads a list of cards, and owns up to its guesses."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

import click

from tapete.engine.modules import limits

Command = TypeVar("Command", bound=Callable[..., Any])

encoding_option = click.option(
    "--encoding", metavar="NAME", help="The file's, such as cp1252. [default: detected]"
)
_OPTIONS = (
    encoding_option,
    click.option("--columns", metavar="ROLES", help="What each column holds: name,,count"),
    click.option("--headed/--not-headed", default=None, help="The list has a row of headings."),
    click.option("--typed/--not-typed", default=None, help="Its lines read like '4 Old Mill'."),
    click.option("--sheet", metavar="NAME", help="A workbook's sheet. [default: the first]"),
)


def list_options(command: Command) -> Command:
    """Add the fields of `Choices` as flags."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def list_in(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(limits.WORKBOOK_BYTES + 1)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        click.echo(f"Warning: {warning}", err=True)
