"""Workers that share a database, and people who reach a table through one or another."""

from copy import copy
from itertools import count
from threading import Event, Thread

import requests

from tests.cluster.services import sql, worker_settings
from tests.support.client import Person, ok
from tests.support.server import ForkedServer, wait_until


class Cluster(list):
    def __init__(self, folder, postgresql, redis, size, **settings):
        self.database = postgresql.new_database()
        settings = worker_settings(self.database, redis.url) | settings
        super().__init__(ForkedServer(folder / str(n), **settings).start() for n in range(size))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        for worker in self:
            worker.process.is_running() and worker.kill()
        for worker in self:
            assert "Traceback" not in worker.log, worker.log

    def sql(self, statement, *values):
        return sql(self.database, statement, *values)

    def create(self, *arguments, **fields):
        """Create a table, and have the first worker take it."""
        table = self[0].create(*arguments, **fields)
        table.host.view()
        return table

    def owner(self, table):
        """Return the only worker that has any table in memory."""
        (found,) = wait_until(lambda: [w for w in self if ok(w.get("/healthz"))["open_tables"]])
        return found


def via(server, person):
    """Return the same person, arriving through this worker."""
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
