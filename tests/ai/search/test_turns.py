from math import inf
from random import Random

import pytest

from tapete.ai.search.race import Budget
from tapete.ai.search.turns import TurnModel
from tests.ai.budgets import ticks


class Tree:
    """A random game, whose positions are the paths to them."""

    deepest, margin, variety = 3, inf, 0

    def __init__(self, seed, rolls):
        self.seed, self.rolls, self.opened = seed, rolls, set()

    def ends(self, step):
        return [step]

    def replies(self, position):
        self.opened.add(position)
        return [(1 / self.rolls, [f"{position}{r}{m}" for m in "abc"]) for r in range(self.rolls)]

    def values(self, positions, seat):
        return [Random(f"{self.seed} {each}").random() for each in positions]

    def is_quiet(self, position):
        return not position.endswith("c") or len(position) > 8

    def plainly(self, position, depth):
        if depth <= 0 and self.is_quiet(position):
            return self.values([position], 0)[0]
        rolls = self.replies(position)
        return 1 - sum(p * max(self.plainly(each, depth - 1) for each in own) for p, own in rolls)

    def search(self, budget, rng=None):
        return TurnModel(None, lambda state: self).search(None, 0, "abc", budget, rng)


@pytest.mark.parametrize(("rolls", "seeds"), [(1, 20), (2, 3)])
def test_pruning_changes_neither_the_values_nor_the_choice(rolls, seeds):
    for seed in range(seeds):
        tree = Tree(seed, rolls)
        exact = {step: tree.plainly(step, tree.deepest) for step in "abc"}
        pruned = tree.search(Budget(inf), Random(0))

        assert tree.search(Budget(inf)) == pytest.approx(exact)
        assert max(pruned, key=pruned.get) == max(exact, key=exact.get)


def test_with_no_time_an_exchange_is_still_followed_to_its_end():
    tree = Tree(0, 1)

    assert tree.search(ticks(0)) == pytest.approx({s: tree.plainly(s, 0) for s in "abc"})


def test_a_step_that_is_clearly_best_is_not_looked_into():
    tree = Tree(0, 2)
    tree.margin, tree.is_quiet = 0, lambda position: True
    tree.search(Budget(inf))

    assert not tree.opened
