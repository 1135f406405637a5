"""What a person can ask of a module's automation, as data."""

from typing import Annotated

from msgspec import Meta

from tapete.engine.table.actions import MAX_SELECTION, Ref, Tagged

Name = Annotated[str, Meta(max_length=300)]
Entry = Annotated[str, Meta(max_length=5_000)]


class Invoke(Tagged, frozen=True):
    """Use one of the module's commands: of some pieces, of a `zone`, or else of the table."""

    command: Name
    piece: Ref | None = None
    pieces: Annotated[tuple[Ref, ...], Meta(max_length=MAX_SELECTION)] = ()
    zone: Ref | None = None
    selected: Annotated[tuple[Ref, ...], Meta(max_length=MAX_SELECTION)] = ()
    """The pieces that are picked out while a command of a zone or of the table is used."""


class SetProperty(Tagged, frozen=True, tag="property"):
    """Change a property on the sheet of a `piece`, of a `zone`, or else of the table."""

    name: Name
    value: Entry
    piece: Ref | None = None
    zone: Ref | None = None
