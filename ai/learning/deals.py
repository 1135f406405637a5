"""A match on the kit, learned one deal at a time, so that a model serves at any score and length.

The model foretells who wins the deal and what each seat gains. The chances in the match follow from
those by a linear map, which is fitted for the score at hand to some results of self-play.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from msgspec import Struct

from tapete.ai.learning.network import Floats
from tapete.ai.search.guide import outcome
from tapete.engine.kit.rules import ZoneRules
from tapete.engine.kit.state import ZoneState

RESULTS = 60


class Deals(Struct):
    stake: float
    """A usual gain, which is the unit of the model's."""
    results: list[list[int]]
    """Each seat's gain in some recent deals."""

    def outputs(self, rules: ZoneRules[Any], gains: Sequence[int]) -> list[float]:
        """Return what a perfect model would have said of a deal."""
        best = min(gains) if rules.best_score == "low" else max(gains)
        wins = [(gain == best) / gains.count(best) for gain in gains]
        return wins + [gain / self.stake for gain in gains]

    def to_match(self, rules: ZoneRules[Any], state: ZoneState) -> tuple[Floats, float]:
        """Return the matrix from outputs to shares of the match, and how far those may swing."""
        seats, end = range(state.seats), state.copy()
        results = [(*gains[n:], *gains[:n]) for gains in self.results for n in seats]
        rows = {}
        for gains in set(results):
            end.scores = tuple(map(sum, zip(state.scores, gains, strict=True)))
            end.stage = "over" if rules.is_match_over(end) else "scored"
            shares = outcome(rules, end)
            rows[gains] = self.outputs(rules, gains), [shares.get(seat, 0) for seat in seats]
        outputs, matches = zip(*map(rows.__getitem__, results), strict=True)
        matrix = np.linalg.lstsq(np.array(outputs), np.array(matches), 1e-6)[0]
        return matrix.astype(np.float32), 2 * float(np.std(matches, axis=0).max())


def gains_of(before: ZoneState, after: ZoneState) -> list[int]:
    return [now - then for now, then in zip(after.scores, before.scores, strict=True)]
