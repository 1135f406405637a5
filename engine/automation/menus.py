"""What a seat is offered on a piece, a zone or the table."""

from collections.abc import Callable
from typing import Any, Literal

from msgspec import Struct

from tapete.engine.automation.faults import Fault, Overrun
from tapete.engine.automation.holders import FROM_SENDER, Holder, PieceHolder
from tapete.engine.automation.model import Command, Guard
from tapete.engine.automation.program import stops
from tapete.engine.automation.values import text
from tapete.engine.automation.world import World
from tapete.engine.table.components import Expression, Text


class MenuCommand(Struct, frozen=True, omit_defaults=True):
    """A command that may be sent with `invoke`. One with no name has only its shortcut."""

    id: str
    name: Text
    enabled: bool
    menu: list[Text]
    shortcut: str | None = None
    image: str | None = None
    hint: Text = ""
    divided: bool = False


class SheetProperty(Struct, frozen=True, omit_defaults=True):
    """A property that is shown. One with `input` may be changed with `property`."""

    name: str
    label: Text
    value: str
    input: Literal["text", "lines", "number", "check"] | None = None


class Menu(Struct, frozen=True):
    commands: list[MenuCommand] = []
    properties: list[SheetProperty] = []


def menu_of(world: World, holder: Holder) -> Menu:
    commands = [
        MenuCommand(
            command.id,
            words(world, holder, command.name),
            enabled,
            [words(world, holder, each) for each in command.menu],
            command.shortcut,
            command.image,
            words(world, holder, command.hint),
            command.divided,
        )
        for command, enabled in offers(world, holder)
        if command.name or command.shortcut or command.image
    ]
    return Menu(commands, sheet_of(world, holder))


def offers(world: World, holder: Holder, only: str | None = None) -> list[tuple[Command, bool]]:
    """Return the commands that the sender is shown, and whether each may be used."""
    entries, hidden = holder.traits.entries, bool(holder.secrecy & FROM_SENDER)
    if isinstance(holder, PieceHolder):
        zone = holder.zone
        if zone.endless or (hidden and zone.kind != "area"):
            return []
    if hidden:
        covers = (at for at, each in enumerate(entries) if isinstance(each, Guard) and each.cover)
        entries = entries[: next(covers, 0)]
    closed: list[Guard] = []
    offered = []
    for entry in entries:
        if isinstance(entry, Guard):
            if (only is None or stops(entry, only)) and _holds(world, holder, entry.when):
                closed.append(entry)
        elif only in (None, entry.id):
            world.spend(1 + len(closed))
            barriers = {guard.menu for guard in closed if stops(guard, entry.id)}
            if "hide" not in barriers and _holds(world, holder, entry.when):
                offered.append((entry, not barriers and _holds(world, holder, entry.enabled)))
    return offered


def sheet_of(world: World, holder: Holder) -> list[SheetProperty]:
    if holder.secrecy & FROM_SENDER:
        return []
    return [
        SheetProperty(
            name,
            declared.label,
            text(leniently(world, holder, holder.find, name)),
            declared.input if declared.formula is None else None,
        )
        for name, declared in holder.traits.properties.items()
        if declared.label
    ]


def words(world: World, holder: Holder, template: Text) -> Text:
    found: Text = leniently(world, holder, world.render_text, template)
    return found


def leniently(world: World, holder: Holder, work: Callable[[Any], Any], source: object) -> Any:
    """A faulty label is blank: it must not keep a piece from being seen or used."""
    subject, world.subject = world.subject, holder
    try:
        return world.weighed(work(source))
    except Fault:
        return ""
    except Overrun as overrun:
        if overrun.limit == "work":
            raise
        return ""
    finally:
        world.subject = subject


def _holds(world: World, holder: Holder, condition: Expression | None) -> bool:
    return condition is None or bool(leniently(world, holder, world.passes, condition))
