"""Measures how well a game's chances foretell who wins, with `hard` in every seat.

    python -m tests.bench.chances backgammon --games 400 --think-ms 0

The review's chances and the best hint's are taken at evenly spaced decisions of each game.
"""

from random import Random

import click
import numpy as np

from tapete.ai.chances import chances
from tapete.ai.hints import hint
from tapete.ai.learning.calibration import BINS, calibration_error
from tapete.ai.packages import rules_of
from tapete.ai.players import make_player
from tapete.ai.search.guide import team_of
from tapete.ai.search.race import budgets_in_cpu_time
from tapete.engine.modules.discovery import load_module
from tapete.engine.play import play, start
from tapete.server.cli.common.batch_runs import game_options

MOMENTS = 10


def forecasts(module, options, think_ms, rng):
    """Yield where each chance of one game was shown, the chance, and the share that was won."""
    rules, seats = rules_of(module), load_module(module).manifest.seats.usual
    players = [make_player(module, "hard", rng, think_ms)] * seats
    states = [each.state for each in play(rules, start(rules, seats, options), players, rng)]
    winners = rules.winners(states[-1])
    shares = [(seat in winners) / len(winners) for seat in range(seats)]
    choices = [s for s in states if any(rules.legal(s, each)[1:] for each in rules.deciders(s)[:1])]
    for moment in range(MOMENTS):
        state = choices[int((moment + 0.5) * len(choices) / MOMENTS)]
        for chance, share in zip(chances(module, state, seats, rng, 5), shares, strict=True):
            yield "review", chance, share
        seat = rules.deciders(state)[0]
        best = hint(module, rules.view(state, seat), seat, rules.legal(state, seat), rng, think_ms)
        yield "hint", best[0].chance, sum(shares[each] for each in team_of(state, seat))


@click.command(help=__doc__)
@click.argument("module")
@click.option("--option", "-o", "settings", multiple=True, metavar="NAME=VALUE")
@click.option("--games", default=400)
@click.option("--think-ms", default=0.0)
@click.option("--seed", default=1_000_000)
def main(module, settings, games, think_ms, seed):
    options, found = game_options(module, None, settings, None), {"review": [], "hint": []}
    with budgets_in_cpu_time():
        for game in range(seed, seed + games):
            for place, *pair in forecasts(module, options, think_ms, Random(game)):
                found[place].append(pair)
    for place, pairs in found.items():
        said, won = np.array(pairs).T
        print(f"{place}: calibration error {calibration_error(said, won):.3f}")
        bands = np.minimum((said * BINS).astype(int), BINS - 1)
        for band in np.unique(bands):
            own = bands == band
            print(f"  said {said[own].mean():.0%}, won {won[own].mean():.0%} of {own.sum()}")


if __name__ == "__main__":
    main()
