"""What time does to a table: deadlines, leaving memory, and expiry."""

import time

from tests.support.client import ok, refusal
from tests.support.games import add_note, notes, rent_is_due, row_of
from tests.support.server import wait_until
from tests.support.sockets import Socket

DAY = 86_400


def open_tables(server):
    return ok(server.get("/healthz"))["open_tables"]


def blue_tokens(person):
    return [player["tokens"]["blue"] for player in person.view()["position"]["players"]]


def test_rent_that_is_claimed_in_time_is_paid(server):
    tenant, owner = rent_is_due(server).seats
    tenant.step("roll")
    view = owner.view()
    deadline = view["room"]["deadline"]
    assert (view["legal"], tenant.view()["legal"]) == (["claim", "waive"], [])
    assert (deadline["seat"], deadline["reason"], deadline["seconds"]) == (1, "rules", 15)

    owner.send("chat", text="Mine!")
    assert tenant.room()["deadline"] == deadline
    owner.step("claim")

    assert blue_tokens(owner)[1] > 0
    assert owner.room()["deadline"] is None


def test_a_pause_stops_the_clock(server):
    table = rent_is_due(server)
    table.seats[0].step("roll")
    first = table.host.room()["deadline"]

    table.host.send("pause")
    assert table.host.room()["deadline"] is None
    table.host.send("resume")

    assert table.host.room()["deadline"]["at"] > first["at"]


def test_deadlines_pass_with_nobody_there_even_after_a_restart(start_server):
    """One test, since most of it is spent waiting for the real clock."""
    server = start_server(idle_seconds=0.05)
    rent, timed = rent_is_due(server), row_of(server, "depot", ["human", "human"])
    rent.seats[0].step("roll")
    timed.host.send("settings", turn_seconds=5)
    server.restart()

    wait_until(lambda: server.heads()[timed.id]["room"]["chairs"][0].get("ai"))
    timed.host.send("settings", turn_seconds=None)
    assert "room.late" in timed.host.heard()
    wait_until(lambda: timed.seats[1].view()["legal"])

    wait_until(lambda: "deadline" not in server.heads()[rent.id]["progress"])
    assert blue_tokens(rent.host) == [4, 0]
    assert rent.seats[1].view()["legal"] == ["roll"]


def test_a_table_that_waits_for_a_deadline_leaves_memory_and_stores_when_to_wake(start_server):
    server = start_server(idle_seconds=0.05)
    timed = row_of(server, "depot", ["human", "human"])
    seq = timed.host.send("settings", turn_seconds=3600)

    wait_until(lambda: open_tables(server) == 0)

    ((stored, due),) = server.sql("SELECT seq, due FROM tables WHERE id = ?", timed.id)
    assert (stored, due) == (seq, server.heads()[timed.id]["progress"]["deadline"]["at"])


def test_a_deadline_that_passes_while_the_server_is_down_starts_again(start_server):
    server = start_server()
    table = row_of(server, "depot", ["human", "human"])
    seq = table.host.send("settings", turn_seconds=5)
    server.kill()
    missed = server.heads()[table.id]["progress"]["deadline"]["at"]
    wait_until(lambda: time.time() > missed + 3)

    server.start()

    wait_until(lambda: table.host.view()["seq"] > seq)
    room = table.host.room()
    assert (room["seats"][0]["ai"], room["deadline"]["seat"]) == (None, 0)
    assert room["deadline"]["at"] > missed + 3 + 5


def test_a_table_leaves_memory_when_nobody_uses_it_and_comes_back_whole(start_server):
    server = start_server(idle_seconds=0.05)
    watched, left = server.create("cards"), server.create("cards")
    ok(add_note(left.seats[0], "kept"))
    refusal(left.seats[0].attempt("draw", zone="nowhere"))
    refusal(left.seats[0].attempt("pause"))

    with Socket(watched.seats[0]) as socket:
        assert "error" in socket.command("draw", zone="nowhere")
        wait_until(lambda: open_tables(server) == 1)
        socket.reach(watched.seats[1].send("draw", zone="deck"))
        socket.command("draw", zone="deck")
        watched.seats[1].send("undo")

    wait_until(lambda: open_tables(server) == 0)
    assert notes(left.host.view()) == ["kept"]


def test_old_tables_are_kept_unless_the_operator_sets_an_expiry(start_server):
    server = start_server()
    old, recent = server.create("cards"), server.create("cards")
    server.sql("UPDATE tables SET updated = ? WHERE id = ?", time.time() - 3650 * DAY, old.id)
    server.restart()
    assert old.host.view()["seq"] == 1

    server.settings["expire_days"] = 30
    server.restart()

    wait_until(lambda: old.host.get().status_code == 404)
    assert recent.host.view()["seq"] == 1
