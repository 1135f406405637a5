"""Socket.IO by hand over a WebSocket, to see every byte and to send what no library would."""

import json
import time
from itertools import count

import websocket

from tests.support.server import PATIENCE

PING, PONG, CONNECT, EVENT, ACK = "2", "3", "40", "42", "43"


class Wire:
    def __init__(self, server, **options):
        self.heard = []
        self._numbers = count()
        address = f"{server.url.replace('http', 'ws', 1)}/socket.io/?EIO=4&transport=websocket"
        self._socket = websocket.create_connection(
            address, PATIENCE, http_no_proxy=["*"], skip_utf8_validation=True, **options
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._socket.shutdown()

    def send(self, text):
        self._socket.send(text)

    def expect(self, prefix):
        """Read up to the next packet with this prefix, and return the JSON that follows it."""
        give_up = time.monotonic() + PATIENCE
        while True:
            assert time.monotonic() < give_up, "waited in vain"
            if not (packet := self._socket.recv()):
                raise ConnectionError("the server closed the socket")
            self.heard.append(packet)
            if packet == PING:
                self.send(PONG)
            elif packet.startswith(prefix):
                return json.loads(packet.removeprefix(prefix))

    def enter(self, person):
        self.send(CONNECT + json.dumps({"table": person.table.id, "token": person.token}))
        self.expect(CONNECT)
        return self

    def ask(self, text):
        """Send the text of an event, and return its acknowledgement."""
        number = next(self._numbers)
        self.send(f"{EVENT}{number}{text}")
        return self.expect(f"{ACK}{number}")[0]

    def call(self, event, data=None):
        return self.ask(json.dumps([event, data]))
