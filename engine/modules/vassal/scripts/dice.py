"""Dice buttons. A roll is reported, kept in properties, and shown on the dice in the tray."""

import re
from collections.abc import Mapping

from tapete.engine.automation import steps as do
from tapete.engine.automation.model import Property
from tapete.engine.automation.steps import Steps
from tapete.engine.modules.vassal.definition import Node
from tapete.engine.modules.vassal.scripts.broadcasts import say
from tapete.engine.modules.vassal.scripts.expressions import Scope
from tapete.engine.modules.vassal.scripts.writing import MAX_NAME, assign, listed, quoted
from tapete.engine.modules.vassal.sequences import clamp, split
from tapete.engine.texts import part_name

TRAY = "dice"
MAX_DICE = 100
MAX_SIDES = 1000
MAX_LISTED = 10_000
_USUAL_REPORT = "** $name$ = $result$ *** <$PlayerName$>"
_NUMBERED = re.compile(r"(result|rawCount|count)(\d{1,4})")
# The attribute, its default, that which locks it, and its limits.
_SETTINGS = (
    ("nDice", 2, "lockDice", 0, MAX_DICE),
    ("nSides", 6, "lockSides", 1, 100_000),
    ("plus", 0, "lockPlus", -100_000, 100_000),
    ("addToTotal", 0, "lockAdd", -100_000, 100_000),
)


def _shown(face: str | None, place: str, side: str) -> Steps:
    dice = f'where(pieces("{TRAY}"), @face == {quoted(face)})' if face else ""
    return (do.Count(to=side, pieces=f"{dice}[{place}]"),) if face else ()


def _keeping(node: Node, properties: dict[str, Property], **values: tuple[str, str]) -> Steps:
    """Each value is what the property begins as, and what a roll makes it."""
    names = {suffix: f"{node.text('name')[: MAX_NAME // 2]}_{suffix}" for suffix in values}
    properties |= {names[suffix]: Property(start) for suffix, (start, _) in values.items()}
    return tuple(assign(names[suffix], value) for suffix, (_, value) in values.items())


def _kept(node: Node) -> str:
    option, number = node.text("keepOption"), int(node.number("keepCount", 1))
    if option in ("s", "l"):
        ordered = "sorted(@values)" if option == "s" else "reverse(sorted(@values))"
        return f"sorted(collect(range(1, min({number}, length(@values))), {ordered}[@item - 1]))"
    test = {">": ">=", "<": "<=", "=": "=="}.get(option) if node.flag("keepDice") else None
    return f"where(@values, @item {test} {number})" if test else "@values"


def numbered(node: Node, scope: Scope, face: str | None, properties: dict[str, Property]) -> Steps:
    steps: list[do.Step] = []
    for name, usual, lock, low, high in _SETTINGS:
        steps.append(do.Let(name, int(clamp(node.number(name, usual), low, high))))
        if node.flag("prompt") and not node.flag(lock):
            prompt = part_name(f"dice-{lock.removeprefix('lock').lower()}")
            steps.append(do.Ask(prompt, name, "number", None, f"@{name}", low, high))
    value, counts = "@item + @plus", True
    if node.kind == "RandomTextButton" and node.text("faces"):
        faces = split(node.text("faces")[:MAX_LISTED], ",")
        counts, value = node.flag("numeric"), f"{listed(map(quoted, faces))}[@item - 1]"
        value = f"try(int({value}), 0) + @plus" if counts else value
        steps.append(do.Let("nSides", len(faces)))
    total = "sum(@values) + @addToTotal"
    result = f"text({total})" if node.flag("reportTotal") and counts else 'join(@values, ",")'
    times = 'length(split(" " + join(sorted(@values), "  ") + " ", " " + text(@item) + " ")) - 1'
    distinct = "where(range(0, length(@values) - 1), index_of(@values, @values[@item]) == @item)"
    summary = (
        f'collect(sorted(collect({distinct}, @values[@item])), text(@item) + " x" + text({times}))'
    )
    written = node.text("reportFormat", _USUAL_REPORT)
    known = {
        "name": quoted(node.text("name")),
        "result": result,
        "summary": f'join({summary}, ", ")',
        "numericalTotal": f"text({total})",
        "keepDice": quoted(node.text("keepCount", "1")),
        "keepCount": "text(length(@values))",
        "rawRolls": 'join(@rolls, ", ")',
        **{name: f"text(@{name})" for name, *_ in _SETTINGS},
    }
    for kind, number in _NUMBERED.findall(written):
        among = "@rolls, @item" if kind == "rawCount" else "@values, @item - @plus"
        nth = (
            f"@values[{int(number) - 1}]"
            if kind == "result"
            else f"count({among} == {int(number)})"
        )
        known[kind + number] = f"text({nth})"
    return (
        *steps,
        do.Roll(sides="@nSides", dice="@nDice", silent=True),
        do.Repeat(_shown(face, "@pass - 1", "@rolls[@pass - 1] - 1"), "@nDice"),
        do.Let("values", f"collect(@rolls, {value})"),
        do.Let("values", f"sorted({_kept(node)})" if node.flag("sortDice") else _kept(node)),
        *say(scope.words(**known).text(written)),
        *_keeping(
            node,
            properties,
            result=("1", result),
            total=("0", total),
            keep=("0", known["keepCount"]),
            summary=("", known["summary"]),
        ),
    )


def symbolic(
    node: Node, scope: Scope, faces: Mapping[Node, str], properties: dict[str, Property]
) -> Steps:
    steps: list[do.Step] = [do.Let("sum", 0)]
    known = {"name": quoted(node.text("name")), "numericalTotal": "text(@sum)"}
    earlier: list[str | None] = []
    for number, die in enumerate(node.find("SpecialDie")[:MAX_DICE], 1):
        sides = die.find("SpecialDieFace")[:MAX_SIDES]
        values = listed(str(int(side.number("value"))) for side in sides)
        names = listed(quoted(side.text("text")) for side in sides)
        names = names if len(names) < MAX_LISTED else values
        words = scope.words(
            name=quoted(die.text("name")),
            result=f"text({names}[@side_up])",
            numericalValue=f"text({values}[@side_up])",
        )
        steps += (
            do.Let("side_up", f"random(0, {len(sides) - 1})" if len(sides) > 1 else 0),
            do.Let("sum", f"@sum + {values}[@side_up]"),
            do.Let(f"result{number}", words.text(die.text("format", "$result$"))),
            *_shown(faces.get(die), str(earlier.count(faces.get(die))), "@side_up"),
        )
        known[f"result{number}"] = f"@result{number}"
        earlier.append(faces.get(die))
    # Without a report, nobody could tell that the dice had been rolled again.
    results = " ".join(f"$result{number + 1}$" for number in range(len(earlier)))
    written = node.text("format", "** $name$ = $result1$ *** <$PlayerName$>")
    text = scope.words(**known).text(
        written if node.flag("resultChatter", True) else f"$name$: {results}"
    )
    return (*steps, *say(text), *_keeping(node, properties, result=("", "@sum")))
