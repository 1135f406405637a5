"""Malformed, oversized and deeply nested messages get a clear refusal, and harm no table."""

import json
from uuid import uuid4

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.client import ok, refusal
from tests.support.wire import Wire

EXAMPLES = 100
AWKWARD = [-1, 0, 1, 2, 7, 2**31, 2**64, -(10**30), 0.5, 1e308, "", "\0", "\ud800", "{", "x" * 999]
JUNK = st.recursive(
    st.sampled_from([*AWKWARD, None, True, float("nan")]) | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)
CHAT = '{"id": "%s", "type": "chat", "text": "Hello", "extra": %s}'
BAD_BODIES = {
    "cut short": ('{"id": "1", "type": "ch', "bad-input"),
    "no object": ("[1, 2]", "bad-input"),
    "no id": ('{"type": "undo"}', "bad-input"),
    "unknown type": ('{"id": "1", "type": "win"}', "bad-input"),
    "half a character": ('{"id": "1", "type": "chat", "text": "\\ud800"}', "bad-input"),
    "17 deep": (CHAT % (1, "[" * 16 + "]" * 16), "bad-input"),
    "30,000 deep": (CHAT % (1, "[" * 30_000 + "]" * 30_000), "bad-input"),
    "65 kB": (CHAT % (1, f'"{"x" * 65_000}"'), "too-large"),
    "900 kB": (CHAT % (1, f'"{"x" * 900_000}"'), "too-large"),
}


@pytest.fixture(scope="module")
def table(server):
    return server.create("cards")


def is_answer(answer):
    """Say whether this is a success, or a refusal that blames the sender and says why."""
    error = answer.get("error")
    return not error or (
        error["code"] not in ("internal", "storage", "damaged") and error["message"]
    )


@pytest.mark.parametrize(("body", "code"), BAD_BODIES.values(), ids=BAD_BODIES)
def test_a_bad_message_is_refused_alike_on_both_transports(server, table, body, code):
    person = table.seats[0]

    response = server.post(f"{table.path}/commands", token=person.token, data=body)
    with Wire(server) as wire:
        answer = wire.enter(person).ask(f'["command", {body}]')
        assert "seq" in wire.ask(f'["command", {CHAT % (uuid4().hex, "[" * 15 + "]" * 15)}]')

    assert refusal(response) == (413 if code == "too-large" else 400, code)
    assert answer["error"]["code"] == code


def test_a_body_sent_in_chunks_is_read_and_has_the_same_limit(server, table):
    def send(padding):
        chunks = iter([(CHAT % (padding, 0)).encode(), b" " * padding])
        return server.post(f"{table.path}/commands", token=table.host.token, data=chunks)

    assert ok(send(60_000)) == {"seq": table.host.view()["seq"]}
    assert refusal(send(70_000)) == (413, "too-large")


@pytest.mark.parametrize(
    "event",
    ["[]", "[1]", '["connect"]', '["disconnect"]', '["win", {}]', '"sync"', '{"a": 1}', "["],
)
def test_an_event_that_is_none_is_refused_and_the_connection_lives_on(server, table, event):
    with Wire(server) as wire:
        assert wire.enter(table.seats[0]).ask(event)["error"]["code"] == "bad-input"
        assert wire.call("sync") == {}


@pytest.mark.parametrize(
    "packet", ["4", "49", "42", "43", "431[]", "44", "40", "4x", "451-[]", "9"]
)
def test_a_packet_that_breaks_the_protocol_harms_nothing_else(server, table, packet):
    with Wire(server) as wire, Wire(server) as bystander:
        bystander.enter(table.seats[1])
        wire.enter(table.seats[0]).send(packet)

        assert wire.call("sync") == bystander.call("sync") == {}
    assert "Traceback" not in server.log


@pytest.mark.parametrize("name", ["%00", "%ff%fe", "ñ", "x" * 3000, "%2e%2e", "' OR ''='"], ids=len)
def test_any_name_in_an_address_is_merely_not_found(server, api, table, name):
    for method, path in api.operations:
        if "{table_id}" in path or "{code}" in path:
            address = path.format(table_id=name, code=name)
            request = api.least_request(method, path)
            response = server.request(method, address, table.host.token, **request)
            assert refusal(response)[0] in (404, 405), path


def test_an_endless_token_is_refused_in_json(server, table):
    assert refusal(server.get(table.path, "x" * 10_000))[0] in (400, 401)


def test_a_wrong_method_or_query_is_refused_in_json(server, table):
    assert refusal(server.request("PUT", table.path)) == (405, "bad-method")
    for route, query in [("/log", {"limit": 501}), ("/log", {"after": "x"}), ("/replay", {})]:
        assert refusal(table.host.get(route, **query)) == (400, "bad-input")
    for seq in (-1, 10**6, 10**30):
        assert refusal(table.host.get("/replay", seq=seq)) == (400, "bad-input")


def filled(data, api, schema, likely):
    """Draw a body with a schema's fields. Most values make sense, so that it gets far in."""
    body = api.least(schema)
    for name in api.resolve(schema)["properties"]:
        if name != "type" and (way := data.draw(st.integers(0, 7))):
            pick = data.draw(st.integers(0, 99))  # Always, as no draw may depend on the table.
            if way == 7:
                body[name] = data.draw(JUNK)
            elif values := likely(name):
                body[name] = values[pick % len(values)]
    return body


def likely_in_commands(view):
    pieces = [piece["id"] for piece in view["pieces"]]
    zones = sorted({"table", "hand-0", "hand-1", *(piece["zone"] for piece in view["pieces"])})
    known = {
        **dict.fromkeys(("piece", "onto"), pieces),
        **dict.fromkeys(("seat", "count", "index", "by", "layer", "x", "y"), AWKWARD[:6]),
        "pieces": [pieces[:2], pieces[-1:] * 2, pieces[-9:]],
        "zone": zones,
        "face": ["note", "counter", "depot", "ace-spades", "card-back"],
        "step": view["legal"],
        "level": ["free", "assist", "enforce"],
        "options": [{"round_limit": each} for each in (*AWKWARD, None)],
        "position": [view.get("position")],
        "actions": [[{"type": "delete", "piece": each}] for each in pieces],
        "to": ["open", "none", 3, -1],
        "ai": [None, "", "nobody"],
    }
    return known.get


@pytest.mark.parametrize(
    "wish",
    [
        {"module": "cards"},
        {"level": "assist"},
        {"level": "enforce", "chance": "manual"},
        {"module": "hearts", "level": "assist", "seats": ["human"] * 4},
    ],
    ids=["cards", "assist", "manual", "hearts"],
)
def test_any_command_gets_an_answer_and_leaves_a_table_that_opens_the_same(server, api, wish):
    table = server.create(**wish)
    person = table.seats[0].also(*table.seats[1:], table.host)
    # These would leave the rest with nobody to send them, or nothing to act on.
    kinds = sorted(api.commands.keys() - {"seat", "host", "resign", "delegate", "pause"})
    likely = [likely_in_commands(person.view())]

    @settings(max_examples=EXAMPLES, phases=["generate"])
    @given(st.sampled_from(kinds), st.data())
    def send(kind, data):
        command = filled(data, api, api.commands[kind], likely[0])
        answer = wire.call("command", {"id": uuid4().hex, **command})
        assert is_answer(answer), (command, answer)
        if "seq" in answer:
            likely[0] = likely_in_commands(person.view())

    with Wire(server) as wire:
        wire.enter(person)
        send()

    view = person.view()
    assert view["seq"] > 5
    assert ok(person.get("/frames", limit=500))["updates"]
    person.send("chat", text="The past is read from storage.")
    assert ok(person.get("/replay", seq=view["seq"]))["pieces"] == view["pieces"]
    assert is_answer(person.get("/consult").json())
    assert server.import_game(ok(person.get("/export"))).host.view()["level"] == view["level"]


def test_any_other_body_gets_an_answer(server, api, table):
    bodies = {
        route: schema
        for route in api.operations
        if (schema := api.body_of(*route)) and "$ref" in schema and route not in api.about_modules
    }
    del bodies["POST", "/api/tables/{table_id}/token"]
    options = ("goal", "round_limit", "bank", "decks", "deck", "express")
    likely = {
        "module": ["beltrain", "cards", "hearts", "", "../cards"],
        "seats": [["human", "open"], ["human"] * 4, [], ["open"] * 9, ["ai:"], ["none"] * 2],
        "options": [{}] * 50 + [{name: each} for name in options for each in AWKWARD[::2]],
        "names": [["\0"] * 8, []],
        "arrangement": [None, None, "two-decks", "nothing"],
        "seq": [0, 1, 2**31 - 1],
        "tables": [[{"id": each, "token": each}] for each in ("", "\0", ".", table.id)],
        "text": ["🚂" * 500, "\0"],
    }

    @settings(max_examples=EXAMPLES)
    @given(st.sampled_from(sorted(bodies)), st.data())
    def send(route, data):
        body = json.dumps(filled(data, api, bodies[route], likely.get))
        path = route[1].format(table_id=table.id)
        response = server.request(route[0], path, table.seats[0].token, data=body)
        assert response.ok or refusal(response)[0] < 500, (route, body)

    send()
