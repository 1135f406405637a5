"""A match at one instant, and the people who look at it or act on it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from tapete.engine.messages import Json, Message
from tapete.engine.modules.module import Level
from tapete.engine.table.draft import Stores
from tapete.engine.table.pieces import Pieces, Readout
from tapete.engine.table.turn_state import NO_TURN_STATE, PlaySettings, TurnState


class Setup(Struct, frozen=True):
    """What a match begins with. A `ledger` match runs the module's ledger, not its rules."""

    seats: int
    level: Level = "enforce"
    options: Json = {}
    chance: Literal["server", "manual"] = "server"
    ledger: bool = False
    arrangement: str | None = None
    play_settings: PlaySettings | None = None
    """In place of the module's own."""


class Departure(Struct, frozen=True, omit_defaults=True):
    """Something done at assist that the rules would not have done."""

    seat: int | None
    reason: Message
    deed: Message | None = None
    """What was done, as the log tells it."""
    piece: str | None = None
    """At a table without rules, the piece that a zone does not accept."""
    seq: int | None = None
    """The change that put it there."""


class SecretEntry(Struct, frozen=True):
    seat: int
    step: str


class Mark(Struct, frozen=True, omit_defaults=True):
    """Somebody's last command, which their undo takes back."""

    seq: int
    gesture: bool = False
    """It only moved pieces, so it can be inverted while later moves stand."""
    consent: bool = False
    entries: list[SecretEntry] = []
    """What people have entered in secret since `seq`, side by side. Each undoes only their own."""
    closed: bool = False
    """That round of entries is complete."""


class Moment(Struct, frozen=True, dict=True):
    level: Level = "free"
    pieces: Pieces = {}
    game: Json | None = None
    """The rules' state as they dumped it; at the free level, the last one that they had."""
    departures: tuple[Departure, ...] = ()
    problem: Message | None = None
    marks: dict[str, Mark] = {}
    """Undoing a command restores the marks from before it, so undo goes back without limit."""
    turn_state: TurnState = NO_TURN_STATE
    properties: Stores = {}
    readouts: tuple[Readout, ...] = ()

    @cached_property
    def cache(self) -> dict[object, Any]:
        """What has been worked out from this moment, which never changes."""
        return {}

    def knows(self, facts: Mapping[str, Any]) -> None:
        """Begin the cache of a new moment with what its maker has worked out already."""
        vars(self)["cache"] = facts


class Viewer(NamedTuple):
    """A seat, the host, both, or neither: a spectator."""

    seat: int | None = None
    host: bool = False
    handles: tuple[int, ...] = ()
    """At a physical table, the AI seats whose real cards this host holds, and so sees."""
    speaks_for: tuple[int, ...] = ()
    """At a physical table with no secrets, the people whose steps this device may also enter."""


def _no_history(seq: int) -> Moment:
    raise LookupError("undo needs a context that can recall earlier moments")


class Context(Struct, frozen=True, kw_only=True):
    """What a command needs from outside the match."""

    rng: Random
    seq: int = 0
    """The number under which the change will be stored."""
    seat: int | None = None
    host: bool = False
    handles: tuple[int, ...] = ()
    speaks_for: tuple[int, ...] = ()
    ai: bool = False
    """No person sent this, so it is nobody's to undo."""
    agreed: bool = False
    """The other people consent, or there are none. Otherwise some commands get `needs-consent`."""
    automatic: Collection[int] = ()
    """The seats whose rolls need no prompt."""
    vacant: Collection[int] = ()
    """The seats in which nobody sits."""
    held: Mapping[str, int | None] = {}
    """Who is dragging each piece that is in the air."""
    names: Sequence[str] = ()
    """Who sits in each seat, for a module's reports."""
    recall: Callable[[int], Moment] = _no_history
    """Returns the moment after the change with that number."""

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.seat, self.host, self.handles, self.speaks_for)
