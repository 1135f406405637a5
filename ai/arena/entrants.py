"""Finds the players that an arena can seat.

A game's AI package may have a module `arena`, which only measuring imports.
It may define more `PLAYERS`, the matches of its `PROOF`, the `POINTS` that judge them, OpenSpiel's
`STEPS`, and `prepare(player)`, which returns once that player is at full strength.
"""

from collections.abc import Iterable, Mapping
from functools import partial
from importlib.util import find_spec
from pkgutil import resolve_name
from random import Random
from typing import Any, NamedTuple

from tapete.ai.arena.outsiders import Outsider
from tapete.ai.learning.model import cached_model
from tapete.ai.packages import arena_module
from tapete.ai.players import MakePlayer, difficulties, guide_of, random_player, search_player
from tapete.engine.messages import Refusal
from tapete.engine.play import Decide
from tapete.engine.rules import Rules

LONGEST_THOUGHT_MS = 600_000


class Entrant(NamedTuple):
    make: MakePlayer
    think_ms: float


def roster(module_id: str) -> Mapping[str, MakePlayer]:
    return {
        "random": random_player,
        "search": search_player,
        "openspiel": partial(_openspiel, module_id),
        **difficulties(module_id),
        **getattr(arena_module(module_id), "PLAYERS", {}),
    }


def prepare(module_id: str, labels: Iterable[str]) -> None:
    if ready := getattr(arena_module(module_id), "prepare", None):
        for label in labels:
            ready(label.partition("@")[0])


def entrant(module_id: str, label: str, think_ms: float, models: Mapping[str, str] = {}) -> Entrant:
    """Return the player `NAME` or `PACKAGE.MODULE:FUNCTION`. A suffix `@MS` sets its own time."""
    name, timed, time = label.partition("@")
    known = dict(roster(module_id))
    if name in models:
        known[name] = partial(search_player, guide=guide_of(module_id, cached_model(models[name])))
    if name not in known and ":" not in name:
        raise Refusal("bad-input", f"no player {name!r:.60}; choose from {', '.join(known)}")
    if isinstance(make := known.get(name), Outsider):
        make.check(name)
    return Entrant(make or _imported(name), _time(time) if timed else think_ms)


def _imported(name: str) -> MakePlayer:
    try:
        make: MakePlayer = resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise Refusal("bad-input", f"cannot import the player {name!r:.100}: {error}") from error
    if not callable(make):
        raise Refusal("bad-input", f"the player {name!r:.100} is not a function")
    return make


def _time(text: str) -> float:
    try:
        if 0 <= float(text) <= LONGEST_THOUGHT_MS:
            return float(text)
    except ValueError:
        pass
    raise Refusal("bad-input", f"after @ come 0 to {LONGEST_THOUGHT_MS} ms, not {text!r:.60}")


def _openspiel(module_id: str, rules: Rules[Any], rng: Random, think_ms: float) -> Decide:
    if not find_spec("pyspiel"):
        raise Refusal("bad-input", "this player needs OpenSpiel: pip install 'tapete[openspiel]'")
    from tapete.ai.openspiel.bot import mcts_player

    return mcts_player(module_id, rules, rng, think_ms)
