"""Opponents that other people wrote. Their packages are the extra `tapete[proof]`."""

from collections.abc import Callable
from importlib.util import find_spec
from pkgutil import resolve_name
from random import Random
from typing import Any, NamedTuple

from tapete.engine.messages import Refusal
from tapete.engine.play import Decide
from tapete.engine.rules import Rules


class Outsider(NamedTuple):
    """A player whose package need not be installed until it is asked for."""

    function: str
    """`package.module:function`, which makes the player."""
    needs: str
    """The package that it imports."""

    def check(self, name: str) -> None:
        if not find_spec(self.needs):
            advice = "pip install 'tapete[proof]'"
            raise Refusal("bad-input", f"the player {name} needs {self.needs}: {advice}")

    def __call__(self, rules: Rules[Any], rng: Random, think_ms: float) -> Decide:
        make: Callable[..., Decide] = resolve_name(self.function)
        return make(rules, rng, think_ms)


class Drawn(Refusal):
    """By an outsider's own rules the game is a draw, so it cannot play on. A match scores it so."""

    def __init__(self) -> None:
        super().__init__("bad-input", "by this player's own rules the game has ended in a draw")
