"""Lists over HTTP, and what becomes of a module that is changed, replaced or removed."""

import json
import sys

import pytest

from tests.engine.modules.samples import HARVEST, MISREAD, files_of, orchard, zip_of
from tests.engine.modules.vassal.building import a_map, piece, stack, vmod
from tests.support.client import ok, refusal
from tests.support.commands import attempt, tapete


def make(server, recipe, query=""):
    return server.post(f"/api/maker/module{query}", data={"recipe": json.dumps(recipe)})


def save_set_up(server, module_id, name):
    table = {"name": name, "seats": 1, "pieces": server.create(module_id).host.view()["pieces"]}
    ok(server.post(f"/api/modules/{module_id}/set-ups", table), 201)


def set_ups(server, module_id):
    return [each["name"] for each in ok(server.get(f"/api/modules/{module_id}"))["arrangements"]]


def test_a_list_comes_back_with_its_warnings_and_its_reading(server):
    def cards(file, query=""):
        return server.post(f"/api/maker/cards{query}", data=file.read_bytes())

    clean, book = ok(cards(HARVEST)), ok(cards(HARVEST.with_suffix(".ods")))
    french = ok(cards(MISREAD / "french.csv"))
    refused = cards(MISREAD / "french.csv", "?columns=count,name").json()["error"]

    assert (book["cards"], book["warnings"], clean["warnings"]) == (clean["cards"], [], [])
    assert [each["role"] for each in french["reading"]["columns"]] == ["name", "text", "count"]
    assert len(french["warnings"]) == 3
    assert refused["reason"]["values"]["reading"]["columns"][0]["role"] == "count"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits a worker's memory")
def test_a_workbook_that_asks_for_all_memory_costs_only_its_worker(server):
    response = server.post("/api/maker/cards", data=HARVEST.with_name("far-cell.xlsx").read_bytes())

    assert response.status_code in (400, 413)
    ok(server.get("/api/modules"))


def test_the_command_line_prints_warnings_and_takes_choices(tmp_path):
    source = MISREAD / "cp1251.csv"

    guessed = attempt("module", "new", tmp_path / "a", "--csv", source)
    chosen = attempt("module", "new", tmp_path / "b", "--csv", source, "--encoding", "cp1251")

    assert (guessed.status, chosen.errors) == (0, "")
    assert "encoding was guessed" in guessed.errors
    assert "Дракон" in (tmp_path / "b" / "module.json").read_text("utf-8")


def test_a_manifest_in_a_code_page_is_told_and_can_be_read_in_another(server):
    manifest = json.dumps(orchard(id="paged", name="Сад"), ensure_ascii=False).encode(
        "cp1251", "replace"
    )
    data = zip_of(files_of({}) | {"module.json": manifest})

    guessed = ok(server.post("/api/modules", data=data), 201)
    chosen = ok(server.post("/api/modules?encoding=cp1251", data=data), 201)

    assert guessed["encoding"] in guessed["warnings"][0]
    assert (chosen, ok(server.get("/api/modules/paged"))["name"]) == ({"module": "paged"}, "Сад")


def test_a_made_game_is_renamed_edited_and_removed_and_its_tables_go_on(server):
    first = {"name": "Sky", "cards": [{"name": "Sun"}, {"name": "Moon"}]}
    module_id = ok(make(server, first), 201)["module"]
    path, table = f"/api/modules/{module_id}", server.create(module_id)
    save_set_up(server, module_id, "Dawn")

    ok(server.request("PATCH", path, json={"name": "Heavens"}))
    recipe = ok(server.get(f"{path}/recipe"))
    recipe["cards"] = [recipe["cards"][0] | {"name": "Star", "count": 5}]
    edited = ok(make(server, recipe, f"?replace={module_id}"), 201)

    assert (recipe["name"], edited["module"]) == ("Heavens", module_id)
    assert "“Dawn” was kept, less" in edited["warnings"][0]
    assert len(server.create(module_id).host.view()["pieces"]) == 5
    assert len(server.create(module_id, arrangement="dawn").host.view()["pieces"]) == 1
    ok(server.request("PATCH", path, json={"remove_set_ups": ["dawn"]}))
    assert set_ups(server, module_id) == []
    assert server.request("DELETE", path).status_code == 204
    assert refusal(server.request("DELETE", path)) == (404, "not-found")
    assert ok(table.host.get("/module"))["name"] == "Sky"


@pytest.mark.parametrize("method", ["PATCH", "DELETE"])
def test_only_those_who_may_upload_change_a_module_and_never_a_built_in_one(server, method):
    def send(**arguments):
        return refusal(server.request(method, "/api/modules/cards", json={}, **arguments))

    assert send(headers={"X-Forwarded-For": "127.0.0.1"}) == (403, "forbidden")
    assert send() == (400, "bad-input")


def test_a_fault_in_a_made_game_names_no_manifest(server):
    table = {"name": "Odd", "seats": 1, "pieces": [{"zone": "nowhere", "face": "queen-spades"}]}

    message = server.post("/api/modules/cards/set-ups", table).json()["error"]["message"]

    assert message.startswith("Odd: there is no zone 'nowhere'")


def test_importing_again_keeps_the_set_ups_that_were_saved(server, tmp_path):
    (file := tmp_path / "game.vmod").write_bytes(vmod(a_map(stack(piece()))))
    module_id = ok(server.post("/api/modules", data=file.read_bytes()), 201)["module"]
    save_set_up(server, module_id, "Mine")

    ok(server.post("/api/modules", data=file.read_bytes()), 201)
    tapete("import", file, "--data", server.data)

    assert set_ups(server, module_id) == ["Mine"]
    assert len(server.create(module_id, arrangement="mine").host.view()["pieces"]) == 1


def test_a_new_version_drops_its_authors_old_set_ups_but_not_the_players(server):
    def install(*names):
        own = [{"id": name.lower(), "name": name, "pieces": []} for name in names]
        files = files_of(orchard(id="versioned", arrangements=own))
        ok(server.post("/api/modules", data=zip_of(files)), 201)

    install("Old")
    save_set_up(server, "versioned", "duel")

    install("Duel")

    assert set_ups(server, "versioned") == ["Duel", "duel"]


def test_a_recipe_that_is_too_long_is_told_its_own_limit(server):
    form = {"recipe": (None, json.dumps({"name": "x" * 5_000_000}))}

    answer = server.post("/api/maker/module", files=form)

    assert refusal(answer) == (413, "too-large")
    assert "4 MB of text" in answer.json()["error"]["message"]
