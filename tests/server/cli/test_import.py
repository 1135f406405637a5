import json
import logging
from zipfile import ZipFile

import pytest
from click.testing import CliRunner

from tapete.server.cli import main
from tapete.server.library import Library
from tests.engine.modules.vassal.building import (
    a_map,
    deck,
    piece,
    stack,
    tag,
    vmod,
    vsav,
    zipped,
)

PASSWORD = "swordfish-4711"


@pytest.fixture
def run(tmp_path):
    def run(module, *flags, charset="utf-8"):
        (tmp_path / "game.vmod").write_bytes(module)
        arguments = ["import", str(tmp_path / "game.vmod"), "--data", str(tmp_path / "data")]
        return CliRunner(charset).invoke(
            main, [*arguments, *map(str, flags)], catch_exceptions=False
        )

    return run


def test_json_prints_only_the_report_and_the_module_is_installed(run, tmp_path):
    result = run(vmod(a_map(deck(piece(), piece()), stack(piece("playSound;")))), "--json")

    expected = {"module": "skirmish", "maps": 1, "boards": 1, "decks": 1, "cards": 2, "pieces": 1}
    expected |= {"skipped": {"Sounds": 1}, "warnings": []}
    assert expected.items() <= json.loads(result.output).items()
    assert len(Library(tmp_path / "data").get("skirmish").placements(1)) == 3


def test_the_report_for_people_says_what_was_left_out(run):
    output = run(vmod(a_map(stack(piece("playSound;", image="gone"))))).stdout

    assert output.startswith("Installed Skirmish as skirmish.")
    assert "Will not work:\n      1  Sounds\n" in output
    assert "The image “gone” is not in the module." in output


def test_a_name_that_the_console_cannot_spell_is_no_failure(run):
    assert run(vmod(name="Мир 2"), charset="cp1252").stdout.startswith("Installed ??? 2 as ")


def test_the_old_name_of_the_definition_is_read_too(run):
    root = tag("VASSAL.launch.BasicModule", a_map(), name="Old")

    assert json.loads(run(zipped({"buildFile": root}), "--json").output)["maps"] == 1


def test_a_saved_game_can_be_added_as_an_opening_position(run, tmp_path):
    (tmp_path / "Turn 3.vsav").write_bytes(vsav(piece(key="1", at="Main;30;40")))
    run(vmod(a_map(stack(piece()))), "--save", tmp_path / "Turn 3.vsav")

    (saved,) = Library(tmp_path / "data").get("skirmish").placements(2, "turn-3")
    assert (saved.x, saved.y) == (30, 40)


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_passwords_in_saves_are_never_stored_logged_or_shown(run, tmp_path, caplog, flags):
    caplog.set_level(logging.DEBUG)
    masked = ("obs;70,130;back.png;Flip;B;?;player:", f"{PASSWORD};")
    commands = [
        f"PLAYER\t{PASSWORD}\tAnn\tRed",
        f"SNOTE\tPlan\t{PASSWORD}\ttrue\tAttack at dawn",
        piece(masked, key="1", at="Main;1;1"),
        piece(("hide;72,130;Hide", PASSWORD), key="2", at="Main;2;2"),
        piece(("restrict;Red;true", PASSWORD), key="3", at=f"Main;3;3;9;1;Owner;{PASSWORD}"),
        f"+/{PASSWORD}",
    ]
    saves = {
        "hidden.vsav": vsav(*commands),
        "clear.sav": "\x1b".join(["begin_save", *commands]),
        "broken.vsav": zipped({"savedGame": f"!VCSK00{PASSWORD}"}),
    }
    (tmp_path / "given.vsav").write_bytes(vsav(*commands))

    result = run(vmod(a_map(), files=saves), "--save", tmp_path / "given.vsav", *flags)

    stored = {path: path.read_bytes() for path in (tmp_path / "data").rglob("*") if path.is_file()}
    (packed,) = (ZipFile(path) for path in stored if path.suffix == ".zip")
    module = Library(tmp_path / "data").get("skirmish")
    assert [[each.up for each in save.pieces] for save in module.manifest.arrangements] == [
        [False, False, True]
    ] * 3
    assert set(packed.namelist()) == {"module.json", *module.images}
    everything = [*stored.values(), *map(packed.read, packed.namelist())]
    assert not any(PASSWORD.encode() in data for data in everything)
    assert PASSWORD not in result.output + caplog.text


ENTITIES = '<!DOCTYPE m [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]><GameModule name="&b;"/>'
BROKEN = {
    "is not a zip file": lambda: b"plain words",
    "is damaged": lambda: vmod()[:-30],
    "has no buildFile": lambda: zipped({"readme": ""}),
    "is a saved game": vsav,
    "is not well-formed XML: no element found: line 1": lambda: zipped({"buildFile": "<a>"}),
    "does not define a module": lambda: zipped({"buildFile": "<ModuleExtension/>"}),
    "declares XML entities": lambda: zipped({"buildFile": ENTITIES}),
    "nests more than 100 deep": lambda: zipped({"buildFile": "<a>" * 200}),
    "more than 200,000 elements": lambda: vmod("<a/>" * 200_000),
    "more than 1,000 maps": lambda: vmod(*[a_map()] * 1001),
    "the limit is 10,000": lambda: vmod(*[tag("DiceButton", nDice=100)] * 101),
    "zip bomb": lambda: vmod(files={"images/zeros": bytes(110 * 2**20)}),
    "leads out of it": lambda: vmod(files={"../escape": ""}),
}


@pytest.mark.parametrize("cause", BROKEN)
def test_a_broken_file_gets_one_clear_message_and_installs_nothing(run, tmp_path, cause):
    result = run(BROKEN[cause]())

    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr
    assert len(result.stderr.splitlines()) == 1
    assert not (tmp_path / "data").exists()
