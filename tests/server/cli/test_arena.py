import json
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from tapete.ai.arena.match import Fixture, Match
from tapete.ai.games.beltrain import arena as beltrain
from tapete.server.cli import main
from tests.support.server import wait_until

FIXTURE = Path(__file__).parents[2] / "fixtures/arena-record/1.jsonl"
MATCH = ("beltrain", "easy", "random", "--preset", "children")


def arena(*arguments):
    words = ["arena", "--jobs", "1", *map(str, arguments)]
    return CliRunner().invoke(main, words, catch_exceptions=False)


def outcome(*arguments):
    report = json.loads(arena(*arguments, "--json").stdout)
    return report["games"], [(each["rate"], each["decisions"]) for each in report["players"]]


@pytest.mark.parametrize(("lost_bytes", "games_left"), [(1, 8), (9, 6)])
def test_a_resumed_run_ends_as_an_unbroken_one(tmp_path, lost_bytes, games_left):
    record = tmp_path / "record"
    arena(*MATCH, "--games", 8, "--record", record)
    record.write_bytes(record.read_bytes()[:-lost_bytes])

    assert outcome(*MATCH, "--record", record, "--report")[0] == games_left
    assert outcome(*MATCH, "--games", 20, "--record", record) == outcome(*MATCH, "--games", 20)
    assert [json.loads(line)["round"]["seed"] for line in record.open()] == list(range(10))


def test_ending_a_parallel_run_reports_its_games_so_far(tmp_path):
    record, tapete = tmp_path / "record", Path(sys.executable).with_name("tapete")
    flags = ["--games", "100000", "--jobs", "2", "--record", record, "--json"]
    with subprocess.Popen([tapete, "arena", *MATCH, *flags], stdout=subprocess.PIPE) as run:
        try:
            wait_until(record.exists, 120)
        finally:
            run.send_signal(signal.SIGTERM)
        report = json.loads(run.stdout.readline())

    assert run.returncode == 130
    assert report["players"][0]["rate"] == outcome(*MATCH, "--games", report["games"])[1][0][0]


def test_a_record_of_version_1_still_opens(tmp_path):
    table = arena(*MATCH, "--report", "--record", shutil.copy(FIXTURE, tmp_path)).stdout

    assert "4 games" in table
    assert "| easy " in table


def test_the_proof_sets_each_match_against_its_target(monkeypatch):
    match = Match("beltrain", ("random", "random@1"), {"goal": "children"})
    monkeypatch.setattr(beltrain, "PROOF", [Fixture(match, each) for each in (0.4, 0.6, None)])

    claims = json.loads(arena("beltrain", "--proof", "--games", 6, "--json").stdout)

    assert [claim["met"] for claim in claims] == [True, False, False]
    assert (
        "random against random@1; goal=children"
        in arena("beltrain", "--proof", "--games", 2).stdout
    )


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("chess easy easy", "no rules"),
        ("beltrain", "name a player"),
        ("beltrain easy", "2 to 8 players, not 1"),
        ("beltrain easy wise", "no player 'wise'"),
        ("beltrain easy easy@nan", "after @"),
        ("beltrain easy easy --think-ms nan", "thinking time"),
        ("beltrain easy no.such:player", "cannot import"),
        ("beltrain easy easy -o goal", "NAME=VALUE"),
        ("beltrain easy easy -o goal=7", "option goal must be"),
        ("beltrain easy easy --preset long", "the presets are"),
        ("beltrain easy easy --report", "needs --record"),
        ("beltrain easy easy --record pyproject.toml", "line 1 of pyproject.toml"),
        ("beltrain easy --proof", "its own players"),
    ],
)
def test_bad_input_names_its_cause(words, cause):
    result = arena(*words.split())

    assert result.exit_code == 1
    assert cause in result.stderr
