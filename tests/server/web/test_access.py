"""Every route and event refuses no token, another table's token, and the wrong role."""

import pytest
import websocket

from tests.support.client import Person, ok, refusal
from tests.support.games import on_turn
from tests.support.sockets import Denied, Socket
from tests.support.wire import Wire

OPEN_TO_STRANGERS = {
    f"/api/tables/{{table_id}}/{route}" for route in ("invitation", "join", "unsubscribe")
}
HOSTS_COMMANDS = {"level", "reset", "seat", "start", "pause", "resume", "settings", "host"}
FORBIDDEN = (403, "forbidden")


def outsiders(server, table):
    """Return credentials that must not open a table, each with its refusal's code."""
    other = server.create("cards")
    foreign = [each.token for each in (other.host, other.seats[0], other.join())]
    near_misses = [table.seats[0].token[:-1], f"{table.join().token}0", f".{table.host.token}"]
    stored = server.heads()[table.id]["room"]["host_hash"]
    wrong = [*foreign, *near_misses, stored, f"{foreign[0]}.{table.host.token}", "null"]
    return {None: "no-token"} | dict.fromkeys(wrong, "bad-token")


def test_every_route_of_a_table_needs_one_of_its_tokens(server, api):
    table = server.create()
    seq, tokens = table.host.view()["seq"], outsiders(server, table)
    routes = [(m, p) for m, p in api.operations if "{table_id}" in p and p not in OPEN_TO_STRANGERS]
    assert len(routes) > 10

    for method, path in routes:
        assert api.operations[method, path]["security"]
        address, request = path.format(table_id=table.id), api.least_request(method, path)
        for token, code in tokens.items():
            response = server.request(method, address, token, **request)
            assert refusal(response) == (401, code), (method, path)
        assert refusal(server.request(method, address, data="{")) == (401, "no-token")

    assert table.host.view()["seq"] == seq


def test_a_socket_needs_one_of_its_tables_tokens(server):
    table = server.create()

    for token, code in outsiders(server, table).items():
        with pytest.raises(Denied, match=code):
            Socket(Person(table, token))


def test_a_socket_that_was_denied_can_send_nothing(server):
    table = server.create("cards")

    with Wire(server) as wire:
        wire.send("40")
        assert wire.expect("44")["data"]["code"] == "no-token"
        wire.send('421["command", {"id": "1", "type": "chat", "text": "Hello"}]')
        wire.enter(table.seats[0]).call("sync")

    assert table.host.view()["seq"] == 1


@pytest.mark.parametrize("transport", ["http", "socket"])
@pytest.mark.parametrize("role", ["spectator", "seat", "host"])
def test_every_command_refuses_the_wrong_role(server, api, role, transport):
    table = server.create(level="assist")
    person, kinds = {
        "spectator": (table.join(), api.commands.keys() - {"chat"}),
        "seat": (table.seats[1], HOSTS_COMMANDS),
        "host": (table.host, api.commands.keys() - HOSTS_COMMANDS - {"chat", "step"}),
    }[role]

    with Wire(server) as wire:
        wire.enter(person)
        for kind in kinds:
            command = {"id": kind, **api.least(api.commands[kind])}
            if transport == "http":
                answer = person.post("/commands", command).json()
            else:
                answer = wire.call("command", command)
            assert answer["error"]["code"] == "forbidden", kind

    assert table.host.view()["seq"] == 1


def test_a_seat_cannot_act_on_another_seat_or_on_the_table(server):
    table = server.create()
    person, view = on_turn(table)
    other = table.seats[1 - view["you"]]

    assert refusal(other.attempt("rename", seat=view["you"], name="Loser")) == FORBIDDEN
    assert refusal(other.attempt("seat", seat=view["you"], to="open")) == FORBIDDEN
    for each in (other.also(person), table.host):
        assert refusal(each.attempt("step", step="roll")) == (409, "illegal-step")
    for each in (other, table.join()):
        assert refusal(server.request("DELETE", table.path, each.token)) == FORBIDDEN


def test_a_spectator_neither_points_nor_gets_a_new_token(server):
    spectator = server.create("cards").join()

    with Socket(spectator) as socket:
        answer = socket.call("live", {"type": "point", "zone": "table", "x": 0, "y": 0})

    assert answer["error"]["code"] == "forbidden"
    assert refusal(spectator.post("/token")) == FORBIDDEN


def test_nobody_can_choose_a_token_that_is_already_anothers(server):
    table = server.create("cards", ["human", "open"])
    wish = {"token": table.host.token}

    assert refusal(table.seats[0].post("/token", wish)) == (400, "bad-input")
    assert refusal(table.stranger.post("/join", {"seat": 1, **wish})) == (400, "bad-input")


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "null", "http://127.0.0.1:1"])
def test_a_page_from_another_origin_is_refused_on_every_transport(server, origin):
    table, headers = server.create("cards"), {"Origin": origin}

    for path in (table.path, "/socket.io/?EIO=4&transport=polling"):
        response = server.get(path, table.host.token, headers=headers)
        assert refusal(response) == (403, "bad-origin")
        assert "Access-Control-Allow-Origin" not in response.headers
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        Wire(server, origin=origin)
    ok(server.get(table.path, table.host.token, headers={"Origin": server.url}))


def test_a_private_server_refuses_a_public_name(server):
    response = server.get("/api/tables", headers={"Host": "rebound.example.com"})

    assert refusal(response) == (403, "bad-origin")


@pytest.mark.parametrize("path", ["/", "/t/any", "/api/modules", "/api/nothing"])
def test_every_answer_has_a_strict_content_security_policy(server, path):
    headers = server.get(path).headers
    policy = dict(each.split(" ", 1) for each in headers["Content-Security-Policy"].split("; "))

    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert policy["script-src"] == policy["style-src"] == policy["connect-src"] == "'self'"
    assert headers["X-Content-Type-Options"] == "nosniff"


def test_no_token_or_password_reaches_the_log_even_when_things_go_wrong(start_server):
    server = start_server()
    table = server.create("cards", password="correct horse")
    spectator = table.join(password="correct horse")
    people = [table.host, *table.seats, spectator]
    for person in people:
        person.get("/nothing", token=person.token)
        person.post("/commands", {"id": person.token, "type": person.token})
        with Wire(server) as wire:
            wire.enter(person).send(f"4?{person.token}")
            wire.ask(f'["{person.token}"')
    server.kill()
    server.sql("UPDATE tables SET head = substr(head, 1, 200)")
    server.start()

    assert {refusal(person.get()) for person in people} == {(409, "damaged")}
    assert "damaged" in server.log
    for secret in ("correct horse", *(person.token for person in people)):
        assert secret not in server.log
