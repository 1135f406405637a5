"""BelTrain's own players. What needs numpy is imported on first use, for a quick start."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from tapete.ai.games.beltrain.easy import easy
from tapete.ai.games.beltrain.normal import normal
from tapete.engine.games.beltrain.state import BelTrainState
from tapete.engine.messages import Json
from tapete.engine.play import Decide
from tapete.engine.rules import Rules

if TYPE_CHECKING:
    from tapete.ai.hints import Advice
    from tapete.ai.learning.self_play import SelfPlay


def _hard(rules: Rules[BelTrainState], rng: Random, think_ms: float) -> Decide:
    from tapete.ai.games.beltrain.hard import hard

    return hard(rules, rng, think_ms)


def _hint(
    rules: Rules[BelTrainState],
    view: Json,
    seat: int,
    legal: Sequence[str],
    rng: Random,
    think_ms: float,
) -> list["Advice"]:
    from tapete.ai.games.beltrain.reasons import advise

    return advise(rules, view, seat, legal, rng, think_ms)


def _chances(rules: Rules[BelTrainState], view: Json, seat: int | None) -> Sequence[float]:
    from tapete.ai.games.beltrain.hard import chances

    return chances(rules.imagine(view, seat, _UNUSED))


def _self_play() -> "SelfPlay":
    from tapete.ai.games.beltrain.self_play import SELF_PLAY

    return SELF_PLAY


_UNUSED = Random(0)  # Nothing is hidden, so imagining a state takes no luck.

PLAYERS = {"easy": easy, "normal": normal, "hard": _hard}
HINT, CHANCES, SELF_PLAY = _hint, _chances, _self_play
