"""The tables of one worker: it claims each before it opens it, and gives up those it has lost."""

import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from tapete.engine.messages import Refusal
from tapete.server import runtime
from tapete.server.cluster.bus import Bus
from tapete.server.cluster.leases import LEASE_SECONDS, Leases
from tapete.server.monitoring import metrics
from tapete.server.rooms.state import TableState
from tapete.server.services import Services
from tapete.server.storage.store import is_key
from tapete.server.storage.subscriptions import Subscription
from tapete.server.tables.automation import PASSING_FAILURES
from tapete.server.tables.registry import Moved, Tables, stopping
from tapete.server.tables.table import Table, no_such_table

log = logging.getLogger(__name__)

BEAT_SECONDS = 0.5
ADOPTIONS_A_BEAT = 200
TAKEOVER_SECONDS = 2 * LEASE_SECONDS
RETRY_SECONDS = 0.1

Result = TypeVar("Result")


class LeasedTables(Tables):
    def __init__(self, services: Services, leases: Leases, bus: Bus) -> None:
        super().__init__(services)
        self._leases = leases
        self._bus = bus
        self._claiming = runtime.new_gate()  # So that no lease is released while it is claimed.
        self._assured_until = 0.0
        self._damaged: set[str] = set()

    def owner(self, table_id: str) -> str | None:
        """Return the other worker that has a table. If there is none, `get` may open it here."""
        if table_id in self._open and time.monotonic() < self._assured_until:
            return None
        mine, holder = self._open.get(table_id), self._leases.holder(table_id)
        if holder == self._leases.worker:
            return None
        if self._open.get(table_id) is mine:  # Otherwise it was claimed during the read.
            self._lose(table_id)
        return holder

    def persist(self, attempt: Callable[[], Result], *causes: type[Refusal]) -> Result:
        """Try again while a table is between owners, or the attempt fails for one of `causes`."""
        passing: tuple[type[Refusal], ...] = (Moved, *causes)
        give_up = time.monotonic() + TAKEOVER_SECONDS
        while True:
            try:
                return attempt()
            except passing:
                if self.stopped or time.monotonic() > give_up:
                    raise
            runtime.sleep(RETRY_SECONDS)

    def welcome(self, state: TableState, subscriptions: Sequence[Subscription] = ()) -> None:
        """Leave a new table to the worker to which the proxy will send its players."""

    def check_ready(self) -> None:
        super().check_ready()
        self._bus.check_connected()

    def stop(self) -> None:
        super().stop()
        with suppress(Refusal), self._claiming:
            runtime.in_thread(self._leases.resign)
        self._bus.drain()

    def _resume(self) -> None:
        self._beat()
        for chore in (self._beat, self._tidy):
            self._repeat(chore)

    def _repeat(self, chore: Callable[[], None]) -> None:
        def run() -> None:
            try:
                with suppress(Refusal):  # Storage has logged the cause, and there is a next time.
                    if not self.stopped:
                        chore()
            finally:
                runtime.later(BEAT_SECONDS, run)

        runtime.later(BEAT_SECONDS, run)

    def _beat(self) -> None:
        began, mine = time.monotonic(), dict(self._open)
        self._bus.give_up_on_all_but(runtime.in_thread(self._leases.renew))
        for table_id in mine.keys() - runtime.in_thread(self._leases.held):
            if self._open.get(table_id) is mine[table_id]:
                self._lose(table_id)
        self._assured_until = began + LEASE_SECONDS

    def _tidy(self) -> None:
        """Release the tables that have left memory, and take up those that wait for an owner."""
        with self._claiming:
            if unused := runtime.in_thread(self._leases.held) - set(self._open):
                runtime.in_thread(self._leases.release, unused)
        for table_id in runtime.in_thread(
            self._leases.unattended, time.time(), list(self._damaged), ADOPTIONS_A_BEAT
        ):
            try:
                self.get(table_id)
            except Refusal as refusal:
                if refusal.code not in PASSING_FAILURES:
                    self._damaged.add(table_id)

    def _load(self, table_id: str) -> Table:
        if not is_key(table_id) or self._services.store.seq(table_id) is None:
            raise no_such_table()
        with self._claiming:
            if table := self._open.get(table_id):
                return table
            if not self.stopped and not runtime.in_thread(self._leases.claim, table_id):
                raise Moved
            if self.stopped:
                raise stopping()
            return super()._load(table_id)

    def _lose(self, table_id: str) -> None:
        if (table := self._open.get(table_id)) and not table.gone:
            metrics.LEASES_LOST.inc()
            log.info("a table has passed to another worker, or was deleted")
        self._drop(table_id, Moved)

    def _ring(self, table_id: str) -> None:
        if table_id in self._open:
            super()._ring(table_id)
        else:  # Another worker may have it by now. If none does, `_tidy` finds it.
            self._alarms.pop(table_id, None)
