"""OpenSpiel's own MCTS bot, as one of our players."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import mcts

from tapete.ai.openspiel.game import SpielGame, SpielState, register
from tapete.ai.search.race import Budget
from tapete.engine.messages import Json
from tapete.engine.modules.discovery import load_module
from tapete.engine.play import Decide
from tapete.engine.rules import Rules

EXPLORATION = 0.5


class _OutOfTime(Exception):
    pass


class _Evaluator(mcts.RandomRolloutEvaluator):  # type: ignore[misc]
    """Takes the rules' own guess where there is one: a long game has no time for a rollout."""

    def evaluate(self, state: SpielState) -> Any:
        weights = state.get_game().rules.prospects(state.position.state)
        return [each / sum(weights) for each in weights] if weights else super().evaluate(state)


class _TimedBot(mcts.MCTSBot):  # type: ignore[misc]
    """OpenSpiel counts simulations. This stops the same search by the clock instead."""

    def choose(self, state: SpielState, budget: Budget) -> int:
        self._budget = budget
        with suppress(_OutOfTime):
            self.mcts_search(state)
        return int(self._root.best_child().action)

    def _apply_tree_policy(self, root: Any, state: SpielState) -> Any:
        self._root = root
        if root.children and self._budget.spent():
            raise _OutOfTime
        return super()._apply_tree_policy(root, state)


def mcts_player(module_id: str, rules: Rules[Any], rng: Random, think_ms: float) -> Decide:
    """Where the view hides something, the bot searches one world that fits it."""
    # The size of the table matters only to the length of `returns`, so the largest serves all.
    seats = load_module(module_id).manifest.seats.maximum
    game: SpielGame = pyspiel.load_game(register(module_id), {"players": seats})
    dice = np.random.RandomState(rng.getrandbits(32))
    bot = _TimedBot(game, EXPLORATION, 10**9, _Evaluator(1, dice), random_state=dice)

    def decide(view: Json, seat: int, legal: Sequence[str]) -> str:
        budget = Budget(think_ms)
        state = SpielState(game, game.position(rules.imagine(view, seat, rng), 0, seat))
        return state.position.steps[bot.choose(state, budget)]

    return decide
