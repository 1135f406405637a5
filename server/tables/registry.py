"""The tables that this process owns: opens them, wakes them, and lets them go when unused."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from tapete.engine.messages import Refusal
from tapete.server import runtime
from tapete.server.rooms.access import hash_token, identify, split_tokens
from tapete.server.rooms.state import TableState
from tapete.server.services import Services
from tapete.server.storage.database import Conflict
from tapete.server.storage.store import Store
from tapete.server.storage.subscriptions import Subscription
from tapete.server.tables import automation
from tapete.server.tables.records import head_of
from tapete.server.tables.table import Table, load_state, no_such_table, reporting_damage

DAY = 86_400
EXPIRY_CHECK_SECONDS = 3600
DELETION_CHECK_SECONDS = 2
OPENING_AT_ONCE = 4


class Moved(Conflict):
    """The table is not with this process, or no longer. Nothing was done."""

    def __init__(self, message: str = "the table is moving to another worker; try again") -> None:
        super().__init__(message)


def stopping() -> Refusal:
    return Moved("the server is restarting; try again in a moment")


class Tables:
    def __init__(self, services: Services) -> None:
        self._services = services
        # A table stays in memory for as long as anything holds it: a connection, a request, its
        # errand, or `_recent`. So it can never have two owners.
        self._open: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._opening: WeakValueDictionary[str, runtime.Gate] = WeakValueDictionary()
        self._openers = runtime.new_gate(OPENING_AT_ONCE)
        self._recent: dict[str, tuple[Table, float]] = {}
        self._piloted: set[Table] = set()
        self._alarms: dict[str, tuple[float, runtime.Timer]] = {}
        self.stopped = False

    def __len__(self) -> int:
        return len(self._open)

    def start(self) -> None:
        """Carry on from where the last run stopped."""
        self._resume()
        if self._services.settings.expire_days:
            runtime.spawn(self._expire_old_tables)

    def stop(self) -> None:
        """Finish the commands that are waiting, and take no more."""
        self.stopped = True
        for table in list(self._open.values()):
            table.close(stopping)

    def check_ready(self) -> None:
        """Refuse if something that tables need does not answer."""
        runtime.in_thread(self._services.store.seq, "")

    def get(self, table_id: str) -> Table:
        if self.stopped:
            raise stopping()
        table = self._open.get(table_id) or self._load(table_id)
        if table.gone:
            raise table.gone()
        self._keep(table)
        return table

    def welcome(self, state: TableState, subscriptions: Sequence[Subscription] = ()) -> None:
        """Take charge of a table that has just been stored."""
        if not self.stopped:
            self._adopt(state, subscriptions)

    def _resume(self) -> None:
        for table_id, due in self._services.store.due().items():
            self._set_alarm(table_id, due)
        runtime.spawn(self._notice_deletions)

    def _load(self, table_id: str) -> Table:
        """Read a table in a thread, and once however many ask for it meanwhile."""
        with self._opening.setdefault(table_id, runtime.new_gate()):
            if table := self._open.get(table_id):
                return table
            with self._openers:
                state = runtime.in_thread(load_state, self._services, table_id)
                subscriptions = self._services.subscriptions.of_table(table_id)
            if self.stopped:
                raise stopping()
            return self._adopt(state, subscriptions)

    def _adopt(self, state: TableState, subscriptions: Sequence[Subscription] = ()) -> Table:
        table = self._open.setdefault(
            state.id, Table(state, self._services, self._attend, self.get, subscriptions)
        )
        self._keep(table)
        self._attend(table)
        if state.status != "over":
            for difficulty in {chair.ai for chair in state.room.chairs if chair.ai}:
                self._services.pool.prepare(state.room.game.module, difficulty)
        return table

    def _keep(self, table: Table) -> None:
        table_id, seconds = table.state.id, self._services.settings.idle_seconds
        if table_id not in self._recent:
            runtime.later(seconds, partial(self._let_go, table_id))
        self._recent[table_id] = table, time.monotonic() + seconds

    def _let_go(self, table_id: str) -> None:
        if (left := self._recent[table_id][1] - time.monotonic()) > 0:
            runtime.later(left, partial(self._let_go, table_id))
        else:
            del self._recent[table_id]

    def _attend(self, table: Table) -> None:
        """See to it that whatever is due gets done, now or when its time comes."""
        table_id = table.state.id
        if table in self._piloted or self._open.get(table_id) is not table:
            return
        due = None if table.gone else table.state.due
        if due is not None and due <= time.time():
            self._piloted.add(table)
            runtime.spawn(partial(self._fly, table))
        else:
            self._set_alarm(table_id, due)

    def _fly(self, table: Table) -> None:
        try:
            sound = automation.run_errands(table, self._services.pool)
        finally:
            self._piloted.remove(table)
        if sound:
            self._attend(table)

    def _set_alarm(self, table_id: str, at: float | None) -> None:
        """An alarm holds only the id, so a table can wait for days outside memory."""
        if table_id in self._alarms:
            if self._alarms[table_id][0] == at:
                return
            self._alarms.pop(table_id)[1].cancel()
        if at is not None:
            timer = runtime.later(at - time.time(), partial(self._ring, table_id))
            self._alarms[table_id] = at, timer

    def _ring(self, table_id: str) -> None:
        self._alarms.pop(table_id, None)
        try:
            self._attend(self.get(table_id))
        except Refusal as refusal:
            if refusal.code in automation.PASSING_FAILURES:
                self._set_alarm(table_id, time.time() + automation.RETRY_SECONDS)

    def _drop(self, table_id: str, reason: Callable[[], Refusal]) -> None:
        """Stop being a table's owner, whoever still holds it."""
        if table := self._open.pop(table_id, None):
            self._set_alarm(table_id, None)
            runtime.spawn(partial(table.close, reason))

    def _notice_deletions(self) -> None:
        """The operator deletes tables from another process."""
        while True:
            runtime.sleep(DELETION_CHECK_SECONDS)
            with suppress(Refusal):
                if ids := list(self._open):
                    for table_id in runtime.in_thread(self._services.store.missing, ids):
                        self._drop(table_id, no_such_table)

    def _expire_old_tables(self) -> None:
        store, lifetime = self._services.store, self._services.settings.expire_days * DAY
        while True:
            with suppress(Refusal):  # Storage has logged the cause, and there is a next time.
                for table_id in store.unchanged_since(time.time() - lifetime):
                    if table := self._open.get(table_id):
                        table.delete()
                    else:
                        store.delete(table_id)
            runtime.sleep(min(lifetime, EXPIRY_CHECK_SECONDS))


def delete_unopened(store: Store, table_id: str, credentials: str) -> None:
    """Delete a table for its host, as long as enough of it is left to tell who that is."""
    rows = store.tables([table_id])
    if not rows:
        raise no_such_table()
    try:
        with reporting_damage(table_id):
            room = head_of(rows[0]).room
    except Refusal:
        marks = (f'"host_hash":"{hash_token(token)}"' for token in split_tokens(credentials))
        if not any(mark.encode() in rows[0].head for mark in marks):
            raise Refusal(
                "damaged",
                "this table is too damaged to tell who its host is; "
                f"the server's operator can run: tapete table delete {table_id}",
            ) from None
    else:
        identify(room, credentials).require_host()
    store.delete(table_id)
