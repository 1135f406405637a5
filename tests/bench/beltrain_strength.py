"""How often one BelTrain player beats a table of others, how fast it is, and how long games are.

Run `python -m tests.bench.beltrain_strength --help`. Times are CPU time.
"""

import json
from collections import Counter
from math import sqrt
from random import Random
from statistics import mean, median, quantiles
from time import process_time

import click

from tapete.ai.players import levels, random_player
from tapete.engine.games.beltrain import RULES, steps
from tapete.engine.play import sample, start
from tests.bench.beltrain_sparring import sparring

PLAYERS = {"random": random_player, "sparring": sparring, **levels("beltrain")}
REPORT_EVERY = 100
LONGEST_GAME = 3000
"""Rounds. A game that is cut off counts as a loss."""


def run_game(names, options, seed, hero, times):
    """Play in place and build views only for those who read them, which halves the time."""
    rng = Random(seed)
    players = [PLAYERS[name](RULES, Random(f"{seed}/{n}"), 5) for n, name in enumerate(names)]
    state, counts = start(RULES, len(names), options), Counter()
    while not state.winners and state.round <= LONGEST_GAME:
        if chance := steps.chance(state):
            step = sample(chance, rng)
            counts["turns"] += state.phase == "roll"
        elif len(legal := steps.legal(state)) == 1:
            step = legal[0]
        else:
            seat = steps.actor(state)
            view = None if names[seat] == "random" else RULES.view(state, seat)
            began = process_time()
            step = players[seat](view, seat, legal)
            if seat == hero:
                times.append(process_time() - began)
                counts["decisions"] += 1
            counts["turns"] -= step == "again"
        list(steps.take(state, step))
    counts["rounds"], counts["unfinished"] = state.round, not state.winners
    counts["wins"] = (hero in state.winners) / max(len(state.winners), 1)
    return counts


@click.command()
@click.option("--player", default="normal", type=click.Choice(list(PLAYERS)))
@click.option("--against", default="random", type=click.Choice(list(PLAYERS)))
@click.option("--seats", default=4)
@click.option("--options", default="{}", help="As JSON.")
@click.option("--games", default=2000)
@click.option("--seed", default=0, help="The first game's seed.")
def main(player, against, seats, options, games, seed):
    results, times = [], []
    for game in range(games):
        names = [player if seat == game % seats else against for seat in range(seats)]
        results.append(run_game(names, json.loads(options), seed + game, game % seats, times))
        if len(results) % REPORT_EVERY == 0 or len(results) == games:
            report(f"{player} against {against}, {options}", results, times)


def report(match, results, times):
    rate, games = mean(each["wins"] for each in results), len(results)
    margin = 1.96 * sqrt(rate * (1 - rate) / games)
    medians = {key: median(r[key] for r in results) for key in ("rounds", "turns", "decisions")}
    print(f"{match}: wins {rate:.1%} ± {margin:.1%} of {games}")
    print(f"  medians {medians}; unfinished {sum(each['unfinished'] for each in results)}")
    slow = quantiles(times, n=100)[-1]
    print(f"  {mean(times) * 1e3:.2f} ms a decision, 99% under {slow * 1e3:.2f} ms", flush=True)


if __name__ == "__main__":
    main()
