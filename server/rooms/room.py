"""The room as it is stored. It holds secrets: clients get `tables.views` instead."""

from functools import cached_property
from typing import Literal

from msgspec import Struct

from tapete.engine.match.commands import Amend, Edit, Keep, Redo, Reset, SetLevel, Undo
from tapete.engine.messages import Json
from tapete.engine.modules.module import Level
from tapete.engine.table.turn_state import PlaySettings
from tapete.engine.turns.commands import Score, SetPad

Autoroll = Literal["off", "once", "on"]
ChanceSource = Literal["server", "manual"]
SeatKind = Literal["human", "ai", "open"]
Proposable = Undo | Redo | Amend | SetLevel | Reset | Keep | Edit | Score | SetPad


class Chair(Struct, frozen=True, omit_defaults=True):
    kind: SeatKind
    name: str = ""
    ai: str | None = None
    """The difficulty of the AI that owns the chair, or to which it is lent."""
    autoroll: Autoroll = "off"
    delegate: str | None = None
    """The difficulty of the AI that is taking the person's current run of decisions."""
    token_hash: str | None = None
    holder: str | None = None
    """Tells one occupant from the next, and stays when the token is replaced."""
    person: str | None = None
    """The id under which the occupant watched before sitting down."""
    guest: bool = False
    """Its token was not made for the host, who therefore cannot speak for it."""
    played: bool = False
    """The chair is open, but has been played, so the host decides who takes it."""
    late: bool = False
    """Its AI stands in because time ran out."""
    host: bool = False
    """The host sits here. This is only shown: the role itself goes with a token."""

    @property
    def signature(self) -> str | None:
        """The name that the log keeps. An AI without a name has `None`."""
        return self.name or (None if self.kind == "ai" else "")

    @property
    def in_person(self) -> bool:
        return self.kind == "human" and self.ai is None

    @property
    def acting_ai(self) -> str | None:
        """The difficulty of the AI that decides for this chair just now."""
        return self.ai or self.delegate

    @property
    def rolls_itself(self) -> bool:
        # A roll ends a delegated run, so the run must stop there first.
        return self.ai is not None or (self.autoroll != "off" and self.delegate is None)


class Proposal(Struct, frozen=True):
    """A command that waits for the consent of the other people."""

    id: int
    seat: int | None
    command: Proposable
    awaiting: tuple[int, ...]


class Request(Struct, frozen=True):
    """A spectator's wish for a chair that has been played."""

    spectator: str
    """The id with which their token begins."""
    seat: int
    name: str


class Tenure(Struct, frozen=True):
    """Who sat in a chair, from which entry on."""

    since: int
    signature: str | None


class GameConfig(Struct, frozen=True, kw_only=True):
    """What is played, as it was chosen at the start."""

    module: str
    digest: str
    level: Level
    options: Json
    chance: ChanceSource
    ledger: bool
    arrangement: str | None
    play_settings: PlaySettings | None = None
    """What a rematch takes over from the game before it."""


class Room(Struct, frozen=True, dict=True, kw_only=True, omit_defaults=True):
    game: GameConfig
    chairs: tuple[Chair, ...]
    watch_key: str
    """Signs spectators' tokens, so that they need not be stored."""
    host_hash: str | None = None
    host_seat: int | None = None
    password_hash: str | None = None
    paused: bool = False
    public: bool = False
    muted: bool = False
    hints: bool = True
    turn_seconds: int | None = None
    proposal: Proposal | None = None
    closed: bool = False
    barred: tuple[str, ...] = ()
    """The ids, and the hashes of the tokens, of the people whom the host has removed."""
    retired: tuple[str, ...] = ()
    """The ids of the spectators whose tokens have become a chair's."""
    turned_out: Literal["new-password", "dismissed"] | None = None
    """Why `watch_key` last changed."""
    requests: tuple[Request, ...] = ()
    predecessor: str | None = None
    successor: str | None = None
    unsigned: tuple[Tenure, ...] | None = None
    """The authors of the entries that hold no names. The first release stored `None`."""

    @cached_property
    def automatic(self) -> tuple[int, ...]:
        """The seats for which the server rolls."""
        return tuple(seat for seat, chair in enumerate(self.chairs) if chair.rolls_itself)

    @cached_property
    def signatures(self) -> tuple[str | None, ...]:
        return tuple(chair.signature for chair in self.chairs)

    @cached_property
    def deserted(self) -> bool:
        """Has time run out on somebody, with nobody left who plays in person?"""
        return any(chair.late for chair in self.chairs) and not self.people

    @property
    def names(self) -> list[str]:
        return [chair.name for chair in self.chairs]

    @cached_property
    def open_seats(self) -> list[int]:
        return [seat for seat, chair in enumerate(self.chairs) if chair.kind == "open"]

    def voters(self, *, finished: bool) -> list[int]:
        """The seats whose consent counts. Once a game is finished, a lent chair's does too."""
        owned = [seat for seat, chair in enumerate(self.chairs) if chair.kind == "human"]
        return owned if finished else self.people

    @property
    def people(self) -> list[int]:
        """The seats that people are playing themselves."""
        return [seat for seat, chair in enumerate(self.chairs) if chair.in_person]
