"""The committed project, installed outside the checkout with only what it declares."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from uv import find_uv_bin

from tests.support import server as support
from tests.support.client import ok
from tests.support.server import Server, wait_until
from tests.support.sockets import Socket

pytestmark = [pytest.mark.install, pytest.mark.timeout(600)]

ROOT = Path(__file__).parents[1]
UV = find_uv_bin()
NEWEST_PYTHON = os.environ.get("NEWEST_PYTHON") or Path(sys.prefix, "newest/bin/python")
IMPORT_EVERYTHING = """
import importlib, pkgutil
for top in ("tapete.engine", "tapete.ai", "tapete.server"):
    for found in pkgutil.walk_packages(importlib.import_module(top).__path__, f"{top}."):
        if not found.name.endswith(("__main__", "migrations.env")):
            try:
                importlib.import_module(found.name)
            except ModuleNotFoundError as fault:
                extras = "pyspiel open_spiel distributed dominoes gnubg_nn naipes"
                if fault.name not in extras.split():
                    raise
"""


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(autouse=True)
def away_from_the_checkout(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)


@pytest.fixture
def clone(tmp_path):
    run("git", "clone", "--quiet", ROOT, folder := tmp_path / "Board games" / "tapete")
    return folder


@pytest.fixture
def short_run(tmp_path, monkeypatch):
    """Imports all that an environment has of Tapete, prints a game, and serves a whole one."""

    def check(environment, **settings):
        programs = environment / "bin"
        monkeypatch.setattr(support, "TAPETE", [programs / "tapete"])
        run(programs / "python", "-c", IMPORT_EVERYTHING)
        run(programs / "tapete", "print", "hearts", "--out", "game.pdf", "--data", "printing")
        assert Path("game.pdf").read_bytes().startswith(b"%PDF")
        with Server(tmp_path / "server", **settings) as server:
            assert_serves_its_files(server)
            play_a_whole_game(server)
        assert server.log == ""

    return check


def assert_serves_its_files(server):
    script = re.search(r'src="([^"]+\.js)"', server.get("/").text)[1]
    assert server.get(f"/{script}").status_code == 200
    for module in ok(server.get("/api/modules"))["modules"]:
        assert server.get(f"/{module['files']}{module['cover']}").status_code == 200
    assert server.post("/api/qr", {"text": server.url}).ok
    assert ok(server.get("/api/openapi.json"))["paths"]


def play_a_whole_game(server):
    seats, options = ["human", "ai:easy", "ai:normal", "ai:hard"], {"goal": "children"}
    table = server.create("beltrain", seats, options=options)
    with Socket(table.seats[0]) as person, Socket(table.host, "polling") as host:
        while wait_until(lambda: person.view["legal"] or person.view["winners"]):
            if person.view["winners"]:
                break
            person.reach(person.command("step", step=person.view["legal"][0])["seq"])
        assert host.reach(person.view["seq"])["winners"] == person.view["winners"]
    assert server.import_game(ok(table.host.get("/export"))).host.view()["winners"]


def test_a_wheel_works_with_the_lowest_versions_that_it_declares(clone, short_run, tmp_path):
    lowest = tmp_path / "lowest"
    install = (UV, "pip", "install", "--python", lowest)
    extras = ("--extra", "cluster", "--extra", "gevent")
    run(UV, "venv", "--python", sys.executable, lowest)
    run(*install, "--resolution", "lowest-direct", "-r", "pyproject.toml", *extras, cwd=clone)

    run(UV, "build", "--python", sys.executable, clone)  # From the source archive, the wheel.
    run(*install, "--no-deps", *clone.glob("dist/*.whl"))

    short_run(lowest)


def test_a_git_url_works_on_the_newest_python_without_make(short_run, tmp_path):
    newest = tmp_path / "newest"
    run(UV, "venv", "--python", NEWEST_PYTHON, newest)

    run(UV, "pip", "install", "--python", newest, f"tapete[cluster,gevent] @ git+{ROOT.as_uri()}")

    short_run(newest)


def test_make_sets_itself_up_in_a_folder_whose_path_has_a_space(clone):
    # Node is to come from PyPI, so the machine's own is hidden behind one that fails.
    (decoys := clone.parent / "decoys").mkdir()
    (decoys / "node").symlink_to(shutil.which("false"))
    env = os.environ | {"PATH": f"{decoys}{os.pathsep}{os.environ['PATH']}"}
    quickly = f'INSTALL="{UV}" pip install --quiet --python .venv'

    said = run("make", "run", "ARGS=--help", quickly, cwd=clone, env=env)

    assert "Run the server until it is stopped." in said
    assert (clone / "client/static/index.html").exists()


@pytest.mark.parametrize(
    "platform", ["x86_64-apple-darwin", "aarch64-apple-darwin", "x86_64-pc-windows-msvc"]
)
def test_what_pip_would_pick_on_another_platform_needs_no_compiler(platform):
    resolve = (UV, "pip", "compile", "--no-header", "--no-annotate", "--python-platform", platform)
    # These two come only as source archives, which are pure Python.
    wheels = ("--only-binary", ":all:", "--no-binary", "pyvips", "--no-binary", "http-ece")

    picked = run(*resolve, ROOT / "pyproject.toml")

    assert run(*resolve, *wheels, "-", input=picked) == picked
