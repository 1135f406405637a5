"""Chairs, tokens, the host's powers and chat."""

import pytest

from tests.support.client import Person, ok, refusal
from tests.support.games import on_turn, pieces_in
from tests.support.server import wait_until
from tests.support.sockets import Socket

OWN_TOKEN = "a-token-of-my-own-making"


def chairs(table, field="kind"):
    return [seat[field] for seat in table.host.room()["seats"]]


def listed(server):
    return [each["id"] for each in ok(server.get("/api/tables"))["tables"]]


def test_a_guest_finds_a_table_by_its_code_picks_a_name_and_a_chair_and_it_starts(server):
    table = server.create(seats=["human", "open", "open"], names=["Ana"])
    typed = f"{table.code[:3]}- {table.code[3:]}".lower()
    assert ok(server.get(f"/api/codes/{typed}")) == {"id": table.id}
    assert ok(table.stranger.get("/invitation"))["seats"][0]["name"] == "Ana"

    table.join(seat=2, name="Cleo")
    assert table.host.room()["status"] == "waiting"
    table.join(seat="any", name="B").send("rename", name="Ben")

    assert chairs(table, "name") == ["Ana", "Ben", "Cleo"]
    assert table.host.room()["status"] == "playing"
    assert refusal(table.stranger.post("/join", {"seat": "any"})) == (409, "seat-taken")
    assert refusal(table.stranger.post("/join", {"seat": 5})) == (400, "bad-input")


def test_a_guest_whose_answer_was_lost_asks_again_and_keeps_one_chair(server):
    table = server.create(seats=["human", "open", "open"])
    wish = {"seat": "any", "token": OWN_TOKEN}

    answers = [ok(table.stranger.post("/join", wish)) for _ in range(2)]

    assert answers == [{"token": OWN_TOKEN, "seat": 1}] * 2
    assert chairs(table) == ["human", "human", "open"]


def test_a_table_is_listed_only_while_its_host_wishes(server):
    table = server.create("cards")
    assert table.id not in listed(server)

    table.host.send("settings", public=True)
    assert table.id in listed(server)

    table.host.send("settings", public=False)
    assert table.id not in listed(server)


def test_a_password_guards_chairs_watching_and_names_and_a_new_one_turns_spectators_out(server):
    table = server.create("cards", ["human", "open"], password="sésamo", names=["Ana"])
    for wish in ({}, {"seat": 1}, {"seat": 1, "password": "sesamo"}):
        assert refusal(table.stranger.post("/join", wish)) == (403, "wrong-password")
    assert ok(table.stranger.get("/invitation"))["seats"][0]["name"] == ""
    spectator, guest = table.join(password="sésamo"), table.join(seat=1, password="sésamo")

    table.host.send("settings", password="another")

    assert refusal(spectator.get()) == (401, "bad-token")
    assert guest.view()["you"] == 1
    table.host.send("settings", password=None)
    assert table.join().view()["you"] is None


def test_a_seat_moves_to_another_device_with_its_hand_and_its_answered_commands(server):
    table = server.create("cards")
    old = table.seats[0]
    seq = old.send("draw", id="draw", zone="deck")

    with Socket(old) as socket:
        new = Person(table, ok(old.post("/token"))["token"])
        assert wait_until(lambda: socket.all("closed"))[0]["code"] == "bad-token"

    assert refusal(old.get()) == (401, "bad-token")
    assert new.send("draw", id="draw", zone="deck") == seq
    assert [bool(piece["face"]) for piece in pieces_in(new.view(), "hand-0")] == [True]


def test_a_removed_person_is_shut_out_at_once_and_the_chair_keeps_its_hand(server):
    table = server.create("cards")
    removed = table.seats[1]
    removed.send("draw", id="1", zone="deck", count=3)
    hand = pieces_in(removed.view(), "hand-1")

    with Socket(removed) as socket:
        table.host.send("seat", seat=1, to="open")
        assert wait_until(lambda: socket.all("closed"))[0]["code"] == "bad-token"
    successor = table.admit(1)

    assert refusal(removed.attempt("draw", zone="deck")) == (401, "bad-token")
    assert pieces_in(successor.view(), "hand-1") == hand
    successor.send("draw", id="1", zone="deck")
    assert len(pieces_in(successor.view(), "hand-1")) == 4


def test_before_the_start_the_host_adds_changes_and_removes_chairs(server):
    table = server.create(seats=["open", "open", "human"])
    person = table.seats[2]

    table.host.send("seat", seat=3, to="ai:easy")
    table.host.send("seat", seat=3, to="ai:normal")
    table.host.send("seat", seat=0, to="none")
    assert (chairs(table, "ai"), person.view()["you"]) == ([None, None, "normal"], 1)
    table.host.send("start", ai="easy")

    assert chairs(table, "ai") == ["easy", None, "normal"]
    assert len(person.view()["position"]["players"]) == 3
    assert refusal(table.host.attempt("seat", seat=3, to="open")) == (409, "started")
    assert refusal(table.host.attempt("start")) == (409, "started")


def test_the_host_cannot_leave_fewer_chairs_than_the_game_needs(server):
    table = server.create(seats=["human", "open"])

    assert refusal(table.host.attempt("seat", seat=1, to="none")) == (400, "bad-input")
    assert chairs(table) == ["human", "open"]


def test_a_pause_holds_everybody_until_the_host_resumes(server):
    table = server.create()
    person, _ = on_turn(table)

    table.host.send("pause")
    assert (person.view()["legal"], person.room()["status"]) == ([], "paused")
    assert refusal(person.attempt("step", step="roll")) == (409, "illegal-step")
    assert refusal(person.attempt("resume")) == (403, "forbidden")
    table.host.send("resume")

    person.step("roll")


def test_the_host_role_is_handed_on_whole(server):
    table = server.create("cards")
    heir = table.seats[1]

    table.host.send("host", seat=1)

    assert refusal(table.host.get()) == (401, "bad-token")
    assert (heir.view()["host"], table.seats[0].view()["host"]) == (True, False)
    assert refusal(heir.attempt("seat", seat=1, to="open")) == (409, "host-seat")
    heir.send("pause")


def test_a_deleted_table_is_gone_for_everybody_and_from_storage(server):
    table = server.create("cards", public=True)

    with Socket(table.seats[0]) as socket:
        assert server.request("DELETE", table.path, table.host.token).status_code == 204
        assert wait_until(lambda: socket.all("closed"))[0]["code"] == "not-found"

    assert refusal(table.seats[0].get()) == (404, "not-found")
    assert refusal(server.get(f"/api/codes/{table.code}")) == (404, "not-found")
    assert table.id not in listed(server)
    assert server.sql("SELECT * FROM entries WHERE table_id = ?", table.id) == []


def test_one_device_holds_several_seats_and_sees_only_the_first(server):
    table = server.create("cards")
    ana, ben = table.seats
    ben.send("draw", zone="deck")

    with Socket(ana.also(ben, table.host)) as socket:
        assert (socket.view["you"], socket.view["host"]) == (0, True)
        assert socket.presence["seats"] == [0, 1]
        assert pieces_in(socket.view, "hand-1")[0]["face"] is None
    assert pieces_in(ben.also(ana).view(), "hand-1")[0]["face"]


def test_everybody_chats_until_the_host_mutes_them(server):
    table = server.create("cards")
    people = table.seats[1], table.join(), table.host
    for person in people:
        person.send("chat", text="Hello")

    table.host.send("settings", muted=True)

    assert [refusal(each.attempt("chat", text="Hi")) for each in people[:2]] == [(403, "muted")] * 2
    table.host.send("chat", text="Quiet")
    assert [(each["key"], each["values"]) for each in people[1].events(chat=True)] == [
        ("room.chat", {"seat": 1, "text": "Hello"}),
        ("room.chat.spectator", {"text": "Hello"}),
        ("room.chat", {"seat": None, "text": "Hello"}),
        ("room.chat", {"seat": None, "text": "Quiet"}),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "<img src=x onerror=alert(1)>",
        "مرحبا \u202eשלום",
        "👩‍👩‍👧 🚂",
        "'); DROP TABLE tables;--",
        "{0} %s",
    ],
    ids=["markup", "right-to-left", "emoji", "sql", "template"],
)
def test_names_and_chat_come_back_as_the_text_that_they_were(server, text):
    table = server.create("cards", ["open"])

    table.join(seat=0, name=text).send("chat", text=text)

    assert chairs(table, "name") == [text]
    assert table.host.events()[-1]["values"]["text"] == text
    assert table.host.get().headers["Content-Type"] == "application/json"


def test_your_games_agree_with_the_table_after_an_undo_and_a_restart(start_server):
    server = start_server()
    table, lost = server.create(), server.create("cards")
    both = table.seats[0].also(table.seats[1])
    held = [{"id": each, "token": both.token} for each in (table.id, lost.id, "deleted")]

    def agrees():
        answer, view = ok(server.post("/api/summaries", {"tables": held})), both.view()
        (summary,) = answer["tables"]
        assert (sorted(answer["gone"]), summary["yours"]) == (sorted([lost.id, "deleted"]), [0, 1])
        assert (summary["waiting"], summary["seq"]) == (view["waiting"], view["seq"])
        return summary["waiting"]

    person, _ = on_turn(table)
    first = agrees()
    while agrees() == first:
        person.step(person.view()["legal"][-1])
    person.also(*table.seats).send("undo")
    assert agrees() == first
    server.restart()
    assert agrees() == first
