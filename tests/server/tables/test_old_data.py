"""A data folder and an exported game, as each version of their formats wrote them."""

import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.support.client import Person, TableClient, ok, refusal
from tests.support.games import pieces_in
from tests.support.server import ForkedServer

FIXTURES = Path(__file__).parents[2] / "fixtures"
ROW = "signal-red-yellow inspector tunnel tunnel track-green depot station-green-2"


def holder(server, table_id, name):
    table = SimpleNamespace(server=server, id=table_id, path=f"/api/tables/{table_id}")
    return Person(table, f"the-fixtures-token-of-{name}")


def assert_is_the_game(person):
    view = person.view()
    assert (view["position"]["round"], view["position"]["row"]) == (7, ROW.split())
    assert (view["room"]["options"]["goal"], view["legal"]) == ("colours-2", ["roll"])
    assert [(s["name"], s["ai"]) for s in view["room"]["seats"]] == [("Ana", None), ("", "easy")]
    assert ok(person.get("/replay", seq=1))["game"]["round"] == 1


@pytest.mark.parametrize("version", ["v1", "v2", "v3", "v4"])
def test_a_data_folder_of_each_version_opens_with_its_tokens_history_and_undo(tmp_path, version):
    shutil.copytree(FIXTURES / "data" / version, tmp_path / "data")
    with ForkedServer(tmp_path) as server:
        table_id = ok(server.get("/api/codes/5ZVNSVX"))["id"]
        ana, ben = holder(server, table_id, "ana"), holder(server, "ardesjd7zjuh3muv", "ben")

        assert_is_the_game(ana)
        assert holder(server, table_id, "host").view()["host"]
        assert ana.events(chat=True)[0]["values"]["text"] == "¡Hola! 🚂"
        assert ana.send("chat", id="greeting", text="A repeat") == 4
        stranger = Person(ana.table, None)
        assert refusal(stranger.post("/join")) == (403, "wrong-password")
        ok(stranger.post("/join", {"password": "sésamo"}))
        assert ana.send("undo") == 24
        assert [each["face"] for each in pieces_in(ben.view(), "hand-0")] == [
            "6-diamonds",
            "9-clubs",
        ]


def test_an_exported_game_of_version_1_opens_and_plays_on(server):
    saved = (FIXTURES / "saved-game" / "1.json").read_bytes()

    table = TableClient(server, server.post("/api/tables/import", data=saved))

    assert_is_the_game(table.seats[0])
    table.seats[0].step("roll")
