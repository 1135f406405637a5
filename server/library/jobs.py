"""Heavy work on modules, as data for `worker.py`, which does it in a process of its own."""

import subprocess
import sys
from collections.abc import Generator
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from tapete.engine.messages import Json, Refusal
from tapete.engine.modules.making import Recipe
from tapete.engine.modules.printing.order import Order
from tapete.engine.modules.set_ups import SeenTable
from tapete.server.runtime import in_thread, later, new_gate

SECONDS = 300
_AT_ONCE = new_gate(2)
_MOST_WAITING = 8
_under_way: set[int] = set()


class Upload(Struct, tag=True):
    file: str
    label: str
    language: Literal["en", "es"]


class Make(Struct, tag=True):
    recipe: Recipe
    files: dict[str, str]


class SaveSetUp(Struct, tag=True):
    module: str
    table: SeenTable


class Print(Struct, tag=True):
    module: str
    order: Order
    file: str


Job = Upload | Make | SaveSetUp | Print


class Fault(Struct):
    code: str
    message: str


class News(Struct, omit_defaults=True):
    """A line from a job: the share that is done, or at the end its module or its error."""

    progress: float | None = None
    module: str | None = None
    report: Json | None = None
    error: Fault | None = None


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
