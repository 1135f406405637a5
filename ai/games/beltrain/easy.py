"""A beginner: it knows what the goal needs, but never looks along the row, and slips."""

from collections.abc import Sequence
from random import Random

from tapete.ai.games.beltrain.distance import useful_titles
from tapete.ai.games.beltrain.normal import best_step
from tapete.engine.games.beltrain.cards import STATIONS, TITLES
from tapete.engine.games.beltrain.state import BelTrainState
from tapete.engine.messages import Json
from tapete.engine.play import Decide
from tapete.engine.rules import Rules

SLIPS = 0.4


def easy(rules: Rules[BelTrainState], rng: Random, think_ms: float) -> Decide:
    def decide(view: Json, seat: int, legal: Sequence[str]) -> str:
        state = rules.imagine(view, seat, rng)
        if "buy" in legal:
            return "buy" if _looks_useful(state, STATIONS[state.card]) else "collect"
        if "customs" in legal:
            return "customs"
        guesses = state.phase in ("enter", "depot", "clock", "lay")
        if guesses or (state.phase != "claim" and rng.random() < SLIPS):
            return rng.choice(legal)
        return best_step(state, seat, legal)

    return decide


def _looks_useful(state: BelTrainState, title: str) -> bool:
    """Judge a title by the goal alone, however long its route."""
    goal, colours = state.options.goal, {TITLES[each] for each in state.player.companies}
    if goal.startswith("colours-"):
        return TITLES[title] not in colours
    if goal == "one-colour" and colours:
        return TITLES[title] in colours
    return title in useful_titles(goal)
