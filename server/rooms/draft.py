"""One change to a table in the making. If anything refuses, the draft is simply dropped."""

from collections.abc import Callable, Mapping
from random import SystemRandom
from typing import Any

from msgspec.structs import replace

from tapete.ai.players import difficulties
from tapete.engine.match import Change, Command, Context, Moment
from tapete.engine.match.commands import Amend, Reset
from tapete.engine.messages import Message, Refusal
from tapete.server.rooms.access import SERVER, Caller
from tapete.server.rooms.room import Chair
from tapete.server.rooms.state import TableState, new_match, viewer_of

CHANCE = SystemRandom()
"""It has no seed and no state, so past rolls say nothing about the next."""
STAND_IN = "normal"
"""The hardest difficulty that answers at once."""


class TableDraft:
    def __init__(
        self,
        before: TableState,
        recall: Callable[[int], Moment] = lambda seq: Moment(),
        held: Mapping[str, int | None] | None = None,
    ) -> None:
        self.before = before
        self.room = before.room
        self.match = before.match
        self.started = before.progress.started
        self.amended = before.progress.amended
        self.change: Change | None = None
        self.news: list[Message] = []
        self.by_person = False
        """A person did something other than chat."""
        self._recall = recall
        self._held = held or {}

    @property
    def moment(self) -> Moment:
        return self.change.moment if self.change else self.before.moment

    def tell(self, what: str, **values: object) -> None:
        self.news.append(Message(f"room.{what}", values))

    def set_room(self, **fields: Any) -> None:
        self.room = replace(self.room, **fields)

    def chair(self, seat: int) -> Chair:
        if seat >= len(self.room.chairs):
            raise Refusal("bad-input", f"this table has no seat {seat}; they are numbered from 0")
        return self.room.chairs[seat]

    def set_chair(self, seat: int, **fields: Any) -> None:
        self.put_chair(seat, replace(self.chair(seat), **fields))

    def put_chair(self, seat: int, chair: Chair | None) -> None:
        """Replace a chair, add one after the last, or with `None` remove one."""
        chairs = self.room.chairs
        self.set_room(chairs=(*chairs[:seat], *([chair] if chair else []), *chairs[seat + 1 :]))
        if self.room.requests and chair and chair.kind != "open":
            self.set_room(requests=tuple(each for each in self.room.requests if each.seat != seat))
        if len(self.room.chairs) != len(chairs):
            self.match = new_match(self.match.module, self.room)
            self.rehearse()

    @property
    def ai_difficulties(self) -> list[str]:
        module = self.match.module
        return list(difficulties(module.id)) if module.rules and not self.room.game.ledger else []

    def ai_difficulty(self, wanted: str | None = None) -> str:
        """Return a difficulty that this table can seat: the one that is wanted, or a stand-in."""
        known = self.ai_difficulties
        if not known:
            raise Refusal("bad-input", "this table has no rules for an AI to play by")
        if wanted is None:
            return STAND_IN if STAND_IN in known else known[-1]
        if wanted not in known:
            choices = ", ".join(known)
            raise Refusal("bad-input", f"no AI level {wanted!r:.60}; choose from {choices}")
        return wanted

    def rehearse(self) -> None:
        """Refuse now a game that could not start later."""
        self.match.open(Context(rng=CHANCE))

    def start(self) -> None:
        self.started = True
        self.change = self.match.open(self._context(SERVER))
        self.tell("started")

    def start_if_full(self) -> None:
        if not self.started and not self.room.open_seats:
            self.start()

    def play(
        self, caller: Caller, command: Command, *, ai: bool = False, agreed: bool = False
    ) -> None:
        self.change = self.match.apply(self.moment, command, self._context(caller, ai, agreed))
        if isinstance(command, Amend):
            self.amended = self.amended | command.options
        elif isinstance(command, Reset):
            self.amended = {}

    def settle(self) -> None:
        """Roll for whoever has the server roll."""
        if self.started and not self.room.paused and not self.room.deserted:
            change = self.match.settle(self.moment, self._context(SERVER))
            self.change = change if change.frames else None

    def _context(self, caller: Caller, ai: bool = False, agreed: bool = False) -> Context:
        viewer = viewer_of(self.room, caller)
        return Context(
            rng=CHANCE,
            seq=self.before.seq + 1,
            seat=viewer.seat,
            host=viewer.host,
            handles=viewer.handles,
            speaks_for=viewer.speaks_for,
            ai=ai,
            agreed=agreed,
            automatic=self.room.automatic,
            vacant=self.room.open_seats,
            held=self._held,
            names=self.room.names if self.match.module.is_automated else (),
            recall=self._recall,
        )
