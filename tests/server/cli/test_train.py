"""`tapete train --minutes`, on plug-ins that give the AI no help."""

import json
import os
import sys
from itertools import count
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner
from distributed import LocalCluster

from tapete.ai.arena import gating
from tapete.ai.learning import episodes, survey, timed_training
from tapete.ai.learning.model import Setup, read_model
from tapete.ai.players import make_player
from tapete.engine.modules.discovery import packaged_modules
from tapete.server.cli import main
from tapete.server.storage.database import open_database
from tapete.server.storage.models import ModelStore, model_name
from tests.ai import toys
from tests.support.client import ok
from tests.support.games import play_until
from tests.support.server import Server

NIM = model_name("nim", 2, {})
ROOT = Path(__file__).parents[3]


@pytest.fixture(scope="module", autouse=True)
def site(tmp_path_factory):
    """Installs the games, and makes time pass by looks at the clock, however busy the machine."""
    toys.install(folder := tmp_path_factory.mktemp("site"))
    looks = count()
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        for module in (episodes, survey, timed_training, gating):
            patch.setattr(module, "perf_counter", lambda: next(looks) / 2000)
        patch.setattr(gating, "MOST_GAMES", 40)
        patch.setattr(gating, "LONGEST_THOUGHT_MS", 0)
        packaged_modules.cache_clear()
        yield folder
    packaged_modules.cache_clear()


def tapete(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result


def train(data, minutes, module="nim"):
    return tapete("train", module, "--minutes", minutes, "--data", data, "--jobs", 1).output


def inputs(model, state, seat):
    return model.encoder.encode([(state, seat)])[0][0].tolist()


def installed(data):
    return ModelStore(data, open_database(data, "")).file(NIM)


@pytest.fixture(scope="module")
def trained(site, tmp_path_factory):
    data = tmp_path_factory.mktemp("trained") / "data"
    return data, train(data, 0.15)


def test_a_model_that_wins_its_match_is_installed(trained):
    data, output = trained

    assert "games on unseen seeds against hard" in output
    assert f"installed as {installed(data)}" in output
    assert installed(data).stat().st_size < 2_000_000
    assert (data / "training" / NIM / "curve.png").read_bytes().startswith(b"\x89PNG")


def test_the_model_has_learned_the_game_without_search(trained):
    player = make_player("nim", "hard", Random(0), 0, model=read_model(installed(trained[0])))

    steps = [player({"left": left, "turn": 0}, 0, ["1", "2", "3"]) for left in (5, 6, 7)]

    assert steps == ["1", "2", "3"]


def test_a_model_that_has_not_won_is_not_installed_and_its_training_goes_on(tmp_path):
    assert "not installed" in train(tmp_path, 0.001)
    assert installed(tmp_path) is None
    assert "Resuming after generation 1" in train(tmp_path, 0.001)


def test_a_dask_cluster_plays_the_training_games(tmp_path):
    with LocalCluster(n_workers=1, processes=False, dashboard_address=None) as cluster:
        flags = ("--dask", cluster.scheduler_address, "--data", tmp_path, "--jobs", 1)
        tapete("train", "nim", "--minutes", 0.01, *flags)
        assert cluster.scheduler.n_tasks

    assert read_model(tmp_path / "training" / NIM / "model.npz").card.generation


def test_an_interrupted_run_keeps_its_progress(tmp_path):
    model = survey.new_model(Setup("nim", 2, {}), 1, 0.01)
    next(timed_training.train_for(model, 1, 1, tmp_path / "model.npz"))

    resumed = read_model(tmp_path / "model.npz")
    times = list(timed_training.train_for(resumed, 1, 1, tmp_path / "model.npz"))

    assert model.card.seconds < times[0] < times[-1] == 1
    assert resumed.card.generation == 1 + len(times)


def test_a_model_sees_no_secret_and_knows_which_steps_would_show_one():
    model = survey.new_model(Setup("goofspiel", 3, {}), 1, 0.02)
    one, other = (toys.Auction(prize=3, bids=(bid, 2)) for bid in (1, 6))

    assert inputs(model, one, 1) == inputs(model, other, 1)
    assert inputs(model, one, 0) != inputs(model, other, 0)
    assert model.step_values(one, 2, ["bid 4"], Random(0)) == model.step_values(
        other, 2, ["bid 4"], Random(0)
    )


def test_a_game_may_add_features_and_a_running_score(monkeypatch):
    class Hooks:
        FEATURES = staticmethod(lambda rules, heap, seat: [heap.left % 4 / 8])
        SCORE = staticmethod(lambda rules, heap: [heap.left % 3, 0])

    monkeypatch.setattr("tapete.ai.learning.sight.own_package", lambda module: Hooks)
    model = survey.new_model(Setup("nim", 2, {}), 1, 0.01)

    assert inputs(model, toys.Heap(7), 0)[-2:] == [0.375] * 2
    assert "score 0 (value 1)" in model.card.scales["(turn)"]


def test_the_arena_uses_the_installed_model(trained):
    flags = ("--games", 2, "--jobs", 1, "--think-ms", 0, "--json", "--data", trained[0])

    result = json.loads(tapete("arena", "nim", "hard", "random", *flags).stdout)

    assert result["match"]["models"] == {"hard": str(installed(trained[0]))}


@pytest.mark.parametrize(
    ("name", "value"), [("version", 2), ("legal", lambda self, heap, seat: list("12"[: heap.left]))]
)
def test_a_model_for_other_rules_is_set_aside(trained, tmp_path, monkeypatch, name, value):
    monkeypatch.setattr(toys.Nim, name, value)

    result = tapete(
        "arena", "nim", "hard@0", "easy", "--games", 2, "--jobs", 1, "--data", trained[0]
    )

    assert "set aside: the rules of nim have changed" in result.stderr


def test_a_backup_holds_the_model(trained, tmp_path):
    tapete("backup", tmp_path / "backup", "--data", trained[0])
    tapete("restore", tmp_path / "backup", "--data", tmp_path / "data")

    assert installed(tmp_path / "data").read_bytes() == installed(trained[0]).read_bytes()


def test_a_running_server_takes_up_a_model_and_sets_a_damaged_one_aside(site, trained, tmp_path):
    def hint_and_review():
        table = server.create("nim", ["human", "ai:hard"])
        best = ok(table.seats[0].post("/hint"))["advice"][0]
        play_until(table)
        return best, ok(table.seats[0].get("/review"))["calibrated"]

    path = os.pathsep.join([str(site), str(ROOT), *sys.path])
    with Server(tmp_path, env={"PYTHONPATH": path}, ai_think_ms=5, ai_grace_seconds=60) as server:
        store = ModelStore(server.data, open_database(server.data, ""))
        store.install(NIM, b"not a model")
        assert not hint_and_review()[1]
        assert "is set aside" in server.log

        store.install(NIM, installed(trained[0]).read_bytes())
        best, calibrated = hint_and_review()

    assert calibrated
    assert best["step"] == "2"


def test_the_same_command_ships_the_same_model(tmp_path, monkeypatch):
    def shipped(name):
        monkeypatch.setattr("tapete.server.cli.train.shipped_file", lambda *table: tmp_path / name)
        flags = ("--ship", "--generations", 3, "--data", tmp_path, "--jobs", 1)
        tapete("train", "block-dominoes", "--seats", 2, *flags)
        return read_model(tmp_path / name)

    monkeypatch.setattr("tapete.ai.learning.packed_play.ENOUGH_SAMPLES", 1)
    one, other = shipped("one.npz"), shipped("other.npz")

    assert one.card == other.card
    assert one.card.generation == 3
    assert one.network.weights[0].tolist() == other.network.weights[0].tolist()


def test_a_model_of_format_1_opens():
    model = read_model(ROOT / "tests/fixtures/model/trained-v1.npz")

    (after,) = model.values([toys.Heap(4, 1)], 0)

    assert model.card.setup == Setup("nim", 2, {})
    assert after[0] > 0.8


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chess --minutes 1", "has no rules"),
        ("nim --seats 3", "is for 2 players"),
        ("nim --minutes nan", "needs a number"),
        ("nim -o goal=3", "goal"),
        ("beltrain --minutes 1 --games 5", "without --minutes"),
        ("brisca --generations 5", "without --minutes"),
        ("nim --ship", "needs an AI package"),
    ],
)
def test_bad_input_is_refused_with_the_cause(tmp_path, arguments, cause):
    result = CliRunner().invoke(main, ["train", *arguments.split(), "--data", str(tmp_path)])

    assert result.exit_code == 1
    assert cause in result.output
