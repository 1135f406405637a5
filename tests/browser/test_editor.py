"""Tables that are built in the browser: from nothing to a deal, and to the shelf and back."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.devices import OUTAGES, REFUSALS, assert_accessible, remember
from tests.browser.free.tables import in_zone, seated
from tests.browser.hands import beside, hand_on, pieces, zone
from tests.browser.visits import button, close_dialog, press, view_of
from tests.engine.modules.samples import png
from tests.support.client import ok

DRAFT = Path(__file__).parents[1] / "fixtures/design/draft-v1.json"


def add(page, thing):
    press(page, "Add")
    page.get_by_role("dialog").locator("strong").get_by_text(thing, exact=True).click()
    expect(page.locator("dialog")).to_have_count(0)


def handle(page, name):
    return page.locator(".editor-handle").filter(has_text=name)


def test_a_phone_builds_rummy_for_four_tries_it_and_saves_it(server, devices):
    page = devices.phone(viewport={"width": 360, "height": 640})
    remember(page, speed="instant")
    page.goto(server.url)
    page.get_by_role("button", name="Build a table").click()
    page.get_by_role("button", name="A card game").click()
    for thing in "Meld areas", "Deal button", "Score pad", "Discard pile":
        add(page, thing)
    page.get_by_label("What may be put here").select_option(label="What passes one of these tests")
    assert_accessible(page)

    press(page, "Try it")
    view = view_of(page, server)
    expect(zone(page, "melds-3")).to_be_visible()
    press(page, "New deal")
    expect(page.locator('button.piece[data-in^="hand-"]')).to_have_count(7)
    expect(pieces(page, "discard")).to_have_count(1)
    assert (view["level"], len(view["room"]["seats"])) == ("assist", 4)

    page.go_back()
    expect(handle(page, "Discards")).to_be_visible()
    press(page, "Undo")
    press(page, "Save")
    page.get_by_role("dialog").get_by_label("Name of the game").fill("Our {rummy}")
    page.keyboard.press("Enter")
    press(page, "Set up a table")
    expect(page.get_by_role("combobox", name="Game")).to_have_value("our-rummy")
    design = ok(server.get("/api/modules/our-rummy/design"))["design"]
    assert design["play_settings"]["pad"] == {"target": 100}
    assert not any("accepts" in each for each in design["zones"])


def test_a_draft_outlasts_an_outage_a_reload_and_another_persons_save(server, devices):
    devices.tolerate(OUTAGES, REFUSALS)
    page = devices.desktop("es")
    page.goto(f"{server.url}/editor/new")
    page.get_by_role("button", name="Juego de tablero").click()
    page.get_by_label("Nombre del juego").fill("Oca")
    handle(page, "Tablero").click()
    picture = {"name": "oca.png", "mimeType": "image/png", "buffer": png(size=(40, 20))}
    page.get_by_label("Elegir una imagen").set_input_files(picture)
    expect(page.get_by_label("Alto (mm)")).to_have_value("176")
    press(page, "Guardar")
    expect(page.get_by_role("link", name="Descargar el módulo")).to_be_visible()
    close_dialog(page)
    before = ok(server.get("/api/modules/oca/design"))["design"]

    page.context.set_offline(True)
    dice = handle(page, "Dados")
    hand_on(page).drag(dice, beside(dice, 90, 0))
    page.keyboard.press("Shift+ArrowRight")
    expect(page.get_by_role("alert")).to_contain_text("No hay conexión")
    page.context.set_offline(False)
    page.reload()
    expect(page.locator('.editor-middle img[src^="blob:"]')).to_be_visible()
    ok(server.request("PATCH", "/api/modules/oca", json={"name": "La oca"}))
    press(page, "Guardar")
    press(page, "Conservar las dos")
    expect(page.get_by_role("link", name="Descargar el módulo")).to_be_visible()

    theirs, mine = (
        ok(server.get(f"/api/modules/{n}/design"))["design"] for n in ("oca", "oca-copia")
    )
    old, new = before["zones"][-1], mine["zones"][-1]
    assert theirs == before | {"name": "La oca"}
    assert (new["x"] > old["x"], new["width"] - old["width"]) == (True, 5)


def test_a_stored_draft_opens_with_its_fault_named_and_can_be_mended(server, devices):
    devices.tolerate(REFUSALS)
    page = devices.desktop()
    remember(page, **json.loads(DRAFT.read_bytes()))
    page.goto(f"{server.url}/editor/new")

    page.get_by_role("link", name="Dice race").click()

    expect(page.get_by_role("alert")).to_contain_text("Pass: it ends the turn, but")
    expect(handle(page, "Cup")).to_be_visible()
    press(page, "Turns")
    expect(page.locator('.piece[data-in="dice"]')).to_have_count(2)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_phone_bets_at_poker_and_reads_what_everybody_has(server, devices):
    table = server.create("poker", ["human"] * 4, names=["Ana", "Ben", "Cho", "Dev"])
    page, ben = devices.phone("es", viewport={"width": 360, "height": 640}), table.seats[1]
    finger = seated(page, table)

    expect(button(page, "Flop")).to_be_visible()  # The buttons are fetched after the table.
    page.locator('button[data-in="chips-0"][data-face$="-25"]').tap()
    expect(page.locator(".piece.selected")).to_have_count(1)
    finger.tap(zone(page, "bet-0"))
    ben.send("move", piece=in_zone(ben, "chips-1")[-1]["id"], zone="bet-1")

    expect(page.get_by_role("img", name="Fichas (Ana): 475 en total")).to_be_visible()
    expect(page.get_by_role("img", name="Apuesta (Ben): 100 en total")).to_be_visible()
    press(page, "Flop")
    expect(page.get_by_role("img", name="Bote: 125 en total")).to_be_visible()
    expect(pieces(page, "board")).to_have_count(3)
    expect(page.locator(".ghost")).to_have_count(0)
    for card, place in enumerate((0, 2), 1):
        pieces(page, "board").nth(place).tap()
        expect(page.locator(".piece.selected")).to_have_count(card)
