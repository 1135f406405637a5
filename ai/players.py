"""The players that a table can seat: a game's own `PLAYERS`, or else the generic ones."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random
from typing import Any

from tapete.ai.heuristics import SLIPS, heuristic_player
from tapete.ai.packages import own_package, rules_of
from tapete.ai.search.guide import NO_GUIDE, Guide, ValueModel
from tapete.ai.search.race import Budget
from tapete.ai.search.selection import rank
from tapete.ai.search.tallies import tally_of
from tapete.ai.shipped import shipped_for, shipped_model
from tapete.engine.messages import Json, Refusal
from tapete.engine.modules.discovery import load_module
from tapete.engine.play import Decide
from tapete.engine.rules import Rules

DEFAULT_THINK_MS = 200.0
NORMAL_THINK_MS = 40.0
"""The longest that the generic `normal` thinks."""

MakePlayer = Callable[[Rules[Any], Random, float], Decide]
"""Takes the rules, the player's own randomness, and the milliseconds that it may think."""


def random_player(rules: Rules[Any], rng: Random, think_ms: float) -> Decide:
    return lambda view, seat, legal: rng.choice(legal)


def search_player(
    rules: Rules[Any], rng: Random, think_ms: float, guide: Guide = NO_GUIDE
) -> Decide:
    if not guide.model:
        guide.tally()  # Now, so that no decision waits for it.

    def decide(view: Json, seat: int, legal: Sequence[str]) -> str:
        budget, steps = Budget(think_ms), rules.onward(legal)
        if len(steps) == 1:
            return steps[0]
        return rank(rules, view, seat, steps, rng, budget, guide, thorough=False)[0].step

    return decide


def _quick_search(rules: Rules[Any], rng: Random, think_ms: float, guide: Guide) -> Decide:
    return search_player(rules, rng, min(think_ms, NORMAL_THINK_MS), guide)


def difficulties(module_id: str) -> Mapping[str, MakePlayer]:
    """Return the players that a table may seat, weakest first. Importing them must be quick."""
    return getattr(own_package(module_id), "PLAYERS", None) or _usual_difficulties(module_id)


def strongest(module_id: str) -> str:
    """Return the difficulty that a trained model takes over."""
    return list(difficulties(module_id))[-1]


def guide_of(module_id: str, model: ValueModel | None = None) -> Guide:
    package = own_package(module_id)
    return Guide(
        getattr(package, "HEURISTIC", None),
        model,
        partial(tally_of, module_id),
        partial(shipped_for, module_id),
        getattr(package, "TURN_MODEL", None),
    )


def _usual_difficulties(module_id: str) -> Mapping[str, MakePlayer]:
    guide = guide_of(module_id)
    hard = partial(search_player, guide=guide)
    if not guide.heuristic:
        normal = partial(_quick_search, guide=guide._replace(shipped=None, turn_model=None))
        return {"easy": random_player, "normal": normal, "hard": hard}
    return {
        "easy": partial(heuristic_player, guide.heuristic, slips=SLIPS),
        "normal": partial(heuristic_player, guide.heuristic),
        "hard": hard,
    }


def make_player(
    module_id: str,
    level: str,
    rng: Random,
    think_ms: float = DEFAULT_THINK_MS,
    *,
    model: ValueModel | None = None,
) -> Decide:
    """Return a player at one of the module's difficulties, or at the baseline `random`."""
    rules = rules_of(module_id)
    makers = {"random": random_player, **difficulties(module_id)}
    if model:
        makers[strongest(module_id)] = partial(search_player, guide=guide_of(module_id, model))
    elif level == strongest(module_id):  # Now, so that no decision waits for it.
        shipped_model(module_id, load_module(module_id).manifest.seats.usual)
    if level not in makers:
        raise Refusal("bad-input", f"no AI level {level!r:.60}; choose from {', '.join(makers)}")
    decide = makers[level](rules, rng, think_ms)
    return lambda view, seat, legal: decide(view, seat, rules.onward(legal))
