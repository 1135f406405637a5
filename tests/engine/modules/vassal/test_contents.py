"""Palettes, dice, documents, images and the report."""

from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image

from tapete.engine.modules.pages import Cell, Span
from tapete.engine.modules.vassal import shrinking
from tests.engine.modules.vassal.building import (
    Imported,
    a_map,
    board,
    image,
    imported,
    one_piece,
    piece,
    prototype,
    stack,
    tag,
    vsav,
    zipped,
)


def test_each_page_of_a_palette_is_an_endless_tray():
    pages = [tag("ListWidget", tag("PieceSlot", piece()), entryName=n) for n in ("Red", "Blue")]
    game = imported(tag("PieceWindow", tag("TabWidget", *pages), name="Armies"))

    trays = [game.zones[each.zone] for each in game.pieces]
    assert [(tray.name, tray.endless) for tray in trays] == [
        ("Armies / Red", True),
        ("Armies / Blue", True),
    ]


def test_dice_keep_their_number_and_sides():
    symbols = [tag("SpecialDieFace", text="Hit", icon="a.png"), tag("SpecialDieFace", value=0)]
    game = imported(
        tag("DiceButton", name="Combat", nDice=2, nSides=4, plus=-1, addToTotal=3),
        tag("SpecialDiceButton", tag("SpecialDie", *symbols), name="Fire"),
    )

    def described(placement):
        die = game.module.faces[placement.face]
        return die.name, placement.count, [game.module.faces[side].name for side in die.sides]

    assert list(map(described, game.pieces)) == [
        ("Combat (+3)", 2, ["0", "1", "2", "3"]),
        ("Fire", 1, ["Hit", "0"]),
    ]


def test_charts_and_help_become_documents():
    page = (
        "<h1>Turn</h1><script>go()</script><ul><li>Move &amp; fight"
        "<li>El cañón está en la montaña</ul><img src=m.png>"
    )
    book = zipped(
        {"a.html": "Annex", "start.html": page.encode("cp1252"), "m.png": image(200, 200)}
    )
    game = imported(
        tag("Chart", chartName="Terrain", fileName="a.png"),
        tag("HelpFile", title="Notes", fileName="notes.txt"),
        tag("BrowserHelpFile", title="The Rules", startingPage="start.html"),
        tag("BrowserPDFFile", title="Playbook", pdfFile="p.pdf"),
        tag("BrowserPDFFile", title="Fake", pdfFile="notes.txt"),
        files={"notes.txt": "1 < 2\r\nalways", "help/The_Rules": book, "p.pdf": "%PDF-1.4"},
    )

    terrain, notes, rules, annex, playbook = game.manifest.documents
    assert (terrain.name, bool(terrain.image), notes.text) == ("Terrain", True, "1 < 2\nalways")
    assert [(block.kind, block.spans[0].text) for block in rules.blocks] == [
        ("heading", "Turn"),
        ("item", "Move & fight"),
        ("item", "El cañón está en la montaña"),
        ("paragraph", ""),
    ]
    assert rules.blocks[-1].spans[0].image in game.module.images
    assert annex.name == "The Rules: a"
    assert game.module.read(playbook.pdf) == b"%PDF-1.4"
    assert game.report["warnings"][-1] == "The page “Fake” is missing or cannot be read."


def page_of(html):
    game = imported(tag("HtmlChart", chartName="CRT", fileName="c.html"), files={"c.html": html})
    return [block for document in game.manifest.documents for block in document.blocks]


def test_a_chart_keeps_its_table_inside_one_that_only_lays_it_out():
    chart = "<table><tr><th colspan=2>Odds<tr bgcolor=red><td>1:1<td onclick=go()><b>DE</b></table>"
    (table,) = page_of(f"<table><tr><td>{chart}<td></table>")

    assert table.rows == (
        (Cell((Span("Odds"),), header=True, columns=2),),
        (
            Cell((Span("1:1"),), background="#ff0000"),
            Cell((Span("DE", bold=True),), background="#ff0000"),
        ),
    )


@pytest.mark.parametrize(
    "html",
    ["", "<!-- -->", "<div>" * 5000, "<table><tr><td>" * 3000, "<p>" + "x" * 50_000, "<" * 50_000],
    ids=range(6),
)
def test_an_odd_page_does_not_stop_the_import(html):
    assert all(len(span.text) <= 20_000 for block in page_of(html) for span in block.spans)


def test_a_long_page_is_kept_whole_in_parts():
    text = "A rule.\n" * 6000 + "The end."
    game = imported(tag("HelpFile", title="Rules", fileName="r.txt"), files={"r.txt": text})

    assert "".join(part.text for part in game.manifest.documents) == text


def test_a_saved_game_is_never_shown_as_a_help_page():
    saves = {"a": vsav("PLAYER\tsecret"), "b": "begin_save\x1bPLAYER\tsecret"}
    game = imported(*(tag("HelpFile", fileName=name) for name in saves), files=saves)

    assert game.manifest.documents == ()


@pytest.mark.parametrize(
    ("written", "stored"),
    [("tank", "tank.gif"), ("tank", "tank"), ("é #1.png", "e\u0301 #1.png"), ("T.PNG", "t.png")],
)
def test_an_image_is_found_under_the_names_that_modules_use(written, stored):
    game = one_piece(image=written, files={f"images/{stored}": image(33, 44, "GIF")})

    assert (game.face.width, game.face.height, game.report["warnings"]) == (33, 44, [])


@pytest.mark.parametrize("files", [{}, {"images/x.png": b"\x89PNG\r\n\x1a\n broken"}])
def test_a_piece_whose_image_is_missing_or_damaged_shows_its_name(files):
    game = one_piece(name="Tank", image="x.png", files=files)

    assert (game.face.image, game.face.name) == (None, "Tank")
    assert "“x.png”" in game.report["warnings"][0]


def test_accents_survive_an_old_zip_and_a_definition_in_a_windows_code_page():
    root = tag("GameModule", a_map(stack(piece(name="Cañón", image="cañón.png"))), name="Sitio")
    # As Java 6 wrote it: in UTF-8, without the flag that says so.
    data = zipped({"buildFile": root.encode("cp1252"), "images/ca####n.png": image(33, 44)})
    game = Imported(data.replace(b"ca####n", "cañón".encode()))

    assert (game.face.name, game.face.width) == ("Cañón", 33)
    assert "was read as cp1252" in game.report["warnings"][0]


def test_an_svg_takes_in_the_pictures_beside_it_and_reports_other_links():
    links = '<image href="a.png"/><use href="parts.svg#gun"/><use href="#own"/>'
    drawing = f'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">{links}</svg>'
    game = one_piece(image="x.svg", files={"images/x.svg": drawing})

    assert b64encode(image()) in game.module.read(game.face.image)
    [warning] = game.report["warnings"]
    assert "parts.svg#gun" in warning


def test_a_huge_board_keeps_its_size_on_the_table_but_not_its_pixels(monkeypatch):
    monkeypatch.setattr(shrinking, "MAX_PIXELS", 20_000)
    game = imported(a_map(boards=[board(image="big")]), files={"images/big": image(400, 200)})

    (picture,) = game.zones["main"].pictures
    assert (picture.box.width, picture.box.height) == (400, 200)
    assert Image.open(BytesIO(game.module.read(picture.image))).size == (200, 100)
    assert "reduced to 50%" in game.report["warnings"][0]


def test_a_photograph_is_not_turned_by_its_exif():
    exif = Image.Exif()
    exif[0x0112] = 6
    game = one_piece(files={"images/unit.png": image(80, 40, "JPEG", exif=exif)})

    served = Image.open(BytesIO(game.module.read(game.face.image)))
    assert (served.size, dict(served.getexif())) == ((80, 40), {})


def test_what_is_not_carried_over_is_counted_by_kind_in_either_language():
    game = imported(
        a_map(stack(*[piece("prototype;P", "macro;Fire", "org.example.Ammo;3")] * 2)),
        prototype("P", "macro;Move", "clone;Copy"),
        tag("ImageSaver"),
        files={"org/example/Ammo.class": b"", "boom.wav": b""},
    )

    assert game.full_report.skipped == {
        "custom Java trait": 2,
        "ImageSaver": 1,
        "Java class file": 1,
        "sound": 1,
    }
    assert game.report["imported"] == {
        "trigger": 3,
        "prototype": 2,
        "clone": 1,
        "at-start stack": 1,
    }
    assert game.full_report.summary("es")["skipped"]["Sonidos"] == 1
    assert game.report["skipped"]["Commands and tools that need the module's own Java"] == 2


def test_a_module_never_takes_the_id_of_a_built_in_one_or_of_another_in_its_script():
    ids = [imported(name=name).manifest.id for name in ("Cards", "Война 2", "Мир 2")]

    assert ids[0] == "cards-vassal"
    assert len(set(ids)) == 3
