"""A model's inputs for any game, from the slots that a seat sees.

Each slot gives numbers: how many pieces it holds and, if the seat sees into it, how many of each
face, the value of each counter and die, and what lies at the ends of an ordered zone. A number
becomes one input for each value that it takes and, if those are many, one more for its size.
"""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import repeat, starmap
from math import prod
from struct import Struct as Packer
from typing import Any

import numpy as np
from msgspec import Struct

from tapete.ai.learning.network import Floats
from tapete.ai.learning.packs import Pack, Relations
from tapete.ai.learning.sight import Content, Observer

MOST_REMEMBERED = 30_000
SIZE, FARTHEST = 3, 4
"""What a number's size counts for, so that a trend is learned before the exceptions to it."""
TOP, BOTTOM = " (top)", " (bottom)"
_ENTRY, _ENTRIES = Packer("=if"), np.dtype([("column", "i4"), ("value", "f4")])

Sighting = tuple[Any, int]
"""A state, and the seat that looks at it."""


class Scale(Struct, frozen=True, array_like=True):
    """Each threshold has an input, which is `height` for the highest that a number reaches.

    With a `span`, the number's distance from `middle` is an input too.
    """

    thresholds: list[float]
    span: float
    middle: float
    height: float

    def size(self, value: float) -> float:
        return SIZE * max(-FARTHEST, min((value - self.middle) / self.span, FARTHEST))


Scales = dict[str, dict[str, Scale]]
"""By slot, and then by the name of a number."""


def numbers(content: Content, is_ordered: bool) -> dict[str, float]:
    if isinstance(content, int):
        return {"(size)": content}
    found: dict[str, float] = {"(size)": len(content)}
    faces = [item if isinstance(item, str) else item[0] for item in content]
    for face, item in zip(faces, content, strict=True):
        found[face] = count = found.get(face, 0) + 1
        if face is not item:
            found[f"{face} (value {count})"] = int(item[1])
            if faces.count(face) > 1:
                name = f"{face} (at {item[1]})"
                found[name] = found.get(name, 0) + 1
    if is_ordered:
        found |= {faces[-1] + TOP: 1, faces[0] + BOTTOM: 1}
    return found


class Encoder:
    """Turns many states into inputs at once, since each call of numpy costs more than a state."""

    def __init__(self, observer: Observer, scales: Scales, pack: Pack | None) -> None:
        self._observer, self._pack = observer, pack
        self._columns: dict[tuple[str, str], tuple[int, Scale]] = {}
        blank: list[float] = []
        for slot, own in scales.items():
            for name, scale in own.items():
                self._columns[slot, name] = len(blank), scale
                blank += [0] * len(scale.thresholds) + ([scale.size(0)] if scale.span else [])
        self._width = len(blank)
        self._cards: dict[tuple[str, str], int] = {}
        """The columns after the inputs, which count the cards that `Relations` reads."""
        if pack:
            self._relations, (_, suits, ranks) = Relations(pack), pack.shape
            self._kept = np.array([*pack.weights], np.intp)
            self._weights = np.array([*pack.weights.values()], np.float32)
            for group, (slot, end) in enumerate(pack.groups):
                self._cards.update(
                    ((slot, face + end), self._width + (group * suits + suit) * ranks + rank)
                    for face, (suit, rank) in pack.places.items()
                )
            blank += [0] * prod(pack.shape)
        self._blank = np.array([blank], np.float32)
        self._entries = lru_cache(MOST_REMEMBERED)(self._entries_of)
        self._number = lru_cache(MOST_REMEMBERED)(self._number_of)

    def encode(self, sightings: Sequence[Sighting]) -> tuple[Floats, list[int]]:
        """Return a row of inputs for each sighting, and the seat that comes first in it."""
        table, origins, extras = self._table(sightings)
        parts = [table[:, : self._width]]
        if self._pack:
            related = self._relations(table[:, self._width :])
            parts.append(related.take(self._kept, axis=1) * self._weights)
        if extras[0]:
            parts.append(np.array(extras, np.float32))
        return np.concatenate(parts, axis=1) if parts[1:] else table, origins

    def relations(self, sightings: Sequence[Sighting]) -> Floats:
        """Return every relation between the cards, whether it is an input or not."""
        return self._relations(self._table(sightings)[0][:, self._width :])

    def _table(self, sightings: Sequence[Sighting]) -> tuple[Floats, list[int], list[list[float]]]:
        origins, slots, extras = zip(*starmap(self._observer.read, sightings), strict=True)
        rows = [b"".join(starmap(self._entries, each)) for each in slots]
        entries = np.frombuffer(b"".join(rows), _ENTRIES)
        table = self._blank.repeat(len(rows), axis=0)
        places = np.arange(len(rows)).repeat([len(row) // _ENTRY.size for row in rows])
        table[places, entries["column"]] = entries["value"]
        return table, list(origins), list(extras)

    def _entries_of(self, slot: str, content: Content) -> bytes:
        found = numbers(content, slot in self._observer.ordered)
        return b"".join(map(self._number, repeat(slot), found, found.values()))

    def _number_of(self, slot: str, name: str, value: float) -> bytes:
        entries: list[tuple[int, float]] = []
        if (slot, name) in self._cards:
            entries.append((self._cards[slot, name], value))
        if (slot, name) in self._columns:
            start, scale = self._columns[slot, name]
            if reached := bisect_right(scale.thresholds, value):
                entries.append((start + reached - 1, scale.height))
            if scale.span:
                entries.append((start + len(scale.thresholds), scale.size(value)))
        return b"".join(starmap(_ENTRY.pack, entries))
