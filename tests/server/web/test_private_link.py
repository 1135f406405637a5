"""The keyring behind a person's private link."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.support.client import ok, refusal
from tests.support.commands import tapete

BACKUP = Path(__file__).parents[2] / "fixtures/backup/v4.tapete"


def new_link(server):
    return ok(server.post("/api/links"), 201)["secret"]


def key_of(table, seat=0):
    return {"table": table.id, "token": table.seats[seat].token, "role": seat}


def change(server, secret, **changes):
    return ok(server.post("/api/link", changes, secret))["keys"]


def test_a_link_merges_what_its_devices_add_and_forgets_deleted_tables(server):
    secret, tables = new_link(server), [server.create("cards") for _ in range(3)]
    first, second, third = map(key_of, tables)

    assert change(server, secret, add=[second, first]) == [second, first]
    assert change(server, secret, add=[first, third]) == [third, second, first]
    server.request("DELETE", tables[0].path, tables[0].host.token)
    assert change(server, secret, drop=[second]) == [third]
    assert ok(server.get("/api/link", secret))["keys"] == [third]
    assert ok(server.get("/api/link", new_link(server)))["keys"] == []


def test_devices_that_add_at_once_lose_nothing_and_a_link_keeps_its_newest_thousand(server):
    secret, table = new_link(server), server.create("cards")
    keys = [{"table": table.id, "token": f"token-{n}", "role": "host"} for n in range(1004)]

    with ThreadPoolExecutor(4) as devices:
        list(devices.map(lambda key: change(server, secret, add=[key]), keys[1000:]))

    assert sorted(change(server, secret), key=lambda key: key["token"]) == keys[1000:]
    assert change(server, secret, add=keys[:1000]) == keys[:1000]
    assert refusal(server.post("/api/link", {"add": keys}, secret)) == (400, "bad-input")


@pytest.mark.parametrize("fault", [{"token": "a.b"}, {"table": "\0"}, {"role": "king"}])
def test_a_key_that_no_browser_could_hold_is_refused(server, fault):
    key = {"table": "a", "token": "b", "role": 0} | fault

    assert refusal(server.post("/api/link", {"add": [key]}, new_link(server))) == (400, "bad-input")


def test_no_log_or_backup_holds_the_secret_and_no_restore_revives_a_revoked_link(
    start_server, tmp_path
):
    server, file = start_server(log_level="info"), tmp_path / "backup"
    secret, key = new_link(server), key_of(server.create("cards"))
    change(server, secret, add=[key])
    tapete("backup", file, "--data", server.data)
    for hidden in (secret, key["token"]):
        assert hidden.encode() not in file.read_bytes()
        assert hidden not in server.log

    assert server.request("DELETE", "/api/link", secret).status_code == 204
    tapete("restore", file, "--data", server.data)

    for wrong in (secret, "never-made"):
        assert refusal(server.get("/api/link", wrong)) == (401, "bad-token")
        assert refusal(server.post("/api/link", {"add": [key]}, wrong)) == (401, "bad-token")


def test_a_backup_of_version_4_restores_its_link_which_lapses_after_400_idle_days(start_server):
    server, known = start_server(), json.loads(BACKUP.with_suffix(".json").read_text())
    tapete("restore", BACKUP, "--data", server.data)
    server.sql("UPDATE keyrings SET used = strftime('%s') - 399 * 86400")

    assert ok(server.get("/api/link", known["link"]))["keys"] == known["keys"]
    assert ok(server.get("/api/push"))["key"] == known["push_key"]
    server.sql("UPDATE keyrings SET used = used - 399 * 86400")
    assert server.get("/api/link", known["link"]).ok
    server.sql("UPDATE keyrings SET used = used - 401 * 86400")
    assert refusal(server.get("/api/link", known["link"])) == (401, "bad-token")
