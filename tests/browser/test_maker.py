from io import BytesIO

import pypdfium2 as pdfium
from PIL import Image
from playwright.sync_api import expect

from tapete.engine.modules.archive import Archive
from tapete.engine.modules.parsing import parse_manifest
from tests.browser.devices import REFUSALS, assert_accessible, on_lan, sit
from tests.browser.hands import choose, hand_on, pieces
from tests.engine.modules.samples import HARVEST, png
from tests.engine.modules.vassal.building import a_map, piece, stack, vmod


def file(name, content, kind="application/octet-stream"):
    return {"name": name, "mimeType": kind, "buffer": content}


def press(page, name):
    page.get_by_role("button", name=name).click()


def open_maker(page, url, source):
    page.goto(url)
    press(page, "Add a game")
    page.get_by_role("radio", name=source).check()


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.path().read_bytes()


def make_and_download(page):
    press(page, "Make the game")
    archive = Archive(downloaded(page, page.get_by_role("link", name="Download the module")))
    return parse_manifest(archive.read("module.json")), archive


def test_a_module_is_made_from_a_csv_and_played(server, devices):
    page = devices.phone()
    open_maker(page, server.url, "A CSV")
    as_excel_saves_it = HARVEST.read_text(encoding="utf-8").encode("cp1252")
    page.get_by_label("Choose a CSV").set_input_files(file("harvest.csv", as_excel_saves_it))
    expect(page.get_by_role("heading", name="39 cards")).to_be_visible()
    for name in ("Piña", "The", "Wheat", "Cigüeña"):
        page.get_by_label(f"Copies of {name}").fill("0")
    assert_accessible(page)

    press(page, "Make the game")
    press(page, "Set up a table")
    expect(page.get_by_role("combobox", name="Game")).to_contain_text("harvest")
    press(page, "Create the table")
    press(page, "Start")
    hand_on(page).menu(pieces(page, "deck"))
    choose(page, "Draw")

    expect(pieces(page, "hand-0")).to_contain_text("Burn a field, then draw a card.")


def test_a_sheet_is_cut_by_rows_and_columns(server, devices):
    page, sheet, saved = devices.desktop(), Image.new("RGB", (300, 280), "red"), BytesIO()
    sheet.paste("blue", (100, 140, 200, 280))
    sheet.save(saved, "PNG")
    open_maker(page, server.url, "A sheet of cards")
    page.get_by_label("Choose the sheet").set_input_files(
        file("s.png", saved.getvalue(), "image/png")
    )
    page.get_by_label("Rows").fill("2")
    expect(page.get_by_role("heading", name="6 cards")).to_be_visible()
    page.get_by_label("Copies of 6").fill("0")

    manifest, archive = make_and_download(page)

    cards = [Image.open(BytesIO(archive.read(face.image))) for face in manifest.faces[1:]]
    assert [card.getpixel((50, 70))[2] > 200 for card in cards] == [False] * 4 + [True]
    assert {(face.width, face.height) for face in manifest.faces} == {(63, 88)}


def test_a_folder_of_images_becomes_a_deck_with_its_back(server, devices, tmp_path):
    page, folder = devices.desktop(), tmp_path / "Tarot"
    folder.mkdir()
    for name, colour in {"card_10": "red", "card_2": "green", "Back": "blue"}.items():
        (folder / f"{name}.png").write_bytes(png(colour))
    (folder / "notes.txt").write_text("not a card")
    open_maker(page, server.url, "Card images")
    page.get_by_label("Choose a folder").set_input_files(folder)

    manifest, archive = make_and_download(page)

    back, *cards = manifest.faces
    assert (manifest.name, [card.name for card in cards]) == ("Tarot", ["card 2", "card 10"])
    assert archive.read(back.image) == png("blue")


def test_an_upload_shows_its_fault_or_its_report(server, devices):
    page = devices.phone()
    devices.tolerate(REFUSALS)
    page.goto(server.url)
    press(page, "Add a game")
    picker = page.get_by_label("Choose or drop a file")

    picker.set_input_files(file("game.zip", b"junk"))
    expect(page.get_by_role("alert")).to_contain_text("game.zip: is not a zip")
    picker.set_input_files(file("game.vmod", vmod(a_map(stack(piece(image="lost.png"))))))

    expect(page.get_by_role("table", name="Came through")).to_be_visible()
    expect(page.get_by_role("dialog")).to_contain_text("lost.png")
    assert_accessible(page)

    page.goto(on_lan(server.url))
    press(page, "Add a game")
    expect(page.get_by_role("dialog")).to_contain_text("does not take new games from this device")


def test_the_lobby_prints_a_custom_deck_in_spanish(server, devices):
    page = devices.phone("es")
    devices.tolerate(REFUSALS)
    page.goto(f"{server.url}/rules/beltrain")
    press(page, "Imprimir y jugar")
    page.get_by_text("Mazo: 49 cartas").click()
    picker = page.get_by_label("Elegir un CSV")

    picker.set_input_files(file("mazo.csv", b"carta;copias\nDragon;9"))
    expect(page.get_by_role("alert")).to_have_text("Línea 2: no existe la carta «Dragon».")
    picker.set_input_files(file("mazo.csv", b"carta;copias\nDeposito;9\nReloj;9"))
    expect(page.get_by_text("18 cartas")).to_be_visible()
    assert_accessible(page)
    pdf = downloaded(page, page.get_by_role("button", name="Descargar el PDF"))

    assert "18 cartas de 63" in pdfium.PdfDocument(pdf)[0].get_textpage().get_text_range()


def test_a_table_is_saved_as_a_set_up(server, devices):
    page = sit(devices.desktop(), server.create("chess", ["human"], arrangement="draughts"), 0)
    press(page, "Table tools")
    choose(page, "Save as a set-up")
    page.get_by_label("Name of the set-up").fill("Only draughts")
    page.keyboard.press("Enter")

    expect(page.get_by_role("dialog")).to_contain_text("Saved.")
    assert len(server.create("only-draughts").host.view()["pieces"]) == 24
