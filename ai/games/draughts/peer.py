"""Draughts as OpenSpiel plays it, and its Monte Carlo tree search in C++."""

from collections import deque
from collections.abc import Sequence
from math import ceil
from random import Random
from time import process_time
from typing import Any

import pyspiel

from tapete.ai.arena.outsiders import Drawn
from tapete.engine.games.draughts.board import GRID
from tapete.engine.games.draughts.state import DraughtsState
from tapete.engine.messages import Json
from tapete.engine.play import Decide
from tapete.engine.rules import Rules

GAME = pyspiel.load_game("checkers")
SIGNS = {"black-man": "o", "black-king": "8", "white-man": "+", "white-king": "*"}
CELLS = sorted(GRID, key=lambda cell: (-int(cell[1]), cell))
EXPLORATION, MOST_MEGABYTES = 2, 1000
"""As in OpenSpiel's own example."""
FEWEST_SIMULATIONS = 2
"""Its first only opens the root."""


def picture(game: DraughtsState) -> str:
    return "".join(SIGNS[held[0]] if (held := game.zones.get(cell)) else "." for cell in CELLS)


def their_picture(theirs: pyspiel.State) -> str:
    return "".join(row[1:] for row in str(theirs).splitlines()[:8])


def mcts_bot(rules: Rules[Any], rng: Random, think_ms: float) -> Decide:
    """Its own clock is the wall's, so it is given as many simulations as fit in its CPU time."""
    theirs, seconds_each = GAME.new_initial_state(), think_ms / 10_000

    def decide(view: Json, seat: int, legal: Sequence[str]) -> str:
        nonlocal theirs, seconds_each
        if len(steps := rules.onward(legal)) == 1:
            return steps[0]
        theirs = _caught_up(theirs, seat, picture(rules.imagine(view, seat, rng)))
        count = max(FEWEST_SIMULATIONS, ceil(think_ms / 1000 / (seconds_each or 1)))
        seed, began = rng.getrandbits(30), process_time()
        rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
        bot = pyspiel.MCTSBot(GAME, rollouts, EXPLORATION, count, MOST_MEGABYTES, True, seed, False)
        root = bot.mcts_search(theirs)
        seconds_each = (process_time() - began) / root.explore_count
        path = theirs.action_to_string(action := root.best_child().action)
        theirs.apply_action(action)
        return next(step for step in steps if step.endswith(f"{path[:2]} {path[2:]}"))

    return decide


def _caught_up(theirs: pyspiel.State, seat: int, wanted: str) -> pyspiel.State:
    """Find the moves made since the seat's last choice, as OpenSpiel cannot set up a position."""
    queue, seen, has_ended = deque([theirs]), set(), False
    while queue:
        state = queue.popleft()
        actions, key = state.legal_actions(), (state.current_player(), their_picture(state))
        has_ended |= state.is_terminal()
        if key[0] == seat and len(actions) > 1:
            if key[1] == wanted:
                return state
        elif key not in seen:
            seen.add(key)
            queue.extend(map(state.child, actions))
    if has_ended:  # It draws after 20 moves each with no capture, even moves of men.
        raise Drawn
    raise ValueError("OpenSpiel's rules do not lead to this position")
