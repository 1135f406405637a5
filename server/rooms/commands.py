"""What people can ask of the room, as data."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from tapete.engine.match.commands import Command as MatchCommand
from tapete.engine.modules.manifest import MAX_SEATS
from tapete.engine.table.actions import Tagged
from tapete.server.rooms import room

Name = Annotated[str, Meta(max_length=40)]
Password = Annotated[str, Meta(max_length=100)]
AiLevel = Annotated[str, Meta(max_length=40)]
SeatNumber = Annotated[int, Meta(ge=0, lt=MAX_SEATS)]
Seq = Annotated[int, Meta(ge=0, lt=2**31)]
TurnSeconds = Annotated[int, Meta(ge=5, le=14 * 86_400)]


class Envelope(Struct, frozen=True):
    """The fields that every command has beside its own."""

    id: str
    after: Seq | None = None


class Chat(Tagged, frozen=True):
    """Say something to everybody."""

    text: Annotated[str, Meta(min_length=1, max_length=500)]


class Rename(Tagged, frozen=True):
    """Change the sender's name. The host may change any seat's."""

    name: Name
    seat: SeatNumber | None = None


class Autoroll(Tagged, frozen=True):
    """Have the server roll for the sender: always, or `once`, until their next decision."""

    mode: room.Autoroll


class Lend(Tagged, frozen=True):
    """Let an AI of this level play the sender's chair, or with null take it back."""

    ai: AiLevel | None


class Delegate(Tagged, frozen=True):
    """Let an AI take the sender's current run of decisions."""


class Resign(Tagged, frozen=True):
    """Give the chair to an AI for good, and watch."""


class Vote(Tagged, frozen=True):
    """Answer a proposal."""

    proposal: int
    agree: bool


class Reseat(Tagged, frozen=True, tag="seat"):
    """Make a chair `open` or `ai:LEVEL`. Before the start, add one, or remove it with `none`."""

    seat: SeatNumber
    to: Annotated[str, Meta(max_length=50)]


class Start(Tagged, frozen=True):
    """Begin although chairs are open, and fill them with this level of AI if one is given."""

    ai: AiLevel | None = None


class Pause(Tagged, frozen=True):
    """Stop the game, its AI and its timers."""


class Resume(Tagged, frozen=True):
    """Go on after a pause, or after AI alone has played its limit of steps."""


class Configure(Tagged, frozen=True, tag="settings"):
    """Change the settings that are given."""

    public: bool | UnsetType = UNSET
    password: Password | UnsetType | None = UNSET
    muted: bool | UnsetType = UNSET
    hints: bool | UnsetType = UNSET
    turn_seconds: TurnSeconds | UnsetType | None = UNSET
    closed: bool | UnsetType = UNSET
    """Only those who hold one of the table's tokens may join."""
    readmit: bool = False
    """Let the people who were removed come back."""
    dismiss: bool = False
    """Send the present spectators away."""


class HandOn(Tagged, frozen=True, tag="host"):
    """Make the person in a seat the host."""

    seat: SeatNumber


RoomCommand = (
    Chat | Rename | Autoroll | Lend | Delegate | Resign | Vote | Reseat | Start | Pause | Resume
    | Configure | HandOn
)  # fmt: skip
Command = MatchCommand | RoomCommand
