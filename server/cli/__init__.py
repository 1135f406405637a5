"""The `tapete` command.

Each module here defines one subcommand as `command`. A built-in game adds its own from its folder,
and a plug-in through the entry point group `tapete.commands`. Each is imported only when needed.
"""

from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from pkgutil import iter_modules

import click

from tapete.ai.commands import game_commands
from tapete.engine.messages import Refusal


def _own_commands() -> dict[str, str]:
    # A trailing underscore lets a file be named after a keyword, such as `import`.
    return {
        found.name.rstrip("_").replace("_", "-"): found.name
        for found in iter_modules(__path__)
        if not found.ispkg
    }


def _plug_in_commands() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group="tapete.commands")}


class Tapete(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted({*_own_commands(), *_plug_in_commands(), *game_commands()})

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        command: click.Command | None = None
        if file := _own_commands().get(cmd_name):
            command = import_module(f"{__name__}.{file}").command
        elif point := _plug_in_commands().get(cmd_name):
            command = point.load()
        return command or game_commands().get(cmd_name)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # Click ends quietly when a reader such as `head` has had enough.
        except (Refusal, OSError) as failure:
            raise click.ClickException(str(failure)) from failure


@click.group(cls=Tapete)
@click.version_option(package_name="tapete")
def main() -> None:
    """A tabletop server for the browser, with AI opponents."""
