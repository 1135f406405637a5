"""Coaching for a game that brings no AI, and for one whose advice never comes."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from tests.support.client import ok, refusal
from tests.support.games import play_until, to_decision
from tests.support.server import Server, wait_until

EXAMPLE = Path(__file__).parents[2] / "docs/examples/shut-the-box/shut_the_box"
ENTRY_POINTS = "[tapete.modules]\nshut-the-box = shut_the_box\n[tapete.players]\nhearts = stuck\n"
STUCK = """
import os, pathlib, time
PLAYERS = {"first": lambda rules, rng, ms: lambda view, seat, legal: legal[0]}
def HINT(*arguments):
    pathlib.Path(__file__).with_name("stuck.pid").write_text(str(os.getpid()))
    time.sleep(600)
"""


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    shutil.copytree(EXAMPLE, site / EXAMPLE.name)
    (site / "stuck.py").write_text(STUCK)
    (info := site / "games-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: games\nVersion: 1\n")
    (info / "entry_points.txt").write_text(ENTRY_POINTS)
    path = os.pathsep.join(filter(None, [str(site), os.environ.get("PYTHONPATH")]))
    settings = {"ai_workers": 1, "ai_think_ms": 20, "ai_grace_seconds": 60}
    with Server(site, env={"PYTHONPATH": path}, **settings) as server:
        yield server


def test_a_game_with_rules_alone_gets_hints_and_a_review(host):
    table = host.create("shut-the-box", ["human", "ai:easy"], autoroll=True)
    person, view = to_decision(table)

    advice = ok(person.post("/hint"))["advice"]
    play_until(table)
    review = ok(person.get("/review"))

    assert sorted(each["step"] for each in advice) == sorted(view["legal"])
    assert (review["unit"], review["calibrated"]) == ("chance", False)
    assert all(sum(each["chances"]) == pytest.approx(1, abs=1e-3) for each in review["points"])
    assert review["points"][-1]["chances"][person.view()["winners"][0]] == 1


def test_ai_seats_play_on_while_a_hint_hangs_and_a_failed_hint_is_not_told(host):
    asker, pid = host.create("hearts", ["human"] * 4).seats[0], host.data.with_name("stuck.pid")
    with ThreadPoolExecutor() as pool:
        asked = pool.submit(asker.post, "/hint")
        worker = psutil.Process(int(wait_until(lambda: pid.exists() and pid.read_text())))
        try:
            others = host.create("hearts", ["ai:first"] * 4, options={"target": 1})
            wait_until(lambda: others.host.view()["winners"])
            assert not asked.done()
        finally:
            worker.kill()

    assert refusal(asked.result()) == (409, "no-advice")
    assert "room.hint" not in asker.heard()
