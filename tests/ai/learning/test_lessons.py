from random import Random

import numpy as np
import pytest

from tapete.ai.learning.self_play import Lesson, SelfPlay
from tapete.ai.learning.simulators import predict, td_targets
from tapete.ai.learning.training import Plan, resume, train


def floats(rows):
    return np.array(rows, np.float32)


def test_targets_pass_from_side_to_side_and_stop_at_a_random_step():
    best = floats([[0.5, 0.5], [0.8, 0.2], [0.6, 0.4]])
    targets, results = td_targets(best, floats([0.5, 0, 0.5]), floats([1, 0]), True)

    assert targets == pytest.approx(floats([[0.2, 0.8], [0.2, 0.8], [1, 0]]))
    assert results.tolist() == [[1, 0], [0, 1], [1, 0]]


def copying(network, seed, training):
    """Each outcome follows from its own input."""
    inputs = np.eye(3, dtype=np.float32)[Random(seed).choices(range(3), k=500)]
    return Lesson(inputs, predict(*network, inputs), inputs, inputs)


def test_a_network_learns_several_outcomes_from_lessons(tmp_path):
    self_play, path = SelfPlay((3, 16), copying, lambda: None, 3), tmp_path / "model.npz"
    plan = Plan("copying", 1, 3, 100, 2)
    *_, progress = train(self_play, *resume(self_play, plan, path), path)

    assert progress.curve[3].log_loss < 0.5 * progress.curve[3].par_loss
    assert predict(*resume(self_play, plan, path)[0], floats([[0, 1, 0]])).argmax() == 1
