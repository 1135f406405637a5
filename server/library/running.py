"""Runs jobs in worker processes, a few at a time, while the server goes on."""

import os
import subprocess
import sys
from collections.abc import Generator

import msgspec

from tapete.engine.messages import Refusal
from tapete.server.library.jobs import Fault, Job, News
from tapete.server.runtime import in_thread, later, new_gate
from tapete.server.settings import Settings

SECONDS = 300
_AT_ONCE = new_gate(2)
_MOST_WAITING = 8
_under_way: set[int] = set()


def follow(job: Job, settings: Settings) -> Generator[News, None, None]:
    """Run a job and yield its news. Closing the generator stops the job."""
    if len(_under_way) >= _MOST_WAITING:
        raise Refusal("busy", "the server is busy with other modules; try again shortly")
    _under_way.add(id(job))
    try:
        with _AT_ONCE:
            yield from _news(job, settings)
    finally:
        _under_way.discard(id(job))


def finish(job: Job, settings: Settings) -> News:
    """Run a job to its end, and return its last news or raise its refusal."""
    *_, last = follow(job, settings)
    if last.error:
        raise Refusal(last.error.code, last.error.message)
    return last


def _news(job: Job, settings: Settings) -> Generator[News, None, None]:
    command = [sys.executable, "-P", "-m", "tapete.server.library.worker", str(settings.data)]
    env = os.environ | {"TAPETE_DATABASE": settings.database}  # Others can read a command line.
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env
    ) as worker:
        assert worker.stdin
        assert worker.stdout
        deadline = later(SECONDS, worker.kill)
        try:
            in_thread(worker.stdin.write, msgspec.json.encode(job))
            in_thread(worker.stdin.close)
            while line := in_thread(worker.stdout.readline):
                news = msgspec.json.decode(line, type=News)
                yield news
                if news.progress is None:
                    return
        finally:
            deadline.cancel()
            worker.terminate()
            in_thread(worker.wait)
    yield News(error=Fault("too-large", f"the work took more than {SECONDS} s, or too much memory"))
