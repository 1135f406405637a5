"""AI in a chair: lent, standing in, playing alone, and misbehaving."""

import os

import psutil
import pytest

from tests.support.client import refusal
from tests.support.games import on_turn, row_of
from tests.support.server import Server, wait_until

PLAYERS = """
import os, pathlib, time

def slow():
    pathlib.Path(__file__).with_name("thinking").write_text(str(os.getpid()))
    time.sleep(600)

def player(think):
    return lambda rules, rng, think_ms: lambda view, seat, legal: think()

PLAYERS = {
    "steady": player(lambda: print("a stray line", flush=True) or "stay"),
    "slow": player(slow),
    "crashing": player(lambda: os._exit(1)),
    "failing": player(lambda: 1 / 0),
    "wrong": player(lambda: "roll 6"),
}
"""


@pytest.fixture(scope="module")
def unruly(tmp_path_factory):
    """A server whose BelTrain players come from a plug-in, and are each faulty in one way."""
    site = tmp_path_factory.mktemp("site")
    (site / "unruly.py").write_text(PLAYERS)
    (info := site / "unruly-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: unruly\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[tapete.players]\nbeltrain = unruly\n")
    path = os.pathsep.join(filter(None, [str(site), os.environ.get("PYTHONPATH")]))
    with Server(site, env={"PYTHONPATH": path}, ai_grace_seconds=1, ai_workers=1) as server:
        yield server


@pytest.mark.parametrize(
    ("level", "cause"),
    [("crashing", "crashed"), ("failing", "ZeroDivisionError"), ("wrong", "is not legal")],
)
def test_a_faulty_ai_is_reported_and_another_takes_its_decision(unruly, level, cause):
    table = row_of(unruly, "depot", [f"ai:{level}", "human"])

    assert on_turn(table)[1]["legal"] == ["roll"]
    assert cause in unruly.log.partition(f"the {level} AI of beltrain gave no step")[2]


def test_a_slow_ai_holds_up_nobody_and_is_stopped_at_its_deadline(unruly):
    table = row_of(unruly, "depot", ["ai:slow", "human"])
    thinking = unruly.data.with_name("thinking")
    pid = int(wait_until(lambda: thinking.exists() and thinking.read_text()))

    table.seats[1].send("chat", text="Take your time")

    assert on_turn(table)[1]["legal"] == ["roll"]
    assert "the slow AI of beltrain gave no step" in unruly.log
    wait_until(lambda: not psutil.pid_exists(pid))


def test_no_ai_process_outlives_a_killed_server(start_server):
    server = start_server()
    on_turn(row_of(server, "depot", ["ai:easy", "human"]))
    workers = psutil.Process(server.process.pid).children(recursive=True)

    server.kill()

    def ended(worker):
        try:
            return worker.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    assert workers
    wait_until(lambda: all(map(ended, workers)))


def test_a_lent_chair_plays_until_its_person_takes_it_back(server):
    table = row_of(server, "depot", ["human", "human"])
    ana, ben = table.seats

    ana.send("lend", ai="easy")
    wait_until(lambda: ben.view()["legal"])
    ana.send("lend", ai=None)
    ben.step("roll")
    ben.step("stay")

    person, view = on_turn(table)
    own = {"kind": "human", "name": "", "ai": None, "autoroll": "off"}
    assert own.items() <= view["room"]["seats"][0].items()
    assert {"room.lent", "room.back"} <= set(person.heard())


def test_whoever_resigns_watches_an_ai_play_the_chair(server):
    ana, ben = row_of(server, "depot", ["human", "human"]).seats

    ana.send("resign")

    wait_until(lambda: ben.view()["legal"])
    assert (ana.view()["you"], ana.room()["seats"][0]["kind"]) == (None, "ai")
    assert refusal(ana.attempt("lend", ai=None)) == (403, "forbidden")


def test_the_host_gives_an_absent_persons_chair_to_an_ai_and_back_to_a_guest(server):
    table = row_of(server, "depot", ["human", "human"])

    table.host.send("seat", seat=0, to="ai:easy")
    wait_until(lambda: table.seats[1].view()["legal"])
    table.host.send("seat", seat=0, to="open")

    assert table.admit(0).view()["you"] == 0


def test_the_server_rolls_once_up_to_the_next_decision_and_an_ai_can_be_left_that_one(server):
    ana, ben = row_of(server, "depot", ["human", "human"]).seats

    ana.send("autoroll", mode="once")
    assert (ana.view()["legal"], ana.room()["seats"][0]["autoroll"]) == (["again", "stay"], "off")
    seq = ana.send("delegate")

    wait_until(lambda: ana.view()["seq"] > seq)
    assert ["roll"] in (ana.view()["legal"], ben.view()["legal"])


def test_play_among_ai_alone_stops_after_the_stated_steps_until_somebody_resumes(start_server):
    table = row_of(start_server(ai_steps=20), "depot", ["ai:easy", "ai:easy"])
    spectator = table.join()
    wait_until(lambda: spectator.room()["idle"])
    seq = spectator.view()["seq"]
    assert refusal(spectator.attempt("resume")) == (403, "forbidden")

    assert table.host.send("resume") == seq + 1

    wait_until(lambda: spectator.heard().count("room.idle") == 2)
    assert spectator.view()["seq"] > seq + 1
