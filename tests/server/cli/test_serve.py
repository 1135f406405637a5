"""`tapete serve` and `tapete host-token`, as an operator meets them."""

import socket
import subprocess

import psutil
import pytest

from tests.support.client import Person, ok, refusal
from tests.support.server import PATIENCE, TAPETE, wait_until
from tests.support.sockets import Socket


def tapete(*words):
    command = [*TAPETE, *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)


def complaint(result):
    """Return the one line with which a command failed."""
    assert (result.returncode != 0, result.stdout) == (True, "")
    (line,) = result.stderr.splitlines()
    return line


def test_the_server_listens_on_loopback_alone_and_says_so(server):
    connections = psutil.Process(server.process.pid).net_connections()

    listening = [each.laddr for each in connections if each.status == psutil.CONN_LISTEN]

    assert listening == [("127.0.0.1", server.port)]
    assert ok(server.get("/api/server"))["loopback"]


def test_a_busy_port_is_explained_in_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]

        line = complaint(tapete("serve", "--port", port, "--data", tmp_path))

    assert f"{port}: the port is in use" in line


@pytest.mark.parametrize("obstacle", ["file", "no database"])
def test_a_folder_that_cannot_hold_data_is_explained_in_one_line(tmp_path, obstacle):
    # Permissions would not stop a test that runs as root.
    (tmp_path / "tapete.db").write_text("A shopping list, and no database. " * 10)
    folder = tmp_path / "tapete.db" / "data" if obstacle == "file" else tmp_path

    line = complaint(tapete("serve", "--port", 0, "--data", folder))

    assert f"cannot keep data in {folder}" in line
    assert (tmp_path / "tapete.db").read_text().startswith("A shopping list")


def test_the_operator_reissues_a_host_token_while_the_server_runs(server):
    table = server.create("cards")

    with Socket(table.host) as old:
        result = tapete("host-token", table.code.lower(), "--data", server.data)
        host = Person(table, result.stdout.strip())

        assert old.command("pause")["error"]["code"] == "bad-token"
        wait_until(lambda: old.all("closed"))
    assert refusal(table.host.get()) == (401, "bad-token")
    host.send("pause")
    assert table.seats[0].heard()[-2:] == ["room.host.reissued", "room.paused"]
    assert f"/t/{table.id}#token={host.token}" in result.stderr


def test_a_host_token_for_no_table_is_refused_in_one_line(server):
    line = complaint(tapete("host-token", f"{server.url}/t/nothing", "--data", server.data))

    assert "no such table" in line
