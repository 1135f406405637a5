"""Plug-ins that are found through entry points, working or not."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.client import ok, refusal
from tests.support.server import TAPETE, Server, wait_until

EXAMPLE = Path(__file__).parents[1] / "fixtures/plug-in/v1/shut_the_box"
ENTRY_POINTS = """
[tapete.modules]
shut-the-box = shut_the_box
explodes = explodes
[tapete.players]
shut-the-box = cautious
hearts = explodes
"""
CAUTIOUS = "PLAYERS = {'cautious': lambda rules, rng, ms: lambda view, seat, legal: max(legal)}"


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    shutil.copytree(EXAMPLE, site / EXAMPLE.name)
    (site / "cautious.py").write_text(CAUTIOUS)
    (site / "explodes.py").write_text("raise SystemExit('no licence key')")
    (info := site / "games-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: games\nVersion: 1\n")
    (info / "entry_points.txt").write_text(ENTRY_POINTS)
    path = os.pathsep.join(filter(None, [str(site), os.environ.get("PYTHONPATH")]))
    with Server(site, env={"PYTHONPATH": path}) as server:
        yield server


def test_a_plug_in_of_the_first_release_passes_the_conformance_checks(host):
    command = [*TAPETE, "module", "check", "shut-the-box"]

    result = subprocess.run(command, env=os.environ | host.env, capture_output=True, text=True)

    assert result.returncode == 0, result.stderr


def levels(server):
    return {each["id"]: each["ai"] for each in ok(server.get("/api/modules"))["modules"]}


def test_a_plug_in_brings_its_own_players(host):
    assert levels(host)["shut-the-box"] == ["cautious"]

    table = host.create("shut-the-box", ["ai:cautious"] * 2)

    assert len(wait_until(lambda: table.host.view()["winners"])) == 1


def test_a_broken_module_is_left_out_and_its_cause_is_told(host):
    response = host.post("/api/tables", {"module": "explodes", "seats": ["human"]})

    assert "explodes" not in levels(host)
    assert refusal(response)[1] == "broken-module"
    assert "no licence key" in response.json()["error"]["message"]


def test_broken_players_give_way_to_the_usual_ones(host):
    assert levels(host)["hearts"] == ["easy", "normal", "hard"]
    assert "the players of hearts cannot be loaded" in host.log
