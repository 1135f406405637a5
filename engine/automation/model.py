"""The part of a manifest that says how pieces, zones and the table behave."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from tapete.engine.automation.steps import Name, Steps
from tapete.engine.table.components import Component, Expression, Id, Text, Words

Shortcut = Annotated[
    str, Meta(pattern=r"^(Ctrl\+)?(Alt\+)?(Shift\+)?(Meta\+)?\S+\Z", max_length=40)
]


class Property(Component, frozen=True):
    """A named value. It is stored and begins as `value`, or is worked out from a `formula`."""

    value: Words | int | bool = ""
    formula: Expression | None = None
    minimum: Expression | None = None
    maximum: Expression | None = None
    wraps: bool = False
    """Counting past one limit leads to the other."""
    label: Text = ""
    """With this, it is shown: on the sheet of its piece or zone, or above the table."""
    input: Literal["text", "lines", "number", "check"] | None = None
    """People may change it on the sheet, in a field of this kind."""


class Command(Component, frozen=True):
    """An entry in a menu, or a button of the table. Its id is a signal, which runs `steps`."""

    id: Name
    name: Text = ""
    """Without a name, it has only its shortcut."""
    steps: Steps = ()
    when: Expression | None = None
    """It is offered only while this is true."""
    enabled: Expression | None = None
    """It is greyed out unless this is true."""
    menu: Annotated[tuple[Text, ...], Meta(max_length=10)] = ()
    """The sub-menus in which it lies, from the outermost."""
    shortcut: Shortcut | None = None
    image: str | None = None
    hint: Text = ""
    divided: bool = False
    """A line is drawn above it."""
    silent: bool = False
    """The log does not say that it was used."""


class Handler(Component, frozen=True):
    """Steps that run when one of the signals or events in `on` arrives."""

    on: tuple[Name, ...]
    steps: Steps
    when: Expression | None = None
    late: bool = False
    """It runs after all that are not late. Late handlers run from the last to the first."""


class Guard(Component, frozen=True):
    """Keeps signals from the commands and handlers that follow it, in any behaviour."""

    signals: tuple[Name, ...] = ()
    """By default, all of them. Events always pass."""
    when: Expression | None = None
    menu: Literal["hide", "disable"] = "hide"
    cover: bool = False
    """Commands before it are offered even to those from whom the piece's face is hidden."""


class Behaviour(Component, frozen=True):
    """Properties, commands and handlers. Those of the behaviours that it `uses` follow its own."""

    guards: tuple[Guard, ...] = ()
    properties: dict[Name, Property] = {}
    commands: tuple[Command, ...] = ()
    handlers: tuple[Handler, ...] = ()
    uses: tuple[Name, ...] = ()
    accepts: Expression | None = None
    """For a zone, what a piece must meet to be dropped there."""
    rule: Text = ""
    """That condition in words."""


class Automation(Component, frozen=True):
    """How a module's parts behave. None of it is sent to browsers."""

    table: Behaviour = Behaviour()
    """Its commands are the table's buttons."""
    behaviours: dict[Name, Behaviour] = {}
    """Those that faces and other behaviours name."""
    zones: dict[Id, Behaviour] = {}
    regions: dict[Id, dict[Name, Behaviour]] = {}
    """By the id of a map and the name of a region on it."""
    routines: dict[Name, Steps] = {}
    lookups: dict[Name, dict[str, Words | int]] = {}
    """Tables of constants, which `lookup` reads."""

    def each_behaviour(self) -> Iterator[tuple[str, Behaviour]]:
        """Yield every behaviour with its place."""
        yield "table", self.table
        for group, named in ("behaviours", self.behaviours), ("zones", self.zones):
            for name, behaviour in named.items():
                yield f"{group}.{name}", behaviour
        for zone, regions in self.regions.items():
            for name, behaviour in regions.items():
                yield f"regions.{zone}.{name}", behaviour
