"""Ledgers that come in plug-ins, with no rules beside them."""

import json
import os

import pytest

from tests.support.client import ok, refusal
from tests.support.server import Server

PLUG_INS = {
    "tally": """
import msgspec
from tapete.engine.ledger import Ledger

class Marks(msgspec.Struct):
    scores: list[int]

class Tally(Ledger[Marks]):
    state_type = Marks

    def start(self, seats, options):
        return Marks([0] * seats)

    def record(self, state, entry):
        return Marks([n + (seat == entry["seat"]) for seat, n in enumerate(state.scores)]), []

    def winners(self, state):
        return [seat for seat, n in enumerate(state.scores) if n > 1]

LEDGER = Tally()
""",
    "rubber": """
from tapete.engine.ledger import Field, ScoreKeeper
from tapete.engine.options import Option

class Rubber(ScoreKeeper):
    options = (Option("target", "integer", 2),)
    fields = (Field("winner", "team"),)
    partners = True

    def score(self, entry, card):
        return card.award(entry["winner"], 1)

LEDGER = Rubber()
""",
}


def server_with_ledgers(site):
    for name, code in PLUG_INS.items():
        (site / name).mkdir()
        (site / name / "__init__.py").write_text(code)
        manifest = {
            "format": 1,
            "id": name,
            "name": name.title(),
            "faces": [{"id": "card"}],
            "zones": [{"id": "table"}],
        }
        (site / name / "module.json").write_text(json.dumps(manifest))
    (info := site / "ledgers-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: ledgers\nVersion: 1\n")
    points = "".join(f"{name} = {name}\n" for name in PLUG_INS)
    (info / "entry_points.txt").write_text(f"[tapete.modules]\n{points}")
    path = os.pathsep.join(filter(None, [str(site), os.environ.get("PYTHONPATH")]))
    return Server(site, env={"PYTHONPATH": path})


@pytest.fixture(scope="module")
def plugged(tmp_path_factory):
    with server_with_ledgers(tmp_path_factory.mktemp("site")) as server:
        yield server


def test_a_ledger_that_declares_nothing_takes_entries_from_programs(plugged):
    table = plugged.create("tally", ledger=True)

    for _ in range(2):
        table.seats[0].send("record", entry={"seat": 1})

    assert ok(table.host.get("/module"))["ledger_forms"] == []
    assert (table.host.view()["game"], table.host.view()["winners"]) == ({"scores": [0, 2]}, [1])


def test_a_score_keeper_describes_its_form_and_its_sheet_survives_an_export(plugged):
    table = plugged.create("rubber", ["human"] * 4, ledger=True)
    module, deal = ok(table.host.get("/module")), {"type": "deal", "winner": 1}
    assert module["ledger_forms"] == [
        {"name": "deal", "fields": [{"name": "winner", "kind": "team"}]}
    ]
    assert [option["name"] for option in module["options"]] == ["target"]
    assert refusal(table.host.attempt("record", entry=deal | {"winner": 2})) == (400, "bad-input")
    table.host.send("record", entry=deal)

    copy = plugged.import_game(ok(table.host.get("/export")))
    copy.host.send("record", entry=deal)

    assert copy.host.view()["winners"] == [1, 3]
