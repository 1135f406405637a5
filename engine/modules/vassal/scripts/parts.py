"""What one trait adds to its piece."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import msgspec

from tapete.engine.automation import steps as do
from tapete.engine.automation.model import Guard, Handler, Property
from tapete.engine.modules.vassal.scripts.library import Library
from tapete.engine.modules.vassal.scripts.writing import MAX_NAME, MAX_TEXT, quoted
from tapete.engine.modules.vassal.traits import Trait
from tapete.engine.table.components import Box, Text

NEW, MARK, UNMARK = "#new", "#mark", "#unmark"
"""A piece comes into play, has moved, or counts as unmoved. No restriction stops these."""


EMPTIED = "#emptied"
"""A deck has lost its last card."""


class Setting(NamedTuple):
    """A trait, and all that its translation needs to know of the piece around it."""

    trait: Trait
    state: str
    """The property that holds its state. Like traits of different pieces share the name."""
    layer: int = 0
    around: Hashable = None
    """Whatever its kind asks of the other traits."""


class Entry(NamedTuple):
    """A line of the menu: a command, a sub-menu of the `members` so named, or else a rule."""

    name: Text
    key: str = ""
    enabled: str | None = None
    when: str | None = None
    members: tuple[str, ...] | None = None
    variant: tuple[str, str] | None = None
    """For one of several entries with one key, its own signal and the template of its name."""


@dataclass
class Part:
    setting: Setting
    library: Library
    properties: dict[str, Property] = field(default_factory=dict)
    handlers: list[Handler] = field(default_factory=list)
    upkeep: list[Handler] = field(default_factory=list)
    guard: Guard | None = None
    """Keeps keys from the traits inside this one."""
    entries: list[Entry] = field(default_factory=list)
    hotspot: tuple[Box | None, str, str] | None = None
    """A button's place, or None for the whole piece, with its key and its name."""
    copy: do.Steps = ()
    """Takes over the state of the same trait of `@source`, the piece that this one replaces."""

    def __post_init__(self) -> None:
        self.fields = self.setting.trait.fields
        self.scope = self.library.scope
        self.state = self.setting.state

    @cached_property
    def outline(self) -> bytes:
        """All that its piece's menu depends on, once the trait has been translated."""
        heeded = [handler.on for handler in self.handlers]
        return msgspec.json.encode((self.entries, self.guard, heeded, self.upkeep))

    def on(self, key: str, *steps: do.Step, when: str | None = None) -> None:
        if key and steps:
            handlers = self.upkeep if key in (NEW, MARK, UNMARK) else self.handlers
            handlers.append(Handler((key,), steps, when))

    def command(self, name: Text, key: str, *steps: do.Step, enabled: str | None = None) -> None:
        """A command with no name is one that only keys and triggers use."""
        self.on(key, *steps)
        if name and key:
            self.entries.append(Entry(name, key, enabled))

    def listed(self, name: Text, key: str, *steps: do.Step) -> None:
        """Vassal lists some commands even if they have no key, and so do nothing."""
        self.on(key, *steps)
        if name:
            self.entries.append(Entry(name, key))

    def stores(self, name: str, value: str | bool) -> None:
        if name:
            kept = value[:MAX_TEXT] if isinstance(value, str) else value
            self.properties.setdefault(name[:MAX_NAME], Property(kept))

    def computes(self, name: str, formula: str) -> None:
        if name:
            self.properties.setdefault(name[:MAX_NAME], Property(formula=formula))

    def hands_on(self, value: str, *steps: do.Step) -> None:
        """Let a replacement read this trait's state, which `steps` find in `@copied`."""
        if self.library.mentions("replace;"):
            self.computes(self.state, value)
            name = quoted(self.state)
            wanted = f"has({name}, @source) && (!@inner_only || contains(@inner, {name}))"
            self.copy = (do.If(wanted, (do.Let("copied", f"raw({name}, @source)"), *steps)),)
