"""Clients of this worker's tables whose sockets are connected to other workers."""

import time
from dataclasses import dataclass
from functools import partial

import msgspec

from tapete.engine.messages import Refusal
from tapete.server import runtime
from tapete.server.cluster import messages
from tapete.server.cluster.bus import Bus, fault_of
from tapete.server.cluster.ownership import LeasedTables
from tapete.server.tables.registry import Moved
from tapete.server.web.failures import Refused, failure_of
from tapete.server.web.links import Client, Dial, Link

ABSENCE_SECONDS = 4
"""A client that no roll has named for this long has gone, perhaps with its worker."""


@dataclass
class RemoteClient:
    link: Link
    named: float


class RemoteClients:
    def __init__(self, tables: LeasedTables, bus: Bus, dial_here: Dial) -> None:
        self._tables, self._bus, self._dial_here = tables, bus, dial_here
        self._remotes: dict[str, dict[int, RemoteClient]] = {}
        bus.handlers |= {
            messages.Open: self._open,
            messages.Start: lambda worker, start: self._link(worker, start.link).start(),
            messages.Message: self._receive,
            messages.End: lambda worker, end: self._dismiss(worker, end.link),
            messages.Roll: self._answer_roll,
        }
        bus.on_undelivered = self._dismiss_all_of
        self._dismiss_the_absent()

    def _open(self, worker: str, wish: messages.Open) -> None:
        def send(name: str, data: object) -> None:
            self._bus.send(worker, messages.Event(wish.link, name, msgspec.json.encode(data)))

        if self._tables.owner(wish.auth.table):
            raise Moved
        client = Client(f"{worker} {wish.link}", send, partial(self._close, worker, wish.link))
        remote = RemoteClient(self._dial_here(wish.auth, client), time.monotonic())
        self._remotes.setdefault(worker, {})[wish.link] = remote

    def _receive(self, worker: str, message: messages.Message) -> bytes:
        try:
            answer = self._link(worker, message.link).receive(message.event, message.data)
        except Moved:
            raise
        except Exception as error:
            answer = Refused(failure_of(error))
        return msgspec.json.encode(answer)

    def _answer_roll(self, worker: str, roll: messages.Roll) -> list[int]:
        remotes, now = self._remotes.get(worker, {}), time.monotonic()
        for number in remotes.keys() & roll.links:
            remotes[number].named = now
        return [number for number in roll.links if number not in remotes]

    def _link(self, worker: str, number: int) -> Link:
        if remote := self._remotes.get(worker, {}).get(number):
            return remote.link
        raise Moved

    def _close(self, worker: str, number: int, refusal: Refusal) -> None:
        self._dismiss(worker, number)
        self._bus.send(worker, messages.Closed(number, fault_of(refusal)))

    def _dismiss(self, worker: str, number: int) -> None:
        if remote := self._remotes.get(worker, {}).pop(number, None):
            if not self._remotes[worker]:
                del self._remotes[worker]
            remote.link.end()

    def _dismiss_all_of(self, worker: str) -> None:
        """They have missed something. If their worker lives, its next roll finds that out."""
        for remote in self._remotes.pop(worker, {}).values():
            remote.link.end()

    def _dismiss_the_absent(self) -> None:
        runtime.later(1, self._dismiss_the_absent)
        since = time.monotonic() - ABSENCE_SECONDS
        for worker, remotes in list(self._remotes.items()):
            for number in [each for each, remote in remotes.items() if remote.named < since]:
                self._dismiss(worker, number)
