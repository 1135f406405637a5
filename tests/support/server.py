"""A real server process, and the fixtures that start one. `tests/conftest.py` loads them."""

import os
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

import msgspec
import psutil
import pytest
import requests
from prometheus_client.parser import text_string_to_metric_families

from tapete.server.storage.database import DATABASE_FILE
from tapete.server.storage.schema import TableRow
from tapete.server.tables.records import head_of
from tests.support.client import TableClient
from tests.support.forking import fork_server

TAPETE = [
    sys.executable,
    "-P",
    "-c",
    "from tapete.server.cli import main; main(prog_name='tapete')",
]
NO_RATE_LIMITS = 100_000
PATIENCE = 60


def wait_until(condition, seconds=PATIENCE):
    """Return the first true result of `condition`."""
    give_up, pause = time.monotonic() + seconds, 0.005
    while not (result := condition()):
        assert time.monotonic() < give_up, "waited in vain"
        time.sleep(pause)
        pause = min(pause * 1.5, 0.2)
    return result


class Server:
    """`tapete serve` on a free port. Keywords are its settings, and `env` adds to its variables.

    A restart keeps the port and the data. `rate_factor=1` gives the real rate limits.
    """

    def __init__(self, folder, env=None, **settings):
        self.data = Path(folder) / "data"
        self.log_file = Path(folder) / "server.log"
        self.settings = {"port": 0, "data": self.data, "rate_factor": NO_RATE_LIMITS, **settings}
        self.env = env or {}
        self.process = None
        self.url = None
        self.patience = PATIENCE

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self):
        settings = {f"TAPETE_{name.upper()}": str(value) for name, value in self.settings.items()}
        self.log_file.parent.mkdir(parents=True, exist_ok=True)
        greeting = self._launch({**os.environ, **self.env, **settings})
        assert greeting.startswith("Tapete is at http://"), self.log
        self.url = greeting.split()[-1]
        self.port = self.settings["port"] = int(self.url.rpartition(":")[2])
        return self

    def _launch(self, env):
        """Set `process`, and return the first line that it prints."""
        with self.log_file.open("a") as log:
            self.process = subprocess.Popen(
                [*TAPETE, "serve"], env=env, stdout=subprocess.PIPE, stderr=log, text=True
            )
        return self.process.stdout.readline()

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        try:
            self.process.wait(PATIENCE)
        finally:
            self.process.kill()
            self.process.stdout.close()

    def kill(self):
        self.stop(signal.SIGKILL)

    def restart(self):
        """Kill the server without warning, and start it again."""
        self.kill()
        return self.start()

    @property
    def log(self):
        return self.log_file.read_text()

    def request(self, method, path, token=None, headers=None, **arguments):
        """Send a request to a path such as `/api/modules`, and return the response."""
        headers = {**({"Authorization": f"Bearer {token}"} if token else {}), **(headers or {})}
        with requests.Session() as session:
            session.trust_env = False
            return session.request(
                method, self.url + path, headers=headers, timeout=self.patience, **arguments
            )

    def get(self, path, token=None, **arguments):
        return self.request("GET", path, token, **arguments)

    def post(self, path, json=None, token=None, **arguments):
        return self.request("POST", path, token, json=json, **arguments)

    def create(self, module="beltrain", seats=("human", "human"), **fields):
        """Create a table. The result has `id`, `url`, `code`, `host` and `seats`."""
        body = {"module": module, "seats": list(seats), **fields}
        return TableClient(self, self.post("/api/tables", body))

    def import_game(self, saved):
        return TableClient(self, self.post("/api/tables/import", saved))

    def metric(self, name, **labels):
        """Return the sum of a Prometheus metric's samples that have these labels."""
        families = text_string_to_metric_families(self.get("/metrics").text)
        samples = [sample for family in families for sample in family.samples]
        return sum(
            s.value for s in samples if s.name == name and labels.items() <= s.labels.items()
        )

    def sql(self, statement, *values):
        """Go behind the server's back, to its database."""
        with closing(sqlite3.connect(self.data / DATABASE_FILE, PATIENCE)) as database, database:
            return database.execute(statement, values).fetchall()

    def heads(self):
        """Return the stored room and progress of each table, without waking any."""
        rows = [TableRow(*row) for row in self.sql("SELECT * FROM tables")]
        return {row.id: msgspec.to_builtins(head_of(row)) for row in rows}


class ForkedServer(Server):
    """A server process that starts in a tenth of the time, because its imports are already done."""

    def _launch(self, env):
        pid, greeting = fork_server(env, self.log_file)
        self.process = psutil.Process(pid)
        return greeting

    def stop(self, how=signal.SIGTERM):
        with suppress(psutil.NoSuchProcess):
            self.process.send_signal(how)
            self.process.wait(PATIENCE)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that neither stop it nor need settings of their own."""
    with Server(tmp_path_factory.mktemp("server")) as shared:
        yield shared
    assert "Traceback" not in shared.log, shared.log


@pytest.fixture
def start_server(tmp_path):
    """Starts servers for one test: `start_server(ai_steps=50)`. Without `env`, they are forked."""
    started = []

    def start(**settings):
        kind = Server if "env" in settings else ForkedServer
        started.append(kind(tmp_path / f"server-{len(started)}", **settings).start())
        return started[-1]

    yield start
    for each in started:
        each.stop()
