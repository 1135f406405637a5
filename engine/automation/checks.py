"""Finds the mistakes in a module's automation that show without running it."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cache

import msgspec

from tapete.engine.automation import limits, steps
from tapete.engine.automation.expressions import compile_expression, compile_template
from tapete.engine.automation.faults import Fault
from tapete.engine.automation.model import Automation, Behaviour
from tapete.engine.table.components import Expression, Face, Template, Text, Zone, in_language

Faults = Iterator[tuple[str, str]]
"""Each is a place in the manifest and a cause."""

EVENTS = ("@start", "@moved", "@entered", "@dropped", "@emptied")
_ZONE_FIELDS = ("source", "to", "zone")


def unknown(place: str, kind: str, name: str | None, known: Collection[str]) -> Faults:
    if name is not None and name not in known:
        hint = "".join(f"; did you mean {near!r}?" for near in get_close_matches(name, known, 1))
        yield place, f"there is no {kind} {name!r}{hint}"


class Checker:
    def __init__(
        self, automation: Automation, faces: Collection[str], zones: Mapping[str, Zone]
    ) -> None:
        self._automation = automation
        self._faces = faces
        self._zones = zones
        self._parsed: set[tuple[object, str]] = set()
        self._characters = 0
        self._sizes: dict[str, int] = {}

    def faults(self, faces: Sequence[Face]) -> Faults:
        automation = self._automation
        for zone in (*automation.zones, *automation.regions):
            yield from unknown("automation", "zone", zone, self._zones)
        for zone, named in automation.regions.items():
            drawn = self._zones[zone].regions if zone in self._zones else ()
            names = {in_language(region.name, "en") for region in drawn}
            for name in named:
                yield from unknown(f"automation.regions.{zone}", "region", name, names)
        for place, behaviour in automation.each_behaviour():
            yield from self._behaviour(f"automation.{place}", behaviour)
        for name, routine in automation.routines.items():
            yield from self._steps(f"automation.routines.{name}", routine)
        for index, face in enumerate(faces):
            yield from self._face(f"faces[{index}]", face)

    def _face(self, place: str, face: Face) -> Faults:
        yield from self._uses(f"{place}.behaviours", face.behaviours)
        yield from self._text(f"{place}.title", face.title)
        for index, layer in enumerate(face.layers):
            yield from self._expression(f"{place}.layers[{index}].follows", layer.follows)
            yield from self._text(f"{place}.layers[{index}].text", layer.text)

    def _behaviour(self, place: str, behaviour: Behaviour) -> Faults:
        yield from self._uses(f"{place}.uses", behaviour.uses)
        yield from self._expression(f"{place}.accepts", behaviour.accepts)
        for index, guard in enumerate(behaviour.guards):
            yield from self._expression(f"{place}.guards[{index}].when", guard.when)
        for name, declared in behaviour.properties.items():
            for field in "formula", "minimum", "maximum":
                here = f"{place}.properties.{name}.{field}"
                yield from self._expression(here, getattr(declared, field))
        for index, command in enumerate(behaviour.commands):
            here = f"{place}.commands[{index}]"
            yield from self._expression(f"{here}.when", command.when)
            yield from self._expression(f"{here}.enabled", command.enabled)
            for words in (command.name, command.hint, *command.menu):
                yield from self._text(here, words)
            yield from self._steps(f"{here}.steps", command.steps)
        for index, handler in enumerate(behaviour.handlers):
            here = f"{place}.handlers[{index}]"
            for event in (name for name in handler.on if name.startswith("@")):
                yield from unknown(f"{here}.on", "event", event, EVENTS)
            yield from self._expression(f"{here}.when", handler.when)
            yield from self._steps(f"{here}.steps", handler.steps)

    def _uses(self, place: str, names: Sequence[str]) -> Faults:
        for name in names:
            yield from unknown(place, "behaviour", name, self._automation.behaviours)
        if 1 + sum(self._size(name, 0) for name in names) > limits.BEHAVIOURS:
            yield place, f"they use each other in a circle, or come to over {limits.BEHAVIOURS:,}"

    def _size(self, name: str, depth: int) -> int:
        if name not in self._sizes:
            self._sizes[name] = limits.BEHAVIOURS  # A circle meets this.
            uses = self._automation.behaviours.get(name, Behaviour()).uses
            if depth < limits.DEPTH:
                size = 1 + sum(self._size(each, depth + 1) for each in uses)
                self._sizes[name] = min(size, limits.BEHAVIOURS)
        return self._sizes[name]

    def _steps(self, place: str, script: steps.Steps) -> Faults:
        for index, step in enumerate(script):
            for name, key, kind in _fields(type(step)):
                if (value := getattr(step, name)) is not None:
                    yield from self._field(f"{place}[{index}].{key}", name, kind, value)
            if isinstance(step, steps.Call):
                known = self._automation.routines
                yield from unknown(f"{place}[{index}].routine", "routine", step.routine, known)
            if isinstance(step, steps.Set) and (step.value is None) == (step.by is None):
                yield f"{place}[{index}]", "'set' needs either a value or by"

    def _field(self, place: str, name: str, kind: str, value: object) -> Faults:
        if isinstance(value, tuple):
            yield from self._steps(place, value)
        elif kind == "expression" and isinstance(value, str):
            yield from self._expression(place, value)
        elif kind == "text" and isinstance(value, str | dict):
            yield from self._text(place, value)
            if name == "face" and "{" not in value:
                yield from unknown(place, "face", str(value), self._faces)
            elif name in _ZONE_FIELDS and "{" not in (first := str(value).replace("{seat}", "0")):
                yield from unknown(place, "zone", first, self._zones)

    def _expression(self, place: str, source: Expression | None) -> Faults:
        if isinstance(source, str):
            yield from self._compiled(place, compile_expression, source)

    def _text(self, place: str, words: Text | None) -> Faults:
        for each in words.values() if isinstance(words, dict) else [words or ""]:
            if "{" in each:
                yield from self._compiled(place, compile_template, each)

    def _compiled(self, place: str, compiler: Callable[[str], object], source: str) -> Faults:
        if (compiler, source) in self._parsed or self._characters > limits.SOURCE:
            return
        self._parsed.add((compiler, source))
        self._characters += len(source)
        if self._characters > limits.SOURCE:
            yield place, f"the module's expressions come to over {limits.SOURCE:,} characters"
        try:
            compiler(source)
        except Fault as fault:
            yield place, f"in {source!r:.80}, {fault}"


@cache
def _fields(kind: type[steps.BaseStep]) -> list[tuple[str, str, str]]:
    """Return each field that holds code, with its key in a manifest and its kind."""
    kinds: dict[object, str] = {
        **dict.fromkeys((Expression, Expression | None), "expression"),
        **dict.fromkeys((Template, Template | None, Text), "text"),
        steps.Steps: "steps",
    }
    fields = msgspec.structs.fields(kind)
    return [
        (each.name, each.encode_name, kinds[each.type]) for each in fields if each.type in kinds
    ]
