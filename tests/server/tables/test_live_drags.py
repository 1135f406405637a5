"""Grabs and drags between real sockets. They are relayed, and only a drop is stored."""

import json

import pytest

from tests.support.client import refusal
from tests.support.server import wait_until
from tests.support.sockets import Socket


@pytest.fixture
def table(server):
    return server.create("chess", level="free")


def men(table):
    return [each["id"] for each in table.host.view()["pieces"] if each["zone"] == "board"]


def drag(socket, *pieces, zone="board"):
    """Return the error, if there is one."""
    message = {"type": "drag", "pieces": pieces, "zone": zone, "x": 200, "y": 200}
    return socket.call("live", message).get("error")


def test_a_drag_is_relayed_to_the_others_and_not_stored(table):
    man = men(table)[0]
    with Socket(table.seats[0]) as ana, Socket(table.join()) as spectator:
        seq = table.host.view()["seq"]
        assert drag(ana, man) is None

        [heard] = wait_until(lambda: spectator.all("live"))
        assert (heard["seat"], heard["pieces"], heard["x"]) == (0, [man], 200)
        assert drag(spectator, man)["code"] == "forbidden"
        assert ana.all("live") == []
        assert table.host.view()["seq"] == seq


def test_a_held_piece_is_its_holders_until_it_is_dropped(table):
    held, other, *_ = men(table)
    with Socket(table.seats[0]) as ana, Socket(table.seats[1]) as ben:
        drag(ana, held)

        assert drag(ben, other, held)["reason"]["values"] == {"seat": 0}
        assert refusal(table.seats[1].attempt("delete", piece=held)) == (409, "held")
        assert drag(ana, held, other) is None, "a grab that fails takes nothing"
        assert "seq" in ana.command("move", piece=held, zone="board", x=200, y=200)
        assert drag(ben, held, other) is None


def test_a_release_and_a_disconnection_each_let_go(table):
    man = men(table)[0]
    with Socket(table.seats[1]) as ben:
        for let_go in (lambda ana: ana.call("live", {"type": "release"}), Socket.close):
            with Socket(table.seats[0]) as ana:
                drag(ana, man)
                assert drag(ben, man)["code"] == "held"
                let_go(ana)
                wait_until(lambda: drag(ben, man) is None)
                ben.call("live", {"type": "release"})


def test_nobody_grabs_a_card_in_anothers_hand(server):
    table = server.create("cards", level="free")
    table.seats[0].send("draw", zone="deck")
    [card] = [each for each in table.seats[0].view()["pieces"] if each["face"]]
    with Socket(table.seats[0]) as ana, Socket(table.seats[1]) as ben:
        assert drag(ben, card["id"], zone="table")["code"] == "out-of-reach"
        assert drag(ana, card["id"], zone="table") is None
        wait_until(lambda: ben.all("live"))
        assert card["face"] not in ben.transcript


def test_a_move_sends_only_the_piece_that_moved(table):
    man = men(table)[0]
    with Socket(table.seats[1]) as ben:
        ben.reach(table.seats[0].send("move", piece=man, zone="board", x=200, y=200))
        [update] = ben.all("update")
    assert [list(frame["pieces"]) for frame in update["frames"]] == [[man]]
    assert len(json.dumps(update)) < 1000
