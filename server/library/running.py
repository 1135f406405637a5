"""Runs jobs in worker processes, a few at a time, while the server goes on."""

import subprocess
import sys
from collections.abc import Generator
from pathlib import Path

import msgspec

from tapete.engine.messages import Refusal
from tapete.server.library.jobs import Fault, Job, News
from tapete.server.runtime import in_thread, later, new_gate

SECONDS = 300
_AT_ONCE = new_gate(2)
_MOST_WAITING = 8
_under_way: set[int] = set()


def follow(job: Job, data_dir: Path) -> Generator[News, None, None]:
    """Run a job and yield its news. Closing the generator stops the job."""
    if len(_under_way) >= _MOST_WAITING:
        raise Refusal("busy", "the server is busy with other modules; try again shortly")
    _under_way.add(id(job))
    try:
        with _AT_ONCE:
            yield from _news(job, data_dir)
    finally:
        _under_way.discard(id(job))


def finish(job: Job, data_dir: Path) -> News:
    """Run a job to its end, and return its last news or raise its refusal."""
    *_, last = follow(job, data_dir)
    if last.error:
        raise Refusal(last.error.code, last.error.message)
    return last


def _news(job: Job, data_dir: Path) -> Generator[News, None, None]:
    command = [sys.executable, "-P", "-m", "tapete.server.library.worker", str(data_dir)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as worker:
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
