"""Whatever fails, tables go on, and an acknowledged command is stored exactly once."""

import signal
import time

import psycopg
import pytest

from tapete.server.cluster.leases import LEASE_SECONDS
from tests.cluster.services import Redis
from tests.support.client import ok, refusal
from tests.support.games import on_turn
from tests.support.server import wait_until
from tests.support.sockets import Socket, comparable
from tests.support.talking import Talker, stored_chat, via


def assert_nothing_lost_or_repeated(person, *talkers):
    assert stored_chat(person) == sorted(line for each in talkers for line in each.acknowledged)
    assert {status for each in talkers for status in each.failures} <= {None, 503}


def assert_catches_up(socket, person):
    """After a long outage the server hangs up, and a client connects again."""
    view = person.view()
    wait_until(lambda: not socket.client.connected or socket.view["seq"] == view["seq"])
    with socket if socket.client.connected else Socket(person) as current:
        assert comparable(current.view) == comparable(view)


def test_a_killed_workers_table_goes_on_when_its_lease_ends_and_loses_nothing(start_cluster):
    cluster = start_cluster(3)
    table = cluster.create()
    for _ in range(5):
        person, view = on_turn(table)
        person.step(view["legal"][0])
    first, second = ([via(worker, person) for worker in cluster] for person in table.seats)
    with Socket(first[1]) as near, Socket(second[2]) as far:
        with Talker("a", *first) as a, Talker("b", *second[1:]) as b:
            a.goes_on()
            b.goes_on()

            cluster[0].kill()
            killed = time.time()
            # How long its leases outlast it is the database's arithmetic, whatever the load.
            leases = cluster.sql(
                "SELECT extract(epoch FROM expires - clock_timestamp()) FROM workers"
            )
            assert max(left for (left,) in leases) <= LEASE_SECONDS

            a.goes_on()
            b.goes_on()
        (gap,) = cluster.sql("SELECT min(at) - %s FROM entries WHERE at > %s", killed, killed)[0]
        print(f"the table went on after {gap:.2f} s")
        assert_nothing_lost_or_repeated(first[1], a, b)
        seq = first[1].view()["seq"]
        mover = next(each for each in (near, far) if each.reach(seq)["legal"])
        seq = mover.command("step", step=mover.view["legal"][0])["seq"]
        assert comparable(near.reach(seq)) == comparable(first[2].view())
        assert comparable(far.reach(seq)) == comparable(second[1].view())


def test_a_killed_workers_ai_plays_on_though_nobody_is_connected(start_cluster):
    cluster = start_cluster(2)
    cluster[0].create("hearts", ["ai:easy"] * 4)
    wait_until(lambda: cluster.sql("SELECT * FROM tables WHERE seq > 3"))

    cluster.owner().kill()

    ((seq, due),) = cluster.sql("SELECT seq, due FROM tables")
    assert due == 0
    wait_until(lambda: cluster.sql("SELECT * FROM tables WHERE seq > %s", seq + 3))


def test_a_frozen_worker_wakes_to_find_its_table_gone_and_passes_its_players_on(start_cluster):
    cluster = start_cluster(2)
    table = cluster.create("cards")
    other = via(cluster[1], table.seats[1])
    with Socket(table.seats[0]) as socket:
        with Talker("a", table.seats[0]) as a, Talker("b", other) as b:
            a.goes_on()
            cluster[0].process.suspend()
            try:
                b.goes_on()
                seq = b.acknowledged[-1][0]
            finally:
                cluster[0].process.resume()
            assert table.host.view()["seq"] >= seq
            a.goes_on()

        assert cluster[0].metric("tapete_leases_lost_total") == 1
        assert_nothing_lost_or_repeated(other, a, b)
        assert_catches_up(socket, table.seats[0])


def test_a_commit_checks_its_lease_even_if_its_worker_has_not_noticed(start_cluster):
    cluster = start_cluster(1)
    table = cluster.create("cards")
    waiting = "SELECT * FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
    with Talker("a", table.seats[0]) as a:
        with psycopg.connect(cluster.database) as rival:
            rival.execute("INSERT INTO workers VALUES ('rival', now() + interval '1 hour')")
            rival.execute("UPDATE leases SET worker = 'rival'")
            wait_until(lambda: cluster.sql(waiting))
            (before,) = cluster.sql("SELECT seq FROM tables")
        wait_until(lambda: cluster[0].metric("tapete_leases_lost_total"))
        assert cluster.sql("SELECT seq FROM tables") == [before]
        cluster.sql("DELETE FROM workers WHERE id = 'rival'")
        a.goes_on()

    assert_nothing_lost_or_repeated(table.host, a)


def test_a_worker_that_is_stopped_hands_its_tables_on_without_a_failure(start_cluster):
    cluster = start_cluster(2)
    table = cluster.create("cards")
    person = via(cluster[1], table.seats[0])
    with Socket(person) as socket, Talker("a", person) as a:
        a.goes_on()

        cluster[0].stop()

        assert len(cluster.sql("SELECT * FROM workers")) == 1
        a.goes_on()
        assert socket.command("shuffle", zone="deck").keys() == {"seq"}
    assert a.failures == []
    assert_nothing_lost_or_repeated(person, a)


def test_players_of_a_killed_worker_are_no_longer_present(start_cluster):
    cluster = start_cluster(2)
    table = cluster.create("cards")
    with Socket(table.seats[0]) as staying, Socket(via(cluster[1], table.seats[1])):
        wait_until(lambda: staying.presence["seats"] == [0, 1])

        cluster[1].kill()

        table.seats[0].send("chat", text="are you there?")
        wait_until(lambda: staying.presence["seats"] == [0])


@pytest.mark.parametrize("loop", ["eventlet", "gevent"])
def test_clients_catch_up_after_a_crash_of_redis_and_then_of_postgresql(
    start_cluster, postgresql, loop
):
    with Redis() as redis:
        cluster = start_cluster(2, redis=redis, loop=loop)
        table = cluster.create("cards")
        near, far = table.seats[0], via(cluster[1], table.seats[1])
        sockets = Socket(near), Socket(far)
        with Talker("a", near) as a, Talker("b", far) as b:
            b.goes_on()

            redis.stop(signal.SIGKILL)
            wait_until(lambda: not cluster[1].get("/readyz").ok)
            a.goes_on()  # Those who are at the table's own worker need no Redis.
            redis.start()
            b.goes_on()

            postgresql.stop(signal.SIGQUIT)
            try:
                assert refusal(cluster[0].get("/readyz")) == (503, "storage")
                assert ok(cluster[0].get("/healthz"))
                refused = near.attempt("chat", text="never stored")
                assert refusal(refused) == (503, "storage")
                assert str(postgresql.port) not in refused.text
            finally:
                postgresql.start()
            a.goes_on()
            b.goes_on()

        assert_nothing_lost_or_repeated(far, a, b)
        for socket, person in zip(sockets, (near, far), strict=True):
            assert_catches_up(socket, person)
        assert all(worker.get("/readyz").ok for worker in cluster)
