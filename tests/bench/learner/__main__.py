"""Trains on games that give the AI no help, and plays each against a simple player.

    python -m tests.bench.learner --minutes 5 --games 1000 [GAME...]

With `--minutes 0` it plays what `--data` holds, or else the untrained player.
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from tests.ai.toys import install
from tests.bench.learner.games import RIVALS

GAMES = {rules.manifest.id: rules for rules in RIVALS}


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(GAMES)))
@click.option("--minutes", default=5.0)
@click.option("--games", default=1000)
@click.option("--player", default="hard@20")
@click.option("--jobs", default=os.cpu_count())
@click.option("--data", type=Path, help="Keep the models in this folder.")
def main(names, minutes, games, player, jobs, data):
    def tapete(*arguments):
        command = [Path(sys.executable).with_name("tapete"), *arguments, "--jobs", jobs]
        path = os.pathsep.join([folder, str(Path.cwd())])
        command += ["--data", data or folder]
        subprocess.run(list(map(str, command)), env=os.environ | {"PYTHONPATH": path}, check=True)

    with TemporaryDirectory() as folder:
        install(Path(folder), RIVALS)
        for name in names or GAMES:
            if minutes:
                tapete("train", name, "--minutes", minutes)
            rival, seats = RIVALS[GAMES[name]], GAMES[name].manifest.seats.usual
            rivals = [f"{rival.__module__}:{rival.__name__}"] * (seats - 1)
            tapete("arena", name, player, *rivals, "--games", games)


if __name__ == "__main__":
    main()
