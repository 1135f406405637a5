"""Forks `tapete` from a process that has imported the server and done nothing else."""

import json
import os
import signal
import subprocess
import sys
from contextlib import redirect_stdout
from functools import cache
from importlib import import_module
from io import StringIO
from pathlib import Path
from types import SimpleNamespace

CLUSTER = ("tapete.server.cluster.worker", "psycopg")
STILL_RATES = "STILL_RATES"
"""With this variable, time stands still for the rate limits, so no allowance is renewed."""


@cache
def _parent():
    return subprocess.Popen(
        [sys.executable, "-P", __file__], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    )


def fork_together(*launches):
    """Start processes at one moment, each from its arguments, variables and log file.

    Returns the process id of each, and the first line that it prints.
    """
    print(json.dumps(launches, default=str), file=_parent().stdin, flush=True)
    return json.loads(_parent().stdout.readline())


def fork_server(env, log_file):
    return fork_together((["serve"], env, log_file))[0]


def fork_command(arguments, env, log_file):
    """Run a command to its end, and return its exit status and all that it printed."""
    ((_, line),) = fork_together((arguments, env, log_file))
    return json.loads(line or '[1, ""]')


def _become(arguments, env, log_file, output):
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    os.environ.clear()
    os.environ.update(env)
    os.dup2(output, sys.stdout.fileno())
    with Path(log_file).open("a") as log:
        os.dup2(log.fileno(), sys.stderr.fileno())
    if env.get(STILL_RATES):
        import_module("tapete.server.rate_limits").time = SimpleNamespace(monotonic=lambda: 0.0)
    main = import_module("tapete.server.cli").main
    if arguments == ["serve"]:
        main(arguments, prog_name="tapete")
    try:
        with redirect_stdout(StringIO()) as printed:
            main(arguments, prog_name="tapete")
    except SystemExit as end:
        print(json.dumps([end.code, printed.getvalue()]), flush=True)
        os._exit(0)


def _fork_on_request():
    for module in ("tapete.server.cli.serve", "alembic.command", "sqlalchemy.dialects.sqlite"):
        import_module(module)
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # Leave no zombies.
    outputs = []  # Kept open, so that a server can print more.
    for request in sys.stdin:
        started = []
        for arguments, env, log_file in json.loads(request):
            for module in CLUSTER if env.get("TAPETE_DATABASE") else ():
                import_module(module)
            reading, writing = os.pipe()
            if (pid := os.fork()) == 0:
                _become(arguments, env, log_file, writing)
            os.close(writing)
            started.append((pid, os.fdopen(reading)))
        outputs += started
        print(json.dumps([(pid, output.readline()) for pid, output in started]), flush=True)


if __name__ == "__main__":
    _fork_on_request()
