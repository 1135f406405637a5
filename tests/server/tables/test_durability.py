"""What was acknowledged is kept, through kills, a full disk, a locked database and damage."""

import random
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from threading import Event

import psutil
import pytest
import requests
import websocket

from tapete.server.storage.database import DATABASE_FILE
from tests.support.client import ok, refusal
from tests.support.games import add_note, notes, pieces_in, play_until, row_of
from tests.support.server import wait_until
from tests.support.sockets import Socket, comparable
from tests.support.wire import Wire

KILLS = 50
ROOM_FOR_THE_LOG = 10_000
OUTAGES = (OSError, requests.RequestException, websocket.WebSocketException)


class Counting:
    """Adds one to a counter again and again, and repeats a command until it is answered."""

    def __init__(self, person, by_socket):
        self.person, self.by_socket = person, by_socket
        self.numbers = []
        self.counter = pieces_in(person.view(), "table")[0]["id"]

    def command(self, index):
        return {"id": str(index), "type": "adjust", "piece": self.counter, "by": 1}

    def run(self, serving, enough):
        while serving.wait():
            with suppress(*OUTAGES), self._line() as send:
                while True:
                    self.numbers.append(send(self.command(len(self.numbers)))["seq"])
                    if enough.is_set():
                        return

    @contextmanager
    def _line(self):
        if self.by_socket:
            with Wire(self.person.table.server) as wire:
                wire.enter(self.person)
                yield lambda command: wire.call("command", command)
        else:
            yield lambda command: ok(self.person.post("/commands", command))


def test_fifty_kills_under_load_lose_no_acknowledged_command_and_repeat_none(start_server):
    server, rng = start_server(), random.Random(0)
    tables = [server.create("cards") for _ in range(2)]
    for table in tables:
        table.seats[0].send("add", face="counter", zone="table")
    clients = {table: list(map(Counting, table.seats, (True, False))) for table in tables}
    everybody = [client for pair in clients.values() for client in pair]
    serving, enough = Event(), Event()

    def answered():
        return sum(len(client.numbers) for client in everybody)

    with ThreadPoolExecutor(len(everybody)) as pool:
        runs = [pool.submit(client.run, serving, enough) for client in everybody]
        try:
            for _ in range(KILLS):
                before = answered()
                serving.set()
                wait_until(lambda before=before: answered() > before)
                time.sleep(rng.uniform(0, 0.02))
                serving.clear()
                server.restart()
        finally:
            enough.set()
            serving.set()

    assert [run.exception() for run in runs] == [None] * len(runs)
    for table, pair in clients.items():
        view, numbers = table.host.view(), sorted(pair[0].numbers + pair[1].numbers)
        assert numbers == list(range(3, view["seq"] + 1))
        assert pieces_in(view, "table")[0]["value"] == len(numbers)


def endless_game(server):
    return row_of(server, "depot", ["ai:easy", "ai:easy"])


def stored_seq(table):
    return table.server.sql("SELECT seq FROM tables WHERE id = ?", table.id)[0][0]


def test_a_game_is_the_same_after_a_kill_and_its_ai_carries_on_unasked(start_server):
    server = start_server()
    people = server.create()
    play_until(people, lambda view: view["seq"] > 30)
    before = people.seats[0].view()
    robots = endless_game(server)

    server.kill()
    killed_at = stored_seq(robots)
    server.start()

    assert comparable(people.seats[0].view()) == comparable(before)
    wait_until(lambda: stored_seq(robots) > killed_at)


@contextmanager
def full_disk(server):
    """Make the server's writes fail, beyond the first few bytes of any file."""
    process, size = psutil.Process(server.process.pid), psutil.RLIMIT_FSIZE
    usual = process.rlimit(size)
    process.rlimit(size, (ROOM_FOR_THE_LOG, usual[1]))
    yield
    process.rlimit(size, usual)


@contextmanager
def locked_database(server):
    with closing(sqlite3.connect(server.data / DATABASE_FILE)) as database:
        database.execute("BEGIN IMMEDIATE")
        yield


@pytest.mark.parametrize("trouble", [full_disk, locked_database])
def test_a_command_that_cannot_be_stored_is_refused_and_leaves_no_trace(start_server, trouble):
    server = start_server()
    (person,) = server.create("cards", ["human"]).seats
    ok(add_note(person, "before"))

    with Socket(person) as socket:
        with trouble(server):
            assert refusal(add_note(person, "during", id="again")) == (503, "storage")
            assert notes(person.view()) == ["before"]
        seq = ok(add_note(person, "after", id="again"))["seq"]
        in_memory = socket.reach(seq)
    server.restart()

    assert notes(in_memory) == ["after", "before"]
    assert comparable(person.view()) == comparable(in_memory)


@pytest.mark.parametrize("trouble", [full_disk, locked_database])
def test_a_server_that_cannot_write_is_alive_but_not_ready(start_server, trouble):
    server = start_server()
    server.create("cards")

    with trouble(server):
        assert refusal(server.get("/readyz")) == (503, "storage")
        assert ok(server.get("/healthz"))

    assert ok(server.get("/readyz"))


def test_a_server_whose_commands_are_not_stored_is_not_ready_until_one_is(start_server):
    server = start_server()
    (person,) = server.create("cards", ["human"]).seats
    server.sql("ALTER TABLE entries RENAME TO mislaid")

    def refused_and_unready():
        created = server.post("/api/tables", {"module": "cards", "seats": ["human"]})
        return {created.status_code, server.get("/readyz").status_code} == {503}

    wait_until(refused_and_unready)
    server.sql("ALTER TABLE mislaid RENAME TO entries")
    ok(add_note(person, "stored"))

    assert ok(server.get("/readyz"))


def test_a_full_disk_refuses_new_tables_and_holds_up_ai_only_while_it_lasts(start_server):
    server = start_server()
    robots = endless_game(server)

    with full_disk(server):
        wait_until(lambda: "cannot store" in server.log)
        wish = {"module": "cards", "seats": ["human"]}
        assert refusal(server.post("/api/tables", wish)) == (503, "storage")
        held_up_at = robots.host.view()["seq"]
        assert stored_seq(robots) == held_up_at

    wait_until(lambda: stored_seq(robots) > held_up_at)


def test_damaged_tables_are_refused_by_name_and_the_others_open(start_server):
    server = start_server()
    damages = [
        "UPDATE tables SET head = x'00ff', due = 0 WHERE id = ?",
        "UPDATE entries SET body = substr(body, 1, 20) WHERE table_id = ?",
        "DELETE FROM entries WHERE table_id = ? AND seq = 1",
    ]
    sound, *damaged = tables = [server.create("cards", public=True) for _ in range(4)]
    for table in tables:
        ok(add_note(table.seats[0], "kept"))
    server.kill()
    for table, damage in zip(damaged, damages, strict=True):
        server.sql(damage, table.id)
    server.start()

    assert [refusal(table.host.get()) for table in damaged] == [(409, "damaged")] * 3
    assert all(f"{table.id} is damaged" in server.log for table in damaged)
    assert notes(sound.host.view()) == ["kept"]
    assert sound.id in [each["id"] for each in ok(server.get("/api/tables"))["tables"]]
    held = [{"id": table.id, "token": table.host.token} for table in tables]
    summaries = ok(server.post("/api/summaries", {"tables": held}))
    assert sound.id in [each["id"] for each in summaries["tables"]]
    assert summaries["gone"] == []

    def delete(person):
        return server.request("DELETE", person.table.path, person.token)

    assert refusal(delete(damaged[1].seats[1])) == (403, "forbidden")
    assert [delete(table.host).status_code for table in damaged] == [409, 204, 204]
    assert refusal(damaged[1].host.get()) == (404, "not-found")
    cut = server.create("cards")
    server.kill()
    server.sql("UPDATE tables SET head = substr(head, 9) WHERE id = ?", cut.id)
    server.start()
    assert [delete(each).status_code for each in (cut.seats[0], cut.host)] == [409, 204]
