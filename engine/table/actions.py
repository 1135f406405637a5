"""The gestures of a free table, as data. Each is one command and one undo."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tapete.engine.table.components import Coordinate, Count, Degrees, Value

Ref = Annotated[str, Meta(max_length=100)]
Note = Annotated[str, Meta(max_length=500)]
MAX_SELECTION = 500


class Tagged(Struct, frozen=True, tag_field="type", tag=str.lower, omit_defaults=True):
    """A command whose `type` is its class's name in lower case."""


class OnPieces(Tagged, frozen=True, kw_only=True):
    """Acts on `piece`, and on any others in `pieces`."""

    piece: Ref
    pieces: Annotated[tuple[Ref, ...], Meta(max_length=MAX_SELECTION)] = ()


class OnPile(Tagged, frozen=True, kw_only=True):
    """Acts on a whole `zone`, or on the stack in which `piece` lies."""

    zone: Ref | None = None
    piece: Ref | None = None


class Move(OnPieces, frozen=True):
    """Put `piece` in `zone`: at `x`, `y` in an area, or at `index` from the bottom elsewhere.

    Other pieces keep their distance from it. `up` sets their facing on arrival. With neither
    `x` nor `y`, they go where they cover nothing, near the middle.
    """

    zone: Ref
    x: Coordinate | None = None
    y: Coordinate | None = None
    index: Annotated[int, Meta(ge=0, le=10_000)] | None = None
    up: bool | None = None


class Stack(OnPieces, frozen=True):
    """Put the pieces squarely on the piece `onto`."""

    onto: Ref


class Flip(OnPieces, frozen=True):
    """Turn the pieces over. A whole stack also reverses its order."""


class Rotate(OnPieces, frozen=True):
    """Turn the pieces clockwise."""

    degrees: Degrees


class Roll(OnPieces, frozen=True):
    """Roll the dice among the pieces."""


class Adjust(OnPieces, frozen=True):
    """Change a counter, a die's side or one `layer`'s level: `by` some amount, or `to` a value."""

    by: Value = 0
    to: Value | None = None
    layer: Annotated[int, Meta(ge=0)] | None = None


class Lock(OnPieces, frozen=True):
    """Fix the pieces where they are, or free them."""

    locked: bool = True


class Label(OnPieces, frozen=True):
    """Write on the pieces."""

    text: Note


class Clone(OnPieces, frozen=True):
    """Put a copy beside each piece."""


class Delete(OnPieces, frozen=True):
    """Take the pieces out of the game."""


class Peek(OnPieces, frozen=True):
    """Look at hidden faces. Everybody is told."""


class Show(OnPieces, frozen=True):
    """Show faces that the sender can see to one seat."""

    seat: int


class Give(OnPieces, frozen=True):
    """Put the pieces in a seat's hand."""

    seat: int


class Add(Tagged, frozen=True):
    """Bring in a new piece: any face of the module, or the built-in `note` or `counter`."""

    face: Ref
    zone: Ref
    x: Coordinate | None = None
    y: Coordinate | None = None
    text: Note = ""


class Shuffle(OnPile, frozen=True):
    """Put a pile in random order. This also ends a search."""


class Cut(OnPile, frozen=True):
    """Move the top `count` pieces, or a random number of them, to the bottom."""

    count: Count | None = None


class Split(OnPile, frozen=True):
    """Set the top `count` pieces, or half of them, beside the pile."""

    count: Count | None = None


class Draw(OnPile, frozen=True):
    """Take pieces from the top into the sender's hand."""

    count: Count = 1


class Deal(OnPile, frozen=True):
    """Deal `count` pieces from the top into the hand of each seat that is taken."""

    count: Count = 1


class Search(OnPile, frozen=True):
    """Look through a pile, or stop looking if `done`. Everybody is told."""

    done: bool = False


class Sort(Tagged, frozen=True):
    """Order a zone that the sender can see into: `by` suit or rank, or as the module does."""

    zone: Ref
    by: Literal["suit", "rank"] | None = None
    aces: Literal["high", "low"] = "high"


class Recall(Tagged, frozen=True):
    """Bring back every piece that belongs in this pile at the start."""

    zone: Ref


Action = (
    Move | Stack | Flip | Rotate | Roll | Adjust | Lock | Label | Clone | Delete | Peek | Show
    | Give | Add | Shuffle | Cut | Split | Draw | Deal | Search | Sort | Recall
)  # fmt: skip
