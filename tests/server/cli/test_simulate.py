import json

import pytest
from click.testing import CliRunner
from PIL import Image

from tapete.engine.modules.discovery import load_module
from tapete.server.cli import main


def simulate(*arguments):
    words = ["simulate", "--jobs", "1", *map(str, arguments)]
    return CliRunner().invoke(main, words, catch_exceptions=False)


def report(*arguments):
    return json.loads(simulate("beltrain", "--json", *arguments).stdout)


@pytest.fixture
def deck(tmp_path):
    def write(rows):
        (file := tmp_path / "deck.csv").write_text(f"name,count\n{rows}")
        return "--deck", file, "--player", "random"

    return write


def test_a_bank_that_runs_dry_favours_whoever_moves_first(deck):
    scarce = "--seats", 8, "-o", "bank=3", "-o", "round_limit=1"  # Four tokens for eight turns.

    found = report(*deck("Inspector,20"), *scarce, "--games", 40)

    assert [each["rate"] for each in found["wins_by_order"]] == [0.25] * 4 + [0] * 4
    assert all(0 < each["rate"] < 0.25 for each in found["wins_by_seat"])
    assert found["lengths"]["rounds"]["most"] == 1
    assert found["with_elimination"]["rate"] == found["unfinished"]["rate"] == 0


def test_a_deck_of_tunnels_puts_all_but_one_out(deck):
    found = report(*deck("tunnel,20"), "--games", 10)

    assert sum(each["rate"] for each in found["out_by_seat"]) == pytest.approx(3)


def test_a_deck_with_no_station_stalls_and_is_cut_off(deck):
    found = report(*deck("clock,20"), "--games", 2, "--max-steps", 500)

    assert found["stalled"]["stalled.deck"]["rate"] == found["unfinished"]["rate"] == 1
    assert found["lengths"]["moves"]["most"] <= 500


def test_any_game_gets_a_table_and_a_plot(tmp_path):
    result = simulate("hearts", "-o", "target=1", "--games", 4, "--plot", tmp_path / "plot.png")

    assert "| moves " in result.stdout
    assert Image.open(tmp_path / "plot.png").size == (1000, 700)


@pytest.mark.parametrize(("name", "games"), [("children", 60), ("express", 24)])
def test_the_lobbys_lengths_are_the_simulations(name, games):
    [preset] = [each for each in load_module("beltrain").manifest.presets if each.id == name]

    lengths = report("--preset", name, "--games", games)["lengths"]

    assert preset.rounds == pytest.approx(lengths["rounds"]["median"], rel=0.3)
    assert preset.minutes == pytest.approx(lengths["minutes"]["median"], rel=0.3, abs=0.6)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("hearts --seats 3", "for 4 players"),
        ("hearts --deck pyproject.toml", "no such custom deck"),
        ("beltrain --plot out.txt", "must end in"),
        ("beltrain --plot no/such.png", "no folder"),
        ('beltrain -o deck={"clock":1}', "at least 14"),
    ],
)
def test_bad_input_names_its_cause(words, cause):
    result = simulate(*words.split())

    assert result.exit_code == 1
    assert cause in result.stderr
