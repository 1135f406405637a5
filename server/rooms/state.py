"""A table at one sequence number. A state never changes: a stored command replaces it."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from msgspec import Struct

from tapete.engine.match import Match, Moment, Setup, Turn, Viewer
from tapete.engine.messages import Json
from tapete.engine.modules.module import Level, Module
from tapete.server.rooms.access import Caller
from tapete.server.rooms.room import Room

Status = Literal["waiting", "playing", "paused", "over"]


class Deadline(Struct, frozen=True):
    seat: int
    at: float
    seconds: float
    reason: Literal["turn", "rules"]


class Progress(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What the server has worked out about the match, stored so that nobody need open it."""

    level: Level
    started: bool = False
    waiting: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    amended: Json = {}
    """The options that have changed since the start."""
    moved: int = 0
    """The last change to the rules' state. Decisions date from then, unless they are `kept`."""
    kept: dict[int, int] = {}
    """When each seat was asked that is still deciding while others have chosen."""
    alone: int = 0
    """Steps since a person last did anything."""
    idle: bool = False
    failed: bool = False
    """The rules failed when the server last acted by itself."""
    deadline: Deadline | None = None
    backlog: int = 0
    """How much there is to replay since the last snapshot."""

    def asked(self, seat: int | None) -> int:
        """Return the `seq` at which a seat's present decision arose."""
        return self.moved if seat is None else self.kept.get(seat, self.moved)


def status_of(room: Room, progress: Progress) -> Status:
    if not progress.started:
        return "waiting"
    return "over" if progress.winners else "paused" if room.paused else "playing"


def awaited(room: Room, progress: Progress) -> list[int]:
    """Return the seats whose people must act or vote before the table can go on."""
    playing = status_of(room, progress) == "playing"
    seats = {seat for seat in room.people if playing and seat in progress.waiting}
    seats.update(room.proposal.awaiting if room.proposal else ())
    if playing and room.deserted:
        seats.update(seat for seat, chair in enumerate(room.chairs) if chair.late)
    return sorted(seats)


def new_match(module: Module, room: Room) -> Match:
    game, seats = room.game, len(room.chairs)
    setup = Setup(
        seats,
        game.level,
        game.options,
        game.chance,
        game.ledger,
        game.arrangement,
        game.play_settings,
    )
    return Match(module, setup)


def viewer_of(room: Room, caller: Caller) -> Viewer:
    if room.game.chance != "manual":
        return Viewer(caller.seat, caller.host)
    # At a real table somebody must hold the AI's cards: the host, if the host is not playing.
    handling = caller.host and caller.seat is None
    handles = (seat for seat, chair in enumerate(room.chairs) if handling and chair.kind == "ai")
    # One phone serves everybody whose token it holds, and a seated host's serves the whole table.
    for_all = caller.host and caller.seat is not None
    speaks_for = (seat for seat in room.people if for_all or seat in caller.chairs)
    return Viewer(caller.seat, caller.host, tuple(handles), tuple(speaks_for))


@dataclass(frozen=True)
class TableState:
    id: str
    code: str
    seq: int
    room: Room
    progress: Progress
    match: Match
    moment: Moment

    @property
    def status(self) -> Status:
        return status_of(self.room, self.progress)

    @property
    def turn(self) -> Turn:
        return self.match.turn(self.moment)

    @cached_property
    def zones(self) -> Collection[str]:
        return self.match.module.zones(len(self.room.chairs))

    @property
    def running(self) -> bool:
        """May the server act on the game by itself?"""
        progress = self.progress
        return progress.started and not (progress.winners or progress.idle or self.room.paused)

    @property
    def roll_due(self) -> bool:
        """Is it for the server to roll or draw?"""
        chance = self.turn.chance
        if not self.running or chance is None or self.room.game.chance == "manual":
            return False
        return (
            chance.seat is None or not chance.prompt or self.room.chairs[chance.seat].rolls_itself
        )

    @property
    def ai_due(self) -> tuple[int, str] | None:
        """A seat for which an AI is to decide, and the AI's difficulty."""
        for seat in self.turn.deciders if self.running else ():
            if difficulty := self.room.chairs[seat].acting_ai:
                return seat, difficulty
        return None

    @property
    def due(self) -> float | None:
        """When the server must next act by itself. Zero is at once."""
        is_due = self.roll_due if self.turn.chances else self.ai_due
        if is_due:
            return 0
        return self.progress.deadline.at if self.progress.deadline else None
