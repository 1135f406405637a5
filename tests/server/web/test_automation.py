"""A module's automation, as it looks on the wire."""

import io
import json
import re
import zipfile
from pathlib import Path

import msgspec

from tapete.engine.modules.manifest import Manifest
from tapete.engine.modules.parsing import parse_manifest
from tapete.server.jsonio import chunked
from tests.engine.automation.scripted import buttons, command, do, manifest, say
from tests.support.client import ok, refusal
from tests.support.server import wait_until
from tests.support.sockets import Socket

ROOT = Path(__file__).parents[3]
FIXTURES = ROOT / "tests/fixtures"


def install(server, text):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("module.json", text)
    return server.post("/api/modules?name=game.zip", data=file.getvalue())


def lying_in(person, zone):
    return [piece for piece in person.view()["pieces"] if piece["zone"] == zone]


def test_the_example_of_the_manual_plays_as_it_says_and_survives_a_restart(start_server):
    server = start_server()
    [example] = re.findall(r"```json\n(.*?)```", (ROOT / "docs/automation.md").read_text(), re.S)
    ok(install(server, example), 201)
    ana, ben = server.create("treasure").seats
    ana.send("rename", name="Ana")
    assert [each["name"] for each in ok(ana.get("/menu"))["commands"]] == ["Deal"]
    ana.send("invoke", command="deal")
    card = lying_in(ana, "hand-0")[0]
    worth = {"gold": 3, "tin": 1}[card["face"]]
    [sell] = ok(ana.get("/menu", piece=card["id"]))["commands"]
    assert (sell["name"], sell["shortcut"]) == (f"Sell for {worth}", "Ctrl+S")
    ana.send("invoke", command="sell", piece=card["id"])

    server.restart()
    assert ben.events()[-1]["values"]["text"] == f"Ana sells {card['face'].capitalize()}."
    assert (ben.view()["level"], ben.view()["readouts"][0]["value"]) == ("assist", "1")
    assert lying_in(ben, "cloth")[0]["name"] == f"Chest of {worth}"
    ana.send("undo")
    assert lying_in(ben, "cloth")[0]["name"] == "Chest of 0"


def test_a_saved_game_with_automation_opens_and_can_become_a_set_up(server):
    ok(install(server, (FIXTURES / "module/v2/module.json").read_text()), 201)
    saved = json.loads((FIXTURES / "saved-game/2.json").read_text())
    host = server.import_game(saved).host
    pieces, stored = host.view()["pieces"], ok(host.get("/properties"))
    assert lying_in(host, "cloth")[0]["name"] == "Chest of 3"

    pieces = [piece | stored["pieces"].get(piece["id"], {}) for piece in pieces]
    table = {"name": "Later", "seats": 2, "pieces": pieces, "properties": stored["properties"]}
    ok(server.post("/api/modules/treasure/set-ups", table), 201)
    later = server.create("treasure", arrangement="later").host
    assert lying_in(later, "cloth")[0]["name"] == "Chest of 3"
    assert later.view()["readouts"] == [{"label": "Deals", "value": "1"}]


def test_nothing_that_reaches_another_seat_holds_a_secret(server):
    card = {
        "properties": {"Plan": {"label": "Plan", "input": "text"}},
        "commands": [
            command(do("ask", prompt="Plan?"), do("set", property="Plan", value="@answer")),
            command(do("set", property="Memo", value="Plan", of="@table"), id="note"),
            command(say("{Plan}", to="@seat"), id="whisper", name="Whisper {Plan}"),
        ],
    }
    scripted = manifest(card=card, table=buttons(say("{top('hand-0').Plan - 1}")))
    ok(install(server, json.dumps(scripted)), 201)
    table = server.create("scripted")
    ana, ben = table.seats
    with Socket(ben) as watching:
        ana.send("draw", zone="deck")
        piece = lying_in(ana, "hand-0")[0]["id"]
        asking = {"type": "invoke", "command": "go", "piece": piece}
        assert refusal(ana.attempt("invoke", command="go", piece=piece)) == (409, "needs-answer")
        ana.send("answer", command=asking, answers=["ambush"])
        ana.send("invoke", command="note", piece=piece)
        watching.reach(seq := ana.send("invoke", command="whisper", piece=piece))
        failed = ben.attempt("invoke", command="go")
        got = [ben.get(route) for route in ("", "/log", "/export", "/properties", "/menu")]
        got += [ben.get("/replay", seq=seq), ben.get("/frames", after=0)]
        refused = [ben.get("/menu", piece=piece), ben.attempt("invoke", command="go", piece=piece)]
        heard = watching.transcript + "".join(each.text for each in (failed, *got, *refused))

    assert [each.status_code for each in got] == [200] * len(got)
    assert [refusal(each)[1] for each in (failed, *refused)] == ["bad-script", *["not-yours"] * 2]
    assert "ambush" not in heard
    assert "Whisper" not in heard + ben.get("/module").text
    assert "ambush" in ana.get("/menu", piece=piece).text
    assert ana.events()[-1]["values"]["text"] == "ambush"
    assert ben.view()["seq"] == seq


def test_the_drag_of_a_concealed_piece_is_not_relayed(server):
    ok(install(server, json.dumps(manifest(unit=buttons(do("conceal"))))), 201)
    ana, ben = server.create("scripted").seats
    ana.send("invoke", command="go", piece=lying_in(ana, "map")[0]["id"])
    concealed, plain = (each["id"] for each in lying_in(ana, "map")[:2])
    with Socket(ben) as watching, Socket(ana) as dragging:
        for piece in concealed, plain:
            dragging.call(
                "live", {"type": "drag", "zone": "map", "x": 5, "y": 5, "pieces": [piece]}
            )
        wait_until(lambda: watching.all("live"))
        assert concealed not in watching.transcript


def test_a_drag_over_a_pile_of_a_private_map_names_only_the_map(server):
    tent = manifest()
    own = {"visible": "owner", "owner": 0, "box": tent["zones"][0]["box"]}
    plan = {"id": "plan", "kind": "pile", "parent": "tent", **own}
    tent["zones"] = [*tent["zones"], {"id": "tent", **own}, plan]
    ok(install(server, json.dumps(tent)), 201)
    ana, ben = server.create("scripted").seats
    drag = {"type": "drag", "x": 5, "y": 5, "pieces": [lying_in(ana, "map")[0]["id"]]}
    with Socket(ben) as watching, Socket(ana) as dragging:
        dragging.call("live", drag | {"zone": "plan"})
        [relayed] = wait_until(lambda: watching.all("live"))
    assert (relayed["zone"], relayed["x"], relayed["y"]) == ("tent", 0, 0)


def test_a_piece_that_has_gone_has_an_empty_menu(server):
    ok(install(server, json.dumps(manifest(unit=buttons()))), 201)
    ana, _ = server.create("scripted").seats
    assert not any(ok(ana.get("/menu", piece="gone")).values())


def test_a_large_manifest_is_read_in_parts_and_comes_out_whole(monkeypatch):
    monkeypatch.setattr(chunked, "PART_BYTES", 20)
    whole = parse_manifest((FIXTURES / "module/v2/module.json").read_bytes())
    assert chunked.decode_as(msgspec.json.encode(whole), Manifest) == whole


def test_an_upload_with_a_mistake_in_a_script_is_refused_with_its_place(server):
    answer = install(server, json.dumps(manifest(table=buttons(say("{1 +}")))))
    assert refusal(answer) == (400, "bad-module")
    assert "automation.table.commands[0].steps[0].text" in answer.text
