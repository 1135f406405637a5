"""People who keep a table busy while something happens to its server."""

from copy import copy
from itertools import count
from threading import Event, Thread

import requests

from tests.support.client import Person, ok
from tests.support.server import wait_until


def via(server, person):
    """Return the same person, arriving through this server or worker."""
    table = copy(person.table)
    table.server = server
    return Person(table, person.token)


def stored_chat(person):
    """Return the `seq` and text of all the chat in a table's log."""
    lines, after, more = [], 0, True
    while more:
        page = ok(person.get("/log", after=after, limit=500))
        for entry in page["entries"]:
            after = entry["seq"]
            lines += [
                (after, e["values"]["text"]) for e in entry["events"] if e["key"] == "room.chat"
            ]
        more = page["more"]
    return lines


class Talker(Thread):
    """Chats without a pause, and sends each command again until it is acknowledged.

    `ways` are one person through several workers, and a failure moves on to the next.
    """

    def __init__(self, name, *ways):
        super().__init__(name=name, daemon=True)
        self.ways = list(ways)
        self.acknowledged = []
        self.failures = []
        self._enough = Event()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self._enough.set()
        self.join()

    def goes_on(self):
        before = len(self.acknowledged)
        wait_until(lambda: len(self.acknowledged) >= before + 3)

    def run(self):
        for number in count():
            text = f"{self.name} {number}"
            self.acknowledged.append((wait_until(lambda text=text: self._say(text)), text))
            if self._enough.wait(0.01):
                return

    def _say(self, text):
        try:
            response = self.ways[0].post("/commands", {"id": text, "type": "chat", "text": text})
            if response.ok:
                return response.json()["seq"]
            self.failures.append(response.status_code)
        except requests.RequestException:
            self.failures.append(None)
        self.ways.append(self.ways.pop(0))
        return None
