"""Hints during a game, and the review after it."""

import logging
from collections import OrderedDict
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import Any

import msgspec

from tapete.engine.messages import Json, Refusal
from tapete.server import runtime
from tapete.server.ai_workers.requests import Advise, LookBack
from tapete.server.rooms.access import Caller, identify
from tapete.server.rooms.draft import TableDraft
from tapete.server.rooms.state import TableState, viewer_of
from tapete.server.services import Services
from tapete.server.storage.store import Store
from tapete.server.tables.records import records
from tapete.server.tables.table import Table, reporting_damage
from tapete.server.workers.pool import NoAnswer

log = logging.getLogger(__name__)

REMEMBERED = 128
MOST_HINTS_WAITING, MOST_REVIEWS_WAITING = 16, 6
REVIEW_THOUGHTS = 15
"""A review thinks for as long as this many of an AI's decisions."""
LONGEST_LOG_BYTES = 32 * 2**20


class _Desk:
    """Answers one question at a time, refuses a long queue, and remembers its latest answers."""

    def __init__(self, most_waiting: int) -> None:
        self.answers: OrderedDict[Hashable, Any] = OrderedDict()
        self._gate, self._room = runtime.new_gate(), most_waiting

    @contextmanager
    def turn(self) -> Iterator[None]:
        if not self._room:
            raise Refusal("busy", "too many people are asking the AI just now; try again")
        self._room -= 1
        try:
            with self._gate:
                yield
        except NoAnswer as fault:
            log.warning("the AI gave no advice: %s", fault)
            raise Refusal("no-advice", "the AI could not work this out") from None
        finally:
            self._room += 1

    def remember(self, key: Hashable, answer: Any) -> None:
        self.answers[key] = answer
        if len(self.answers) > REMEMBERED:
            self.answers.popitem(last=False)


class Coach:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._hints, self._reviews = _Desk(MOST_HINTS_WAITING), _Desk(MOST_REVIEWS_WAITING)

    def hint(self, table: Table, credentials: str, after: int | None, address: str) -> Json:
        """Advise on the caller's decision. Everybody is told, once for each decision."""
        state, desk = table.state, self._hints
        seat = _asker(state, table.identify(credentials), after)
        key = state.id, seat, state.progress.asked(seat)

        def announce(draft: TableDraft) -> None:
            if _asker(draft.before, identify(draft.room, credentials), state.seq) != seat:
                raise Refusal("stale", "the game has moved on")
            draft.tell("hint", seat=seat)
            draft.by_person = True

        if key not in desk.answers:
            self._services.rates.spend("hint", address)
            with desk.turn():
                if key not in desk.answers:
                    view, legal = state.match.question(state.moment, seat)
                    think_ms = self._services.settings.ai_think_ms
                    question = Advise(
                        state.room.game.module,
                        think_ms,
                        self._model(state),
                        view,
                        seat,
                        list(legal),
                    )
                    answer = self._services.pool.coach(question)
                    table.change(announce)
                    desk.remember(key, {"seat": seat, **answer})
        return dict(desk.answers[key])

    def review(self, state: TableState, address: str) -> Json:
        if state.room.game.ledger or not state.match.is_settled(state.moment):
            raise Refusal("no-review", "a review needs a game that was played to its end by rules")
        key, desk = (state.id, state.progress.moved), self._reviews
        if key not in desk.answers:
            self._services.rates.spend("review", address)
            with desk.turn():
                if key not in desk.answers:
                    desk.remember(key, self._look_back(state))
        return dict(desk.answers[key])

    def _look_back(self, state: TableState) -> Any:
        with reporting_damage(state.id):
            entries = runtime.in_thread(_entries, self._services.store, state)
        if entries is None:
            raise Refusal("no-review", "this game is too long to review")
        think_ms = REVIEW_THOUGHTS * self._services.settings.ai_think_ms
        seats = len(state.room.chairs)
        question = LookBack(state.room.game.module, think_ms, self._model(state), seats, entries)
        return self._services.pool.coach(question)

    def _model(self, state: TableState) -> str | None:
        room = state.room
        return self._services.pool.model_for(
            room.game.module, len(room.chairs), state.match.options
        )


def _asker(state: TableState, caller: Caller, after: int | None) -> int:
    """Return the seat for which the caller may have a hint now, or refuse."""
    caller.require_seat()
    if not state.room.hints:
        raise Refusal("forbidden", "this table does not allow hints")
    deciders = state.turn.deciders if state.status == "playing" else ()
    for seat in state.match.seats_of(viewer_of(state.room, caller)):
        if seat in deciders and not state.room.game.ledger:
            if after is not None and after < state.progress.asked(seat):
                raise Refusal("stale", f"the game has moved on since {after}")
            return seat
    raise Refusal("no-decision", "this seat has nothing to decide now")


def _entries(store: Store, state: TableState) -> list[tuple[int, msgspec.Raw]] | None:
    """Return the match's part of the log, or `None` if it is too long."""
    found, size = [], 0
    for seq, record in enumerate(records(store, state.id, 0, state.seq), 1):
        if record.match:
            found.append((seq, entry := msgspec.Raw(msgspec.json.encode(record.match))))
            if (size := size + len(entry)) > LONGEST_LOG_BYTES:
                return None
    return found
