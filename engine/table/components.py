"""What a module supplies to a table: faces, zones and where pieces start.

Lengths are table units, which print as millimetres. A piece's `x` and `y` are its centre,
measured from the top left corner of its zone.
"""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

MAX_SEATS = 8
MAX_CORNERS = 1000

Id = Annotated[str, Meta(pattern=r"^[\w{][\w.{}-]*\Z", max_length=100)]
Words = Annotated[str, Meta(max_length=20_000)]
Text = Words | dict[str, Words]
"""The same words for everybody, or words by language code."""
Coordinate = Annotated[float, Meta(ge=-1e6, le=1e6)]
Length = Annotated[float, Meta(gt=0, le=1e6)]
Degrees = Annotated[float, Meta(ge=-360, le=360)]
Count = Annotated[int, Meta(ge=1, le=10_000)]
Value = Annotated[int, Meta(ge=-(10**9), le=10**9)]
Seat = Annotated[int, Meta(ge=0, lt=MAX_SEATS)]
Colour = Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z")]
Outline = Annotated[tuple[tuple[Coordinate, Coordinate], ...], Meta(max_length=MAX_CORNERS)]
Pattern = Annotated[str, Meta(max_length=200)]
Serial = Annotated[int, Meta(ge=0, lt=2**31)]
Expression = Words | int | bool
"""A formula in the language of `docs/automation.md`."""
Template = Words
"""Text in which each `{expression}` stands for its value."""
Properties = dict[Annotated[str, Meta(max_length=300)], Words]
"""Stored values by name."""


class Component(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Data that people write by hand, in which a misspelt field is an error."""


class Box(Component, frozen=True):
    """A rectangle, from its top left corner."""

    x: Coordinate
    y: Coordinate
    width: Length
    height: Length


class Picture(Component, frozen=True):
    """An image or words, drawn in `box`: from a face's centre, or from a zone's corner."""

    box: Box
    image: str | None = None
    text: Text = ""
    colour: Colour | None = None
    """The colour of the words."""
    background: Colour | None = None
    rotation: Degrees = 0
    size: Length | None = None
    """The font size. With it, words are centred and break only where the text does."""
    label: bool = False
    """In a layer, shows the piece's label instead of `text`."""


class Layer(Component, frozen=True):
    """Drawn over a face. A piece shows one of the `levels`; `None` is a level with nothing."""

    levels: Annotated[tuple[Picture | None, ...], Meta(min_length=1)]
    name: Text = ""
    loops: bool = True
    """Stepping past the last level leads to the first."""
    upright: bool = False
    """It stays upright when the piece is turned."""
    follows: Expression | None = None
    """The level that it shows, from 0."""
    text: Template | None = None
    """What its pictures with `label` show, in place of the piece's label."""


class Hotspot(Component, frozen=True):
    """A part of a face, measured from its centre, on which a tap sends a signal to the piece."""

    box: Box
    signal: Annotated[str, Meta(max_length=300)]
    name: Text = ""


class MenuItem(Component, frozen=True):
    """A named entry in a piece's menu. `layer` steps `by` some levels or goes `to` one."""

    name: Text
    action: Literal["flip", "rotate", "layer", "label", "clone", "delete", "send"]
    by: float = 1
    """Levels to step, or degrees to rotate."""
    to: int | None = None
    layer: int = 0
    """Which of the face's layers, from 0."""
    zone: Id | None = None
    """Where `send` puts the piece, at `x`, `y`."""
    x: Coordinate | None = None
    y: Coordinate | None = None


class Face(Component, frozen=True):
    """What a piece is. `back` and a die's `sides` name other faces."""

    id: Id
    kind: Literal["card", "token", "die", "counter", "board", "note"] = "card"
    name: Text = ""
    text: Text = ""
    """What it does. A face without an image shows its name and this text."""
    image: str | None = None
    """A file in the module, stretched over the face."""
    colour: Colour | None = None
    width: Length = 63
    height: Length = 88
    back: Id | None = None
    """What shows when it lies face down."""
    sides: tuple[Id, ...] = ()
    layers: tuple[Layer, ...] = ()
    menu: tuple[MenuItem, ...] = ()
    markers: dict[str, Words] = {}
    """Named values, for reference."""
    stacks: bool = True
    """Dropped on another piece, it lands squarely on it."""
    captured_to: Id | None = None
    """The zone to which it goes when a piece with a different one is dropped on its cell."""
    ends: tuple[Words, Words] | None = None
    """What its upper and lower halves show. In a chain, equal ends touch."""
    behaviours: tuple[str, ...] = ()
    """The names of its behaviours in the module's `automation`."""
    title: Template | None = None
    """Its name, where that follows its properties."""
    hotspots: tuple[Hotspot, ...] = ()
    snaps: bool = True
    """Grids and slots attract it."""

    @property
    def follows_properties(self) -> bool:
        changing = (layer.follows is not None or layer.text is not None for layer in self.layers)
        return self.title is not None or any(changing)


class Slot(Component, frozen=True):
    """A point that attracts pieces dropped within `reach` of it."""

    x: Coordinate
    y: Coordinate
    reach: Length = 30
    name: Text = ""


class Axis(Component, frozen=True):
    """How columns or rows are counted, from the cell at the grid's `x`, `y`."""

    start: Annotated[int, Meta(ge=-(10**7), le=10**7)] = 1
    step: Literal[1, -1] = 1
    letters: Literal["upper", "lower"] | None = None
    """1 is written as A."""
    digits: Annotated[int, Meta(ge=1, le=9)] = 1
    """Shorter numbers get leading zeros."""


class Numbering(Component, frozen=True):
    """What a grid's cells are called."""

    pattern: Pattern = "{column}{row}"
    columns: Axis = Axis()
    rows: Axis = Axis()
    stagger: Annotated[int, Meta(ge=-2, le=2)] = 0
    """Is added to the numbers along each shifted line of hexagons."""


class Grid(Component, frozen=True):
    """Cells whose centres attract pieces, within `box` or the whole zone.

    One centre is at `x`, `y`. Columns are `dx` apart and rows `dy`. `hex-columns` lowers every
    other column by half a row; `hex-rows` shifts every other row by half a column. An `irregular`
    grid has only its `points`. Of a zone's grids, the first that holds a point decides.
    """

    kind: Literal["square", "hex-columns", "hex-rows", "irregular"]
    dx: Annotated[float, Meta(ge=1, le=1e6)] = 1
    dy: Annotated[float, Meta(ge=1, le=1e6)] = 1
    x: Coordinate = 0
    y: Coordinate = 0
    box: Box | None = None
    drawn: bool = False
    """Its lines are shown."""
    outline: Outline = ()
    """The corners of a polygon, to which it is confined as well."""
    points: tuple[Slot, ...] = ()
    """The nearest attracts from any distance. With none, an irregular grid is open ground."""
    snaps: bool = True
    """Without this it only names and measures."""
    edges: bool = False
    """The middles of the cells' sides attract too."""
    corners: bool = False
    """The cells' corners attract too."""
    diagonals: bool = True
    """On squares, a diagonal step counts as one and not as two."""
    numbering: Numbering | None = None
    pixels: bool = False
    """Its cells are cut to whole units, as they are in a picture."""

    @property
    def has_cells(self) -> bool:
        return self.kind != "irregular"


class Region(Component, frozen=True):
    """A named part of an area, such as a province or a track. The first that holds a point wins."""

    name: Text
    box: Box
    outline: Outline = ()
    """The corners of a polygon, to which it is confined as well."""
    pattern: Pattern = "{name}"
    """What a place in it is called. `{cell}` is the name of the cell or the slot there."""


class PerSeat(Component, frozen=True):
    """Repeats a zone for each seat, `dx` apart in rows of `columns`, the rows `dy` apart."""

    dx: Coordinate = 0
    dy: Coordinate = 0
    columns: Count = 8
    offsets: tuple[tuple[Coordinate, Coordinate], ...] = ()
    """How far across and down each seat's copy lies, for seats that form no rows."""


class Zone(Component, dict=True, frozen=True):
    """A place for pieces.

    Pieces lie anywhere in an `area`, on each other in a `pile`, side by side in a `row` or a
    `hand`, and jumbled in a `bag`. A zone lies in `box` on its `parent`, or in `portrait` on an
    upright phone. With no parent, an area is a map of its own and any other zone is a tray
    beside the maps. Taking a piece from an `endless` zone leaves a copy.
    """

    id: Id
    kind: Literal["area", "pile", "row", "hand", "bag"] = "area"
    name: Text = ""
    parent: Id | None = None
    box: Box | None = None
    portrait: Box | None = None
    """On a map none of whose zones has one, it is only the part that a phone shows at first."""
    visible: Literal["all", "owner", "nobody"] | None = None
    """Who sees into it: by default a hand's owner, nobody for a bag, or else all."""
    owner: Seat | None = None
    shared_with: tuple[Seat, ...] = ()
    """Other seats that see what the owner sees."""
    per_seat: PerSeat | None = None
    """Makes a copy for each seat, which owns it. The id must hold `{seat}`."""
    endless: bool = False
    shuffled: bool = False
    """It is shuffled at the start."""
    mixed: bool = False
    """It is shuffled whenever a piece enters."""
    facing: Literal["up", "down"] | None = None
    """Pieces that enter turn this way."""
    draw_up: bool = False
    """Pieces that leave turn face up."""
    refills: Id | None = None
    """The pile to which this one's menu sends all its pieces."""
    turned_for: tuple[Seat, ...] = ()
    """Seats that see this map from its far side. Its pieces stay upright."""
    colour: Colour | None = None
    pictures: tuple[Picture, ...] = ()
    grids: tuple[Grid, ...] = ()
    slots: tuple[Slot, ...] = ()
    ordered: bool = False
    """The order of its pieces matters to the rules."""
    place: Literal["middle", "trick", "seat", "corner", "score", "away"] | None = None
    """Where it lies on a table that people sit round. It then needs no `parent` or `box`."""
    spread: Literal["up", "down", "left", "right", "chain"] | None = None
    """A row grows this way from its edge. A `chain` bends, and two zones on it are its arms."""
    under: Id | None = None
    """It lies crosswise under this pile, as a trump does."""
    melds: bool = False
    """In an area, cards put down together lie spread as one meld, and a card put on it joins it."""
    total: Annotated[str, Meta(max_length=200)] = ""
    """It shows the sum of this marker, over the faces in it that the viewer sees."""
    regions: tuple[Region, ...] = ()
    exact: bool = False
    """In this area, a piece stays where it is dropped or snaps, even if it hides another."""

    @cached_property
    def audience(self) -> Literal["all", "owner", "nobody"]:
        if self.visible:
            return self.visible
        return "owner" if self.kind == "hand" else "nobody" if self.kind == "bag" else "all"

    @cached_property
    def is_plain(self) -> bool:
        """All see into it, and it neither copies nor mixes its pieces."""
        return self.audience == "all" and not (self.endless or self.mixed or self.kind == "bag")

    def is_open_to(self, seat: int | None) -> bool:
        audience = self.audience
        return audience == "all" or (
            audience == "owner" and seat is not None and seat in (self.owner, *self.shared_with)
        )


class Placement(Component, frozen=True):
    """Pieces at the start, from the bottom up. `{seat}` in `face` or `zone` repeats them."""

    face: Id
    zone: Id
    count: Count = 1
    x: Coordinate = 0
    y: Coordinate = 0
    up: bool = True
    rotation: Degrees = 0
    value: Value = 0
    """A counter's number, or a die's side from 0."""
    label: Words = ""
    levels: tuple[int, ...] = ()
    """The level of each of the face's layers, from 0."""
    locked: bool = False
    blind: bool = False
    """Blind pieces with the same back swap faces at random at each start."""
    properties: Properties = {}
    serial: Serial = 0
    """The number by which other pieces' properties refer to it."""
    seen_by: tuple[Seat, ...] = ()
    """Seats that see it although it is face down, or `concealed`."""
    concealed: bool = False
    """It is invisible to the other seats."""


def in_language(text: Text, language: str) -> str:
    """Return the words in this language, or else in English, or else in any."""
    if isinstance(text, str):
        return text
    return text.get(language) or text.get("en") or next(iter(text.values()), "")
