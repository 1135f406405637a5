"""Turns the traits that are commands into a piece's menu, under the names that they had."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import astuple, replace

from tapete.engine.modules.vassal.destinations import Destinations
from tapete.engine.modules.vassal.names import plain
from tapete.engine.modules.vassal.properties import Properties
from tapete.engine.modules.vassal.report import Report
from tapete.engine.modules.vassal.sequences import number_or
from tapete.engine.modules.vassal.traits import Trait, Traits
from tapete.engine.table.components import Layer, MenuItem
from tapete.engine.texts import part_name

FREE_ROTATION_STEP = 15


def commands(
    trait: Trait, properties: Properties, destinations: Destinations, report: Report
) -> Iterator[MenuItem]:
    """A command with no name is one that only triggers use."""
    match trait.kind:
        case "obs" if name := plain(trait.fields.text(3)):
            yield MenuItem(name, "flip")
        case "hide" if name := plain(trait.fields.text(2)):
            yield MenuItem(
                name, "flip"
            )  # Nothing on a table is invisible, but it can be face down.
        case "clone" if name := plain(trait.fields.text(1)):
            yield MenuItem(name, "clone")
        case "delete" if name := plain(trait.fields.text(1)):
            yield MenuItem(name, "delete")
        case "piece":
            yield from _basic_commands(trait)
        case "rotate":
            yield from _rotations(trait)
        case "return" | "sendto" if name := plain(trait.fields.text(1)):
            find = destinations.returns if trait.kind == "return" else destinations.sends
            items = list(find(name, trait.fields, properties))
            if not items:
                report.skip_once("computed or unknown destination", trait.type)
            yield from items


def _basic_commands(basic: Trait) -> Iterator[MenuItem]:
    """Before there were traits for them, the basic piece had keys to clone and delete."""
    if basic.fields.text(1).strip("\0 "):
        yield MenuItem(part_name("clone"), "clone")
    if basic.fields.text(2).strip("\0 "):
        yield MenuItem(part_name("delete"), "delete")


def report_lost_commands(
    traits: Traits, properties: Properties, menu: list[MenuItem], report: Report
) -> None:
    """Report the commands of traits that otherwise come through."""
    names = {item.name for item in menu if isinstance(item.name, str)}
    for trait in traits:
        if trait.kind == "PROP":
            for name in {each.name for each in properties.changes(trait.fields.text(1))} - names:
                report.skip_once("property command", (trait.type, name))
        elif trait.kind == "sendto" and trait.fields.text(7):
            report.skip_once("send back", trait.type)
        elif _has_random_command(trait):
            report.skip_once("random layer or facing", trait.type)


def told_apart(menu: list[MenuItem], layers: Sequence[Layer]) -> tuple[MenuItem, ...]:
    """In Vassal, one entry works every trait that shares its key. Here each has its own."""
    items = list({(str(item.name), *astuple(item)[1:]): item for item in menu}.values())
    uses = Counter(item.name for item in items if isinstance(item.name, str))
    return tuple(
        replace(item, name=f"{item.name} ({layers[item.layer].name or item.layer + 1})")
        if item.action == "layer" and isinstance(item.name, str) and uses[item.name] > 1
        else item
        for item in items
    )


def rotation(traits: Traits) -> float:
    """Return how far clockwise the basic piece is turned."""
    total = 0.0
    for trait in traits:
        if trait.kind == "rotate":
            facings, state = _facings(trait), number_or(trait.state, 0)
            total += -state if facings == 1 else state * 360 / facings
    return total % 360


def _facings(trait: Trait) -> int:
    return max(1, int(trait.fields.number(1, 6)))


def _rotations(trait: Trait) -> Iterator[MenuItem]:
    fields, facings = trait.fields, _facings(trait)
    if facings == 1:
        name = plain(fields.text(3))
        names = (f"{name} ↻", f"{name} ↺") if name else ("", "")
        step: float = FREE_ROTATION_STEP
    else:
        names, step = (plain(fields.text(4)), plain(fields.text(5))), 360 / facings
    for name, by in zip(names, (step, -step), strict=True):
        if name:
            yield MenuItem(name, "rotate", by=by)


def _has_random_command(trait: Trait) -> bool:
    if trait.kind == "emb2":
        return trait.fields.has_key(20)
    return trait.kind == "rotate" and trait.fields.has_key(4 if _facings(trait) == 1 else 6)
