import json

import pypdfium2 as pdfium
import pytest
from click.testing import CliRunner

from tapete.server.cli import main
from tapete.server.library import Library
from tests.engine.modules.samples import HARVEST


@pytest.fixture
def tapete(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TAPETE_DATA", "data")
    return lambda *arguments: CliRunner().invoke(
        main, list(map(str, arguments)), catch_exceptions=False
    )


def test_a_new_module_checks_packs_installs_and_prints(tapete, tmp_path):
    for command in (
        ("module", "new", "Mi Cosecha", "--csv", HARVEST),
        ("module", "check", "Mi Cosecha"),
        ("module", "pack", "Mi Cosecha"),
        ("module", "install", "mi-cosecha.zip"),
        ("print", "mi-cosecha", "--out", "out.pdf", "--paper", "Letter"),
    ):
        assert tapete(*command).exit_code == 0, command

    assert Library(tmp_path / "data").get("mi-cosecha").faces["dragon"].name == "Dragón"
    assert len(pdfium.PdfDocument("out.pdf")) == 2 + 2 * 5


def test_new_never_overwrites_a_module(tapete):
    tapete("module", "new", "game")

    assert "already exists" in tapete("module", "new", "game").stderr


def test_check_and_pack_name_a_damaged_image_and_leave_no_zip(tapete, tmp_path):
    tapete("module", "new", "game")
    manifest = tmp_path / "game" / "module.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_bytes()) | {"cover": "cover.png"}))
    (tmp_path / "game" / "cover.png").write_text("junk")

    for result in (tapete("module", "check", "game"), tapete("module", "pack", "game")):
        assert result.exit_code == 1
        assert result.stderr == "Error: cover.png: is not a PNG, JPEG, GIF, WebP or SVG image\n"
    assert [path.name for path in tmp_path.iterdir()] == ["game"]


def test_print_takes_a_custom_deck_and_a_failure_leaves_no_file(tapete, tmp_path):
    (tmp_path / "deck.csv").write_text("depot,3")
    refused = tapete("print", "beltrain", "--deck", "deck.csv")
    assert (refused.exit_code, list(tmp_path.glob("*.pdf"))) == (1, [])
    assert "14" in refused.stderr

    (tmp_path / "deck.csv").write_text("depot,20")
    tapete("print", "beltrain", "--deck", "deck.csv")
    assert "20 cards of 63" in pdfium.PdfDocument("beltrain.pdf")[0].get_textpage().get_text_range()
