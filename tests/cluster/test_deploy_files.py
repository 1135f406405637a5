"""The files of deploy/: linted, and their commands run without a container engine or systemd."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tapete.server.settings import flags
from tests.cluster.services import DEPLOY, free_port
from tests.support.server import PATIENCE

DOCKERFILE = (DEPLOY / "Dockerfile").read_text().replace("\\\n", " ")
UNIT = (DEPLOY / "tapete@.service").read_text()
PROGRAMS = Path(sys.executable).parent


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, **options)


def lines_after(start, text):
    return re.findall(rf"^{start}(.*)", text, re.MULTILINE)


@pytest.mark.install
def test_the_dockerfile_passes_hadolint():
    done = run("hadolint", DEPLOY / "Dockerfile")
    assert (done.returncode, done.stdout) == (0, "")


@pytest.mark.install
def test_the_compose_file_is_valid_once_it_has_a_password(tmp_path):
    deploy = shutil.copytree(DEPLOY, tmp_path / "deploy", ignore=shutil.ignore_patterns("tls"))
    example = (DEPLOY / "example.env").read_text()
    (deploy / ".env").write_text(example)
    assert "set it in .env" in run("docker-compose", "config", cwd=deploy).stderr

    (deploy / ".env").write_text(example.replace("PASSWORD=", "PASSWORD=secret"))
    done = run("docker-compose", "config", "--format", "json", cwd=deploy)

    assert (done.returncode, done.stderr) == (0, "")
    services = json.loads(done.stdout)["services"]
    assert [name for name, each in services.items() if "ports" in each] == ["nginx"]
    assert services["worker"]["deploy"]["replicas"] == 3
    for mount in services["nginx"]["volumes"]:
        assert Path(mount["source"]).is_file() or mount["source"].endswith("tls")


@pytest.mark.install
def test_the_unit_passes_systemds_own_check(tmp_path):
    unit = tmp_path / "tapete@8001.service"
    unit.write_text(UNIT.replace("/opt/tapete/bin", str(PROGRAMS)))
    done = run("systemd-analyze", "verify", unit)
    assert (done.returncode, done.stderr) == (0, "")


def test_the_files_set_only_settings_that_exist():
    texts = [file.read_text() for file in DEPLOY.iterdir() if file.is_file()]
    named = set(re.findall(r"TAPETE_[A-Z_]+", "".join(texts)))
    assert named
    assert named <= {flag.envvar for flag in flags()}


def serve(command, settings, tmp_path):
    """Run a file's own command with its own settings, but for where it listens and stores."""
    here = {"TAPETE_HOST": "127.0.0.1", "TAPETE_DATA": str(tmp_path), "HOME": str(tmp_path)}
    env = dict(each.split("=", 1) for each in settings) | here | {"PATH": str(PROGRAMS)}
    process = subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True)
    assert process.stdout.readline().startswith("Tapete is at")
    return process, env


def test_the_images_command_serves_and_its_health_check_tells(tmp_path):
    assert lines_after("USER ", DOCKERFILE) == ["10001"]
    (settings,) = lines_after("ENV ", DOCKERFILE)
    (command,) = lines_after("CMD ", DOCKERFILE)
    (check,) = lines_after("HEALTHCHECK .*CMD ", DOCKERFILE)
    settings = [*settings.split(), f"TAPETE_PORT={free_port()}"]

    process, env = serve(json.loads(command), settings, tmp_path)
    try:
        assert run(*json.loads(check), env=env).returncode == 0
    finally:
        process.terminate()

    assert process.wait(PATIENCE) == 0
    assert run(*json.loads(check), env=env).returncode == 1


def test_the_units_command_serves_and_stops(tmp_path):
    (command,) = lines_after("ExecStart=/opt/tapete/bin/", UNIT.replace("%i", "0"))
    settings = " ".join(lines_after("Environment=", UNIT)).split()

    process, _ = serve(shlex.split(command), settings, tmp_path)
    process.terminate()

    assert process.wait(PATIENCE) == 0
