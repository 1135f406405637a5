"""The turns, deals and scores of a game without rules, as data."""

from functools import cached_property
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from tapete.engine.messages import Json
from tapete.engine.table.components import MAX_SEATS, Component, Id, Seat, Text, Value

MAX_DEPTH = 15

Name = Annotated[str, Meta(max_length=200)]
Place = Annotated[tuple[tuple[int, Value], ...], Meta(max_length=MAX_DEPTH)]
"""Where a track stands. For each depth: which of the levels there, and its value."""
Order = Annotated[tuple[Seat, ...], Meta(max_length=MAX_SEATS)]


class Stage(Component, frozen=True):
    """A level of a track. Its own `levels` run, one after another, for each of its values.

    The value of a `counter` is its number, of a `list` the index of a name, and of `seats` a seat.
    """

    kind: Literal["counter", "list", "seats"] = "counter"
    name: Text = ""
    label: Text = "{value}"
    property: Name = ""
    """The table's property that holds its number, name or seat."""
    start: Value = 1
    step: Value = 1
    last: Value | None = None
    """After this number a counter is done, and starts again."""
    names: Annotated[tuple[Text, ...], Meta(max_length=1000)] = ()
    seats: Annotated[tuple[Seat | None, ...], Meta(max_length=1000)] = ()
    """Whose turn it is at each of the names."""
    levels: Annotated[tuple["Stage", ...], Meta(max_length=100)] = ()


class Track(Component, frozen=True):
    """Counts the turns of a game."""

    id: Id
    levels: Annotated[tuple[Stage, ...], Meta(min_length=1, max_length=100)]
    name: Text = ""
    label: Text = ""
    """`{1}` is the label of the outermost level, and so on. By default, all of them in a row."""
    property: Name = ""
    """The table's property that holds the label."""
    motion: Name = ""
    """The table's property that says how it last moved: `next`, `back` or `set`."""
    signal: Name = ""
    """Sent to the table after a step forward or back."""
    at: Place = ()
    """Where it opens, if not at its beginning."""
    silent: bool = False
    """Its steps are not logged, since the handlers of its signal report them."""


class Dealing(Component, frozen=True):
    """How to deal: `count` to each hand from `zone`, and then `up_count` face up to `turn_up`."""

    zone: Id = "deck"
    count: Annotated[int, Meta(ge=0, le=500)] = 7
    turn_up: Id | None = None
    up_count: Annotated[int, Meta(ge=1, le=50)] = 1


class Scoring(Component, frozen=True):
    """A score pad's rules. The game ends when a total reaches `target`, or after `rounds`."""

    target: Annotated[int, Meta(ge=1, le=1_000_000)] | None = None
    best: Literal["high", "low"] = "high"
    rounds: Annotated[int, Meta(ge=1, le=200)] | None = None
    teams: Literal[0, 2, 3, 4] = 0
    """This many teams sit alternately. With 0, everybody plays alone."""


class PlaySettings(Component, frozen=True):
    """How a free table starts. Its people can change all of this."""

    turns: bool = False
    order: Order = ()
    """The seats in the order of play, if that is not the order of their numbers."""
    reversed: bool = False
    deal: Dealing | None = None
    pad: Scoring | None = None


class TurnState(Struct, frozen=True, omit_defaults=True, dict=True):
    """How far a free table has got. All of it is public."""

    turns: bool = False
    order: Order = ()
    reversed: bool = False
    dealer: Seat | None = None
    deal: Dealing | None = None
    deals: int = 0
    places: dict[str, Place] = {}
    pad: Json | None = None
    """The score keeper's saved state."""

    @cached_property
    def cache(self) -> dict[object, Any]:
        """What has been worked out from this state, which outlasts most gestures."""
        return {}


NO_TURN_STATE = TurnState()
