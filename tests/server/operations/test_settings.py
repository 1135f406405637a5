import re
import subprocess
import sys
from pathlib import Path

import pytest
from prometheus_client import REGISTRY

from tapete.server.settings import BROWSERS_PUSH_SERVICES, flags
from tests.support.client import ok, refusal
from tests.support.commands import complaint

MANUAL = (Path(__file__).parents[3] / "docs/server.md").read_text()
BY_MACHINE = ("--data", "--ai-workers")


def test_the_manual_lists_every_setting_with_its_default():
    listed = dict(re.findall(r"^\| `(--[a-z-]+)` \| ([^|]*) \|", MANUAL, re.MULTILINE))
    words = {"": "none", "False": "off", ",".join(BROWSERS_PUSH_SERVICES): "the browsers' own"}
    defaults = {flag.opts[0]: str(flag.default) for flag in flags()}

    assert list(listed) == list(defaults)
    for name in defaults.keys() - BY_MACHINE:
        assert listed[name] == words.get(defaults[name], f"`{defaults[name]}`")
    assert all(f"| `{origin}` |" in MANUAL for origin in BROWSERS_PUSH_SERVICES)


def test_the_manual_lists_every_metric():
    ours = {each.name for each in REGISTRY.collect() if each.name.startswith("tapete_")}
    assert set(re.findall(r"^\| `(tapete_\w+?)(?:_total)?`", MANUAL, re.MULTILINE)) == ours


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("port", "70000"),
        ("loop", "asyncio"),
        ("url", "example.org"),
        ("max-tables", "0"),
        ("idle-seconds", "nan"),
        ("log-format", "xml"),
        ("database", "mysql://me:hunter2@127.0.0.1/x"),
        ("database", "postgresql://me:hunter2@127.0.0.1:port/x"),
        ("redis", "redis://:hunter2@127.0.0.1"),
    ],
)
def test_a_bad_setting_is_named_at_the_start_and_no_password_is(name, value, tmp_path):
    given = {"TAPETE_PORT": "0", f"TAPETE_{name.upper().replace('-', '_')}": value}
    line = complaint("serve", "--data", tmp_path, **given)
    assert f"--{name}" in line
    assert "hunter2" not in line


def test_a_plain_server_needs_none_of_the_extras_and_the_others_say_which_they_need(tmp_path):
    script = (
        "import sys; sys.modules.update(dict.fromkeys(['gevent', 'psycopg', 'redis']));"
        "from tapete.server.cli import main; main()"
    )
    command = [sys.executable, "-P", "-c", script, "serve", "--port", "0", "--data", tmp_path]

    with subprocess.Popen([*command, "--loop", "eventlet"], stdout=subprocess.PIPE) as plain:
        greeting = plain.stdout.readline()
        plain.kill()
    lacking = subprocess.run([*command, "--loop", "gevent"], capture_output=True, text=True)

    assert greeting.startswith(b"Tapete is at")
    assert lacking.stderr.endswith("install Tapete with its extra [gevent]\n")


def test_forwarded_headers_count_only_behind_a_proxy(server, start_server):
    headers = {
        "X-Forwarded-Host": "games.example",
        "X-Forwarded-Proto": "https",
        "X-Forwarded-Prefix": "/club",
    }
    wish = {"module": "cards", "seats": ["human"]}

    def link(at):
        return ok(at.post("/api/tables", wish, headers=headers), 201)["url"].rpartition("/t/")[0]

    assert link(server) == server.url
    assert link(start_server(proxies=1)) == "https://games.example/club"
    named = start_server(url="https://public.example/play/")
    assert link(named) == "https://public.example/play"
    assert named.get("/healthz", headers={"Origin": "https://public.example"}).ok
    assert refusal(named.get("/healthz", headers={"Origin": "https://games.example"}))[0] == 403
