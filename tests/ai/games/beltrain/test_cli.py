import json
import subprocess
import sys
from pathlib import Path

from click.testing import CliRunner

from tapete.server.cli import main
from tests.engine.games.beltrain.positions import row

POSITION = {"row": row("depot inspector"), "players": [{"at": 1}, {"at": 2}], "round": 2}


def line(*steps):
    return json.dumps({"position": POSITION, "steps": steps}) + "\n"


def test_the_referee_answers_each_line_before_the_next_is_sent():
    command = [Path(sys.executable).with_name("tapete"), "referee"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as referee:
        answers = []
        for question in (b"\xff\n", line("roll 2").encode()):
            referee.stdin.write(question)
            referee.stdin.flush()
            answers.append(json.loads(referee.stdout.readline()))

    assert (answers[0]["error"]["code"], answers[1]["seat"]) == ("bad-input", 1)
    assert referee.returncode == 0


def test_advice_is_a_step_unless_chance_is_next():
    result = CliRunner().invoke(main, ["advise", "--level", "easy"], line("roll 1") + line())
    step, error = map(json.loads, result.output.splitlines())

    assert step["step"].startswith("take ")
    assert error["error"]["code"] == "no-decision"


def test_an_unknown_level_is_refused_with_the_known_ones():
    result = CliRunner().invoke(main, ["advise", "--level", "genius"], line())

    assert result.exit_code == 1
    assert "easy, normal" in result.output
