"""The WebSocket under Socket.IO, through a client that can compress and split its messages."""

import json
from contextlib import contextmanager

import psutil
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tapete.server.web.websocket import WORTH_A_THREAD
from tests.support.server import PATIENCE
from tests.support.wire import ACK, EVENT, Wire

PATH = "/socket.io/?EIO=4&transport=websocket"


@contextmanager
def seated(server, table=None, **options):
    table = table or server.create("cards", ["human"])
    with connect(server.url.replace("http", "ws") + PATH, proxy=None, **options) as line:
        line.recv(PATIENCE)
        line.send("40" + json.dumps({"table": table.id, "token": table.seats[0].token}))
        yield line


def until(line, start):
    while not (message := line.recv(PATIENCE)).startswith(start):
        pass
    return message


@pytest.mark.parametrize("compression", ["deflate", None])
def test_a_client_plays_with_or_without_compression_and_in_fragments(server, compression):
    with seated(server, compression=compression) as line:
        assert bool(line.protocol.extensions) == bool(compression)
        assert len(json.loads(until(line, '42["view"')[2:])[1]["pieces"]) == 54

        command = '421["command",{"id":"1","type":"chat","text":"%s"}]' % ("ñ🚂" * 250)
        line.send([command[:50], "", command[50:]])

        assert "ñ🚂" * 250 in until(line, '42["update"')
        assert "seq" in until(line, "431")
        assert line.ping().wait(PATIENCE)


def test_a_small_message_that_inflates_past_the_limit_ends_its_connection(server):
    with seated(server) as line:
        line.send("42" + " " * 20_000_000)

        with pytest.raises(ConnectionClosed):
            until(line, "never")
    assert server.get("/healthz").ok


def test_an_ended_connection_gives_its_memory_back_at_once(start_server):
    server = start_server()
    table = server.create("cards", ["human"])

    def bytes_after(visits):
        for _ in range(visits):
            with seated(server, table) as line:
                until(line, '42["view"')
        return psutil.Process(server.process.pid).memory_info().rss

    warm, visits = bytes_after(20), 150
    assert (bytes_after(visits) - warm) / visits < 30_000  # A compressor alone takes more.


def test_a_faulty_handshake_is_refused(server):
    headers = {"Upgrade": "websocket", "Connection": "Upgrade", "Sec-WebSocket-Key": "\xe9"}

    assert server.get(PATH, headers=headers).status_code == 400


@pytest.mark.parametrize("parts", [[b"42\xff"], [b"42\xc3", b"("], [b"42", b"\xe2\x82"]])
def test_text_that_is_not_utf_8_closes_with_the_code_for_that(server, parts):
    with seated(server) as line:
        line.send(parts, text=True)

        with pytest.raises(ConnectionClosed) as closed:
            until(line, "never")
    assert closed.value.rcvd.code == 1007


def test_a_message_in_tiny_fragments_takes_no_more_memory_than_its_text(start_server):
    server, count = start_server(), 100_000
    memory = psutil.Process(server.process.pid).memory_info
    with seated(server, compression=None) as line:
        until(line, '42["view"')
        before, mask = memory().rss, bytes(4)

        line.socket.sendall(b"\x01\x81" + mask + b"4" + (b"\x00\x81" + mask + b"2") * count)

        assert line.ping().wait(PATIENCE)
        assert memory().rss - before < 30 * count  # Kept as frames, they take 200 bytes each.


def test_small_messages_keep_their_place_behind_a_large_one(server):
    table = server.create("cards", ["human"])
    with seated(server, table) as line:
        first, *others = [each["id"] for each in table.host.view()["pieces"]]
        table.seats[0].send("flip", piece=first, pieces=others)
        first, *others = [each["id"] for each in table.host.view()["pieces"]]
        label = {"id": "1", "type": "label", "piece": first, "pieces": others, "text": "ñ" * 500}

        line.send("421" + json.dumps(["command", label]))
        line.send('422["command",{"id":"2","type":"chat","text":"Done"}]')

        heard = [until(line, '42["update"') for _ in range(3)]
    assert [json.loads(each[2:])[1]["seq"] for each in heard] == [2, 3, 4]
    assert len(heard[1]) > WORTH_A_THREAD


def test_events_keep_their_order_whichever_way_each_is_read(server):
    """An event with one argument is answered directly, and any other goes through Socket.IO."""
    table = server.create("cards")
    chats = [f'"command", {{"id": "{n}", "type": "chat", "text": "¿{n}?"}}' for n in range(4)]
    with Wire(server) as wire:
        wire.enter(table.seats[0])
        wire.send(f"{EVENT}0[{chats[0]}]")
        wire.send(f'{EVENT}1[{chats[1]}, "more"]')
        wire.send(f"{EVENT}[{chats[2]}]")
        wire.send(f"{EVENT}3[{chats[3]}]")
        first, second, fourth = (wire.expect(f"{ACK}{n}")[0]["seq"] for n in (0, 1, 3))

    assert (second, fourth) == (first + 1, first + 3)
    assert sum(packet.startswith(ACK) for packet in wire.heard) == 3
