"""Runs jobs on modules in worker processes, while the server goes on."""

import logging
from collections.abc import Generator
from contextlib import closing
from functools import cache

import msgspec

from tapete.engine.messages import Refusal
from tapete.server.library.jobs import Fault, Job, News
from tapete.server.settings import Settings
from tapete.server.workers.pool import JobPool, NoAnswer

log = logging.getLogger(__name__)

SECONDS = 300


def follow(job: Job, settings: Settings) -> Generator[News, None, None]:
    """Run a job and yield its news. Closing the generator stops the job."""
    pool = _pool(settings)
    try:
        with pool.admit(), pool.lend() as worker, closing(worker.follow(job, SECONDS)) as lines:
            for line in lines:
                yield msgspec.convert(line, News)
    except NoAnswer as fault:
        log.warning("work on a module gave no result: %s", fault)
        cause = f"the work took more than {SECONDS} s, or too much memory"
        yield News(error=Fault("too-large", cause))


def finish(job: Job, settings: Settings) -> News:
    """Run a job to its end, and return its last news or raise its refusal."""
    *_, last = follow(job, settings)
    if last.error:
        raise Refusal(last.error.code, last.error.message, last.error.reason)
    return last


@cache
def _pool(settings: Settings) -> JobPool:
    return JobPool(f"{__package__}.worker", settings, "modules")
