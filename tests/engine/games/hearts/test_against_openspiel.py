from random import Random

import pytest

from tapete.engine.games.hearts import RULES

pytest.importorskip("pyspiel")

from tests.engine.games.hearts.spiel import TwinDeal


def test_turns_legal_steps_and_scores_agree_with_openspiel_on_1000_deals():
    moons = 0
    for seed in range(1000):
        rng = Random(seed)
        twin = TwinDeal(seed % 4 + 1, rng)
        while not twin.theirs.is_terminal():
            ours = [step for step in RULES.legal(twin.ours, twin.seat) if "keep" not in step]
            assert sorted(ours) == sorted(map(twin.step_of, twin.theirs.legal_actions())), seed
            twin.take(rng.choice(ours))
        assert twin.ours.scores == [26 - reward for reward in twin.theirs.returns()], seed
        moons += sum(twin.ours.scores) == 78
    assert moons > 0
