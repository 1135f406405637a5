"""The description that the server serves, checked against what it really answers."""

import re
from pathlib import Path

import jsonschema
import openapi_spec_validator

from tests.support.client import Person
from tests.support.games import play_until, to_decision
from tests.support.push import Browser

PROTOCOL = (Path(__file__).parents[3] / "docs" / "protocol.md").read_text()
TABLE = "/api/tables/{table_id}"


def closed(schema):
    """Return a schema that also fails on any field which it does not describe."""
    if isinstance(schema, list):
        return [closed(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    strict = {"additionalProperties": False} if "required" in schema else {}
    return {name: closed(each) for name, each in schema.items()} | strict


class Checker:
    """Sends requests, and holds them and their answers to the description."""

    def __init__(self, server, api):
        self.server, self.api = server, api
        self.checked = set()
        self.components = api.document["components"]
        self.closed = closed(self.components)

    def __call__(self, method, path, person=None, body=None, status=None, **query):
        names = {"table_id": person.table.id, "code": person.table.code} if person else {}
        address = path.format(module_id="beltrain", **names)
        token = person and person.token
        response = self.server.request(method, address, token, json=body, params=query)
        operation = self.api.operations[method, path]
        success = next(iter(operation["responses"]))
        assert response.status_code == (status or int(success)), response.text
        assert query.keys() <= {each["name"] for each in operation["parameters"]}
        if body and not status:
            _check(body, self.api.body_of(method, path), self.components)
        self.checked.add((method, path))
        if content := operation["responses"]["default" if status else success].get("content"):
            if schema := content[response.headers["Content-Type"].partition(";")[0]].get("schema"):
                _check(response.json(), schema, self.closed)
                return response.json()
        else:
            assert response.content == b""
        return None


def _check(content, schema, components):
    jsonschema.Draft202012Validator({**schema, "components": components}).validate(content)


def test_the_description_is_valid_openapi(api):
    openapi_spec_validator.validate(api.document)


def test_real_answers_have_the_fields_described_and_no_others(server, api):
    check = Checker(server, api)
    table = server.create(seats=["human", "open"], options={"round_limit": 1}, turn_seconds=600)
    ana = table.seats[0]
    for path in ("/healthz", "/api/server", "/api/modules", "/api/modules/{module_id}"):
        check("GET", path)
    for path in ("/readyz", "/metrics", "/api/openapi.json"):
        check("GET", path)
    check("POST", "/api/keyring/spare", body={"text": "1|table:token.0"})
    check("GET", "/api/keyring/spare")
    check("POST", "/api/qr", body={"text": table.url})
    check("POST", "/api/tables", body={"module": "cards", "seats": ["open"], "public": True})
    check("GET", "/api/tables")
    check("GET", "/api/codes/{code}", ana)
    check("GET", TABLE, ana)
    check("POST", f"{TABLE}/join", table.stranger, {"name": "Watcher"})
    table.join(seat=1)
    amend = {"id": "1", "type": "amend", "options": {"round_limit": 2}, "after": 2}
    check("POST", f"{TABLE}/commands", ana, amend)
    assert all(check("GET", TABLE, ana)["room"][name] for name in ("deadline", "proposal"))
    check("GET", f"{TABLE}/consult", ana)
    check("POST", f"{TABLE}/hint", to_decision(table)[0])
    play_until(table)
    for route in ("", "/invitation", "/module", "/log", "/frames", "/review", "/undo", "/result"):
        check("GET", TABLE + route, ana)
    for route in ("/menu", "/properties"):
        check("GET", TABLE + route, ana)
    check("GET", f"{TABLE}/replay", ana, seq=3)
    check("POST", "/api/summaries", body={"tables": [{"id": table.id, "token": ana.token}]})
    check("POST", f"{TABLE}/branch", ana, {"seq": 3})
    check("POST", "/api/tables/import", body=check("GET", f"{TABLE}/export", ana))
    check("POST", f"{TABLE}/commands", ana, {"id": "2", "type": "step", "step": "roll"}, 409)
    check("POST", f"{TABLE}/successor", ana, {})
    table.host.send("seat", seat=1, to="open")
    check("POST", f"{TABLE}/ask", table.join(), {"seat": 1, "name": "Cleo"})
    (request,) = check("GET", TABLE, ana)["room"]["requests"]
    check("POST", f"{TABLE}/answer", table.host, {"spectator": request["spectator"], "agree": True})
    check("GET", "/api/push")
    browser = Browser(f"{server.url}/no-push-service").subscription
    check("POST", f"{TABLE}/subscribe", ana, browser, 409)
    check("POST", f"{TABLE}/unsubscribe", ana, {"endpoint": browser["endpoint"]})
    link = Person(table, check("POST", "/api/links")["secret"])
    check("POST", "/api/link", link, {"add": [{"table": table.id, "token": ana.token, "role": 0}]})
    check("GET", "/api/link", link)
    check("DELETE", "/api/link", link)
    check("POST", f"{TABLE}/token", ana)
    check("GET", TABLE, ana, status=401)
    check("DELETE", TABLE, table.host)

    assert api.operations.keys() - check.checked - api.about_modules == set()


def test_the_pieces_of_a_free_table_are_as_described(server, api):
    person = server.create("cards").seats[0]
    person.send("add", face="counter", zone="table", x=3, y=4, text="Score")
    person.send("draw", zone="deck")
    piece = next(each["id"] for each in person.view()["pieces"] if each["face"] == "counter")
    for kind, fields in {"adjust": {"by": 2}, "rotate": {"degrees": 90}, "lock": {}}.items():
        person.send(kind, piece=piece, **fields)
    person.send("search", zone="deck")

    Checker(server, api)("GET", TABLE, person)


def test_the_manual_names_every_route_of_a_table(api):
    routes = {path.rpartition("/")[2] for _, path in api.operations if path.startswith(f"{TABLE}/")}

    assert routes - set(re.findall(r"`(?:GET|POST) (?:tables/ID/)?([\w-]+)", PROTOCOL)) == set()
