"""A model's inputs for any game, from the pieces that `lay_out` shows to a seat.

Each zone gives numbers: how many pieces it holds and, if the seat sees into it, how many of each
face, the value of each counter and die, and what lies at the ends of an ordered zone. A number
becomes one input for each value that it takes and, if those are many, one more for its size.
"""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from msgspec import Struct

from tapete.ai.learning.network import Floats
from tapete.ai.packages import own_package, rules_of
from tapete.ai.search.guide import Score
from tapete.engine.modules.discovery import load_module
from tapete.engine.rules import Item, Rules

Features = Callable[[Rules[Any], Any, int], Sequence[float]]
"""Returns a fixed count of numbers, each near 0 to 1, from what a seat may see of a state."""

MOST_THRESHOLDS, MOST_INPUTS, MOST_REMEMBERED = 64, 2000, 30_000
SIZE = 3
"""What a number's size counts for, so that a trend is learned before the exceptions to it."""
TURN = "(turn)"
"""The slot for what is not a piece: who acts next, who is looking, and the running score."""


class Scale(Struct, frozen=True, array_like=True):
    """Each threshold has an input, which is 1 for the highest that a number reaches.

    With a `span`, the number's size is an input too.
    """

    thresholds: list[float]
    span: float


Scales = dict[str, dict[str, Scale]]
"""By slot, and then by the name of a number."""


class Slot(NamedTuple):
    """A zone, as one seat sees it."""

    name: str
    is_open: bool
    is_ordered: bool


class Observer:
    """Reads states slot by slot.

    With secrets, a seat's own zones take the names of seat 0's, and so on round the table, so that
    what is learned in one seat serves in all. Without secrets, all seats see one picture.
    """

    def __init__(self, module_id: str, seats: int) -> None:
        self.rules, self.seats, package = rules_of(module_id), seats, own_package(module_id)
        self._features: Features | None = getattr(package, "FEATURES", None)
        self._score: Score | None = getattr(package, "SCORE", None)
        self._reads_pieces = not getattr(package, "FEATURES_ONLY", False)
        zones = load_module(module_id).zones(seats)

        def turned(zone: str, owner: int | None, places: int) -> str:
            before, number, after = zone.rpartition(str(owner))
            family = [f"{before}{seat}{after}" for seat in range(seats)]
            is_family = number and all(each in zones for each in family)
            return family[(owner - places) % seats] if is_family and owner is not None else zone

        self._slots = [
            {
                zone.id: Slot(
                    turned(zone.id, zone.owner, seat), zone.is_open_to(seat), zone.ordered
                )
                if self.rules.has_secrets
                else Slot(zone.id, True, zone.ordered)
                for zone in zones.values()
            }
            for seat in range(seats)
        ]

    def origin(self, seat: int) -> int:
        """Return the seat that comes first in the picture that `seat` has."""
        return seat if self.rules.has_secrets else 0

    def read(self, state: Any, seat: int) -> Iterator[tuple[Slot, tuple[Item, ...]]]:
        rules, origin, slots = self.rules, self.origin(seat), self._slots[seat]
        for zone, items in rules.lay_out(state).items() if self._reads_pieces else ():
            if items and (slot := slots.get(zone)):
                yield slot, tuple(items) if slot.is_open else ("",) * len(items)
        facts: list[Item] = [f"seat {origin}"]
        if deciders := rules.deciders(state):
            facts += [f"decides {(each - origin) % self.seats}" for each in deciders]
        elif (chance := rules.chance(state)) and chance.seat is not None:
            facts.append(f"chance {(chance.seat - origin) % self.seats}")
        for each, score in enumerate(self._score(rules, state) if self._score else ()):
            facts.append((f"score {(each - origin) % self.seats}", round(score)))
        yield Slot(TURN, True, False), tuple(facts)

    def extras(self, state: Any, seat: int) -> list[float]:
        """Return the game's own features."""
        if not self._features:
            return []
        seats = [seat] if self.rules.has_secrets else range(self.seats)
        return [value for each in seats for value in self._features(self.rules, state, each)]


def numbers(slot: Slot, items: Sequence[Item]) -> dict[str, float]:
    found: dict[str, float] = defaultdict(float, {"(size)": len(items)})
    if slot.is_open:
        faces = [item if isinstance(item, str) else item[0] for item in items]
        for face, item in zip(faces, items, strict=True):
            found[face] += 1
            if not isinstance(item, str):
                found[f"{face} (value {found[face]:g})"] = item[1]
        if slot.is_ordered:
            found |= {f"{faces[-1]} (top)": 1, f"{faces[0]} (bottom)": 1}
    return found


def scales_from(observer: Observer, sightings: Iterable[tuple[Any, int]]) -> Scales:
    """Give inputs to the numbers that vary among some states, the commonest first."""
    seen, counts = defaultdict[tuple[str, str], set[float]](set), Counter[tuple[str, str]]()
    total = 0
    for state, seat in sightings:
        total += 1
        for slot, items in observer.read(state, seat):
            for name, value in numbers(slot, items).items():
                seen[slot.name, name].add(value)
                counts[slot.name, name] += 1
    scales: Scales = defaultdict(dict)
    room = MOST_INPUTS
    for (slot_name, name), count in counts.most_common():
        values = sorted(seen[slot_name, name])
        varying = values[1:] if count == total else values
        thresholds = varying[:: len(varying) // (MOST_THRESHOLDS + 1) + 1]
        span = max(map(abs, values)) if len(values) > 2 else 0
        if thresholds and (room := room - len(thresholds) - bool(span)) >= 0:
            scales[slot_name][name] = Scale(thresholds, span)
    return dict(scales)


class Encoder:
    def __init__(self, observer: Observer, scales: Scales) -> None:
        self._observer, self._scales = observer, scales
        self._columns: dict[tuple[str, str], int] = {}
        self._ranges: dict[str, slice] = {}
        self._width = 0
        for slot, own in scales.items():
            start = self._width
            for name, scale in own.items():
                self._columns[slot, name] = self._width - start
                self._width += len(scale.thresholds) + bool(scale.span)
            self._ranges[slot] = slice(start, self._width)
        self._remembered: dict[tuple[Slot, tuple[Item, ...]], Floats] = {}

    def encode(self, state: Any, seat: int) -> Floats:
        extras = self._observer.extras(state, seat)
        inputs = np.zeros(self._width + len(extras), np.float32)
        for key in self._observer.read(state, seat):
            if columns := self._ranges.get(key[0].name):
                part = self._remembered.get(key)
                inputs[columns] = self._part(*key) if part is None else part
        if extras:
            inputs[self._width :] = extras
        return inputs

    def _part(self, slot: Slot, items: tuple[Item, ...]) -> Floats:
        columns, scales = self._ranges[slot.name], self._scales[slot.name]
        part = np.zeros(columns.stop - columns.start, np.float32)
        for name, value in numbers(slot, items).items():
            if scale := scales.get(name):
                start = self._columns[slot.name, name]
                if reached := bisect_right(scale.thresholds, value):
                    part[start + reached - 1] = 1
                if scale.span:
                    part[start + len(scale.thresholds)] = SIZE * max(-2, min(value / scale.span, 2))
        if len(self._remembered) >= MOST_REMEMBERED:
            self._remembered.clear()
        self._remembered[slot, items] = part
        return part
