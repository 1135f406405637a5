import json
from collections import Counter
from uuid import uuid4

import pypdfium2 as pdfium
import pytest

from tapete.engine.modules.archive import Archive
from tapete.engine.modules.reading import open_module
from tapete.server.library import Library
from tests.engine.modules.samples import (
    HARVEST,
    ORCHARD,
    files_of,
    orchard,
    png,
    png_that_claims,
    zip_of,
)
from tests.engine.modules.vassal.building import a_map, imported, piece, stack, tag, vmod
from tests.support.client import ok, refusal

LINES = {"Accept": "application/x-ndjson"}


def upload(server, data, **arguments):
    return server.post("/api/modules?name=game.zip", data=data, **arguments)


def new_id():
    return f"game-{uuid4().hex[:8]}"


def listed(server):
    return {each["id"]: each for each in ok(server.get("/api/modules"))["modules"]}


def test_the_list_names_each_module_and_its_levels(server):
    modules = listed(server)

    assert next(iter(modules)) == "beltrain"
    assert modules["beltrain"]["name"] == "BelTrain"
    assert modules["beltrain"]["levels"] == ["free", "assist", "enforce"]
    assert (modules["cards"]["levels"], modules["chess"]["printable"]) == (["free"], False)


def test_a_description_has_the_faces_and_texts_that_every_table_has(server):
    module = ok(server.get("/api/modules/cards"))

    assert {"note", "counter", "queen-spades"} <= {face["id"] for face in module["faces"]}
    assert module["texts"]["es"].keys() == module["texts"]["en"].keys() != set()
    assert refusal(server.get("/api/modules/nothing")) == (404, "not-found")


def test_only_named_images_are_served_and_they_can_run_nothing(server):
    files = "/" + listed(server)["beltrain"]["files"]

    image = server.get(files + "art/depot.svg")

    assert image.text.startswith("<svg")
    assert image.headers["Content-Type"].startswith("image/svg+xml")
    assert "immutable" in image.headers["Cache-Control"]
    assert "sandbox" in image.headers["Content-Security-Policy"]
    assert image.headers["X-Content-Type-Options"] == "nosniff"
    for name in ("rules.py", "module.json", "art/..%2Frules.py"):
        assert refusal(server.get(files + name)) == (404, "not-found")


def test_a_pdf_is_kept_and_served_only_as_a_download(server):
    rules = tag("BrowserPDFFile", title="Rules", pdfFile="r.pdf")
    game = imported(rules, name="Booklet", files={"r.pdf": "%PDF-1.4 <script>"})
    Library(server.data).install(game.module)
    module = ok(server.get("/api/modules/booklet"))

    pdf = server.get(f"/{module['files']}{module['documents'][0]['pdf']}")

    assert (pdf.text, pdf.headers["Content-Type"]) == ("%PDF-1.4 <script>", "application/pdf")
    assert pdf.headers["Content-Disposition"] == "attachment"
    assert "sandbox" in pdf.headers["Content-Security-Policy"]


def test_a_running_server_offers_what_another_process_installs(server):
    Library(server.data).install(open_module(ORCHARD))

    assert listed(server)["orchard"]["installed"]


def test_a_table_keeps_the_version_with_which_it_began(server):
    module_id = new_id()
    ok(upload(server, zip_of(files_of(orchard(id=module_id), png("red")))), 201)
    old = server.create(module_id)

    ok(upload(server, zip_of(files_of(orchard(id=module_id), png("blue")))), 201)

    for table, colour in ((old, "red"), (server.create(module_id), "blue")):
        files = ok(table.host.get("/module"))["files"]
        assert server.get(f"/{files}art/apple.svg").content == png(colour)


@pytest.mark.parametrize(
    ("data", "expected", "cause"),
    [
        (b"no zip", (400, "bad-module"), "game.zip: is not a zip"),
        (zip_of({"a.txt": ""}), (400, "bad-module"), "game.zip: has no module.json"),
        (zip_of(files_of(orchard(id="cards"))), (409, "module-exists"), "cards is built in"),
        (
            zip_of(files_of(orchard(), png_that_claims(20_000, 20_000))),
            (400, "bad-module"),
            "art/apple.svg: is larger",
        ),
    ],
    ids=["junk", "empty", "built in", "huge image"],
)
def test_a_bad_upload_is_refused_with_its_cause(server, data, expected, cause):
    response = upload(server, data)

    assert refusal(response) == expected
    assert response.json()["error"]["message"].startswith(cause)


@pytest.mark.parametrize("path", ["modules", "maker/module", "modules/cards/set-ups"])
def test_nobody_behind_a_proxy_may_add_a_module(server, path):
    body = {"name": "a", "seats": 1, "pieces": []}

    response = server.post(f"/api/{path}", body, headers={"X-Forwarded-For": "127.0.0.1"})

    assert refusal(response) == (403, "forbidden")


def test_a_vassal_upload_tells_its_progress_and_ends_with_its_report(server):
    response = upload(server, vmod(a_map(stack(piece()))), headers=LINES)

    *progress, last = map(json.loads, response.iter_lines())

    shares = [each["progress"] for each in progress]
    assert shares == sorted(shares)
    assert shares[-1] == 1
    assert (last["report"]["maps"], last["report"]["pieces"]) == (1, 1)
    assert last["module"] in listed(server)


def test_a_module_made_from_a_csv_and_an_image_plays_and_downloads(server):
    cards = ok(server.post("/api/maker/cards", data=HARVEST.read_bytes()))["cards"]
    recipe = {"name": "Cards", "cards": cards, "back": "back.png"}

    made = server.post(
        "/api/maker/module",
        data={"recipe": json.dumps(recipe)},
        files=[("images", ("back.png", png()))],
    )

    module_id = ok(made, 201)["module"]
    assert module_id.startswith("cards-")
    player = server.create(module_id, ["human"]).seats[0]
    player.send("draw", zone="deck", count=39)
    assert Counter(each["face"] for each in player.view()["pieces"])["pina"] == 12
    assert (
        Archive(server.get(f"/api/modules/{module_id}/archive").content).read("back.png") == png()
    )


def test_a_saved_set_up_opens_as_it_was_left_and_deals_its_hidden_cards_anew(server):
    player = server.create("cards", ["human"]).seats[0]
    for x in range(300, 700, 70):
        top = max(
            (each for each in player.view()["pieces"] if each["zone"] == "deck"),
            key=lambda each: each["z"],
        )
        player.send("move", piece=top["id"], zone="table", x=x, y=300, up=False)
    table = {"name": new_id(), "seats": 1, "pieces": player.view()["pieces"]}

    module_id = ok(server.post("/api/modules/cards/set-ups", table), 201)["module"]

    def deal():
        again = server.create(module_id, ["human"]).seats[0]
        ids = [each["id"] for each in again.view()["pieces"] if each["zone"] == "table"]
        for each in ids:
            again.send("flip", piece=each)
        return {each["x"]: each["face"] for each in again.view()["pieces"] if each["face"]}

    first, second = deal(), deal()
    assert sorted(first) == list(range(300, 700, 70))
    assert first != second


def test_a_set_up_of_an_installed_module_becomes_one_of_its_arrangements(server):
    module_id = new_id()
    ok(upload(server, zip_of(files_of(orchard(id=module_id)))), 201)
    table = {"name": "One crow", "seats": 2, "pieces": [{"zone": "table", "face": "crow"}]}

    ok(server.post(f"/api/modules/{module_id}/set-ups", table), 201)

    pieces = server.create(module_id, arrangement="one-crow").host.view()["pieces"]
    assert [each["face"] for each in pieces] == ["crow"]


def test_a_deck_from_a_csv_is_played_and_printed(server):
    read = ok(server.post("/api/modules/beltrain/deck", data="Depósito;9\nTunnel;9".encode()))
    deck = {"deck": read["deck"]}

    row = server.create("beltrain", options=deck).seats[0].view()["position"]["row"]
    pdf = server.post("/api/modules/beltrain/print", {"options": deck, "language": "es"})

    assert set(row) <= {"depot", "tunnel"}
    assert (
        "18 cartas de 63 × 88 mm"
        in pdfium.PdfDocument(pdf.content)[0].get_textpage().get_text_range()
    )
    assert refusal(server.post("/api/modules/beltrain/print", {"paper": "a3"})) == (
        400,
        "bad-input",
    )


def test_the_schema_is_served(server):
    assert "Manifest" in ok(server.get("/api/module.schema.json"))["$defs"]
