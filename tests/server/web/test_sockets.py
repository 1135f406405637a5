"""Live updates, presence and pointers over Socket.IO."""

import pytest

from tests.support.client import ok
from tests.support.games import pieces_in, play_until, row_of
from tests.support.server import wait_until
from tests.support.sockets import Socket, apply_update, comparable


@pytest.mark.parametrize("transport", ["websocket", "polling"])
def test_updates_lead_from_the_waiting_room_to_the_last_view_of_a_game(server, transport):
    table = server.create(seats=["human", "ai:easy", "open"], options={"round_limit": 3})
    people = table.seats[0], table.join()

    with Socket(people[0], transport) as playing, Socket(people[1], transport) as watching:
        table.host.send("rename", seat=0, name="Ana")
        table.join(seat=2)
        table.host.send("pause")
        table.host.send("resume")
        _, last = play_until(table)

        for person, socket in zip(people, (playing, watching), strict=True):
            assert comparable(socket.reach(last["seq"])) == comparable(person.view())


def test_a_command_is_answered_after_its_update_which_names_it_to_its_sender_alone(server):
    ana, ben = server.create("cards").seats

    with Socket(ana) as first_tab, Socket(ana) as second_tab, Socket(ben) as other:
        seq = first_tab.command("draw", id="mine", zone="deck")["seq"]
        assert first_tab.view["seq"] == seq
        assert second_tab.command("draw", id="mine", zone="deck") == {"seq": seq}
        other.reach(second_tab.command("draw", id="too", zone="deck")["seq"])

        assert [each["command"] for each in second_tab.all("update")] == ["mine", "too"]
        assert [each.get("command") for each in other.all("update")] == [None, None]
        assert len(pieces_in(first_tab.reach(seq + 1), "hand-0")) == 2


def test_a_client_that_was_away_catches_up_by_a_view_or_by_the_updates_that_it_missed(server):
    table = row_of(server, "depot", ["human", "human"])
    person = table.seats[0]
    with Socket(person) as socket:
        view = socket.view
    play_until(table, lambda now: now["seq"] > view["seq"] + 10)

    for update in ok(person.get("/frames", after=view["seq"]))["updates"]:
        view = apply_update(view, update)

    with Socket(person) as socket:
        assert comparable(socket.view) == comparable(view) == comparable(person.view())


def test_an_old_connection_that_ends_after_the_new_one_began_leaves_its_seat_present(server):
    table = server.create("cards")
    ana, ben = table.seats

    with Socket(ben) as observer, Socket(ana) as old, Socket(ana):
        card = pieces_in(old.view, "deck")[-1]["id"]
        old.call("live", {"type": "drag", "pieces": [card], "zone": "table", "x": 0, "y": 0})
        old.close()
        wait_until(lambda: {"type": "release", "seat": 0} in observer.all("live"))
        observer.call("sync")

        assert [each["seats"] for each in observer.all("presence")] == [[1], [0, 1]]


def test_presence_counts_spectators_and_notices_who_goes(server):
    table = server.create("cards")

    with Socket(table.seats[1]) as observer:
        with Socket(table.seats[0]), Socket(table.join()), Socket(table.join()):
            wait_until(lambda: observer.presence == {"seats": [0, 1], "spectators": 2})
        wait_until(lambda: observer.presence == {"seats": [1], "spectators": 0})


def test_a_dragged_piece_is_held_until_it_is_dropped_and_drags_are_not_stored(server):
    ana, ben = server.create("cards").seats
    seq = ana.send("add", face="counter", zone="table")
    piece = pieces_in(ana.view(), "table")[0]["id"]
    drag = {"type": "drag", "pieces": [piece], "zone": "table", "x": 5, "y": 5}

    with Socket(ana) as holder, Socket(ben) as rival:
        assert holder.call("live", drag) == {}
        assert rival.call("live", drag)["error"]["code"] == "held"
        assert rival.command("move", piece=piece, zone="table", x=99)["error"]["code"] == "held"
        assert holder.command("move", piece=piece, zone="table", x=5, y=5) == {"seq": seq + 1}

        assert rival.call("live", drag) == {}
        assert rival.all("live") == [{**drag, "seat": 0}, {"type": "release", "seat": 0}]


def test_a_seat_that_leaves_its_chair_still_gets_the_answer(server):
    with Socket(server.create("cards").seats[1]) as socket:
        assert socket.command("seat", seat=1, to="open") == {"seq": 2}
        assert socket.all("closed")[0]["code"] == "bad-token"
