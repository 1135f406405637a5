"""Lends out worker processes, and replaces any that crashes or overruns its deadline."""

import os
import subprocess
import sys
from collections.abc import Generator, Hashable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import msgspec

from tapete.engine.messages import Refusal
from tapete.server import runtime
from tapete.server.settings import Settings
from tapete.server.workers.serving import Reply

ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
LAST_WORDS_SECONDS = 5
JOBS_AT_ONCE, MOST_JOBS = 2, 8


class NoAnswer(Exception):
    """The work failed, crashed or took too long."""


class Worker:
    """A process that runs `module`, which calls `serving.serve`."""

    def __init__(self, module: str, env: Mapping[str, str]) -> None:
        self.loaded: set[Hashable] = set()
        self.at_work = False
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", module, str(os.getpid())],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={**ONE_THREAD, **os.environ, **env},
            )
        except OSError as fault:
            raise NoAnswer(f"its process could not start: {fault}") from None

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def ask(self, request: object, seconds: float) -> Any:
        """Return the answer, or raise `NoAnswer`."""
        *_, answer = self.follow(request, seconds)
        return answer

    def follow(self, request: object, seconds: float) -> Generator[Any, None, None]:
        """Yield what the worker tells on the way, and last its answer."""
        deadline, self.at_work = runtime.later(seconds, self.kill), True
        try:
            reply = runtime.in_thread(self._exchange, request)
            while reply.more:
                yield reply.result
                reply = runtime.in_thread(self._exchange, None)
        finally:
            deadline.cancel()
        self.at_work = False
        if reply.error:
            raise NoAnswer(reply.error)
        yield reply.result

    def kill(self) -> None:
        self._process.kill()

    def dismiss(self) -> None:
        """End the process, and let it tidy up first."""
        if self.at_work:
            self._process.terminate()
        deadline = runtime.later(LAST_WORDS_SECONDS, self.kill)
        runtime.in_thread(self._process.communicate)
        deadline.cancel()

    def _exchange(self, request: object | None) -> Reply:
        requests, replies = self._process.stdin, self._process.stdout
        assert requests
        assert replies
        try:
            if request is not None:
                requests.write(msgspec.json.encode(request) + b"\n")
                requests.flush()
            return msgspec.json.decode(replies.readline(), type=Reply)
        except (OSError, msgspec.DecodeError):
            self.kill()
            self._process.wait()
            return Reply(error="its process crashed, or was stopped for taking too long")


class WorkerPool:
    """Up to `size` workers, each started when it is first needed, and kept if `reuse` is set."""

    def __init__(
        self, module: str, size: int, *, reuse: bool = True, env: Mapping[str, str] | None = None
    ) -> None:
        self._module, self._reuse, self._env = module, reuse, env or {}
        self._gate = runtime.new_gate(size)
        self._idle: list[Worker] = []
        self._busy: set[Worker] = set()

    def has_loaded(self, needs: Hashable) -> bool:
        return any(needs in worker.loaded for worker in (*self._idle, *self._busy))

    @contextmanager
    def lend(self, needs: Hashable = None) -> Iterator[Worker]:
        """Wait for a worker, by preference one that has already loaded what the work `needs`."""
        with self._gate:
            self._busy.add(worker := self._take(needs))
            try:
                yield worker
                worker.loaded.add(needs)
            finally:
                self._busy.remove(worker)
                if self._reuse and worker.alive and not worker.at_work:
                    self._idle.append(worker)
                else:
                    worker.dismiss()

    def close(self) -> None:
        for worker in (*self._idle, *self._busy):
            worker.kill()

    def _take(self, needs: Hashable) -> Worker:
        self._idle = [worker for worker in self._idle if worker.alive]
        if not self._idle:
            return Worker(self._module, self._env)
        self._idle.remove(worker := max(self._idle, key=lambda each: needs in each.loaded))
        return worker


class JobPool(WorkerPool):
    """Gives each job a new process, which can open the server's storage and frees all it took."""

    def __init__(self, module: str, settings: Settings, what: str) -> None:
        # As variables, since other users of the machine can read a command line.
        storage = {"TAPETE_DATA": str(settings.data), "TAPETE_DATABASE": settings.database}
        super().__init__(module, JOBS_AT_ONCE, reuse=False, env=storage)
        self._what, self._admitted = what, 0

    @contextmanager
    def admit(self) -> Iterator[None]:
        """Hold a place among the jobs, or refuse at once if the queue is long."""
        if self._admitted >= MOST_JOBS:
            raise Refusal("busy", f"the server is busy with other {self._what}; try again shortly")
        self._admitted += 1
        try:
            yield
        finally:
            self._admitted -= 1
