"""A real server process, and the fixtures that start one. `tests/conftest.py` loads them."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
import requests

from tests.support.client import TableClient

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

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self):
        settings = {f"TAPETE_{name.upper()}": str(value) for name, value in self.settings.items()}
        self.log_file.parent.mkdir(parents=True, exist_ok=True)
        with self.log_file.open("a") as log:
            self.process = subprocess.Popen(
                [*TAPETE, "serve"],
                env={**os.environ, **self.env, **settings},
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        greeting = self.process.stdout.readline()
        assert greeting.startswith("Tapete is at http://"), self.log
        self.url = greeting.split()[-1]
        self.port = self.settings["port"] = int(self.url.rpartition(":")[2])
        return self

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
                method, self.url + path, headers=headers, timeout=PATIENCE, **arguments
            )

    def get(self, path, token=None, **arguments):
        return self.request("GET", path, token, **arguments)

    def post(self, path, json=None, token=None, **arguments):
        return self.request("POST", path, token, json=json, **arguments)

    def create(self, module="beltrain", seats=("human", "human"), **fields):
        """Create a table. The result has `id`, `url`, `code`, `host` and `seats`."""
        body = {"module": module, "seats": list(seats), **fields}
        return TableClient(self, self.post("/api/tables", body))


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that neither stop it nor need settings of their own."""
    with Server(tmp_path_factory.mktemp("server")) as shared:
        yield shared
    assert "Traceback" not in shared.log, shared.log


@pytest.fixture
def start_server(tmp_path):
    """Starts servers for one test: `start_server(ai_steps=50)`."""
    started = []

    def start(**settings):
        started.append(Server(tmp_path / f"server-{len(started)}", **settings).start())
        return started[-1]

    yield start
    for each in started:
        each.stop()
