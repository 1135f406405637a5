import numpy as np
import pytest
from click.testing import CliRunner
from distributed import LocalCluster

from tapete.ai.games.beltrain.model import SHIPPED, shipped
from tapete.ai.games.beltrain.self_play import SELF_PLAY
from tapete.ai.learning.network import load
from tapete.ai.learning.training import Plan, resume, train, validate
from tapete.server.cli import main

SMALL = ("--generations", "2", "--games", "3", "--test-games", "3")


def run(folder, *arguments):
    return CliRunner().invoke(main, ["train", "beltrain", "--out", str(folder), *SMALL, *arguments])


def weights(folder):
    return np.concatenate([layer.ravel() for layer in load(folder / "model.npz")[0].weights])


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("training")
    result = run(folder, "--jobs", "1")
    assert result.exit_code == 0, result.output
    return folder, result.output


def test_training_shows_its_progress_and_leaves_a_model_and_a_curve(trained):
    folder, output = trained

    assert "2/2" in output
    assert "calibration error" in output
    assert (folder / "curve.png").read_bytes().startswith(b"\x89PNG")
    assert load(folder / "model.npz")[0].sizes == SELF_PLAY.sizes


def test_an_interrupted_training_resumes_to_the_same_model(trained, tmp_path):
    path = tmp_path / "model.npz"
    next(train(SELF_PLAY, *resume(SELF_PLAY, Plan("beltrain", 1, 2, 3, 3), path), path))
    assert not np.array_equal(weights(tmp_path), weights(trained[0]))

    assert run(tmp_path, "--jobs", "1").exit_code == 0
    assert np.array_equal(weights(tmp_path), weights(trained[0]))


def test_a_dask_cluster_trains_the_same_model(trained, tmp_path):
    with LocalCluster(n_workers=1, threads_per_worker=2, dashboard_address=None) as cluster:
        result = run(tmp_path, "--dask", cluster.scheduler_address)
        assert result.exit_code == 0, result.output
        assert cluster.scheduler.n_tasks

    assert np.array_equal(weights(tmp_path), weights(trained[0]))


def test_training_can_start_from_a_model(tmp_path):
    assert run(tmp_path, "--jobs", "1", "--start", str(SHIPPED)).exit_code == 0
    start = np.concatenate([layer.ravel() for layer in shipped().weights])

    assert 0 < np.abs(weights(tmp_path) - start).max() < 0.05


def test_a_checkpoint_is_not_resumed_with_other_settings(trained):
    result = run(trained[0], "--seed", "2")

    assert result.exit_code == 1
    assert "begun with other settings: module beltrain, seed 1" in result.output


def test_the_shipped_model_is_small_and_foretells_games_that_it_has_not_seen():
    metrics = validate(SELF_PLAY, shipped(), [f"suite/{game}" for game in range(200)])

    assert SHIPPED.stat().st_size < 2_000_000
    assert metrics.log_loss < 0.9 * metrics.par_loss
    assert metrics.calibration_error < 0.04  # So few games add noise of about 0.015.
