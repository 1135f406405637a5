"""The manifest, `module.json`: everything about a module that is not an image or code."""

from typing import Annotated, Literal

from msgspec import Meta

from tapete.engine.messages import Json
from tapete.engine.table.components import Component, Face, Id, Placement, Text, Zone

MANIFEST_FILE = "module.json"
MAX_SEATS = 8

SeatCount = Annotated[int, Meta(ge=1, le=MAX_SEATS)]


class Seats(Component, frozen=True):
    minimum: SeatCount = 1
    maximum: SeatCount = MAX_SEATS
    usual: SeatCount = 4
    names: tuple[Text, ...] = ()


class Arrangement(Component, frozen=True):
    """A named opening position, offered beside the usual one."""

    id: Id
    name: Text
    pieces: tuple[Placement, ...]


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


class Manifest(Component, frozen=True):
    format: Literal[1]
    id: Annotated[str, Meta(pattern=r"^[a-z0-9][a-z0-9-]*\Z", max_length=60)]
    name: Text
    faces: tuple[Face, ...]
    zones: tuple[Zone, ...]
    version: Annotated[str, Meta(max_length=40)] = "1"
    description: Text = ""
    credit: Text = ""
    cover: str | None = None
    seats: Seats = Seats()
    pieces: tuple[Placement, ...] = ()
    arrangements: tuple[Arrangement, ...] = ()
    presets: tuple[Preset, ...] = ()
    documents: tuple[Document, ...] = ()
