"""The operator lists and deletes tables and modules, while the server runs."""

import json
from pathlib import Path

from tests.support.client import refusal
from tests.support.commands import complaint, tapete
from tests.support.server import wait_until
from tests.support.sockets import Socket

ORCHARD = Path(__file__).parents[2] / "fixtures/module/v1"


def test_tables_are_listed_even_if_damaged_and_deleted_under_their_players(start_server):
    server = start_server()
    data = ["--data", server.data]
    cards, waiting, damaged = (
        server.create("cards"),
        server.create(seats=["open"] * 2),
        server.create(),
    )
    server.sql("UPDATE tables SET head = x'00' WHERE id = ?", damaged.id)

    listed = map(json.loads, tapete("table", "list", "--json", *data).splitlines())
    assert {each["id"]: (each["module"], each["status"]) for each in listed} == {
        cards.id: ("cards", "playing"),
        waiting.id: ("beltrain", "waiting"),
        damaged.id: ("?", "damaged"),
    }
    assert "no such table" in complaint("table", "delete", waiting.id, "mistyped", *data)
    with Socket(cards.seats[0]) as socket:
        tapete("table", "delete", cards.url, damaged.code.lower(), *data)
        assert wait_until(lambda: socket.all("closed"))[0]["code"] == "not-found"

    assert refusal(cards.host.get()) == (404, "not-found")
    _titles, line = tapete("table", "list", *data).splitlines()
    assert line.split()[:5] == [waiting.id, waiting.code, "beltrain", "waiting", "2"]


def test_a_deleted_module_stays_for_its_tables_until_they_go_too(start_server):
    server = start_server()
    data = ["--data", server.data]
    tapete("module", "install", ORCHARD, *data)
    table = server.create("orchard")

    def listed():
        lines = map(str.split, tapete("module", "list", *data).splitlines())
        return {module: rest[:3] for module, *rest in lines}

    assert listed()["orchard"] == ["installed", "1", "1"]
    assert "keep it: 1" in tapete("module", "delete", "orchard", *data)
    assert listed()["orchard"] == ["withdrawn", "1", "1"]
    assert refusal(server.get("/api/modules/orchard")) == (404, "not-found")
    server.restart()
    assert table.host.view()["pieces"]

    tapete("module", "delete", "orchard", "--with-tables", *data)

    assert "orchard" not in listed()
    wait_until(lambda: table.host.get().status_code == 404)
    assert "no module" in complaint("module", "delete", "orchard", *data)
    assert "built in" in complaint("module", "delete", "cards", *data)
