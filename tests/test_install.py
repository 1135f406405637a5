"""The committed project, installed outside the checkout with only what it declares."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import server as support
from tests.support.server import Server, wait_until

ROOT = Path(__file__).parents[1]


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


def serves_a_whole_game(folder):
    with Server(folder) as server:
        script = re.search(r'src="([^"]+\.js)"', server.get("/").text)[1]
        assert server.get(f"/{script}").status_code == 200
        for module in server.get("/api/modules").json()["modules"]:
            assert server.get(f"/{module['files']}{module['cover']}").status_code == 200
        seats, options = ["human", "ai:easy", "ai:normal", "ai:hard"], {"goal": "children"}
        person = server.create("beltrain", seats, options=options).seats[0]

        def turn_or_end():
            view = person.view()
            return view if view["legal"] or view["winners"] else None

        while not (view := wait_until(turn_or_end))["winners"]:
            person.step(view["legal"][0])
    assert server.log == ""


@pytest.mark.install
@pytest.mark.timeout(600)
def test_a_wheel_and_a_git_url_each_serve_a_whole_game(tmp_path, monkeypatch):
    clone, programs = tmp_path / "clone", tmp_path / "venv" / "bin"
    install = (programs / "pip", "install", "--quiet", "--no-compile")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.setattr(support, "TAPETE", [programs / "tapete"])
    run("git", "clone", "--quiet", ROOT, clone)
    run(sys.executable, "-m", "venv", programs.parent)

    run(sys.executable, "-m", "build", clone)  # The wheel is built from the source archive.
    run(*install, *clone.glob("dist/*.whl"))
    serves_a_whole_game(tmp_path / "wheel")

    run(programs / "pip", "uninstall", "--yes", "tapete")
    run(*install, f"git+{clone.as_uri()}")
    serves_a_whole_game(tmp_path / "git")
