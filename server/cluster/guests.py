"""Clients of this worker's tables whose sockets are connected to other workers."""

import time
from dataclasses import dataclass
from functools import partial

import msgspec

from tapete.engine.messages import Refusal
from tapete.server import runtime
from tapete.server.cluster import letters
from tapete.server.cluster.bus import Bus, fault_of
from tapete.server.cluster.ownership import LeasedTables
from tapete.server.tables.registry import Moved
from tapete.server.web.failures import Refused, failure_of
from tapete.server.web.links import Client, Dial, Link

ABSENCE_SECONDS = 4
"""A guest that no roll has named for this long has gone, perhaps with its worker."""


@dataclass
class Guest:
    link: Link
    named: float


class Guests:
    def __init__(self, tables: LeasedTables, bus: Bus, dial_here: Dial) -> None:
        self._tables, self._bus, self._dial_here = tables, bus, dial_here
        self._guests: dict[str, dict[int, Guest]] = {}
        bus.handlers |= {
            letters.Open: self._open,
            letters.Start: lambda worker, start: self._link(worker, start.link).start(),
            letters.Message: self._receive,
            letters.End: lambda worker, end: self._dismiss(worker, end.link),
            letters.Roll: self._answer_roll,
        }
        bus.on_undelivered = self._dismiss_all_of
        self._dismiss_the_absent()

    def _open(self, worker: str, wish: letters.Open) -> None:
        def send(name: str, data: object) -> None:
            self._bus.send(worker, letters.Event(wish.link, name, msgspec.json.encode(data)))

        if self._tables.owner(wish.auth.table):
            raise Moved
        client = Client(f"{worker} {wish.link}", send, partial(self._close, worker, wish.link))
        guest = Guest(self._dial_here(wish.auth, client), time.monotonic())
        self._guests.setdefault(worker, {})[wish.link] = guest

    def _receive(self, worker: str, message: letters.Message) -> bytes:
        try:
            answer = self._link(worker, message.link).receive(message.event, message.data)
        except Moved:
            raise
        except Exception as error:
            answer = Refused(failure_of(error))
        return msgspec.json.encode(answer)

    def _answer_roll(self, worker: str, roll: letters.Roll) -> list[int]:
        guests, now = self._guests.get(worker, {}), time.monotonic()
        for number in guests.keys() & roll.links:
            guests[number].named = now
        return [number for number in roll.links if number not in guests]

    def _link(self, worker: str, number: int) -> Link:
        if guest := self._guests.get(worker, {}).get(number):
            return guest.link
        raise Moved

    def _close(self, worker: str, number: int, refusal: Refusal) -> None:
        self._dismiss(worker, number)
        self._bus.send(worker, letters.Closed(number, fault_of(refusal)))

    def _dismiss(self, worker: str, number: int) -> None:
        if guest := self._guests.get(worker, {}).pop(number, None):
            if not self._guests[worker]:
                del self._guests[worker]
            guest.link.end()

    def _dismiss_all_of(self, worker: str) -> None:
        """They have missed something. If their worker lives, its next roll finds that out."""
        for guest in self._guests.pop(worker, {}).values():
            guest.link.end()

    def _dismiss_the_absent(self) -> None:
        runtime.later(1, self._dismiss_the_absent)
        since = time.monotonic() - ABSENCE_SECONDS
        for worker, guests in list(self._guests.items()):
            for number in [each for each, guest in guests.items() if guest.named < since]:
                self._dismiss(worker, number)
