"""A position under inspection, and what a seat can see of it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from tapete.engine.messages import Event
from tapete.engine.modules.module import Module
from tapete.engine.rules import Drag, Item, Layout, Rules
from tapete.engine.table.components import Zone
from tapete.engine.table.layout import split

Viewer = int | None
"""A seat, or `None` for a spectator."""
DRAGS = 3
"""How many drags are tried in each position."""


@dataclass(frozen=True, eq=False)
class Probe:
    module: Module
    rules: Rules[Any]
    zones: Mapping[str, Zone]
    viewers: Sequence[Viewer]
    known: Mapping[Viewer, set[str]]
    """The faces that each viewer has seen so far in this game."""
    rng: Random
    state: Any
    seat: int | None = None
    steps: Sequence[str] = ()
    """What `seat` may do or draw, starting with the step that the game will take."""

    def in_sight(self, layout: Layout, viewer: Viewer) -> dict[str, Counter[Item] | int]:
        """Return the pieces of each zone that is open to the viewer, and the size of any other."""
        return {
            zone: Counter(items) if self.zones[zone].is_open_to(viewer) else len(items)
            for zone, items in layout.items()
            if items
        }

    def faces(self, layout: Layout, viewer: Viewer, *, hidden: bool) -> set[str]:
        zones = [zone for zone in layout if self.zones[zone].is_open_to(viewer) != hidden]
        return {split(item)[0] for zone in zones for item in layout[zone]}

    def drags(self) -> Iterator[tuple[int, Drag]]:
        """Yield a few drags at random, each with a seat that could make it."""
        layout = self.rules.lay_out(self.state)
        pieces = [(zone, split(item)[0]) for zone, items in layout.items() for item in items]
        for source, face in self.rng.sample(pieces, min(DRAGS, len(pieces))):
            zone = self.zones[source]
            seat = (self.seat or 0) if zone.owner is None else zone.owner
            target = self.rng.choice(list(self.zones))
            yield seat, Drag(face if zone.is_open_to(seat) else None, source, target)

    def damaged_layouts(self) -> Iterator[Layout]:
        """Yield the pieces as they might lie after a slip: one of them moved, or lost."""
        layout = self.rules.lay_out(self.state)
        for _, drag in self.drags():
            item, *rest = self.rng.sample(layout[drag.source], len(layout[drag.source]))
            lost = {**layout, drag.source: rest}
            yield lost
            yield {**lost, drag.target: [*lost.get(drag.target, ()), item]}


def tally(layout: Layout) -> Counter[object]:
    """Count the pieces, but for dice and counters, which may be there only to inform."""
    pieces = ((zone, item) for zone, items in layout.items() for item in items)
    return Counter((zone, item) for zone, item in pieces if isinstance(item, str))


def told(events: Sequence[Event], viewer: Viewer) -> list[Event]:
    return [event for event in events if event.seen_by is None or viewer in event.seen_by]


def who(viewer: Viewer) -> str:
    return "a spectator" if viewer is None else f"seat {viewer}"
