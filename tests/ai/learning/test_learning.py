from pathlib import Path

import numpy as np
import pytest

from tapete.ai.learning.calibration import calibration_error
from tapete.ai.learning.fitting import Samples, fit, samples_from
from tapete.ai.learning.network import load, untrained
from tapete.ai.learning.self_play import Trajectory
from tapete.engine.messages import Refusal

FIXTURE = Path(__file__).parents[2] / "fixtures" / "model" / "v1.npz"


def test_a_model_of_version_1_opens():
    network, notes = load(FIXTURE)

    assert (network.sizes, notes) == ((2, 3), {"about": "a fixture"})
    assert network.weights[0].tolist() == [[0, 1, 2], [3, 4, 5]]


def test_subnormal_weights_load_as_zeros(tmp_path):
    with np.load(FIXTURE) as arrays:
        np.savez(tmp_path / "tiny.npz", **dict(arrays) | {"biases-0": np.float32([1e-40, 1, 0])})

    assert load(tmp_path / "tiny.npz")[0].biases[0].tolist() == [0, 1, 0]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "its version is 2"),
        ({"weights-0": np.array([{}], object)}, "allow_pickle"),
        ({"weights-1": np.zeros((4, 1))}, "do not fit together"),
        ({"biases-0": np.full(3, np.nan)}, "not numbers"),
        ({"padding": np.zeros(2**19)}, "more than 2097152 bytes"),
    ],
)
def test_a_bad_model_is_refused_with_the_cause(tmp_path, change, cause):
    with np.load(FIXTURE) as arrays:
        np.savez_compressed(tmp_path / "bad.npz", **dict(arrays) | change)

    with pytest.raises(Refusal, match=cause):
        load(tmp_path / "bad.npz")


@pytest.mark.parametrize("length", [0, 10, 500])
def test_a_model_that_is_cut_short_is_refused(tmp_path, length):
    (tmp_path / "short.npz").write_bytes(FIXTURE.read_bytes()[:length])

    with pytest.raises(Refusal, match="is not a model"):
        load(tmp_path / "short.npz")


def test_a_damaged_directory_is_refused_or_does_no_harm(tmp_path):
    whole, refused = FIXTURE.read_bytes(), 0
    for at in range(whole.rindex(b"PK\x01\x02"), len(whole)):
        (tmp_path / "damaged.npz").write_bytes(whole[:at] + b"\xff" + whole[at + 1 :])
        try:
            assert load(tmp_path / "damaged.npz")[0].sizes == (2, 3)
        except Refusal:
            refused += 1

    assert refused > 20


def test_targets_pass_a_later_error_back_and_fade_with_distance():
    chances = np.full((3, 2), 0.5, np.float32)
    expected = np.array([[0.5, 0.5], [0.5, 0.5], [0.9, 0.1]], np.float32)
    trajectory = Trajectory(np.zeros((3, 2, 1)), np.ones((3, 2), bool), chances, expected, None)

    assert samples_from(trajectory, horizon=2).targets == pytest.approx(
        [0.6, 0.4, 0.7, 0.3, 0.9, 0.1]
    )


def test_fitting_finds_the_odds_at_tables_of_mixed_sizes():
    rng = np.random.default_rng(0)
    seats = rng.integers(2, 6, 20_000)
    strong = rng.integers(0, 2, seats.sum()).astype(np.float32)
    odds = 1 + 2 * strong
    targets = odds / np.repeat(np.add.reduceat(odds, np.cumsum(seats) - seats), seats)
    samples = Samples(strong[:, None], targets, seats)

    (first, last), (biases, _) = fit(untrained((1, 8), rng), samples, 0.01, rng)
    weak_score, strong_score = np.maximum([[0], [1]] @ first + biases, 0) @ last[:, 0]

    assert np.exp(strong_score - weak_score) == pytest.approx(3, rel=0.05)


def test_calibration_error_is_the_mean_gap_within_bands():
    chances = np.array([0.25] * 4 + [0.95] * 4)

    assert calibration_error(chances, np.array([1, 0, 0, 0, 1, 1, 1, 0])) == pytest.approx(0.1)
