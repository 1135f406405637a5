"""What an operator does with PostgreSQL."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tapete.server.storage.database import open_database
from tapete.server.storage.schema import metadata
from tests.cluster.services import free_port, sql
from tests.cluster.test_workers import ORCHARD
from tests.support.client import ok, refusal
from tests.support.commands import complaint, tapete
from tests.support.forking import fork_together
from tests.support.games import on_turn
from tests.support.server import wait_until
from tests.support.sockets import Socket, comparable
from tests.support.talking import Talker, stored_chat, via


@pytest.mark.parametrize("kind", ["postgresql", "sqlite"])
def test_workers_that_start_at_once_migrate_once(postgresql, tmp_path, kind):
    url = postgresql.new_database() if kind == "postgresql" else ""
    env = {**os.environ, "TAPETE_PORT": "0", "TAPETE_DATA": tmp_path, "TAPETE_DATABASE": url}

    started = fork_together(*[(["serve"], env, tmp_path / "log")] * 4)

    for pid in (pid for pid, greeting in started if greeting):
        os.kill(pid, signal.SIGKILL)
    assert (tmp_path / "log").read_text() == ""
    assert all(greeting.startswith("Tapete is at") for _, greeting in started)
    database = open_database(tmp_path, url)
    with database.reader.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    database.close()


def test_a_live_backup_moves_a_server_from_sqlite_to_postgresql_and_back(
    start_server, start_cluster, tmp_path
):
    old, cluster = start_server(), start_cluster(2)
    tapete("module", "install", ORCHARD, "--data", old.data)
    games = [old.create("hearts", ["human"] * 4), old.create("orchard")]
    for _ in range(5):
        person, view = on_turn(games[0])
        person.step(view["legal"][0])
    there = ["--data", tmp_path / "operator", "--database", cluster.database]

    tapete("backup", tmp_path / "first", "--data", old.data)
    assert "Tables: 2. Modules: 1." in tapete("restore", tmp_path / "first", *there)

    for person in (each for game in games for each in game.seats):
        assert comparable(via(cluster[1], person).view()) == comparable(person.view())
    with Talker("a", via(cluster[0], games[1].seats[0])) as a:
        a.goes_on()
        before = a.acknowledged.copy()
        tapete("backup", tmp_path / "second", *there)
        a.goes_on()
    new = start_server()
    tapete("restore", tmp_path / "second", "--data", new.data)
    kept = stored_chat(via(new, games[1].host))
    assert a.failures == []
    assert len(kept) >= len(before)
    assert kept == a.acknowledged[: len(kept)]


def test_the_operator_deletes_a_module_and_its_table_under_a_running_cluster(
    start_cluster, tmp_path
):
    cluster = start_cluster(2)
    there = ["--data", tmp_path / "operator", "--database", cluster.database]
    tapete("module", "install", ORCHARD, *there)
    table = cluster.create("orchard")
    image = f"/{ok(cluster[1].get('/api/modules/orchard'))['files']}art/apple.svg"
    assert table.id in tapete("table", "list", *there)
    assert tapete("host-token", table.code, *there)

    with Socket(via(cluster[1], table.seats[0])) as socket:
        tapete("module", "delete", "orchard", "--with-tables", *there)
        assert wait_until(lambda: socket.all("closed"))[0]["code"] == "not-found"

    assert refusal(cluster[1].get(image)) == (404, "not-found")
    assert cluster.sql("SELECT * FROM module_parts") == []


def test_one_process_on_postgresql_needs_no_redis_and_takes_no_lease(start_server, postgresql):
    url = postgresql.new_database()
    server = start_server(database=url)
    table = server.create("cards")
    seq = table.seats[0].send("draw", zone="deck", count=1)

    server.restart()

    assert table.host.view()["seq"] == seq
    assert sql(url, "SELECT 1 FROM leases UNION SELECT 1 FROM workers") == []


def test_a_service_that_is_not_there_gets_one_line_without_the_password(postgresql, tmp_path):
    nowhere = f"tapete:hunter2@127.0.0.1:{free_port()}"
    start = ["serve", "--port", 0, "--data", tmp_path, "--database"]

    no_database = complaint(*start, f"postgresql://{nowhere}/x")
    no_redis = complaint(*start, postgresql.new_database(), "--redis", f"redis://{nowhere}")

    assert "cannot use the --database" in no_database
    assert "cannot use --redis" in no_redis
    assert "hunter2" not in no_database + no_redis


def test_a_read_that_waits_for_postgresql_holds_up_no_other_request(start_server, postgresql):
    url = postgresql.new_database()
    patient = f"{url}{'&' if '?' in url else '?'}options=-c%20lock_timeout%3D0"
    server = start_server(database=patient)
    player = server.create("cards").seats[0]
    waiting = "SELECT 1 FROM pg_locks WHERE NOT granted AND relation = 'modules'::regclass"

    with ThreadPoolExecutor() as others, psycopg.connect(url) as lock:
        lock.execute("LOCK TABLE modules")
        reading = others.submit(server.get, "/api/modules/orchard")
        wait_until(lambda: sql(url, waiting))

        player.send("draw", zone="deck")

        assert not reading.done()
    assert refusal(reading.result()) == (404, "not-found")
