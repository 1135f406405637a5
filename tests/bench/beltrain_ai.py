"""The speed of BelTrain's kernel and of `hard`, and how well the model's chances are calibrated.

Run `python -m tests.bench.beltrain_ai`. Times are CPU time on one core.
"""

from itertools import islice
from random import Random
from statistics import mean, quantiles
from time import process_time

import click
import numpy as np

from tapete.ai.games.beltrain import CHANCES, self_play
from tapete.ai.games.beltrain.kernel import loading
from tapete.ai.games.beltrain.model import shipped
from tapete.ai.learning.calibration import forecasts_from, metrics
from tapete.ai.players import make_player
from tapete.ai.search.race import budgets_in_cpu_time
from tapete.engine.games.beltrain import RULES
from tapete.engine.play import play, start

TABLES = [(4, "colours-4"), (4, "colours-1"), (2, "colours-4"), (8, "colours-2"), (3, "children")]


def timed(function, *arguments):
    began = process_time()
    function(*arguments)
    return 1000 * (process_time() - began)


def kernel_speed():
    kernel, results = loading.wait(), np.empty(500, np.float32)
    for seats, goal in TABLES[:3]:
        game = kernel.game_record(self_play.deal(seats, {"goal": goal}, Random(0)))
        began = process_time()
        turns = kernel.plain_trials(game, 0, 0, 1000, results)
        print(f"kernel, {seats} seats, {goal}: {turns / (process_time() - began):,.0f} turns/s")


def decisions_among(seats, rng):
    players = [make_player("beltrain", "hard", rng, 0)] * seats
    while True:
        for played in play(RULES, start(RULES, seats, {"goal": "colours-2"}), players, rng):
            if RULES.legal(played.state, played.state.active)[1:]:
                yield played.state


def thinking_time(count):
    rng = Random(0)
    hard = make_player("beltrain", "hard", rng)
    kinds = {
        "any decision, 4 seats": decisions_among(4, rng),
        "six-card sweeps, 2 seats": (s for s in decisions_among(2, rng) if len(s.drawn) == 6),
    }
    for kind, states in kinds.items():
        times, judging = [], []
        for state in islice(states, count):
            view, seat = RULES.view(state, state.active), state.active
            times.append(timed(hard, view, seat, RULES.legal(state, seat)))
            judging.append(timed(CHANCES, RULES, view, seat))
        slow = quantiles(times, n=20)[-1]
        print(f"hard, {kind}: mean {mean(times):.0f} ms, 95% under {slow:.0f} ms")
        print(f"  everybody's chances there: {mean(judging):.2f} ms")


def calibration(games):
    for table in (None, *TABLES):
        forecasts = []
        for game in range(games if table is None else games // 4):
            rng = Random(f"unseen/{game}")
            seats, options = (table[0], {"goal": table[1]}) if table else self_play.any_table(rng)
            trajectory = self_play.trajectory_of(
                self_play.deal(seats, options, rng), shipped(), training=False
            )
            forecasts.append(forecasts_from(trajectory))
        print(f"{table or 'mixed tables'}: {metrics(forecasts)}", flush=True)


@click.command()
@click.option("--decisions", default=100, help="Of each kind, to time.")
@click.option(
    "--games", default=2000, help="Mixed games for calibration; a quarter as many a table."
)
def main(decisions, games):
    kernel_speed()
    with budgets_in_cpu_time():
        thinking_time(decisions)
    calibration(games)


if __name__ == "__main__":
    main()
