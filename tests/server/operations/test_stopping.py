import json
import socket
from contextlib import suppress
from http.client import HTTPConnection

from tests.support.server import PATIENCE, wait_until
from tests.support.sockets import Socket


def half_sent(server, person):
    """Begin a command, and return the connection and the rest of its body."""
    body = json.dumps({"id": "1", "type": "chat", "text": "just in time"}).encode()
    line = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
    headers = {"Authorization": f"Bearer {person.token}", "Content-Length": str(len(body))}
    line.request("POST", f"{person.table.path}/commands", body[:5], headers)
    server.get("/healthz")  # Connections are served in turn, so the first has been begun.
    return line, body[5:]


def listens(server):
    with suppress(ConnectionError), socket.create_connection(("127.0.0.1", server.port)):
        return True


def test_a_stop_takes_no_new_connection_but_answers_what_is_under_way(start_server):
    server = start_server(stop_seconds=PATIENCE)
    table = server.create("cards")
    probe = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
    probe.connect()
    with Socket(table.seats[1]) as listener:
        line, rest = half_sent(server, table.seats[0])

        server.process.terminate()
        wait_until(lambda: not listens(server))
        probe.request("GET", "/readyz")
        assert probe.getresponse().status == 503
        line.send(rest)

        listener.reach(json.load(line.getresponse())["seq"])
        server.process.wait(PATIENCE)
        wait_until(lambda: not listener.client.connected)
        assert listener.all("closed") == []  # That would tell a browser not to come back.
    assert server.log == ""
    server.start()
    assert table.host.events()[-1]["values"]["text"] == "just in time"


def test_a_client_that_never_finishes_does_not_hold_a_stop_up(start_server):
    server = start_server(stop_seconds=0.1)
    table = server.create(seats=["ai:easy", "ai:easy"])
    line, _ = half_sent(server, table.host)

    server.stop()

    assert line.sock.recv(1) == b""
    assert "Traceback" not in server.log
