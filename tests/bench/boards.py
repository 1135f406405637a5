"""Plays two levels of a game for two against each other, and counts wins and decisions.

python -m tests.bench.boards backgammon normal easy --games 100
"""

from argparse import ArgumentParser
from collections import Counter
from statistics import median

from tapete.ai.packages import rules_of
from tapete.ai.search.race import budgets_in_cpu_time
from tests.ai.games.duel import duel


def main():
    parser = ArgumentParser(description=__doc__)
    for name in ("module", "level", "rival"):
        parser.add_argument(name)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--think-ms", type=float, default=200)
    given = parser.parse_args()
    results, steps = Counter(), []
    with budgets_in_cpu_time():
        for seed in range(given.games):
            played = duel(given.module, given.level, given.rival, seed, given.think_ms)
            winners = rules_of(given.module).winners(played[-1].state)
            results["drawn" if winners[1:] else "won" if seed % 2 in winners else "lost"] += 1
            steps.append(len(played))
    print(dict(results), f"in a median of {median(steps)} steps")


if __name__ == "__main__":
    main()
