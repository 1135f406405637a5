"""A table's one successor, and the settings that a copy takes along."""

from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

from tests.support.client import Person, ok, refusal
from tests.support.games import play_until


def at(successor, person):
    """Return a person with the same token, at another table."""
    path = f"/api/tables/{successor}"
    return Person(SimpleNamespace(server=person.table.server, path=path), person.token)


def test_all_who_ask_for_a_rematch_get_one_table_with_the_same_people_and_settings(server):
    settings = {"password": "sesame", "hints": False, "turn_seconds": 600}
    table = server.create(names=["Ana", "Ben"], options={"round_limit": 1}, **settings)
    watcher = table.join(password="sesame")
    assert refusal(table.seats[1].post("/successor")) == (403, "forbidden")
    play_until(table)
    assert refusal(watcher.post("/successor")) == (403, "forbidden")

    with ThreadPoolExecutor() as pool:
        (successor,) = set(pool.map(lambda each: ok(each.post("/successor"))["id"], table.seats))

    assert watcher.room()["successor"] == ok(watcher.post("/successor"))["id"] == successor
    views = [at(successor, each).view() for each in (*table.seats, table.host, watcher)]
    roles = [(0, False), (1, False), (None, True), (None, False)]
    assert [(view["you"], view["host"]) for view in views] == roles
    old, new = table.host.room(), views[0]["room"]
    assert (new["status"], new["successor"]) == ("playing", None)
    for field in ("seats", "options", "password", "hints", "turn_seconds"):
        assert new[field] == old[field]
    assert refusal(at(successor, table.stranger).post("/join")) == (403, "wrong-password")

    server.request("DELETE", f"/api/tables/{successor}", table.host.token)
    assert ok(table.seats[0].post("/successor"))["id"] != successor


def test_the_host_takes_everybody_back_to_a_moment_but_for_those_who_were_removed(server):
    table = server.create("cards", ["human"] * 3)
    seq = table.seats[1].send("draw", zone="deck", count=2)
    table.seats[1].send("draw", zone="deck")
    table.host.send("seat", seat=2, to="open")

    successor = ok(table.host.post("/successor", {"seq": seq}))["id"]

    pieces = at(successor, table.seats[1]).view()["pieces"]
    assert sum(piece["zone"] == "hand-1" for piece in pieces) == 2
    assert refusal(at(successor, table.seats[2]).post("/join")) == (403, "removed")


def test_a_copy_of_ones_own_keeps_the_password_and_the_names_of_ai(server):
    table = server.create(seats=["human", "ai:easy"], names=["Ana", "Hal"], password="sesame")

    for wish in ({}, {"afresh": True}):
        copy = table.seats[0].branch(**wish)
        assert [seat["name"] for seat in copy.host.room()["seats"]] == ["Ana", "Hal"]
        copy.join(password="sesame")
        assert refusal(copy.stranger.post("/join")) == (403, "wrong-password")
    assert table.host.room()["successor"] is None


def test_a_later_move_or_removal_reaches_every_table_that_follows(server):
    table = server.create("cards", ["human"] * 3)
    (_, ben, eve), watcher = table.seats, table.join()
    second = ok(table.host.post("/successor"))["id"]
    third = ok(at(second, table.host).post("/successor"))["id"]

    host, new_ben = (Person(table, ok(each.post("/token"))["token"]) for each in (table.host, ben))
    host.send("seat", seat=2, to="open")
    host.send("settings", dismiss=True)

    for later in (second, third):
        assert (at(later, new_ben).view()["you"], at(later, host).view()["host"]) == (1, True)
        for gone in (ben, eve, watcher, table.host):
            assert refusal(at(later, gone).get())[1] == "bad-token"
        assert refusal(at(later, eve).post("/join")) == (403, "removed")
    host.send("settings", readmit=True)
    ok(at(third, eve).post("/join"))


def test_a_former_host_removes_nobody_from_the_successor(server):
    table = server.create("cards", ["human"] * 2)
    successor = ok(table.host.post("/successor"))["id"]
    at(successor, table.host).send("host", seat=0)

    table.host.send("seat", seat=1, to="open")

    assert at(successor, table.seats[1]).view()["you"] == 1
