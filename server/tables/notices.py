"""Decides who is told by Web Push that a table awaits them.

A notice is due at the change with which a seat begins to be awaited. Only the table's owner makes
that change, and only once, so neither another worker nor a restart can repeat the notice.
"""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

import msgspec

from tapete.engine.match import Change
from tapete.engine.messages import Refusal
from tapete.engine.modules.manifest import in_language
from tapete.engine.texts import platform_texts
from tapete.server import runtime
from tapete.server.push.courier import Notice
from tapete.server.rooms.access import Caller
from tapete.server.rooms.state import TableState, awaited
from tapete.server.services import Services
from tapete.server.storage.subscriptions import Subscription
from tapete.server.tables.audience import Audience, Origin

DEVICES_A_SEAT = 5
KEEP_SECONDS = 7 * 86_400
MAX_NAME = 100


class Notices:
    def __init__(
        self, table_id: str, services: Services, audience: Audience, stored: Sequence[Subscription]
    ) -> None:
        self._table_id, self._services, self._audience = table_id, services, audience
        self._wanted = self._stored = list(stored)
        self._saving = runtime.new_gate()
        self._gone: set[str] = set()
        """The devices that their service no longer knows. The courier's thread adds them."""
        self._unseen: set[int] = set()
        """Seats whose turn came while a page seemed to be looking, until the page confirms it."""

    def subscribe(self, state: TableState, rows: Sequence[Subscription]) -> None:
        """Let a device's rows replace those that it had. A seat keeps only its latest devices."""
        devices = {row.device for row in rows}
        self._gone -= devices
        told = {row.token_hash for row in self._wanted if row.told}
        wanted = [row for row in self._wanted if row.device not in devices]
        wanted += [row._replace(told=row.token_hash in told) for row in rows]
        self._wanted = [
            row
            for chair in state.room.chairs
            for row in [each for each in wanted if each.token_hash == chair.token_hash][
                -DEVICES_A_SEAT:
            ]
        ]
        self._save()

    def unsubscribe(self, device: str) -> None:
        self._wanted = [row for row in self._wanted if row.device != device]
        self._save()

    def follow(
        self, before: TableState, state: TableState, change: Change | None, origin: Origin | None
    ) -> None:
        """Take in a stored change. It never waits, and leaves the storing to `settle`."""
        if not self._wanted:
            return
        chairs = state.room.chairs
        tokens = {chair.token_hash for chair in chairs}
        self._wanted = [row for row in self._wanted if row.token_hash in tokens]
        was, now = _to_call(before), _to_call(state)
        acted = {seat for seat, c in enumerate(chairs) if origin and c.holder == origin.sender}
        for seat in was - now:
            is_interrupted = seat in before.progress.waiting and _plays_nothing(change)
            self._mark(state, seat, told=is_interrupted and not self._audience.is_looking(seat))
        for seat in acted:
            self._mark(state, seat, told=False)
        self._unseen = ((self._unseen & now) | (now - was)) - acted
        self.call_the_absent(state)

    def call_the_absent(self, state: TableState) -> None:
        """A phone that sleeps says no goodbye, so its seat's notice waits until its line ends."""
        for seat in [each for each in self._unseen if not self._audience.is_looking(each)]:
            self._unseen.remove(seat)
            self._call(state, seat, self._wanted)

    def copy_to(self, successor: TableState) -> list[Subscription]:
        """Store these subscriptions for a successor too, which has the same tokens."""
        if rows := self._for(successor):
            with suppress(Refusal):  # Storage has logged the cause, and browsers sign up again.
                self._services.subscriptions.replace(successor.id, rows)
        return rows

    def call_to(self, successor: TableState, caller: Caller) -> None:
        """Tell those who begin at a new successor, unless they see it offered here."""
        for seat in _to_call(successor).difference(caller.chairs):
            if not self._audience.is_looking(seat):
                self._call(successor, seat, self._for(successor))

    def seen_by(self, state: TableState, seats: Sequence[int]) -> None:
        """These seats' people know how the table stands."""
        self._unseen.difference_update(seats)
        for seat in seats:
            self._mark(state, seat, told=False)
        self.settle()

    def settle(self) -> None:
        if self._wanted != self._stored:
            with suppress(Refusal):  # Storage has logged the cause, and there is a next time.
                self._save()

    def _for(self, successor: TableState) -> list[Subscription]:
        live = (row for row in self._wanted if row.device not in self._gone)
        return [row._replace(table_id=successor.id, told=False) for row in live]

    def _call(self, state: TableState, seat: int, rows: Sequence[Subscription]) -> None:
        for row in rows:
            if _is_for(row, state, seat) and not row.told and row.device not in self._gone:
                on_gone = partial(self._gone.add, row.device)
                self._services.courier.send(_notice(row, state, seat, on_gone))

    def _mark(self, state: TableState, seat: int, *, told: bool) -> None:
        self._wanted = [
            row._replace(told=told) if _is_for(row, state, seat) else row for row in self._wanted
        ]

    def _save(self) -> None:
        with self._saving:
            rows = self._wanted = [row for row in self._wanted if row.device not in self._gone]
            if rows != self._stored:
                self._services.subscriptions.replace(self._table_id, rows)
                self._stored = rows


def _is_for(row: Subscription, state: TableState, seat: int) -> bool:
    chairs = state.room.chairs
    return seat < len(chairs) and chairs[seat].token_hash == row.token_hash


def _to_call(state: TableState) -> set[int]:
    """People around a real table see whose turn it is, and a delegate needs no person."""
    if state.room.game.chance == "manual":
        return set()
    return {s for s in awaited(state.room, state.progress) if not state.room.chairs[s].delegate}


def _plays_nothing(change: Change | None) -> bool:
    """Say whether a change is an undo, a redo, or only the room's, such as a pause."""
    frames = change.frames if change else ()
    return not frames or any("takes_back" in event.values for event in frames[0].events)


def _notice(row: Subscription, state: TableState, seat: int, on_gone: Callable[[], None]) -> Notice:
    texts = platform_texts("push")
    words = texts.get(row.language, texts["en"])
    deciding = seat in state.progress.waiting
    body = {
        "format": 1,
        "table": state.id,
        "language": row.language,
        "title": words["turn" if deciding else "answer"],
        "body": in_language(state.match.module.manifest.name, row.language)[:MAX_NAME],
    }
    deadline = state.progress.deadline
    left = deadline.at - time.time() if deadline and deadline.seat == seat else KEEP_SECONDS
    return Notice(row, msgspec.json.encode(body), int(min(max(left, 0), KEEP_SECONDS)), on_gone)
