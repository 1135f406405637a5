"""Commands on one table apply one at a time, whatever their transport."""

import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Barrier

import pytest

from tests.support.games import notes, on_turn, pieces_in
from tests.support.sockets import Socket, comparable

TRANSPORTS = ["websocket", "polling", "http", "websocket"] * 2


@pytest.fixture
def connect():
    """Returns a socket for a person, and a function that sends their commands by a transport."""

    def open_socket(person, transport):
        socket = stack.enter_context(Socket(person, transport.replace("http", "websocket")))

        def by_http(kind, **fields):
            return person.attempt(kind, **fields).json()

        return socket, by_http if transport == "http" else socket.command

    with ExitStack() as stack:
        yield open_socket


def at_once(work, count=8):
    start = Barrier(count)

    def run(number):
        start.wait()
        return work(number)

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(run, range(count)))


def test_eight_clients_sending_at_once_all_get_answers_and_end_with_one_state(server, connect):
    table = server.create("cards", ["human"] * 8)
    sockets, senders = zip(*map(connect, table.seats, TRANSPORTS), strict=True)
    first = table.host.view()["seq"]

    def play(seat):
        rng, send, answers = random.Random(seat), senders[seat], []
        for number in range(4):
            answers.append(send("add", face="note", zone="table", text=f"{seat}.{number}"))
            # The others shuffle and draw meanwhile, so that some of these must be refused.
            piece = rng.choice(pieces_in(sockets[seat].view, "deck"))["id"]
            answers.append(send("move", piece=piece, zone="discard"))
            answers.append(send(rng.choice(["shuffle", "draw"]), zone="deck"))
        return answers

    answers = [answer for each in at_once(play) for answer in each]

    numbers = sorted(answer["seq"] for answer in answers if "seq" in answer)
    assert numbers == list(range(first + 1, table.host.view()["seq"] + 1))
    assert {each["error"]["code"] for each in answers if "seq" not in each} <= {"unknown-piece"}
    assert notes(table.host.view()) == [f"{seat}.{n}" for seat in range(8) for n in range(4)]
    assert len(table.host.view()["pieces"]) == 54 + 32
    for person, socket in zip(table.seats, sockets, strict=True):
        assert comparable(socket.reach(numbers[-1])) == comparable(person.view())


def test_one_command_sent_eight_times_at_once_applies_once(server, connect):
    (person,) = server.create("cards", ["human"]).seats
    senders = [connect(person, transport)[1] for transport in TRANSPORTS]

    answers = at_once(lambda n: senders[n]("draw", id="the one", zone="deck"))

    assert answers == [{"seq": person.view()["seq"]}] * 8
    assert len(pieces_in(person.view(), "hand-0")) == 1


def test_of_eight_answers_to_one_decision_one_counts(server, connect):
    person, view = on_turn(server.create())
    senders = [connect(person, transport)[1] for transport in TRANSPORTS]

    answers = at_once(lambda n: senders[n]("step", step="roll", after=view["seq"]))

    assert answers.count({"seq": view["seq"] + 1}) == 1
    assert [answer["error"]["code"] for answer in answers if "error" in answer] == ["stale"] * 7


def test_of_eight_guests_who_want_one_chair_one_gets_it(server):
    table = server.create("cards", ["human", "open"])

    responses = at_once(lambda n: table.stranger.post("/join", {"seat": 1, "name": str(n)}))

    statuses = [response.status_code for response in responses]
    assert sorted(statuses) == [200] + [409] * 7
    assert table.host.room()["seats"][1]["name"] == str(statuses.index(200))


def test_eight_requests_that_wake_a_table_at_once_give_it_one_owner(start_server):
    server = start_server()
    table = server.create("cards", ["human"] * 8)
    server.restart()

    numbers = at_once(lambda seat: table.seats[seat].send("draw", zone="deck"))

    assert sorted(numbers) == list(range(2, 10))
    assert len(pieces_in(table.host.view(), "deck")) == 46


@pytest.mark.parametrize("transport", ["websocket", "polling"])
def test_commands_sent_without_waiting_keep_their_order(server, transport):
    (person,) = server.create("cards", ["human"]).seats
    lines = [str(number) for number in range(40)]

    with Socket(person, transport) as socket:
        for line in lines:
            socket.client.emit("command", {"id": line, "type": "chat", "text": line})
        socket.reach(1 + len(lines))

    assert [e["values"]["text"] for e in person.events() if e["key"] == "room.chat"] == lines
