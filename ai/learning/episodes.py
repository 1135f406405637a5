"""Self-play through the rules interface, and the TD(lambda) targets that it gives.

The model values *afterstates*: what a seat sees just after its own decision. Many games go on side
by side, so that one call of the network serves them all.
"""

from collections import defaultdict
from collections.abc import Generator, Sequence
from random import Random
from time import perf_counter
from typing import Any, NamedTuple

import numpy as np

from tapete.ai.heuristics import best_step
from tapete.ai.learning.calibration import MOMENTS_A_GAME, Forecasts
from tapete.ai.learning.deals import gains_of
from tapete.ai.learning.features import Sighting
from tapete.ai.learning.model import Model
from tapete.ai.learning.network import Floats
from tapete.ai.packages import own_package
from tapete.ai.playout import MOST_STEPS
from tapete.ai.search.guide import outcome
from tapete.ai.search.race import Budget
from tapete.engine.play import sample, start

WARM_UP_EPSILON = 0.2
MOST_GAMES, DECISIONS_IN_HAND = 24, 3000
"""So many games are played at once, or fewer if they are long."""
WORLDS = 3

Questions = Generator[list[Sighting], tuple[Floats, Floats], None]
"""A game that asks about afterstates, and is sent their inputs and outputs."""


class Style(NamedTuple):
    """How a generation plays and learns."""

    epsilon: float
    """The share of decisions that are taken at random."""
    trace_decay: float
    reach: float
    """The share of a long game over which a result is passed back, if that is further."""
    is_warm_up: bool
    """The game's heuristic plays, or else chance, since the model knows nothing yet."""


class Batch(NamedTuple):
    inputs: Floats
    targets: Floats
    forecasts: list[Forecasts]
    """One for each finished game or deal, made before anything was learned from it."""
    results: list[list[int]]
    """The gains of each finished deal."""


class _Link(NamedTuple):
    inputs: Floats | None
    """With the seat that comes first in them at the end. `None` if the decision ended the game."""
    taken: Floats
    best: Floats
    """The outputs for the step that was taken, and for the one that the model liked best."""


def play_by_rules(model: Model, style: Style, seed: str, seconds: float, limit: float) -> Batch:
    """Begin games for `seconds`, and cut off any that is still going at `limit`."""
    card, network = model.card, model.network
    table = _Table(model, style, Random(seed), Budget(1000 * limit, perf_counter), seconds / limit)
    count = min(MOST_GAMES, 1 + int(DECISIONS_IN_HAND / card.decisions))
    games = [table.games() for _ in range(count)]
    asked = {game: sightings for game in games if (sightings := next(game, None))}
    while asked:
        inputs, origins = model.encoder.encode([s for own in asked.values() for s in own])
        outputs, first = model.outputs(inputs, origins), 0
        rows = np.column_stack([inputs, np.array(origins, np.float32)])
        for game, own in list(asked.items()):
            answer = slice(first, first := first + len(own))
            try:
                asked[game] = game.send((rows[answer], outputs[answer]))
            except StopIteration:
                del asked[game]
    rows = np.array(table.rows, np.float32).reshape(-1, network.sizes[0] + 1)
    targets = np.array(table.targets, np.float32).reshape(-1, card.outputs)
    turned = model.from_origins(targets, rows[:, -1].astype(int))
    return Batch(rows[:, :-1], turned, table.forecasts, table.results)


class _Table:
    def __init__(
        self, model: Model, style: Style, rng: Random, budget: Budget, opening_share: float
    ) -> None:
        self.model, self.rules, self.style, self.rng = model, model.rules, style, rng
        self.budget, self.opening_share, setup = budget, opening_share, model.card.setup
        self.heuristic = getattr(own_package(setup.module), "HEURISTIC", None)
        self.likings = model.to_shares(start(self.rules, setup.seats, setup.options)).T.copy()
        """What each output is worth to each seat."""
        self.rows: list[Floats] = []
        self.targets: list[Floats] = []
        self.forecasts: list[Forecasts] = []
        self.results: list[list[int]] = []

    def games(self) -> Questions:
        yield from self._game()
        while not self.budget.spent(self.opening_share):
            yield from self._game()

    def _game(self) -> Questions:
        rules, card = self.rules, self.model.card
        state = start(rules, card.setup.seats, self.rng.choice(card.tables))
        opening = state.copy() if card.deals else None
        # By observer, since a seat's estimate must follow from its own next one.
        chains: dict[int, list[_Link]] = defaultdict(list)
        for _ in range(min(MOST_STEPS, 1000 + int(20 * card.decisions))):
            if outcome(rules, state):
                self._finish(chains, self.model.ending(opening, state))
                if opening:
                    self.results.append(gains_of(opening, state))
                    opening = state.copy()
                if rules.winners(state) or self.budget.spent(self.opening_share):
                    return
            if chance := rules.chance(state):
                state = rules.advance(state, chance.seat, sample(chance, self.rng))
                continue
            seat = rules.deciders(state)[0]
            if len(steps := rules.onward(rules.legal(state, seat))) == 1:
                state = rules.advance(state, seat, steps[0])
            elif self.budget.spent():
                break
            else:
                state, link = yield from self._decide(state, seat, steps)
                chains[seat if rules.has_secrets else 0].append(link)
        for chain in chains.values():
            self._learn(chain[:-1], chain[-1].best)

    def _decide(
        self, state: Any, seat: int, steps: Sequence[str]
    ) -> Generator[list[Sighting], tuple[Floats, Floats], tuple[Any, _Link]]:
        model, rules, rng = self.model, self.rules, self.rng
        if self.style.is_warm_up and self.heuristic and rng.random() > WARM_UP_EPSILON:
            steps = [best_step(self.heuristic, rules, state, seat, steps)]
        elif self.style.is_warm_up:
            steps = [rng.choice(steps)]
        elif rng.random() > self.style.epsilon:
            steps = model.shortlist(state, seat, steps)
        tries = model.tries(state, seat, steps, rng, WORLDS)
        rows, outputs = yield from self._ask(state, seat, [s for own in tries for s in own])
        if len(outputs) > len(steps):
            sizes = np.array([len(own) for own in tries])
            outputs = np.add.reduceat(outputs, sizes.cumsum() - sizes) / sizes[:, None]
        taken = best = int((outputs @ self.likings[seat]).argmax())
        if rng.random() < self.style.epsilon:
            taken = rng.randrange(len(steps))
        if len(tries[taken]) == 1:
            after, row, value = tries[taken][0], sum(map(len, tries[:taken])), outputs[taken]
        else:  # Imagined worlds serve to choose, but only the real one to learn from.
            after, row = rules.apply(state, seat, steps[taken])[0], 0
            rows, (value,) = yield from self._ask(state, seat, [after])
        inputs = None if outcome(rules, after) else rows[row].copy()
        return after, _Link(inputs, value, value + outputs[best] - outputs[taken])

    def _ask(
        self, before: Any, seat: int, states: Sequence[Any]
    ) -> Generator[list[Sighting], tuple[Floats, Floats], tuple[Floats, Floats]]:
        rows, outputs = yield [(each, seat) for each in states]
        for index, each in enumerate(states):
            if outcome(self.rules, each):
                outputs[index] = self.model.ending(before, each)
        return rows, outputs

    def _finish(self, chains: dict[int, list[_Link]], result: Floats) -> None:
        seats, links = self.model.seats, [link for chain in chains.values() for link in chain]
        if links and not self.style.is_warm_up:
            places = ((n + 0.5) * len(links) / MOMENTS_A_GAME for n in range(MOMENTS_A_GAME))
            chances = np.concatenate([links[int(at)].taken[:seats] for at in places])
            shares = np.tile(result[:seats], MOMENTS_A_GAME)
            self.forecasts.append(Forecasts(chances, shares, np.full_like(shares, 1 / seats)))
        for chain in chains.values():
            self._learn(chain, result)
        chains.clear()

    def _learn(self, chain: Sequence[_Link], target: Floats) -> None:
        """Pass a result back. A random step passes on its surprise, but not what it threw away."""
        decay = max(self.style.trace_decay, 1 - 1 / max(self.style.reach * len(chain), 1))
        for inputs, taken, best in reversed(chain):
            if inputs is not None:
                self.rows.append(inputs)
                self.targets.append(target)
            target = best + decay * (target - taken)
