"""Measures a Hearts player against three others, in points a deal. Par is a margin of 0.

    python -m tests.bench.hearts hard openspiel --deals 200 --think-ms 20

Each deal is played four times, with the player in each seat. Thinking is timed in CPU time, so
that a busy machine favours nobody.
"""

from collections import defaultdict
from random import Random
from statistics import fmean, stdev
from time import process_time

import click
import msgspec
import pyspiel

from tapete.ai.games.hearts import search
from tapete.ai.players import make_player
from tapete.ai.search import ismcts
from tapete.ai.search.race import Budget, budgets_in_cpu_time
from tapete.engine.games.hearts import RULES
from tapete.engine.games.hearts.view import View
from tests.engine.games.hearts.spiel import TwinDeal

PLAYERS = click.Choice(["random", "easy", "normal", "hard", "no-model", "generic", "openspiel"])


class OpenSpiel:
    """OpenSpiel's C++ IS-MCTS with random playouts, given as many as fit in the time."""

    def __init__(self, rng, think_ms, exploration):
        self.rng, self.seconds, self.exploration = rng, think_ms / 1000, exploration
        self.rates = defaultdict(lambda: 10_000)  # Simulations a second, by the deal's progress.

    def __call__(self, twin, legal):
        stage, seed = twin.theirs.move_number() // 4, self.rng.getrandbits(30)
        simulations = max(20, round(self.rates[stage] * self.seconds))
        evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
        final = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
        bot = pyspiel.ISMCTSBot(
            seed, evaluator, self.exploration, simulations, -1, final, False, True
        )
        started = process_time()
        action = bot.step(twin.theirs)
        self.rates[stage] = (self.rates[stage] + simulations / (process_time() - started)) / 2
        return twin.step_of(action)


def make(name, rng, think_ms, exploration):
    if name == "openspiel":
        return OpenSpiel(rng, think_ms, exploration)

    def decide(twin, legal):
        budget, seat = Budget(think_ms, process_time), twin.seat
        view = RULES.view(twin.ours, seat)
        if name == "no-model":
            return search.unaided(msgspec.convert(view, View), seat, legal, rng, budget)
        if name == "generic":
            return ismcts.rank(RULES, view, seat, legal, rng, budget)[0].step
        with budgets_in_cpu_time():
            return make_player("hearts", name, rng, think_ms)(view, seat, legal)

    return decide


def play_deal(seed, seats, times, passer):
    twin = TwinDeal(seed % 4 + 1, Random(seed))
    while not twin.theirs.is_terminal():
        legal = RULES.onward(RULES.legal(twin.ours, twin.seat))
        player = passer if passer and twin.ours.phase == "pass" else seats[twin.seat]
        started = process_time()
        step = player(twin, legal) if legal[1:] else legal[0]
        if legal[1:]:
            times[player].append(process_time() - started)
        twin.take(step)
    return twin.ours.scores


def interval(values):
    return f"{fmean(values):.2f} ± {1.96 * stdev(values) / len(values) ** 0.5:.2f}"


@click.command(help=__doc__)
@click.argument("player", type=PLAYERS)
@click.argument("rivals", type=PLAYERS)
@click.option("--deals", default=100, help="Different deals; each is played four times.")
@click.option("--think-ms", default=20.0)
@click.option("--exploration", default=13.0, help="OpenSpiel's UCT constant, in points.")
@click.option("--seed", default=1_000_000, help="Tuning used lower seeds only.")
def main(player, rivals, deals, think_ms, exploration, seed):
    one, other = (make(name, Random(seed), think_ms, exploration) for name in (player, rivals))
    # OpenSpiel cannot resample a deal in mid-pass (it crashes), so then all pass alike.
    passer = make("normal", None, 0, 0) if "openspiel" in (player, rivals) else None
    own, theirs, times = [], [], defaultdict(list)
    for deal in range(seed, seed + deals):
        tables = [[one if seat == chair else other for seat in range(4)] for chair in range(4)]
        scores = [play_deal(deal, seats, times, passer) for seats in tables]
        own.append(fmean(scores[chair][chair] for chair in range(4)))
        theirs.append((fmean(map(sum, scores)) - own[-1]) / 3)
    for name, points, who in ((player, own, one), (rivals, theirs, other)):
        print(f"{name}: {interval(points)} points, {1000 * fmean(times[who]):.1f} ms a decision")
    print(f"margin: {interval([b - a for a, b in zip(own, theirs, strict=True)])} (95% intervals)")


if __name__ == "__main__":
    main()
