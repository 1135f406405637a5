"""Lends out worker processes, and replaces any that crashes or overruns its deadline."""

import logging
import os
import secrets
import subprocess
import sys
from contextlib import suppress
from typing import Any

import msgspec

from tapete.ai.players import levels
from tapete.engine.messages import Json
from tapete.server import runtime
from tapete.server.settings import Settings
from tapete.server.thinking.requests import Advise, Decide, LookBack, Prepare, Reply, Request

log = logging.getLogger(__name__)

LOADING_GRACES = 10  # Importing a player takes far longer than a decision.
COACHES = 2  # A hint and a review at once.
COACHES_OVERTIME = 12  # They yield the processor to everybody else.
ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


class NoAnswer(Exception):
    """The AI failed, crashed or took too long."""


class Worker:
    def __init__(self) -> None:
        self.loaded: set[tuple[str, ...]] = set()
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**ONE_THREAD, **os.environ},
        )

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def ask(self, request: Request, seconds: float) -> Any:
        deadline = runtime.later(seconds, self.stop)
        try:
            reply = runtime.in_thread(self._exchange, msgspec.json.encode(request))
        finally:
            deadline.cancel()
        if reply.error:
            raise NoAnswer(reply.error)
        self.loaded.add(request.needs)
        return reply.result

    def stop(self) -> None:
        self._process.kill()

    def _exchange(self, line: bytes) -> Reply:
        requests, replies = self._process.stdin, self._process.stdout
        assert requests
        assert replies
        try:
            requests.write(line + b"\n")
            requests.flush()
            return msgspec.json.decode(replies.readline(), type=Reply)
        except (OSError, msgspec.DecodeError):
            self._process.kill()
            self._process.communicate()
            return Reply(error="its process crashed, or was stopped for taking too long")


class Crew:
    """Up to `size` workers, each started when it is first needed."""

    def __init__(self, size: int, grace_seconds: float, overtime: float = 1) -> None:
        self._grace_seconds, self._overtime = grace_seconds, overtime
        self._gate = runtime.new_gate(size)
        self._idle: list[Worker] = []
        self._busy: set[Worker] = set()

    def has_loaded(self, request: Request) -> bool:
        return any(request.needs in worker.loaded for worker in (*self._idle, *self._busy))

    def ask(self, request: Request) -> Any:
        """Return a worker's answer, or raise `NoAnswer`."""
        with self._gate:
            worker = self._take(request.needs)
            graces = 1 if request.needs in worker.loaded else LOADING_GRACES
            seconds = self._overtime * request.think_ms / 1000 + graces * self._grace_seconds
            try:
                return worker.ask(request, seconds)
            finally:
                self._busy.remove(worker)
                self._idle.append(worker)

    def close(self) -> None:
        for worker in (*self._idle, *self._busy):
            worker.stop()

    def _take(self, needs: tuple[str, ...]) -> Worker:
        self._idle = [worker for worker in self._idle if worker.alive]
        if self._idle:
            worker = max(self._idle, key=lambda each: needs in each.loaded)
            self._idle.remove(worker)
        else:
            try:
                worker = Worker()
            except OSError as fault:
                raise NoAnswer(f"its process could not start: {fault}") from None
        self._busy.add(worker)
        return worker


class Pool:
    """Coaching has workers of its own, so that no seat ever waits behind a hint or a review."""

    def __init__(self, settings: Settings) -> None:
        self._think_ms = settings.ai_think_ms
        self._players = Crew(settings.ai_workers, settings.ai_grace_seconds)
        self._coaches = Crew(COACHES, settings.ai_grace_seconds, COACHES_OVERTIME)

    def decide(self, module: str, level: str, view: Json, seat: int, legal: list[str]) -> str:
        """Return a legal step: the level's, or else the weakest level's, or else any."""
        for attempt in (level, next(iter(levels(module)))):
            try:
                step = self._players.ask(Decide(module, self._think_ms, attempt, view, seat, legal))
                if step in legal:
                    return str(step)
                raise NoAnswer(f"it chose {step!r:.60}, which is not legal")
            except NoAnswer as fault:
                log.warning("the %s AI of %s gave no step: %s", attempt, module, fault)
        return secrets.choice(legal)

    def prepare(self, module: str, level: str) -> None:
        """Have a player loaded in the background, unless it is already."""
        request = Prepare(module, self._think_ms, level)

        def load() -> None:
            with suppress(NoAnswer):  # Its first decision will fail too, and say why.
                self._players.ask(request)

        if not self._players.has_loaded(request):
            runtime.spawn(load)

    def coach(self, request: Advise | LookBack) -> Any:
        """Return the answer, or raise `NoAnswer`."""
        return self._coaches.ask(request)

    def close(self) -> None:
        self._players.close()
        self._coaches.close()
