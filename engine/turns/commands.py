"""What people can do to the turns, deals and scores of a free table, as data."""

from typing import Annotated

from msgspec import Meta

from tapete.engine.table.actions import Ref, Tagged
from tapete.engine.table.components import MAX_SEATS, Seat
from tapete.engine.table.turn_state import Dealing, Order, Place, Scoring

Points = Annotated[tuple[int, ...], Meta(max_length=MAX_SEATS)]


class MoveTrack(Tagged, frozen=True, tag="turn"):
    """End the turn, go `back` one, or go `to` a place. The first track is the usual one."""

    track: Ref | None = None
    back: bool = False
    to: Place | None = None
    anyway: bool = False
    """End the turn although it is somebody else's."""


class SetTurns(Tagged, frozen=True, tag="turns"):
    """Change whichever is given. A new `dealer` begins the rounds again."""

    on: bool | None = None
    order: Order | None = None
    reversed: bool | None = None
    dealer: Seat | None = None


class Redeal(Tagged, frozen=True, tag="newdeal"):
    """Gather, shuffle and deal, as last time unless there is a `recipe`. The deal passes on."""

    recipe: Dealing | None = None


class SetPad(Tagged, frozen=True, tag="pad"):
    """Take out a score pad or change its rules, or with null put it away."""

    scoring: Scoring | None


class Score(Tagged, frozen=True):
    """Write a round's points for each team. To correct or remove one, say what it `was`."""

    round: Annotated[int, Meta(ge=1)]
    points: Points | None
    was: Points | None = None
    last: bool = False
    """The game ends with this round."""


TurnCommand = MoveTrack | SetTurns | Redeal | SetPad | Score
