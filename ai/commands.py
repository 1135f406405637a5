"""The subcommands of `tapete` that belong to one built-in game: `COMMANDS` in its `cli.py`."""

from importlib import import_module
from importlib.resources import files

import click

GAMES = f"{__package__}.games"


def game_commands() -> dict[str, click.Command]:
    folders = [each.name for each in files(GAMES).iterdir() if (each / "cli.py").is_file()]
    modules = [import_module(f"{GAMES}.{name}.cli") for name in folders]
    return {command.name: command for module in modules for command in module.COMMANDS}
