"""A table's owner. Every change, from a client, an AI or a timer, waits its turn here."""

import hashlib
import logging
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import TypeVar

from tapete.engine.match import Command as MatchCommand
from tapete.engine.messages import Refusal
from tapete.server import runtime
from tapete.server.library.supervision import RulesFailed, blame
from tapete.server.rooms import commands, succession
from tapete.server.rooms.access import Caller, identify
from tapete.server.rooms.dispatch import carry_out
from tapete.server.rooms.draft import TableDraft
from tapete.server.rooms.room import Room
from tapete.server.rooms.state import TableState
from tapete.server.services import Services
from tapete.server.storage.database import Conflict
from tapete.server.storage.store import Commit
from tapete.server.storage.subscriptions import Subscription
from tapete.server.tables import offloading, views
from tapete.server.tables.audience import Audience, Connection, Origin
from tapete.server.tables.live import Hands
from tapete.server.tables.notices import Notices
from tapete.server.tables.progress import conclude
from tapete.server.tables.records import (
    LogEntry,
    check_installed,
    commit_of,
    head_of,
    moment_at,
    state_of,
)

log = logging.getLogger(__name__)

MAX_QUEUE = 500
NOT_DAMAGE = ("storage", "not-found", "broken-module", "missing-module")

Result = TypeVar("Result")


def no_such_table() -> Refusal:
    return Refusal("not-found", "there is no such table; it may have been deleted")


@contextmanager
def reporting_damage(table_id: str) -> Iterator[None]:
    """Turn any failure to make sense of a table's rows into a refusal of that table alone."""
    try:
        yield
    except RulesFailed as fault:
        raise blame(fault.module, fault) from None
    except Exception as fault:
        if isinstance(fault, Refusal) and fault.code in NOT_DAMAGE:
            raise
        log.error("the table %s is damaged: %s: %s", table_id, type(fault).__name__, fault)
        raise Refusal("damaged", "this table's stored data cannot be read") from None


def load_state(services: Services, table_id: str) -> TableState:
    with reporting_damage(table_id):
        for row in services.store.tables([table_id]):
            check_installed(head_of(row), services.library)
            return state_of(row, services.store, services.library)
    raise no_such_table()


class Table:
    def __init__(
        self,
        state: TableState,
        services: Services,
        on_change: Callable[["Table"], None],
        find: Callable[[str], "Table"] | None = None,
        subscriptions: Sequence[Subscription] = (),
    ) -> None:
        self.state = state
        """Always what storage holds: it is replaced only after a commit."""
        self.audience = Audience()
        self.hands = Hands(self.audience)
        self.notices = Notices(state.id, services, self.audience, subscriptions)
        self.gone: Callable[[], Refusal] | None = None
        """Makes the answer to everything, once the table is deleted or has left this process."""
        self._services = services
        self._on_change = on_change
        self._find = find
        self._gate = runtime.new_gate()
        self._queued = 0
        self._has_had_repeats = False
        """A repeat that reaches storage slows other tables' commits, so the next is looked up."""

    def identify(self, credentials: str) -> Caller:
        """Return who holds these tokens, even if the operator has just reissued the host's."""
        with suppress(Refusal):
            if not (caller := identify(self.state.room, credentials)).host:
                return caller
        if not self._queued:
            self._in_turn(self._catch_up)
        return identify(self.state.room, credentials)

    def submit(
        self,
        credentials: str,
        envelope: commands.Envelope,
        command: commands.Command,
        via: Connection | None = None,
    ) -> int:
        """Store a client's command, unless it is stored already, and return its `seq`."""
        room = self.state.room
        caller = via.caller if via and via.checked_in is room else identify(room, credentials)
        self._throttle(caller, command)

        def work() -> int:
            now = self.state.room  # The tokens may have been revoked in the queue.
            sender = caller if now is room else identify(now, credentials)
            return self._submit(sender, envelope, command)

        try:
            return self._in_turn(work)
        except Refusal:
            raise
        except Exception as fault:  # Rules can also fail by what they return.
            if not self.state.match.module.rules:
                raise
            raise blame(self.state.match.module, fault) from None
        finally:
            if isinstance(command, MatchCommand):
                self.hands.release_all_of(caller.sender)

    def change(self, edit: Callable[[TableDraft], Result], *, on_loop: bool = False) -> Result:
        """Wait for the table's turn, and store what `edit` makes of a draft.

        It may run in a thread, so an edit that reaches beyond its draft must ask for `on_loop`.
        """
        return self._in_turn(partial(self._change, edit, on_loop=on_loop))

    def look(self, work: Callable[[TableState], Result]) -> Result:
        """Work something out in the table's turn, so that its scripts take one thread at most."""
        return self._in_turn(lambda: offloading.run(self.state, work, self.state))

    def connect(self, connection: Connection) -> None:
        def admit() -> None:
            connection.identify(self.state.room)
            self.audience.add(connection, self.state)

        self._between_changes(admit)
        self.notices.seen_by(self.state, connection.caller.chairs)
        if (seat := connection.caller.seat) is not None:
            self._end_searches(seat)

    def sync(self, connection: Connection) -> None:
        def show() -> None:
            view = offloading.render(self.state, views.view, self.state, connection.caller)
            connection.send("view", view)

        self._between_changes(show)

    def attend(self, connection: Connection, *, looking: bool) -> None:
        """Take a page's word on whether somebody is looking at it."""
        connection.looking = looking
        if looking:
            self.notices.seen_by(self.state, connection.caller.chairs)
        else:
            self.notices.call_the_absent(self.state)

    def disconnect(self, connection: Connection) -> None:
        self.audience.remove(connection)
        self.hands.release(connection)
        if not self.gone:
            self.notices.call_the_absent(self.state)
        if (seat := connection.caller.seat) is not None and not self.audience.is_present(seat):
            self._end_searches(seat)

    def delete(self) -> None:
        self._in_turn(lambda: self._services.store.delete(self.state.id))
        self._vanish(no_such_table)

    def close(self, reason: Callable[[], Refusal]) -> None:
        """Finish the commands that are waiting, and then send everybody away."""
        with self._gate:
            if not self.gone:
                self._vanish(reason)

    def _end_searches(self, seat: int) -> None:
        """A search lasts only as long as the page on which it began."""

        def end(shuffle: MatchCommand) -> None:
            with suppress(Refusal):  # It has ended meanwhile, or is tried again at the next visit.
                self.change(lambda draft: draft.play(Caller("", seat), shuffle))

        for shuffle in self.state.match.open_searches(self.state.moment, seat):
            runtime.spawn(partial(end, shuffle))

    def _throttle(self, caller: Caller, command: commands.Command) -> None:
        who = self.state.id, "spectators" if caller.spectator else caller.sender
        self._services.rates.spend("command", *who)
        if isinstance(command, commands.Chat):
            self._services.rates.spend("chat", *who)
        elif isinstance(command, commands.Configure):
            self._services.rates.spend("settings", *who)

    def _between_changes(self, show: Callable[[], None]) -> None:
        """A large table's view is made in a thread, and no update may overtake it."""
        if self.gone:
            raise self.gone()
        if offloading.is_large(self.state.match.module, self.state.moment):
            self._in_turn(show)
        else:
            show()

    def _in_turn(self, work: Callable[[], Result]) -> Result:
        if self._queued >= MAX_QUEUE:
            raise Refusal("busy", "too many commands are waiting at this table; try again")
        self._queued += 1
        try:
            with self._gate:
                if self.gone:
                    raise self.gone()
                try:
                    return work()
                except Conflict:
                    self._catch_up()
                    return work()
        finally:
            self._queued -= 1

    def _submit(
        self, caller: Caller, envelope: commands.Envelope, command: commands.Command
    ) -> int:
        origin = Origin(caller.sender, envelope.id)
        if self._has_had_repeats and (seq := self._seq_of(origin)):
            return seq
        try:
            self._change(lambda draft: carry_out(draft, caller, command, envelope.after), origin)
        except Exception:
            # Storage takes no receipt twice, so a repeat always ends here, and a new command
            # costs no read.
            if not (seq := self._seq_of(origin)):
                raise
            self._has_had_repeats = True
            return seq
        return self.state.seq

    def _seq_of(self, origin: Origin) -> int | None:
        """Return the number under which a command was stored, if it was."""
        seq = self._services.store.seq_of_receipt(self.state.id, _receipt(origin))
        if seq and seq > self.state.seq:  # A commit that seemed to fail had reached the disk.
            self._catch_up()
        return seq

    def _change(
        self,
        edit: Callable[[TableDraft], Result],
        origin: Origin | None = None,
        *,
        on_loop: bool = False,
    ) -> Result:
        before, store = self.state, self._services.store
        draft = TableDraft(before, partial(moment_at, store, before.id), self.hands.held)

        def prepare() -> tuple[Result, TableState, LogEntry, Commit]:
            result, now = edit(draft), time.time()
            state, record = conclude(draft, now, self._services.settings.ai_steps)
            receipt = _receipt(origin) if origin else None
            return result, state, record, commit_of(state, record, now, receipt)

        result, state, record, commit = prepare() if on_loop else offloading.run(before, prepare)
        store.append(commit)
        self.state = state
        self._on_change(self)
        self.notices.follow(before, state, draft.change, origin)
        try:
            self.audience.announce(before, state, record.news, draft.change, origin)
        except Exception as fault:  # The change is stored, so its sender is owed a yes.
            self.audience.dismiss(blame(state.match.module, fault))
        self.notices.settle()
        if succession.concerns_successor(before.room, state.room):
            self._tell_successor(before.room, state.room)
        return result

    def _tell_successor(self, before: Room, after: Room) -> None:
        table_id, follow = (
            str(before.successor),
            partial(succession.follow, before=before, after=after),
        )
        try:
            with suppress(Conflict):
                if self._find:
                    return self._find(table_id).change(follow)
            # Another worker has it, and reloads when it finds the entry.
            state = runtime.in_thread(load_state, self._services, table_id)
            Table(state, self._services, on_change=lambda _: None).change(follow)
        except Refusal as refusal:  # This table's change is stored, so it stands.
            if refusal.code != "not-found":
                log.warning("the successor of %s was not told: %s", self.state.id, refusal)

    def _catch_up(self) -> None:
        """Go back to what storage holds, if another process has changed it."""
        seq = self._services.store.seq(self.state.id)
        if seq is None:
            self._vanish(no_such_table)
            raise no_such_table()
        if seq != self.state.seq:
            self.state = runtime.in_thread(load_state, self._services, self.state.id)
            self._on_change(self)
            self.audience.show(self.state)

    def _vanish(self, reason: Callable[[], Refusal]) -> None:
        self.gone = reason
        self._on_change(self)
        self.audience.dismiss(reason())


def _receipt(origin: Origin) -> bytes:
    return hashlib.blake2b(f"{origin.sender} {origin.id}".encode(), digest_size=16).digest()
