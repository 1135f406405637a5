"""Runs `tapete` commands, each in a process of its own that starts quickly."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tests.support.forking import fork_command


class Ended(NamedTuple):
    status: int
    output: str
    errors: str


def attempt(*arguments, **env):
    with TemporaryDirectory() as scratch:
        log = Path(scratch, "log")
        status, output = fork_command([*map(str, arguments)], os.environ | env, log)
        return Ended(status, output, log.read_text())


def tapete(*arguments):
    """Return what a command prints. It must succeed."""
    ended = attempt(*arguments)
    assert ended.status == 0, ended.errors
    return ended.output


def complaint(*arguments, **env):
    """Return the one line with which a command fails."""
    ended = attempt(*arguments, **env)
    assert ended.status != 0
    (line,) = ended.errors.splitlines()
    return line
