"""A chair is not a person: who may sit, who stays out, and whose name the log keeps."""

import json

import pytest

from tests.support.client import Person, ok, refusal
from tests.support.games import pieces_in, row_of
from tests.support.server import wait_until
from tests.support.sockets import Denied, Socket

HOST_DECIDES, REMOVED = (403, "host-decides"), (403, "removed")


def hearts(server):
    return server.create("hearts", ["human"] * 4, names=["Ana", "Ben", "Cleo", "Dan"])


def seats(table, field):
    return [seat[field] for seat in table.host.room()["seats"]]


def authors(person, seat):
    entries = ok(person.get("/log", chat=True))["entries"]
    return [entry["names"][seat] for entry in entries]


def as_the_release_stored_it(server, table):
    """Strip a stopped server's table of all that the first release did not store."""
    head = server.heads()[table.id]
    for field in ("unsigned", "barred", "retired"):
        head["room"].pop(field, None)
    for chair in head["room"]["chairs"]:
        for field in ("played", "host", "person"):
            chair.pop(field, None)
    server.sql("UPDATE tables SET head = ? WHERE id = ?", json.dumps(head).encode(), table.id)
    for seq, body in server.sql("SELECT seq, body FROM entries WHERE table_id = ?", table.id):
        if body.startswith(b"{"):
            entry = {key: value for key, value in json.loads(body).items() if key != "names"}
            where = "table_id = ? AND seq = ?"
            body = json.dumps(entry).encode()
            server.sql(f"UPDATE entries SET body = ? WHERE {where}", body, table.id, seq)


@pytest.mark.parametrize("freed_by", ["host", "its person"])
def test_only_the_host_gives_away_a_chair_that_has_been_played(server, freed_by):
    table = hearts(server)
    ben, rival, watcher = table.seats[1], table.seats[2], table.join()
    hand = pieces_in(ben.view(), "hand-1")
    (table.host if freed_by == "host" else ben).send("seat", seat=1, to="open")
    table.host.send("seat", seat=1, to="open")

    for person in (rival, watcher, table.stranger):
        for seat in (1, "any"):
            assert refusal(person.post("/join", {"seat": seat})) == HOST_DECIDES
    assert seats(table, "played") == [False, True, False, False]
    taken = Person(table, ok(table.host.post("/join", {"seat": 1}))["token"])
    assert pieces_in(taken.view(), "hand-1") == hand


def test_a_chair_that_nobody_has_played_stays_open_to_the_link(server):
    table = server.create("cards", ["human", "open", "open"])
    table.join(seat=1).send("seat", seat=1, to="open")
    table.join(seat=1)
    table.host.send("start")
    table.seats[1].send("seat", seat=1, to="open")

    assert table.join(seat="any").view()["you"] == 2


def test_the_host_answers_those_who_ask_and_the_chosen_one_is_seated_at_once(server):
    table = hearts(server)
    table.host.send("seat", seat=1, to="open")
    eva, fay, gus = askers = table.join(), table.join(), table.join()
    for person, name in zip(askers, ("Eva", "Fay", "Gus"), strict=True):
        assert person.post("/ask", {"seat": 1, "name": name}).status_code == 204
    ids = {each["name"]: each["spectator"] for each in table.host.room()["requests"]}
    yes = {"spectator": ids["Eva"], "agree": True}
    for person in (eva, table.seats[0]):
        assert refusal(person.post("/answer", yes)) == (403, "forbidden")
    table.host.post("/answer", {"spectator": ids["Fay"], "agree": False})
    assert len(table.host.room()["requests"]) == 2

    with Socket(eva) as socket:
        table.host.post("/answer", yes)
        wait_until(lambda: socket.view["you"] == 1)

    assert (seats(table, "name")[1], table.host.room()["requests"]) == ("Eva", [])
    assert (fay.view()["you"], gus.view()["you"]) == (None, None)
    assert refusal(table.host.post("/answer", yes)) == (409, "stale")
    ok(eva.post("/token"))
    assert refusal(eva.get()) == (401, "bad-token")


@pytest.mark.parametrize("to", ["open", "ai:easy"])
def test_a_removed_person_stays_out_with_every_token_that_they_had(server, to):
    table = server.create(seats=["human", "open"])
    bystander, before = table.join(), table.join()
    seated = Person(table, ok(before.post("/join", {"seat": 1}))["token"])
    after = Person(table, ok(seated.post("/join"))["token"])

    with Socket(after) as socket:
        table.host.send("seat", seat=1, to=to)
        closed = wait_until(lambda: socket.all("closed"))[0]

    assert closed["reason"]["key"] == "room.out.removed"
    for person in (before, seated, after):
        assert refusal(person.attempt("chat", text="Still here")) == (401, "bad-token")
        assert refusal(person.post("/join")) == refusal(person.get("/invitation")) == REMOVED
        with pytest.raises(Denied):
            Socket(person)
    assert refusal(table.stranger.post("/join", {"token": seated.token})) == REMOVED
    assert "room.removed" in bystander.heard()
    table.host.send("settings", readmit=True)
    ok(seated.post("/join"))


def test_a_closed_table_keeps_those_who_are_there_and_takes_nobody_new(server):
    table = server.create("cards", ["human", "open"], public=True)
    watcher = table.join()

    table.host.send("settings", closed=True)

    for wish in ({}, {"seat": 1}):
        assert refusal(table.stranger.post("/join", wish)) == (403, "closed")
    assert table.id not in server.get("/api/tables").text
    ok(watcher.post("/join", {"seat": 1}))


@pytest.mark.parametrize(
    ("settings", "why"), [({"password": "x"}, "new-password"), ({"dismiss": True}, "dismissed")]
)
def test_spectators_who_are_turned_out_learn_why(server, settings, why):
    table = server.create("cards")
    watcher = table.join()

    table.host.send("settings", **settings)

    assert watcher.get().json()["error"]["reason"]["key"] == f"room.out.{why}"


def test_each_entry_keeps_the_names_of_its_time(server):
    table = server.create("cards", names=["Ana", "Ben"])
    table.seats[1].send("chat", text="I am Ben")
    drawn = table.seats[1].send("draw", zone="deck")
    removed = table.host.send("seat", seat=1, to="open")
    cleo = table.admit(1, "Cleo")
    cleo.send("chat", text="I am Cleo")
    cleo.send("rename", name="Clio")

    assert authors(cleo, 1) == ["Ben", "Cleo"]
    assert [event["values"]["name"] for event in cleo.events(chat=True)] == ["Ben", "Cleo"]
    for told in (ok(cleo.get("/log"))["entries"], ok(cleo.get("/frames"))["updates"]):
        names = {each["seq"]: each["names"] for each in told}
        assert names[drawn] == names[removed] == ["Ana", "Ben"]


def test_a_table_of_the_first_release_knows_its_played_chairs_authors_and_host(start_server):
    server = start_server()
    table = server.create("cards", ["human", "human", "human", "open"], names=["Ana", "Ben"])
    table.host.send("start")
    table.seats[1].send("chat", text="I am Ben")
    for seat in (1, 2):
        table.host.send("seat", seat=seat, to="open")
    table.admit(1, "Cleo").send("chat", text="I am Cleo")
    server.kill()
    as_the_release_stored_it(server, table)
    server.start()

    assert seats(table, "played") == [False, False, True, False]
    assert seats(table, "host") == [True, False, False, False]
    table.host.send("seat", seat=1, to="open")
    table.admit(1, "Dan")
    assert authors(table.host, 1) == ["", "Cleo"]


def test_everybody_sees_where_the_host_sits(server):
    table = server.create("cards", ["open", "human", "human"])
    assert seats(table, "host") == [False, True, False]

    table.seats[2].also(table.host).send("start")
    assert seats(table, "host") == [False, False, True]

    table.host.send("host", seat=1)
    assert [each["host"] for each in table.join().room()["seats"]] == [False, True, False]


def test_a_clock_runs_for_a_chair_that_was_left_and_a_deserted_table_waits(server):
    """One test, since most of it is spent waiting for the real clock."""
    left = row_of(server, "depot", ["human", "human"])
    alone = row_of(server, "depot", ["human", "ai:easy"])
    for table in (left, alone):
        table.host.send("settings", turn_seconds=5)
    left.seats[0].send("seat", seat=0, to="open")
    assert left.host.room()["deadline"]["seat"] == 0

    wait_until(lambda: left.seats[1].view()["legal"])
    assert (seats(left, "kind")[0], seats(left, "ai")[0]) == ("open", "normal")

    wait_until(lambda: alone.host.room()["deserted"])
    person = alone.seats[0]
    person.send("chat", text="Not back yet")
    assert person.heard()[-3:] == ["room.late", "room.deserted", "room.chat"]
    assert ok(person.get("/invitation"))["waiting"] == [0]
    person.send("lend", ai=None)
    assert (person.view()["legal"], person.room()["idle"]) == (["roll"], False)
