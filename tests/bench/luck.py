"""Checks that a review separates luck from skill.

    python -m tests.bench.luck --games 200

Four levels play BelTrain to the first company, and each game is reviewed. Costs should rank the
levels. Luck should average zero for all of them, however often each wins.
"""

from collections import defaultdict
from math import sqrt
from random import Random
from statistics import fmean, stdev

import click

from tapete.ai.arena.entrants import prepare
from tapete.ai.players import make_player
from tapete.ai.review import Move, review
from tapete.engine.games.beltrain import RULES
from tapete.engine.play import play, start

LEVELS = ("hard", "normal", "easy", "random")


def moves_of(rng):
    players = [make_player("beltrain", level, rng, 5) for level in LEVELS]
    state = start(RULES, len(LEVELS), {"goal": "colours-1", "round_limit": 400})
    for played in play(RULES, state, players, rng):
        if state.phase == "roll":
            yield Move(0, state)
        elif RULES.legal(state, played.seat)[1:]:
            yield Move(0, state, played.seat, played.step)
        state = played.state
    yield Move(0, state)


@click.command(help=__doc__)
@click.option("--games", default=200)
@click.option("--think-ms", default=3000, help="For each review.")
def main(games, think_ms):
    prepare("beltrain", LEVELS)
    figures = defaultdict(lambda: defaultdict(list))
    for seed in range(games):
        rng = Random(f"review {seed}")
        found = review("beltrain", len(LEVELS), list(moves_of(rng)), rng, think_ms)
        for level, account, won in zip(LEVELS, found.seats, found.points[-1].chances, strict=True):
            parts = {
                "wins": won,
                "cost": account.cost,
                "gifts": account.gifts,
                "luck": account.luck,
            }
            for name, value in parts.items():
                figures[level][name].append(value)
    for level, parts in figures.items():
        cells = (
            f"{n} {fmean(v):.1%} ± {1.96 * stdev(v) / sqrt(games):.1%}" for n, v in parts.items()
        )
        click.echo(f"{level}: {', '.join(cells)}")


if __name__ == "__main__":
    main()
