"""The commands `tapete referee` and `tapete advise`."""

import json
import sys
from functools import partial
from random import Random

import click

from tapete.ai.games.beltrain.kernel import loading
from tapete.ai.players import DEFAULT_THINK_MS, make_player
from tapete.engine.games.beltrain.referee import Reply, advice, answer, lines, ruling

LONGEST_THOUGHT_MS = 600_000


def _converse(reply: Reply) -> None:
    for line in lines(sys.stdin.buffer):
        print(json.dumps(answer(line, reply)), flush=True)


@click.command()
def referee() -> None:
    """Answer questions about BelTrain's rules.

    Reads one JSON object a line, with a "position" and any "options" and "steps". Writes one
    answer a line: who is next, the legal steps, the winners and the position.
    """
    _converse(ruling)


@click.command()
@click.option(
    "--level", "difficulty", default="normal", show_default=True, help="easy, normal or hard."
)
@click.option(
    "--think-ms",
    type=click.FloatRange(0, LONGEST_THOUGHT_MS),
    default=DEFAULT_THINK_MS,
    show_default=True,
    help="How long a searching player may think.",
)
@click.option("--seed", type=int, help="Make the AI's own random choices repeatable.")
def advise(difficulty: str, think_ms: float, seed: int | None) -> None:
    """Say what a BelTrain AI would do.

    Reads the same lines as "tapete referee", and answers each with a "step".
    """
    if difficulty == "hard" and (seed is not None or loading.is_cached()):
        # Otherwise the first answers come from the model alone, while the kernel is compiled.
        if not loading.is_cached():
            click.echo("Compiling the search once, so that the answers can be repeated.", err=True)
        loading.wait()
    _converse(partial(advice, make_player("beltrain", difficulty, Random(seed), think_ms)))


COMMANDS = (referee, advise)
