"""Turn trackers, which become turn tracks with their reports and keys."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tapete.engine.automation import steps as do
from tapete.engine.automation.model import Handler, Property
from tapete.engine.modules.vassal.definition import Node
from tapete.engine.modules.vassal.names import Ids, plain
from tapete.engine.modules.vassal.scripts.broadcasts import hotkey, say
from tapete.engine.modules.vassal.scripts.expressions import is_java
from tapete.engine.modules.vassal.scripts.keys import key
from tapete.engine.modules.vassal.scripts.library import Library
from tapete.engine.modules.vassal.scripts.writing import (
    EMPTY,
    assign,
    call,
    named,
    only_if,
    quoted,
    raw,
)
from tapete.engine.modules.vassal.sequences import Fields, split
from tapete.engine.table.turn_state import MAX_DEPTH, Place, Stage, Track

MAX_NAME = 150
MAX_LEVELS = 100
MAX_NAMES = 1000
_USUAL_REPORT = "* <$PlayerId$> Turn Updated from $oldTurn$ to $newTurn$"
_LEVELS = ("CounterTurnLevel", "ListTurnLevel")


class Trackers:
    def __init__(self, root: Node, library: Library) -> None:
        self.tracks: list[Track] = []
        self.properties: dict[str, Property] = {}
        self.handlers: list[Handler] = []
        self.start: list[do.Step] = []
        self._library = library
        ids = Ids()
        for node in root.find("TurnTracker")[:MAX_LEVELS]:
            if levels := tuple(self._stages(node, 1)):
                self._add(node, ids.issue(node.text("name"), "turn"), levels)

    def places(self, states: Sequence[str]) -> dict[str, Place]:
        """Return where the tracks stand in a saved game."""
        places = {}
        for track, state in zip(self.tracks, states, strict=False):
            fields = Fields(state, "|")
            places[track.id] = tuple(_place(track.levels, fields.whole(0), fields.tokens[1:]))
        return places

    def _add(self, node: Node, track_id: str, levels: tuple[Stage, ...]) -> None:
        name, scope = node.text("name")[:MAX_NAME], self._library.scope
        written = node.text("turnFormat", "$level1$ $level2$ $level3$ $level4$")
        track = Track(
            track_id,
            levels,
            plain(name),
            _label(written, r"level(\d+)", ""),
            property=f"{name}_value",
            motion=f"#motion {track_id}",
            signal=f"turn {track_id}",
            silent=bool(node.text("reportFormat", _USUAL_REPORT)),
        )
        self.tracks.append(track)
        motion, last = named(track.motion), f"#last {track_id}"
        command = f'["", "Next", "Prev", "Set"][index_of(["", "next", "back", "set"], {motion})]'
        self.properties[f"{name}_command"] = Property(formula=command)
        turn = self._turn(node, levels, written) or raw(track.property)
        self.start.append(assign(last, turn))
        words = scope.words(oldTurn="@old_turn", newTurn=raw(last))
        told = words.text(node.text("reportFormat", _USUAL_REPORT))
        keyed = (
            step
            for each in node.find("TurnGlobalHotkey")
            for step in only_if(
                scope.condition(each.text("match")),
                *hotkey(key(each.text("hotkey"))),
                *say(scope.words().text(each.text("reportFormat"))),
            )
        )
        steps = (
            do.Let("old_turn", raw(last)),
            *keyed,
            assign(last, turn),
            *say(told if told == EMPTY else _on_one_line(told)),
        )
        self.handlers.append(Handler((track.signal,), steps))
        for attribute, back in ("nexthotkey", False), ("prevhotkey", True):
            if signal := key(node.text(attribute)):
                self.handlers.append(Handler((signal,), (do.EndTurn(track_id, back),)))

    def _turn(self, node: Node, levels: tuple[Stage, ...], written: str) -> str | None:
        """Return the expression for the turn's name, if no level has a choice of levels in it."""
        scope, known = self._library.scope, {f"level{depth}": EMPTY for depth in range(1, 16)}
        for depth in known:
            if len(levels) != 1:
                break
            node = next(each for each in node.children if each.kind in _LEVELS)
            value = {"value": raw(levels[0].property)}
            known[depth] = replace(scope, known=value).text(node.text("turnFormat", "$value$"))
            levels = levels[0].levels
        return None if levels else replace(scope, known=known).text(written)

    def _stages(self, parent: Node, depth: int) -> Iterator[Stage]:
        for node in [each for each in parent.children if each.kind in _LEVELS][:MAX_LEVELS]:
            is_list = node.kind == "ListTurnLevel"
            names = tuple(split(node.text("list"), ",")[:MAX_NAMES]) if is_list else ()
            seats = tuple(map(self._seat_in, names))
            yield Stage(
                "list" if is_list else "counter",
                plain(node.text("name")),
                _label(node.text("turnFormat", "$value$"), "(value)", "{value}"),
                node.text("property")[:MAX_NAME] or self._library.state(node),
                start=int(node.number("start", 1)),
                step=int(node.number("incr", 1)),
                last=int(node.number("loopLimit", -1)) if node.flag("loop") else None,
                names=names,
                seats=seats if any(seat is not None for seat in seats) else (),
                levels=tuple(self._stages(node, depth + 1)) if depth < MAX_DEPTH // 2 else (),
            )

    def _seat_in(self, name: str) -> int | None:
        """A step such as "French movement" is the turn of the one side that it names."""
        sides = enumerate(self._library.sides)
        named_here = [s for s, side in sides if re.search(rf"\b{re.escape(side)}\b", name, re.I)]
        return named_here[0] if len(named_here) == 1 else None


def _on_one_line(text: str) -> str:
    for written, meant in ("\\n", " - "), ("\\t", " "):
        text = call("replace", text, quoted(written), quoted(meant))
    return text


def _label(written: str, known: str, otherwise: str) -> str:
    """A track's label holds only its values, so any other expression gives way to the usual."""
    if is_java(written):
        return otherwise
    filled = re.sub(rf"\${known}\$", r"{\1}", written.replace("\\n", " ").replace("\\t", " "))
    return plain(re.sub(r"\$\w+\$", "", filled))


def _place(levels: Sequence[Stage], index: int, states: list[str]) -> Iterator[tuple[int, int]]:
    if 0 <= index < min(len(levels), len(states)):
        state = Fields(states[index])
        yield index, state.whole(0)
        yield from _place(levels[index].levels, state.whole(1), state.tokens[4:])
