"""Asks AI for steps and advice, and gives each question a deadline."""

import logging
import secrets
from contextlib import suppress
from typing import Any

from tapete.ai.players import difficulties
from tapete.engine.messages import Json, Refusal
from tapete.server import runtime
from tapete.server.ai_workers.requests import Advise, Decide, LookBack, Prepare, Request
from tapete.server.settings import Settings
from tapete.server.storage.models import ModelStore, model_name
from tapete.server.workers.pool import NoAnswer, WorkerPool

log = logging.getLogger(__name__)

WORKER = f"{__package__}.worker"
LOADING_GRACES = 10  # Importing a player takes far longer than a decision.
COACHES = 2  # A hint and a review at once.
COACHES_OVERTIME = 12  # They yield the processor to everybody else.


class Pool:
    """Coaching has workers of its own, so that no seat ever waits behind a hint or a review."""

    def __init__(self, settings: Settings, models: ModelStore) -> None:
        self._models = models
        self._think_ms = settings.ai_think_ms
        self._grace_seconds = settings.ai_grace_seconds
        self._players = WorkerPool(WORKER, settings.ai_workers)
        self._coaches = WorkerPool(WORKER, COACHES)

    def model_for(self, module: str, seats: int, options: Json) -> str | None:
        """Return the file of the model that is installed for such a table, if there is one."""
        try:
            file = self._models.file(model_name(module, seats, options))
        except (Refusal, OSError) as fault:
            log.warning("the model of %s cannot be fetched: %s", module, fault)
            return None
        return str(file) if file else None

    def decide(
        self,
        module: str,
        difficulty: str,
        view: Json,
        seat: int,
        legal: list[str],
        model: str | None = None,
    ) -> str:
        """Return a legal step: that player's, or else the weakest player's, or else any."""
        for attempt in (difficulty, next(iter(difficulties(module)))):
            try:
                request = Decide(module, self._think_ms, model, attempt, view, seat, legal)
                step = self._ask(self._players, request)
                if step in legal:
                    return str(step)
                raise NoAnswer(f"it chose {step!r:.60}, which is not legal")
            except NoAnswer as fault:
                log.warning("the %s AI of %s gave no step: %s", attempt, module, fault)
        return secrets.choice(legal)

    def prepare(self, module: str, difficulty: str) -> None:
        """Have a player loaded in the background, unless it is already."""
        request = Prepare(module, self._think_ms, None, difficulty)

        def load() -> None:
            with suppress(NoAnswer):  # Its first decision will fail too, and say why.
                self._ask(self._players, request)

        if not self._players.has_loaded(request.needs):
            runtime.spawn(load)

    def coach(self, request: Advise | LookBack) -> Any:
        """Return the answer, or raise `NoAnswer`."""
        return self._ask(self._coaches, request, COACHES_OVERTIME)

    def close(self) -> None:
        self._players.close()
        self._coaches.close()

    def _ask(self, workers: WorkerPool, request: Request, overtime: float = 1) -> Any:
        with workers.lend(request.needs) as worker:
            graces = 1 if request.needs in worker.loaded else LOADING_GRACES
            seconds = overtime * request.think_ms / 1000 + graces * self._grace_seconds
            return worker.ask(request, seconds)
