"""What people can write in the ledger."""

from typing import Annotated

from msgspec import Meta, Struct

from tapete.engine.games.beltrain.cards import ROW_LENGTH
from tapete.engine.games.beltrain.settings import SEATS

Seat = Annotated[int, Meta(ge=0)]
Name = Annotated[str, Meta(max_length=40)]
Place = Annotated[int, Meta(ge=1, le=ROW_LENGTH)]
Names = Annotated[tuple[Name, ...], Meta(max_length=ROW_LENGTH - 1)]


class Tagged(Struct, frozen=True, kw_only=True, tag=str.lower, forbid_unknown_fields=True):
    """An entry whose `type` is its class's name in lower case."""


class AtStation(Tagged, frozen=True, kw_only=True):
    """Any goods that are due at the station are delivered first."""

    seat: Seat
    title: Name


class Deliver(AtStation, frozen=True):
    """Tick off one stop of a route."""


class Collect(AtStation, frozen=True):
    """Take a station's value, given the `tracks` of its colour that are joined to it."""

    tracks: Annotated[int, Meta(ge=0, lt=ROW_LENGTH)] = 0


class Buy(AtStation, frozen=True):
    """Buy a company. Its route follows from the tracks and signals that are in the `row`."""

    row: Names = ()


class Take(Tagged, frozen=True):
    """Take one token: to start with or for a dissolved company, or else from an inspector."""

    seat: Seat
    colour: Name


class InDebt(Tagged, frozen=True, kw_only=True):
    """With no `creditor`, the `amount` is owed to the bank."""

    seat: Seat
    amount: Annotated[int, Meta(ge=1)]
    creditor: Seat | None = None


class Pay(InDebt, frozen=True):
    """Pay a whole debt. `colours` has one for each token, if tokens are counted."""

    colours: Names = ()


class Dissolve(InDebt, frozen=True, kw_only=True):
    title: Name


class Out(InDebt, frozen=True):
    """Leave the game, with too few tokens and no company."""


class Round(Tagged, frozen=True):
    """End a round. `trains` has each seat that is in, with its place, in the order of moving."""

    trains: Annotated[tuple[tuple[Seat, Place], ...], Meta(max_length=SEATS[-1])]


class Tie(Tagged, frozen=True):
    """Say which of those who are level on companies hold the most tokens."""

    seats: Annotated[tuple[Seat, ...], Meta(max_length=SEATS[-1])]


Entry = Deliver | Collect | Buy | Take | Pay | Dissolve | Out | Round | Tie
