"""Forks `tapete serve` from a process that has imported it and done nothing else."""

import json
import os
import signal
import subprocess
import sys
from functools import cache
from importlib import import_module
from pathlib import Path

CLUSTER = ("tapete.server.cluster.worker", "psycopg")


@cache
def _parent():
    return subprocess.Popen(
        [sys.executable, "-P", __file__], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    )


def fork_server(env, log_file):
    """Return a new server's process id, and the first line that it prints."""
    print(json.dumps([env, str(log_file)]), file=_parent().stdin, flush=True)
    return json.loads(_parent().stdout.readline())


def _become_server(env, log_file, output):
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    os.environ.clear()
    os.environ.update(env)
    os.dup2(output, sys.stdout.fileno())
    with Path(log_file).open("a") as log:
        os.dup2(log.fileno(), sys.stderr.fileno())
    import_module("tapete.server.cli").main(["serve"], prog_name="tapete")


def _fork_on_request():
    for module in ("tapete.server.cli.serve", "alembic.command", "sqlalchemy.dialects.sqlite"):
        import_module(module)
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # Leave no zombies.
    outputs = []  # Kept open, so that a server can print more.
    for request in sys.stdin:
        env, log_file = json.loads(request)
        for module in CLUSTER if env.get("TAPETE_DATABASE") else ():
            import_module(module)
        reading, writing = os.pipe()
        if (pid := os.fork()) == 0:
            _become_server(env, log_file, writing)
        os.close(writing)
        outputs.append(os.fdopen(reading))
        print(json.dumps([pid, outputs[-1].readline()]), flush=True)


if __name__ == "__main__":
    _fork_on_request()
