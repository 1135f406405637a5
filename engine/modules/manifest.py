"""The manifest, `module.json`: everything about a module that is not an image or code."""

from typing import Annotated, Literal

from msgspec import Meta, field

from tapete.engine.automation.model import Automation
from tapete.engine.messages import Json
from tapete.engine.modules.pages import Block
from tapete.engine.table.components import (
    MAX_SEATS,
    Component,
    Face,
    Id,
    Placement,
    Properties,
    Text,
    Words,
    Zone,
    in_language,
)
from tapete.engine.table.turn_state import Place, PlaySettings, Track

__all__ = [
    "MANIFEST_FILE",
    "MAX_SEATS",
    "Arrangement",
    "Document",
    "Manifest",
    "Preset",
    "Seats",
    "in_language",
]

MANIFEST_FILE = "module.json"

SeatCount = Annotated[int, Meta(ge=1, le=MAX_SEATS)]


class Seats(Component, frozen=True):
    """How many may play, how many the lobby suggests, and what their sides are called."""

    minimum: SeatCount = 1
    maximum: SeatCount = MAX_SEATS
    usual: SeatCount = 4
    names: tuple[Text, ...] = ()
    only: tuple[SeatCount, ...] = ()
    """The numbers that may play, if some between the limits may not."""
    suits: tuple[SeatCount, ...] = ()
    """The numbers of players that the lobby states, if a table may also seat onlookers."""

    @property
    def counts(self) -> tuple[int, ...]:
        span = range(self.minimum, self.maximum + 1)
        return tuple(count for count in span if not self.only or count in self.only)

    @property
    def in_words(self) -> str:
        if self.only:
            return " or ".join(map(str, self.counts))
        return " to ".join(map(str, sorted({self.minimum, self.maximum})))


class Arrangement(Component, frozen=True):
    """A named opening position, offered beside the usual one."""

    id: Id
    name: Text
    pieces: tuple[Placement, ...]
    keeps: tuple[Id, ...] = ()
    """Zones that also start with their usual pieces."""
    saved: bool = False
    """It was saved from a table, and so passes to the module's next version."""
    properties: dict[str, Properties] = {}
    """Stored values by holder: `""` for the table, a zone's id, or `ZONE/REGION`."""
    tracks: dict[Id, Place] = {}
    """Where some of the tracks stand."""


class Preset(Component, frozen=True):
    """Options that the lobby offers by name, with the median length at the usual seat count."""

    id: Id
    name: Text
    options: Json = {}
    rounds: int | None = None
    minutes: int | None = None


class Document(Component, frozen=True):
    """A chart or a help page."""

    name: Text
    text: Text = ""
    image: str | None = None
    faces: Annotated[tuple[Id, ...], Meta(max_length=60)] = ()
    """Pieces that are pictured under the text."""
    blocks: tuple[Block, ...] = ()
    """A formatted page, which follows the text."""
    pdf: str | None = None
    """A PDF file in the module, which players can download."""


class Source(Component, frozen=True):
    """The design from which the table editor built a module."""

    design: Json
    seal: Annotated[str, Meta(max_length=64)]
    """A digest of what was built, by which the editor notices changes that were made by hand."""


class Manifest(Component, frozen=True):
    """A Tapete module. Lengths are millimetres in print. A text may be given by language."""

    format: Literal[1, 2]
    """The version of this file's format."""
    id: Annotated[str, Meta(pattern=r"^[a-z0-9][a-z0-9-]*\Z", max_length=60)]
    """Installing a module with the same id makes a new version of it."""
    name: Text
    faces: tuple[Face, ...]
    zones: tuple[Zone, ...]
    version: Annotated[str, Meta(max_length=40)] = "1"
    """The author's own name for this version."""
    description: Text = ""
    credit: Text = ""
    """The authors and the licence."""
    cover: str | None = None
    """An image for the lobby."""
    seats: Seats = Seats()
    pieces: tuple[Placement, ...] = ()
    """The usual opening position."""
    arrangements: tuple[Arrangement, ...] = ()
    tracks: Annotated[tuple[Track, ...], Meta(max_length=16)] = ()
    play_settings: PlaySettings = PlaySettings()
    source: Source | None = None
    presets: tuple[Preset, ...] = ()
    documents: tuple[Document, ...] = ()
    aid: tuple[Document, ...] = ()
    """The rules in brief, as sections of one printed page."""
    schema: Words | None = field(default=None, name="$schema")
    """Lets an editor find the JSON Schema."""
    featured: bool = False
    """A built-in module or a plug-in with this is listed first, and so is that of "Play now"."""
    automation: Automation | None = None
    """Properties, commands and buttons, which came with format 2."""
