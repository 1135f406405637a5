"""A design: a table as the editor holds it. `docs/editor.md` states the format and its limits."""

from typing import Annotated, Literal

from msgspec import Meta

from tapete.engine.modules import limits
from tapete.engine.modules.making import Recipe
from tapete.engine.table.components import MAX_SEATS, Box, Colour, Component, Text, Value
from tapete.engine.table.turn_state import PlaySettings

FORMAT = 1

Key = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9]*\Z", max_length=40)]
ShortWords = Annotated[str, Meta(max_length=80)]
Label = ShortWords | dict[str, ShortWords]
Heading = Annotated[str, Meta(min_length=1, max_length=limits.HEADING_LENGTH)]
FileName = Annotated[str, Meta(max_length=200)]
Offset = Annotated[int, Meta(ge=0, le=4000)]
Extent = Annotated[int, Meta(ge=20, le=4000)]
Cells = Annotated[int, Meta(ge=1, le=100)]
Players = Annotated[int, Meta(ge=1, le=MAX_SEATS)]


class BuiltInDeck(Component, frozen=True, tag_field="kind", tag="deck"):
    """Copies of one of Tapete's decks, less the ranks in `without`."""

    deck: Literal["cards", "spanish-cards", "dominoes"]
    copies: Annotated[int, Meta(ge=1, le=8)] = 1
    without: Annotated[tuple[ShortWords, ...], Meta(max_length=20)] = ()
    aces_low: bool = False
    """An ace of `cards` has the value 1, and not 14."""


class OwnDeck(Component, frozen=True, tag_field="kind", tag="cards"):
    """A list of cards, as the maker holds it."""

    recipe: Recipe


class Tokens(Component, frozen=True, tag_field="kind", tag="tokens"):
    """Alike round pieces. With a `worth` they are chips."""

    name: Label
    colour: Colour
    count: Annotated[int, Meta(ge=1, le=200)] = 1
    worth: Annotated[int, Meta(ge=1, le=99_999)] | None = None
    image: FileName | None = None
    size: Annotated[int, Meta(ge=10, le=200)] = 40


class Dice(Component, frozen=True, tag_field="kind", tag="dice"):
    count: Annotated[int, Meta(ge=1, le=20)] = 1
    sides: Annotated[int, Meta(ge=2, le=100)] = 6


class Counter(Component, frozen=True, tag_field="kind", tag="counter"):
    name: Label
    value: Value = 0


Stock = BuiltInDeck | OwnDeck | Tokens | Dice | Counter


class Comparison(Component, frozen=True):
    """Compares a property of a piece with that of the zone's top piece, or with a `value`."""

    property: Heading
    relation: Literal["same", "different", "higher", "lower", "next", "previous", "is", "is-not"]
    value: Annotated[str, Meta(max_length=200)] = ""


class Condition(Component, frozen=True):
    """What may be dropped in a zone: whatever passes one of the tests, or `all` of them."""

    tests: Annotated[tuple[Comparison, ...], Meta(min_length=1, max_length=8)]
    all: bool = False


class Ruling(Component, frozen=True):
    """A grid that fills a zone, but for a margin at each side and one above and below."""

    columns: Cells
    rows: Cells
    kind: Literal["square", "hex-columns", "hex-rows"] = "square"
    drawn: bool = True
    margin_x: Offset = 0
    margin_y: Offset = 0


class DesignZone(Component, frozen=True):
    """A place for pieces, with those that start in it."""

    id: Key
    kind: Literal["pile", "row", "area", "melds", "bag", "hand"]
    name: Label
    x: Offset = 0
    y: Offset = 0
    width: Extent = 63
    height: Extent = 88
    each_seat: bool = False
    """Every seat has a copy, by its place at the table. A hand always does."""
    visible: Literal["all", "owner", "nobody"] = "all"
    refills: Key | None = None
    contents: Annotated[tuple[Stock, ...], Meta(max_length=16)] = ()
    picture: FileName | None = None
    grid: Ruling | None = None
    accepts: Condition | None = None
    total: Heading | None = None
    """It shows the sum of this property over its pieces."""

    @property
    def is_personal(self) -> bool:
        return self.each_seat or self.kind == "hand"

    @property
    def is_area(self) -> bool:
        return self.kind in ("area", "melds")

    @property
    def is_board(self) -> bool:
        return bool(self.picture or self.grid)

    @property
    def field(self) -> Box:
        """The part that its grid covers, or else all of it."""
        x, y = (self.grid.margin_x, self.grid.margin_y) if self.grid else (0, 0)
        return Box(x, y, self.width - 2 * x, self.height - 2 * y)

    @property
    def template(self) -> str:
        """Its id in the manifest."""
        return f"{self.id}-{{seat}}" if self.is_personal else self.id


class PlainStep(Component, frozen=True):
    """A step of a button. Of a zone that each seat has, it means the copy of whoever presses."""

    do: Literal[
        "recall", "shuffle", "deal", "turn_up", "move", "roll", "count", "end_turn", "new_deal"
    ]
    zone: Key | None = None
    to: Key | None = None
    count: Annotated[int, Meta(ge=-10_000, le=10_000)] | None = None
    """How many pieces, by default all. For `count`, what to add; by default, start again."""
    every_seat: bool = False
    """It is done for each seat in turn."""


class DesignButton(Component, frozen=True):
    id: Key
    name: Label
    steps: Annotated[tuple[PlainStep, ...], Meta(max_length=30)] = ()


class Design(Component, frozen=True):
    """A table that was built in the editor."""

    format: Literal[1]
    name: Label
    zones: Annotated[tuple[DesignZone, ...], Meta(max_length=60)]
    fewest: Players = 1
    most: Players = MAX_SEATS
    usual: Players = 4
    buttons: Annotated[tuple[DesignButton, ...], Meta(max_length=30)] = ()
    play_settings: PlaySettings = PlaySettings()
    """Turns, "New deal" and the score pad."""
    description: Text = ""
    rules: Text = ""
