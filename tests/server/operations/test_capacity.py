"""The server's memory stays bounded, and the tables that it has go on."""

import http.client
import json
import re
import socket
from contextlib import ExitStack, suppress

import pytest
import websocket

from tests.support.client import ok, refusal
from tests.support.server import PATIENCE, wait_until
from tests.support.sockets import Socket

PATH = "/socket.io/?EIO=4&transport="


def test_a_full_server_refuses_new_tables_and_keeps_the_old_ones_going(start_server):
    server = start_server(max_tables=2, idle_seconds=0.1)
    asleep = server.create("cards")
    wait_until(lambda: ok(server.get("/healthz"))["open_tables"] == 0)
    first = server.create("cards")
    with Socket(first.seats[0]) as playing:
        second = server.create("cards")
        with Socket(second.seats[0]):
            saved = ok(first.host.get("/export"))
            for attempt in (
                server.post("/api/tables", {"module": "cards", "seats": ["human"]}),
                server.post("/api/tables/import", saved),
                first.host.post("/branch"),
            ):
                assert refusal(attempt) == (503, "full")
            assert "seq" in playing.command("shuffle", zone="deck")
            assert asleep.seats[0].send("shuffle", zone="deck")

        server.request("DELETE", second.path, second.host.token)
        wait_until(lambda: server.post("/api/tables/import", saved).ok)


def stalled_websocket(server, hello):
    small_window = [(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)]
    address = server.url.replace("http", "ws") + PATH + "websocket"
    line = websocket.create_connection(address, PATIENCE, sockopt=small_window, http_no_proxy=["*"])
    line.send(hello)
    return line.send


def stalled_poller(server, hello):
    sid = json.loads(server.get(PATH + "polling").text[1:])["sid"]

    def send(message):
        server.request("POST", f"{PATH}polling&sid={sid}", data=message)

    send(hello)
    return send


@pytest.mark.parametrize("connect", [stalled_websocket, stalled_poller])
def test_a_client_that_reads_nothing_is_cut_off_and_the_others_play_on(start_server, connect):
    server = start_server()
    table = server.create("cards")
    with Socket(table.seats[0]) as healthy:
        for number in range(60):  # So that a view is large.
            healthy.command("add", face="note", zone="table", text=f"{number:x<500}")
        send = connect(
            server, "40" + json.dumps({"table": table.id, "token": table.seats[1].token})
        )
        wait_until(lambda: healthy.presence["seats"] == [0, 1])
        before = server.process.memory_info().rss

        def cut_off():
            with suppress(OSError, websocket.WebSocketException):
                for _ in range(20):
                    send('42["sync"]')
            return server.metric("tapete_slow_clients_total")

        assert wait_until(cut_off) == 1

        assert server.process.memory_info().rss - before < 30_000_000
        wait_until(lambda: healthy.presence["seats"] == [0])
        assert "seq" in healthy.command("shuffle", zone="deck")


def test_a_loop_that_has_only_select_makes_a_crowd_wait(start_server):
    """That is eventlet on Windows, where it ends if it is given more than 512 sockets."""
    server = start_server(env={"EVENTLET_HUB": "selects"}, loop="eventlet")
    table = server.create("cards")
    with Socket(table.seats[0]) as playing, ExitStack() as crowd:
        asking = http.client.HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
        crowd.callback(asking.close)

        def connections():
            asking.request("GET", "/metrics")
            return float(re.search(rb"\ntapete_connections (\S+)", asking.getresponse().read())[1])

        connections()
        for _ in range(300):
            crowd.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        wait_until(lambda: connections() >= 250)

        assert "seq" in playing.command("shuffle", zone="deck")
        assert connections() == 250
    assert table.seats[1].send("shuffle", zone="deck")
