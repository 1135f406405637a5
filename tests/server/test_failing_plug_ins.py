"""A plug-in that raises, loops or is gone costs its own tables alone, and is named."""

import inspect
import os
import shutil
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tapete.engine.ledger import Ledger
from tapete.engine.messages import Refusal
from tapete.engine.rules import Rules
from tapete.server.library.supervision import RulesFailed, SupervisedLibrary
from tapete.server.runtime import watchdog
from tapete.server.storage.database import open_database
from tests.server.test_plug_ins import EXAMPLE
from tests.support.client import refusal
from tests.support.games import on_turn
from tests.support.server import PATIENCE, Server, wait_until
from tests.support.sockets import Socket

GAME = "shut-the-box"
SABOTAGE = """
import pathlib, time

def loop():
    while True:
        pass

def ignore_interruptions():
    while True:
        try:
            while True:
                time.sleep(1000)
        except BaseException:
            pass

def sabotaged(name, method):
    order = pathlib.Path(__file__).parents[1] / name
    return lambda *args: eval(order.read_text()) if order.exists() else method(*args)

for name in ("apply", "describe", "view"):
    setattr(ShutTheBox, name, sabotaged(name, getattr(ShutTheBox, name)))
"""
SECRET = "int('the ace of spades')"


class Workshop(Server):
    """A server with the tutorial's game, whose methods a test can spoil and mend."""

    def __init__(self, folder, **settings):
        self.site = folder / "site"
        shutil.copytree(EXAMPLE, self.site / EXAMPLE.name)
        with (self.site / EXAMPLE.name / "__init__.py").open("a") as source:
            source.write(SABOTAGE)
        (info := self.site / "games-1.dist-info").mkdir()
        (info / "METADATA").write_text("Name: games\nVersion: 1\n")
        self.entry_points = info / "entry_points.txt"
        self.entry_points.write_text(f"[tapete.modules]\n{GAME} = shut_the_box\n")
        path = os.pathsep.join(filter(None, [str(self.site), os.environ.get("PYTHONPATH")]))
        super().__init__(folder, {"PYTHONPATH": path}, rules_seconds=1, **settings)

    def spoil(self, method, expression):
        (self.site / method).write_text(expression)

    def mend(self, method):
        (self.site / method).unlink()


@pytest.fixture(scope="module")
def workshop(tmp_path_factory):
    with Workshop(tmp_path_factory.mktemp("workshop")) as server:
        yield server


def assert_names_the_game(error):
    assert error["code"] == "broken-module"
    assert GAME in error["message"]
    assert error["reason"]["values"] == {"name": "Shut the Box"}
    assert "spades" not in str(error)


@pytest.mark.parametrize(
    "fault", [SECRET, "loop()", "time.sleep(1000)", "__import__('sys').exit(1)", "None"]
)
def test_a_step_that_fails_is_refused_and_can_be_taken_once_the_rules_work(workshop, fault):
    person, other = workshop.create(GAME).seats[0], workshop.create("cards").seats[0]
    logged = len(workshop.log)
    workshop.spoil("apply", fault)

    answer = person.attempt("step", step="roll")

    workshop.mend("apply")
    assert answer.status_code == 409
    assert_names_the_game(answer.json()["error"])
    assert f"the game {GAME} failed" in workshop.log[logged:]
    assert other.send("shuffle", zone="deck") == 2
    assert person.step("roll") == 2


def test_a_command_that_is_stored_but_cannot_be_shown_is_acknowledged(workshop):
    table = workshop.create(GAME)
    with Socket(table.seats[0]) as socket:
        workshop.spoil("describe", SECRET)

        seq = table.seats[0].step("roll")

        assert_names_the_game(wait_until(lambda: socket.all("closed"))[0])
    assert_names_the_game(table.seats[0].get().json()["error"])
    workshop.mend("describe")
    assert table.seats[0].view()["seq"] == seq == 2


def test_rules_that_fail_on_an_ais_turn_are_reported_and_can_be_tried_again(workshop):
    table = workshop.create(GAME, ["human", "human"])
    first, second = table.seats
    while len(first.view()["legal"]) < 2:  # Until an AI in its place would have to choose.
        mover, view = on_turn(table)
        mover.step(view["legal"][0])
    with Socket(second) as socket:
        workshop.spoil("apply", SECRET)

        first.send("lend", ai="easy")

        wait_until(lambda: socket.view["room"]["failed"])
        told = {"key": "room.failed", "values": {"game": "Shut the Box", "module": GAME}}
        assert second.events()[-1] == told
        assert f"the table {table.id} cannot play on" in workshop.log
        assert "spades" not in socket.transcript
        workshop.mend("apply")
        seq = second.send("resume")
        assert not socket.reach(seq + 1)["room"]["failed"]


def test_a_plug_in_that_is_uninstalled_is_named_and_its_table_waits_for_it(tmp_path):
    with Workshop(tmp_path) as server:
        table, installed = server.create(GAME), server.entry_points.read_text()
        server.entry_points.write_text("")
        server.restart()

        answer = table.host.get()

        assert refusal(answer) == (409, "missing-module")
        assert answer.json()["error"]["reason"]["values"] == {"name": GAME}
        assert f"{GAME} is not installed" in server.log
        server.entry_points.write_text(installed)
        server.restart()
        assert table.seats[0].step("roll") == 2


def test_a_stop_ends_a_server_whose_rules_ignore_every_interruption(tmp_path):
    with ThreadPoolExecutor() as pool, Workshop(tmp_path, stop_seconds=0.1) as server:
        person = server.create(GAME).seats[0]
        server.spoil("apply", "ignore_interruptions()")
        pool.submit(person.attempt, "step", step="roll")
        wait_until(lambda: f"apply of {GAME} does not return" in server.log)

        server.process.send_signal(signal.SIGTERM)

        assert server.process.wait(PATIENCE) == 1
    assert "in ignore_interruptions" in server.log


def test_every_method_of_the_interfaces_is_supervised(tmp_path):
    module = SupervisedLibrary(tmp_path, open_database(tmp_path), 60).get("beltrain")

    for rules, interface in ((module.rules, Rules), (module.ledger, Ledger)):
        assert isinstance(rules, interface)
        for name in dir(interface):
            if name[0] != "_" and inspect.isfunction(getattr(interface, name)):
                with pytest.raises(RulesFailed, match=f"method {name} raised TypeError"):
                    getattr(rules, name)()
    with pytest.raises(Refusal):
        module.rules.load({})


def test_a_call_in_a_thread_is_interrupted_with_no_signal_as_on_windows():
    def forever():
        while True:
            time.sleep(0.001)

    watchdog.start()
    with ThreadPoolExecutor(1) as pool:
        fault = pool.submit(watchdog.watched(forever, "forever", 0.05)).exception(PATIENCE)

        assert isinstance(fault, watchdog.Overrun)
        assert pool.submit(watchdog.watched(sum, "sum", 60), [1, 2]).result() == 3
