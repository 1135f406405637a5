"""A design over HTTP: previewed, tried, saved, changed, downloaded and uploaded again."""

import json
from pathlib import Path

import pytest

from tests.support.client import ok, refusal

FIXTURE = Path(__file__).parents[2] / "fixtures/design/v1"
DESIGN = json.loads((FIXTURE / "module.json").read_bytes())["source"]["design"]
IMAGES = [("images", ("board.svg", (FIXTURE / "board.svg").read_bytes()))]


def send(server, route, design=DESIGN, images=IMAGES, **arguments):
    form = [("design", (None, json.dumps(design))), *images]
    return server.post(f"/api/editor/{route}", files=form, **arguments)


def shelf(server):
    return {each["id"] for each in ok(server.get("/api/modules"))["modules"]}


def test_a_design_is_saved_changed_and_moved_to_another_shelf_whole(server):
    module_id = ok(send(server, "module"), 201)["module"]
    path, table = f"/api/modules/{module_id}", server.create(module_id)
    smaller = DESIGN | {"zones": DESIGN["zones"][:1], "buttons": [], "play_settings": {}}
    archive = server.get(f"{path}/archive").content

    ok(send(server, f"module?replace={module_id}", smaller), 201)

    assert len(ok(server.get(f"{path}/design"))["design"]["zones"]) == 1
    assert len(ok(table.host.get("/module"))["zones"]) > len(ok(server.get(path))["zones"])
    assert server.request("DELETE", path).status_code == 204
    assert ok(server.post("/api/modules", data=archive), 201)["module"] == module_id
    assert ok(server.get(f"{path}/design")).items() >= {"design": DESIGN, "changed": False}.items()


def test_a_save_does_not_replace_a_version_that_its_author_has_not_seen(server):
    first = ok(send(server, "module"), 201)
    path = f"/api/modules/{first['module']}"
    route = f"module?replace={first['module']}&revision={first['revision']}"
    hers, his = DESIGN | {"description": "Hers"}, DESIGN | {"description": "His"}

    second = ok(send(server, route, hers), 201)

    assert refusal(send(server, route, his)) == (409, "stale")
    assert ok(send(server, route, hers), 201) == second
    kept = ok(server.get(f"{path}/design"))
    assert (kept["design"]["description"], kept["revision"]) == ("Hers", second["revision"])


def test_a_preview_and_a_trial_leave_the_shelf_alone(server):
    before = shelf(server)

    shown = ok(server.post("/api/editor/preview", DESIGN))
    created = ok(send(server, "trial"), 201)
    token, path = created["host_token"], f"/api/tables/{created['id']}"
    picture = server.get(f"/{shown['module']['files']}{shown['module']['faces'][0]['image']}")

    assert {"suit", "Cost"} <= {each["name"] for each in shown["traits"]}
    assert picture.content.startswith(b"<svg")
    assert all(seat["token"] for seat in created["seats"])
    assert ok(server.get(path, token))["level"] == "assist"
    assert server.post(f"{path}/successor", {}, token).ok
    assert shelf(server) == before


def test_a_missing_picture_and_a_wrong_field_are_named(server):
    missing = send(server, "module", images=[]).json()["error"]["message"]
    wrong = server.post("/api/editor/preview", DESIGN | {"usual": 9}).json()["error"]["message"]

    assert missing.startswith("board.svg: ")
    assert wrong.startswith("usual: ")
    assert refusal(server.get("/api/modules/cards/design")) == (404, "not-found")
    assert refusal(server.get("/api/editor/pictures/supplied/cards/art.py")) == (404, "not-found")
    assert refusal(send(server, "module?replace=rummy")) == (400, "bad-input")


@pytest.mark.parametrize("route", ["module", "trial", "preview"])
def test_only_those_who_may_upload_use_the_editor(server, route):
    stranger = {"headers": {"X-Forwarded-For": "127.0.0.1"}}

    if route == "preview":
        answer = server.post("/api/editor/preview", DESIGN, **stranger)
    else:
        answer = send(server, route, **stranger)

    assert refusal(answer) == (403, "forbidden")
