"""Several workers serve one table as one server would."""

import json
import random
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest

from tapete.server.cluster.forwarding import PIECE_BYTES
from tapete.server.rate_limits import RATES
from tests.support.client import ok, refusal
from tests.support.games import pieces_in
from tests.support.server import wait_until
from tests.support.sockets import Denied, Socket, comparable
from tests.support.talking import Talker, stored_chat, via

ORCHARD = Path(__file__).parents[1] / "fixtures/module/v1"


def test_players_on_different_workers_see_one_game_and_only_their_own_cards(cluster):
    table, rng = cluster.create("hearts", ["human"] * 4), random.Random(0)
    people = [via(cluster[seat % 3], person) for seat, person in enumerate(table.seats)]
    transports = ["websocket", "websocket", "polling", "websocket"]
    with ExitStack() as stack:
        sockets = [
            stack.enter_context(Socket(*each)) for each in zip(people, transports, strict=True)
        ]
        hands = [{p["face"] for p in pieces_in(s.view, f"hand-{n}")} for n, s in enumerate(sockets)]
        assert len(set.union(*hands)) == 52
        for seat, socket in enumerate(sockets):
            others = set.union(*hands) - hands[seat]
            assert not [face for face in others if json.dumps(face) in socket.transcript]

        seq = sockets[0].view["seq"]
        for _ in range(24):
            socket = next(each for each in sockets if each.reach(seq)["legal"])
            seq = socket.command("step", step=rng.choice(socket.view["legal"]))["seq"]

        for seat, (person, socket) in enumerate(zip(people, sockets, strict=True)):
            for worker in cluster:
                assert comparable(socket.reach(seq)) == comparable(via(worker, person).view())
            held = [p for p in socket.view["pieces"] if p["zone"].startswith("hand-") and p["face"]]
            assert {piece["zone"] for piece in held} == {f"hand-{seat}"}
            assert socket.presence["seats"] == [0, 1, 2, 3]


def test_an_ai_seat_moves_once_and_not_once_a_worker(start_cluster):
    cluster = start_cluster(3)
    table = cluster[0].create(seats=["ai:easy", "ai:easy"], options={"goal": "children"})
    hosts = [via(worker, table.host) for worker in cluster]

    wait_until(lambda: all(host.view()["winners"] for host in hosts))

    commits = sorted(worker.metric("tapete_commit_seconds_count") for worker in cluster)
    assert commits == [0, 0, table.host.view()["seq"] - 1]
    assert sorted(bool(worker.process.children()) for worker in cluster) == [False, False, True]


def test_commands_that_race_through_all_workers_are_each_stored_once(cluster):
    table = cluster[0].create("cards")
    same = {"id": "same", "type": "chat", "text": "once"}
    ways = [via(worker, table.seats[0]) for worker in cluster]
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda way: ok(way.post("/commands", same))["seq"], ways * 2))
    with Talker("a", ways[0]) as a, Talker("b", ways[1]) as b, Talker("c", ways[2]) as c:
        for talker in (a, b, c):
            talker.goes_on()

    (seq,) = set(answers)
    assert a.failures + b.failures + c.failures == []
    said = [(seq, "once"), *a.acknowledged, *b.acknowledged, *c.acknowledged]
    assert stored_chat(table.host) == sorted(said)


def test_every_route_that_reads_a_table_answers_alike_on_any_worker(cluster):
    table = cluster.create("cards")
    paths = ok(cluster[0].get("/api/openapi.json"))["paths"]
    routes = [
        p.split("}", 1)[1] for p in paths if p.startswith("/api/tables/{") and "get" in paths[p]
    ]
    before = cluster[1].metric("tapete_forwarded_total")

    for route in routes:
        here, there = (via(each, table.seats[0]).get(route, seq=1) for each in cluster[:2])
        assert there.status_code == here.status_code, route
        assert there.headers.keys() == here.headers.keys(), route
        if route != "/export":  # Its secrets are dealt anew each time.
            assert there.json() | {"now": 0} == here.json() | {"now": 0}, route

    assert cluster[1].metric("tapete_forwarded_total") - before == len(routes) > 6


def test_a_long_answer_crosses_in_pieces(cluster):
    table = cluster.create("cards")
    with Socket(table.seats[0]) as socket:
        for _ in range(150):
            socket.command("chat", text="🚂" * 500)
    plain = {"headers": {"Accept-Encoding": "identity"}, "params": {"limit": 500}}

    here, there = (each.get(f"{table.path}/log", table.host.token, **plain) for each in cluster[:2])

    assert len(there.content) > PIECE_BYTES
    assert there.content == here.content


def test_refusals_cross_between_workers_unchanged(cluster):
    table = cluster.create()
    person, stranger = via(cluster[1], table.seats[0]), via(cluster[1], table.stranger)

    assert refusal(person.attempt("step", step="cheat")) == (409, "illegal-step")
    assert refusal(person.attempt("chat", text="x" * 70_000)) == (413, "too-large")
    chunks = iter([b'{"id": "1", "type": "chat", "text": "x"}', b" " * 70_000])
    chunked = cluster[1].post(f"{table.path}/commands", token=person.token, data=chunks)
    assert refusal(chunked) == (413, "too-large")
    assert refusal(stranger.get()) == (401, "no-token")
    for path in ("tables/nowhere", "tables/a%00b", "tables/a%00b/invitation", "codes/a%00b"):
        assert refusal(cluster[1].get(f"/api/{path}", "token")) == (404, "not-found")
    with Socket(person) as there, Socket(table.seats[0]) as here:
        assert there.command("step", step="cheat") == here.command("step", step="cheat")
    stranger.token = "wrong"
    with pytest.raises(Denied, match="bad-token"):
        Socket(stranger)


def test_presence_drags_and_the_end_of_a_table_cross_between_workers(cluster):
    table = cluster.create("cards")
    with Socket(via(cluster[1], table.seats[0])) as first:
        with Socket(via(cluster[2], table.seats[1])) as second:
            piece = pieces_in(second.view, "deck")[-1]["id"]
            drag = {"type": "drag", "pieces": [piece], "zone": "table", "x": 1, "y": 2}
            assert second.call("live", drag) == {}
            assert wait_until(lambda: first.all("live")) == [drag | {"seat": 1}]
            assert first.call("live", drag)["error"]["code"] == "held"
        wait_until(lambda: first.presence["seats"] == [0])

        assert cluster[2].request("DELETE", table.path, table.host.token).status_code == 204

        assert wait_until(lambda: first.all("closed"))[0]["code"] == "not-found"


def test_a_command_that_ends_its_own_connection_is_still_answered(cluster):
    with Socket(via(cluster[1], cluster.create("cards").seats[1])) as socket:
        assert socket.command("seat", seat=1, to="open") == {"seq": 2}
        assert socket.all("closed")[0]["code"] == "bad-token"


def test_a_removal_and_a_successor_hold_on_every_worker(cluster):
    table = cluster.create("cards")
    guest = via(cluster[1], table.seats[1])
    with Socket(guest) as socket:
        table.host.send("seat", seat=1, to="open")
        assert wait_until(lambda: socket.all("closed"))[0]["reason"]["key"] == "room.out.removed"
    assert refusal(guest.post("/join")) == (403, "removed")

    with ThreadPoolExecutor() as pool:
        answers = pool.map(lambda worker: ok(via(worker, table.host).post("/successor")), cluster)
        (successor,) = {answer["id"] for answer in answers}

    assert ok(cluster[2].get(f"/api/tables/{successor}", table.seats[0].token))["you"] == 0


def test_an_uploaded_module_reaches_every_worker(cluster, tmp_path):
    archive = Path(shutil.make_archive(tmp_path / "orchard", "zip", ORCHARD))

    ok(cluster[0].post("/api/modules", data=archive.read_bytes()), 201)

    for worker in cluster[1:]:
        (module,) = [m for m in ok(worker.get("/api/modules"))["modules"] if m["id"] == "orchard"]
        assert "<svg" in worker.get(f"/{module['files']}art/apple.svg").text
        assert worker.create("orchard").seats[0].view()["pieces"]


def test_workers_count_an_address_together(start_cluster):
    cluster, allowed = start_cluster(2, rate_factor=1), RATES["code"][0]

    def guess(worker, address):
        return worker.get("/api/codes/WRONG", headers={"X-Forwarded-For": address})

    guesses = [guess(cluster[n % 2], "192.0.2.1") for n in range(allowed + 2)]

    assert [each.status_code for each in guesses] == [404] * allowed + [429] * 2
    assert 0 < int(guesses[-1].headers["Retry-After"]) <= 60
    assert guess(cluster[0], "192.0.2.2").status_code == 404


def test_a_table_that_leaves_memory_is_released_and_still_meets_its_deadline(start_cluster):
    cluster = start_cluster(2, idle_seconds=0.1)
    table = cluster.create(turn_seconds=5)
    ((seq,),) = cluster.sql("SELECT seq FROM tables")

    wait_until(lambda: not cluster.sql("SELECT * FROM leases"))

    wait_until(lambda: cluster.sql("SELECT * FROM tables WHERE seq > %s", seq))
    assert "room.late" in table.host.heard()
