"""Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012).

The steps at hand are raced in paired worlds. Under each grows one tree that all worlds share,
in which every seat plays for itself.
"""

from collections.abc import Callable, Sequence
from itertools import count
from math import log, sqrt
from random import Random
from typing import Generic

from tapete.ai.search.guide import Shares, Tally, guess, outcome
from tapete.ai.search.luck import SharedLuck
from tapete.ai.search.race import Budget, Estimate, race
from tapete.engine.messages import Json
from tapete.engine.rules import Chance, Rules, State

EXPLORATION = 0.7
HORIZON = 60
"""Steps after which a playout stops, in a game that can guess its own prospects."""
GUESSED_ERROR = 0.1
"""The least by which a share may be out, if playouts were stopped."""


class Node:
    __slots__ = ("children", "offers", "reward", "visits")

    def __init__(self) -> None:
        self.children: dict[tuple[int | None, str], Node] = {}
        self.offers = 0  # A step is legal in only some worlds, so it counts its own chances.
        self.visits = 0
        self.reward = 0.0

    def child(self, seat: int | None, step: str) -> "Node":
        if (seat, step) not in self.children:
            self.children[seat, step] = Node()
        return self.children[seat, step]

    def promise(self) -> float:
        return self.reward / self.visits + EXPLORATION * sqrt(log(self.offers) / self.visits)

    def select(self, seat: int, legal: Sequence[str], rng: Random) -> str:
        options = {step: self.child(seat, step) for step in legal}
        for option in options.values():
            option.offers += 1
        untried = [step for step, option in options.items() if not option.visits]
        return rng.choice(untried) if untried else max(legal, key=lambda s: options[s].promise())


def rank(
    rules: Rules[State],
    view: Json,
    seat: int,
    legal: Sequence[str],
    rng: Random,
    budget: Budget,
    tally: Tally | None = None,
    horizon: int = HORIZON,
) -> list[Estimate]:
    """Return the legal steps, best first, each with the seat's estimated share of the win."""
    search, steps = _Search(rules, view, seat, rng, budget, tally, horizon), list(legal)
    rng.shuffle(steps)
    world = rules.imagine(view, seat, rng)
    # If time runs out, the step that looks best at once is played.
    steps.sort(key=lambda step: -search.glance(rules.apply(world, seat, step)[0]))
    ranked = race(steps, search.trial, budget)
    least = GUESSED_ERROR * search.has_guessed
    return [each._replace(error=max(each.error, least)) for each in ranked]


class _Search(Generic[State]):
    def __init__(
        self,
        rules: Rules[State],
        view: Json,
        seat: int,
        rng: Random,
        budget: Budget,
        tally: Tally | None,
        horizon: int,
    ) -> None:
        self.rules, self.view, self.seat, self.rng, self.budget = rules, view, seat, rng, budget
        self.tally, self.horizon, self.has_guessed = tally, horizon, False
        self.root = Node()

    def glance(self, state: State) -> float:
        shares = outcome(self.rules, state) or guess(self.rules, state, self.tally)
        return shares.get(self.seat, 0) if shares else 0.01

    def trial(self, steps: Sequence[str]) -> list[float] | None:
        world, luck = self.rules.imagine(self.view, self.seat, self.rng), SharedLuck(self.rng)
        values = []
        for step in steps:
            if (shares := self._simulate(world, step, luck.playout())) is None:
                return None
            values.append(shares.get(self.seat, 0))
        return values

    def _simulate(self, world: State, first: str, luck: Callable[[Chance], str]) -> Shares | None:
        rules = self.rules
        state, _ = rules.apply(world, self.seat, first)
        node: Node | None = self.root.child(self.seat, first)
        path: list[tuple[int, Node]] = []
        for depth in count(1):
            if self.budget.spent():
                return None
            if shares := outcome(rules, state):
                break
            if depth == self.horizon and (shares := guess(rules, state, self.tally)):
                self.has_guessed = True
                break
            if chance := rules.chance(state):
                seat, step = chance.seat, luck(chance)
                # Nobody may plan on an outcome that they will not see.
                node = node if not node or chance.secret else node.child(None, step)
            elif node:
                seat = rules.deciders(state)[0]
                step = node.select(seat, rules.onward(rules.legal(state, seat)), self.rng)
                path.append((seat, node := node.child(seat, step)))
                node = node if node.visits else None
            else:
                seat = rules.deciders(state)[0]
                step = self.rng.choice(rules.onward(rules.legal(state, seat)))
            state = rules.advance(state, seat, step)
        for decider, visited in path:
            visited.visits += 1
            visited.reward += shares.get(decider, 0)
        return shares
