"""Rolls and draws that the playouts of one world share, so that luck cancels out between them."""

from collections import Counter
from collections.abc import Callable, Mapping
from random import Random

from tapete.engine.play import sample
from tapete.engine.rules import Chance


class SharedLuck:
    """A seat's nth outcome is the same in each playout, as often as true odds allow.

    This is a maximal coupling: a seat draws the same card whether it draws first or second.
    """

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._firsts: dict[tuple[int | None, int], tuple[str, Mapping[str, int], int]] = {}

    def playout(self) -> Callable[[Chance], str]:
        """Return what gives one playout its outcomes."""
        turns = Counter[int | None]()

        def outcome(chance: Chance) -> str:
            turns[chance.seat] += 1
            return self._outcome(chance, (chance.seat, turns[chance.seat]))

        return outcome

    def _outcome(self, chance: Chance, key: tuple[int | None, int]) -> str:
        odds, total = chance.outcomes, sum(chance.outcomes.values())
        if key not in self._firsts:
            self._firsts[key] = sample(chance, self._rng), odds, total
            return self._firsts[key][0]
        step, old, old_total = self._firsts[key]
        if self._rng.random() * old[step] * total < odds.get(step, 0) * old_total:
            return step
        rest = {s: max(0, weight * old_total - old.get(s, 0) * total) for s, weight in odds.items()}
        return sample(Chance(rest), self._rng)
