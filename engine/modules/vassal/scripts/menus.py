"""Builds a piece's menu from its traits' entries, by Vassal's rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from tapete.engine.automation.model import Command, Guard
from tapete.engine.modules.vassal.names import plain
from tapete.engine.modules.vassal.scripts.keys import shortcut
from tapete.engine.modules.vassal.scripts.parts import Entry, Part
from tapete.engine.modules.vassal.scripts.writing import all_of, literally
from tapete.engine.table.components import Text

MAX_DEPTH = 10
MAX_RIVALS = 5
NOTHING = "nothing"
"""The signal of an entry with no key."""


@dataclass(eq=False)
class Line:
    """An entry, with the conditions of the restrictions around it."""

    entry: Entry
    when: str | None
    enabled: str | None
    inside: list["Line"] = field(default_factory=list)


def commands(parts: Sequence[Part], silent: bool) -> tuple[Command, ...]:
    """Return the menu, and a nameless command for each other keystroke that the piece heeds."""
    lines = _nested(_first_of_each_key([*_lines(parts)]))
    menu = [*_flattened(lines, (), silent)]
    listed = {command.id for command in menu}
    heeded = (signal for part in parts for handler in part.handlers for signal in handler.on)
    strokes = (each for each in dict.fromkeys(heeded) if each not in listed and shortcut(each))
    # That a hidden piece heeds a key would tell what it is.
    masked = "@seen" if any(part.guard and part.guard.cover for part in parts) else None
    return (*menu, *(Command(each, when=masked, shortcut=each, silent=True) for each in strokes))


def _lines(parts: Sequence[Part]) -> Iterator[Line]:
    guards: list[Guard] = []
    for part in parts:
        for entry in part.entries:
            around = [each for each in guards if not each.signals or entry.key in each.signals]
            hiding = [
                "@seen && !Obscured" if each.cover else f"!{each.when}"
                for each in around
                if each.menu == "hide"
            ]
            greying = [f"!{each.when}" for each in around if each.menu == "disable"]
            yield Line(entry, all_of(*hiding, entry.when), all_of(*greying, entry.enabled))
        guards += [part.guard] if part.guard else []


def _first_of_each_key(lines: list[Line]) -> list[Line]:
    """Of the entries with one key, Vassal shows the first that nothing hides."""
    earlier: dict[str, list[str | None]] = {}
    kept = []
    for line in lines:
        is_keyed = line.entry.key and line.entry.name and not line.entry.variant
        rivals = earlier.setdefault(line.entry.key, []) if is_keyed else []
        if None not in rivals and line.when not in rivals and len(rivals) <= MAX_RIVALS:
            own = line.when
            line.when = all_of(*(f"!({each})" for each in rivals), own)
            rivals.append(own)
            kept.append(line)
    return kept


def _nested(lines: list[Line]) -> list[Line]:
    taken: set[Line] = set()
    for menu in lines:
        for name in menu.entry.members or ():
            members = [each for each in lines if each.entry.name == name and name]
            members = [each for each in members if each not in taken and each is not menu]
            menu.inside += members
            taken.update(members)
    return [line for line in lines if line not in taken]


def _flattened(lines: list[Line], path: tuple[Text, ...], silent: bool) -> Iterator[Command]:
    divided = False
    for line in lines:
        if line.entry.members is not None:
            if len(path) < MAX_DEPTH and (title := _words(line.entry.name)):
                yield from _flattened(line.inside, (*path, title), silent)
        elif not line.entry.name:
            divided = True
        elif name := _words(line.entry.name):
            signal, name = line.entry.variant or (line.entry.key or NOTHING, name)
            yield Command(
                signal,
                name,
                when=line.when,
                enabled=line.enabled,
                menu=path,
                shortcut=shortcut(signal) if line.entry.key else None,
                divided=divided,
                silent=silent,
            )
            divided = False


def _words(name: Text) -> Text:
    return literally(plain(name)) if isinstance(name, str) else name
