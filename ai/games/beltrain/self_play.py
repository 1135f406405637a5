"""The games from which the model learns."""

from random import Random

import numpy as np

from tapete.ai.games.beltrain.kernel import loading
from tapete.ai.games.beltrain.kernel.evaluator import FEATURES, WIDTHS
from tapete.ai.games.beltrain.kernel.game import PackedState, pack
from tapete.ai.games.beltrain.model import new_evaluator
from tapete.ai.learning.network import Network
from tapete.ai.learning.self_play import SelfPlay, Trajectory
from tapete.engine.games.beltrain import RULES, steps
from tapete.engine.games.beltrain.cards import TITLES
from tapete.engine.games.beltrain.settings import GOALS, SEATS
from tapete.engine.games.beltrain.state import SET_UP
from tapete.engine.messages import Json
from tapete.engine.play import sample, start

USUAL_TABLES = {
    (4, "colours-4"): 14,
    (2, "colours-4"): 8,
    (4, "colours-1"): 30,
    (2, "colours-1"): 13,
}
"""Games in a hundred. The rest have any number of seats, any goal and mixed options."""
EPSILON = 30
MOMENTS_A_SEAT = 700
"""Some games stall. One for training is cut off here, and one for a test at five times this."""


def any_table(rng: Random) -> tuple[int, Json]:
    others = 100 - sum(USUAL_TABLES.values())
    if usual := rng.choices([*USUAL_TABLES, None], [*USUAL_TABLES.values(), others])[0]:
        return usual[0], {"goal": usual[1]}
    seats = rng.choices(SEATS, (3, 4, 3, 2, 2, 1, 1))[0]
    goals = [goal for goal in GOALS if not goal.startswith("company-")]
    return seats, {
        "goal": rng.choice([*goals, "children", f"company-{rng.choice(list(TITLES))}"]),
        "express": rng.random() < 0.4,
        "round_limit": round(5 * 40 ** rng.random()) if rng.random() < 0.3 else None,
        "opening_cards": rng.choice((6, 7, 7)),
        "payout_cap": rng.choice((3, 3, 4)),
        "bank": rng.randint(3, 20) if rng.random() < 0.15 else None,
        "decks": rng.choice((2, 3)) if rng.random() < 0.1 else 1,
    }


def deal(seats: int, options: Json, rng: Random) -> PackedState:
    """Return a game that is ready for its first roll."""
    state = start(RULES, seats, options)
    while state.phase in SET_UP and (chance := steps.chance(state)):
        list(steps.take(state, sample(chance, rng)))
    game = pack(state)
    game.seed = rng.getrandbits(32)
    return game


def play(network: Network, seed: str, training: bool) -> Trajectory:
    rng = Random(seed)
    return trajectory_of(deal(*any_table(rng), rng), network, training)


def trajectory_of(opening: PackedState, network: Network, training: bool) -> Trajectory:
    kernel, seats = loading.wait(), opening.seats
    game, evaluator = kernel.game_record(opening), kernel.evaluator_record(new_evaluator(network))
    shape = MOMENTS_A_SEAT * seats * (1 if training else 5), seats
    chances, playing = np.empty(shape, np.float32), np.empty(shape, np.bool_)
    expected = np.empty(shape if training else (0, seats), np.float32)
    features = np.empty((*shape, FEATURES), np.float32)
    end = kernel.self_play(
        game, evaluator, EPSILON * training, chances, expected, features, playing
    )
    won = (game["winners"] >> np.arange(seats) & 1).astype(np.float32)
    shares = won / won.sum() if won.any() else None
    return Trajectory(features[:end], playing[:end], chances[:end], expected[:end], shares)


def _prepare() -> None:
    loading.wait()


SELF_PLAY = SelfPlay((FEATURES, *WIDTHS), play, _prepare)
