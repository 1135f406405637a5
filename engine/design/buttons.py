"""Turns a design's buttons into commands of the automation engine."""

from collections.abc import Iterator, Mapping

from tapete.engine.automation import steps
from tapete.engine.automation.model import Command
from tapete.engine.design.conditions import quoted
from tapete.engine.design.model import DesignButton, DesignZone, PlainStep
from tapete.engine.design.stock import Inventory
from tapete.engine.table.components import Text

Zones = Mapping[str, DesignZone]

_BRACES = str.maketrans({"{": "{{", "}": "}}"})


def command_of(button: DesignButton, zones: Zones, inventory: Inventory) -> Command:
    script: list[steps.Step] = []
    for step in button.steps:
        own = tuple(_steps(step, zones, inventory))
        script += [steps.EachSeat(own)] if step.every_seat else own
    return Command(button.id, _literal(button.name), tuple(script))


def _literal(name: Text) -> Text:
    """A command's name is a template, in which braces would hold an expression."""
    if isinstance(name, str):
        return name.translate(_BRACES)
    return {language: words.translate(_BRACES) for language, words in name.items()}


def _steps(step: PlainStep, zones: Zones, inventory: Inventory) -> Iterator[steps.Step]:
    if step.do in ("end_turn", "new_deal"):
        yield steps.EndTurn() if step.do == "end_turn" else steps.NewDeal()
        return
    source, target = zones[step.zone or ""].template, zones.get(step.to or "")
    match step.do, target:
        case "recall", _:
            yield steps.Recall(source)
        case "shuffle", _:
            yield steps.Shuffle(source)
        case "roll", _:
            yield steps.Roll(source=source)
        case "count", _:
            yield from _counting(step, source, inventory)
        case "deal", _:
            yield steps.Deal(source, step.count or 1, target.template if target else None)
        case "turn_up", None:
            yield steps.Flip(up=True, source=source, count=step.count)
        case "turn_up", DesignZone(template=to):
            yield steps.Move(to, up=True, source=source, count=step.count)
        case "move", DesignZone() as to:
            yield from _moving(step, source, to, inventory)


def _counting(step: PlainStep, source: str, inventory: Inventory) -> Iterator[steps.Step]:
    for piece in inventory.pieces:
        if piece.zone == source and inventory.faces[piece.face].kind == "counter":
            start = piece.value if step.count is None else None
            where = f"@face == {quoted(piece.face)}"
            yield steps.Count(step.count or 0, start, source=source, where=where)


def _moving(
    step: PlainStep, source: str, target: DesignZone, inventory: Inventory
) -> Iterator[steps.Step]:
    if step.count is None and target.is_area:  # Each kind of token joins its own stack.
        for face, (x, y) in inventory.token_spots(target).items():
            where = f"@face == {quoted(face)}"
            yield steps.Move(target.template, str(x), str(y), source=source, where=where)
    yield steps.Move(target.template, source=source, count=step.count)
