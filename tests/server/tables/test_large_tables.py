"""A table of many pieces works in threads, and must behave like any other."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tapete.server.tables.offloading import LARGE
from tests.support.client import ok, refusal
from tests.support.sockets import Socket, comparable


@pytest.fixture
def table(server):
    table = server.create("cards")
    while len(pieces := table.host.view()["pieces"]) <= LARGE:
        first, *others = [each["id"] for each in pieces]
        table.seats[0].send("clone", piece=first, pieces=others)
    return table


def test_those_who_connect_or_sync_during_play_miss_no_change_and_see_no_other_hand(table):
    def play():
        for _ in range(5):
            table.seats[0].send("draw", zone="deck", count=3)
            table.seats[0].send("shuffle", zone="deck")
        table.host.send("pause")

    people = [*table.seats, table.join(), table.join()]
    with ThreadPoolExecutor() as pool, ExitStack() as stack:
        playing = pool.submit(play)
        sockets = [stack.enter_context(Socket(each)) for each in people]
        sockets[1].call("sync", {})
        playing.result()
        table.host.send("resume")
        seq = table.seats[1].send("draw", zone="deck")

        for socket, person in zip(sockets, people, strict=True):
            assert comparable(socket.reach(seq)) == comparable(person.view())


def test_refusals_undo_passwords_and_a_successor_work_as_at_a_small_table(table):
    player, before = table.seats[0], table.seats[0].view()["pieces"]

    assert refusal(player.attempt("draw", zone="nowhere"))[0] < 500
    player.send("add", face="note", zone="table")
    player.send("undo")
    table.host.send("settings", password="open sesame")
    successor = ok(table.host.post("/successor", {"seq": player.view()["seq"]}))["id"]

    assert player.view()["pieces"] == before
    assert refusal(table.stranger.post("/join")) == (403, "wrong-password")
    assert len(ok(table.server.get(f"/api/tables/{successor}", player.token))["pieces"]) > LARGE
