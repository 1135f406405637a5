"""A Socket.IO client that keeps its view up to date as the browser's does."""

import json
from uuid import uuid4

import requests
import socketio

from tapete.engine.match.patch import patched
from tests.support.server import PATIENCE, wait_until


def apply_update(view, update):
    assert update["seq"] == view["seq"] + 1, "an update is missing"
    pieces = {piece["id"]: piece for piece in view["pieces"]}
    for frame in update["frames"]:
        view = patched(view, frame.get("patch", []))
        pieces.update(frame.get("pieces", {}))
    view = view | update.get("offers", {}).get(str(view["you"]), {})
    room = update.get("room", view["room"])
    return {**view, "seq": update["seq"], "room": room, "pieces": [*filter(None, pieces.values())]}


def comparable(view):
    """Return a view without what may differ between two that agree."""
    pieces = sorted(view["pieces"], key=lambda piece: piece["id"])
    return {**view, "pieces": pieces, "now": None, "position": None}


class Denied(Exception):
    """The server refused the connection, with this code."""


class Socket:
    def __init__(self, person, transport="websocket", offers=False, **options):
        self.received = []
        """Every event, in order, as its name and data."""
        self._view, self._applied, denials = None, 0, []
        session = requests.Session()
        session.trust_env = False
        self.client = socketio.Client(reconnection=False, handle_sigint=False, http_session=session)
        # The library runs each message in a thread of its own, which would shuffle them.
        deliver = self.client.eio._trigger_event
        self.client.eio._trigger_event = lambda *args, **_: deliver(*args, run_async=False)
        self.client.on("*", lambda event, data: self.received.append((event, data)))
        self.client.on("connect_error", denials.append)
        auth = {"table": person.table.id, **({"token": person.token} if person.token else {})}
        auth |= {"offers": True} if offers else {}
        try:
            self.client.connect(
                person.table.server.url, auth=auth, transports=transport, wait=False, **options
            )
        except socketio.exceptions.ConnectionError as error:
            raise Denied("transport") from error
        wait_until(lambda: denials or self.all("presence"))
        if denials:
            self.close()
            raise Denied(denials[0]["data"]["code"])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.client.eio.disconnect(abort=True)

    def all(self, name):
        return [data for event, data in self.received.copy() if event == name]

    @property
    def view(self):
        for event, data in self.received[self._applied :]:
            self._applied += 1
            if event == "view":
                self._view = data
            elif event == "update":
                self._view = apply_update(self._view, data)
        return self._view

    @property
    def presence(self):
        return self.all("presence")[-1]

    @property
    def transcript(self):
        return json.dumps(self.received)

    def reach(self, seq):
        """Wait for the view at `seq` or later."""
        wait_until(lambda: self.view["seq"] >= seq)
        return self.view

    def call(self, event, data=None):
        return self.client.call(event, data, timeout=PATIENCE)

    def command(self, kind, **fields):
        return self.call("command", {"id": uuid4().hex, "type": kind, **fields})
