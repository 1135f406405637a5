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
from tapete.server.thinking.requests import Decide, Prepare, Reply, Request

log = logging.getLogger(__name__)

LOADING_GRACES = 10  # Importing a player takes far longer than a decision.
ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


class NoAnswer(Exception):
    """The AI failed, crashed or took too long."""


class Worker:
    def __init__(self) -> None:
        self.loaded: set[tuple[str, str]] = set()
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
        self.loaded.add((request.module, request.level))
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


class Pool:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._gate = runtime.new_gate(settings.ai_workers)
        self._idle: list[Worker] = []
        self._busy: set[Worker] = set()

    def decide(self, module: str, level: str, view: Json, seat: int, legal: list[str]) -> str:
        """Return a legal step: the level's, or else the weakest level's, or else any."""
        for attempt in (level, next(iter(levels(module)))):
            try:
                step = self.ask(
                    Decide(module, attempt, self._settings.ai_think_ms, view, seat, legal)
                )
                if step in legal:
                    return str(step)
                raise NoAnswer(f"it chose {step!r:.60}, which is not legal")
            except NoAnswer as fault:
                log.warning("the %s AI of %s gave no step: %s", attempt, module, fault)
        return secrets.choice(legal)

    def prepare(self, module: str, level: str) -> None:
        """Have a player loaded in the background, unless it is already."""

        def load() -> None:
            with suppress(NoAnswer):  # Its first decision will fail too, and say why.
                self.ask(Prepare(module, level, self._settings.ai_think_ms))

        if not any((module, level) in worker.loaded for worker in (*self._idle, *self._busy)):
            runtime.spawn(load)

    def ask(self, request: Request) -> Any:
        """Return a worker's answer, or raise `NoAnswer`."""
        player = (request.module, request.level)
        with self._gate:
            worker = self._take(player)
            graces = 1 if player in worker.loaded else LOADING_GRACES
            seconds = request.think_ms / 1000 + graces * self._settings.ai_grace_seconds
            try:
                return worker.ask(request, seconds)
            finally:
                self._busy.remove(worker)
                self._idle.append(worker)

    def close(self) -> None:
        for worker in (*self._idle, *self._busy):
            worker.stop()

    def _take(self, player: tuple[str, str]) -> Worker:
        self._idle = [worker for worker in self._idle if worker.alive]
        if self._idle:
            worker = max(self._idle, key=lambda each: player in each.loaded)
            self._idle.remove(worker)
        else:
            try:
                worker = Worker()
            except OSError as fault:
                raise NoAnswer(f"its process could not start: {fault}") from None
        self._busy.add(worker)
        return worker
