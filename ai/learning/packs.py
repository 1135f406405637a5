"""Inputs that say how cards stand to each other, so that what one suit teaches serves in all.

A *lone* card is one that always lies by itself, such as a trump, a lead or the top of a pile. Each
group of cards is described by its ranks, its suits' lengths, and what it has in common with each
lone card. Suits and ranks are read from the faces' names.
"""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from tapete.ai.learning.network import Floats
from tapete.engine.table.components import Face

_SPLITS = (r"([^\W_]+)[\W_](.+)", r"(.+)[\W_]([^\W_]+)", r"(\D+)(\d+)", r"(.)(.+)", r"(.+)(.)")
FEWEST_RANKS, MOST_SUITS = 4, 8

Places = dict[str, tuple[int, int]]
"""The suit and rank of each card, counted from 0."""


class Pack(Struct, frozen=True):
    places: Places
    """It also has each suit's name, with a rank beyond the last."""
    groups: list[tuple[str, str]]
    """A slot, and what follows a face in the names of its numbers. The lone cards come first."""
    lone: int
    weights: dict[int, float] = {}
    """Of the relations that are inputs, by their place among all."""

    @property
    def shape(self) -> tuple[int, int, int]:
        suits, ranks = zip(*self.places.values(), strict=True)
        return len(self.groups), max(suits) + 1, max(ranks) + 1


def places_of(faces: Sequence[Face]) -> Places:
    """Find the largest grid of suits and ranks among some faces, or else a numbered series."""
    found = []
    for names in ({f.id: f.id for f in faces}, {f.id: str(f.name) for f in faces}):
        for split in _SPLITS:
            parts = _split(names, split)
            found += [_grid({face: each[::way] for face, each in parts.items()}) for way in (1, -1)]
    numbered = _split({face.id: face.id for face in faces}, r"(\D*)(\d+)")
    for stem in dict.fromkeys(stem for stem, _ in numbered.values()):
        series = {face: parts for face, parts in numbered.items() if parts[0] == stem}
        found.append(_numbered(series) if len(series) > FEWEST_RANKS else {})
    return max(found, key=len)


def _split(names: dict[str, str], pattern: str) -> dict[str, tuple[str, ...]]:
    return {
        f: found.groups() for f, name in names.items() if (found := re.fullmatch(pattern, name))
    }


def _grid(parts: dict[str, tuple[str, ...]]) -> Places:
    suits, ranks = (Counter(each[side] for each in parts.values()) for side in (0, 1))
    parts = {f: p for f, p in parts.items() if suits[p[0]] >= FEWEST_RANKS and ranks[p[1]] > 1}
    across, down = (len({each[side] for each in parts.values()}) for side in (0, 1))
    is_grid = 1 < across <= min(down, MOST_SUITS) and len(set(parts.values())) == across * down
    return _numbered(parts) if is_grid else {}


def _numbered(parts: dict[str, tuple[str, ...]]) -> Places:
    suits, ranks = ([*dict.fromkeys(each[side] for each in parts.values())] for side in (0, 1))
    if all(rank.isdecimal() for rank in ranks):
        ranks.sort(key=int)
    names = {suit: (place, len(ranks)) for place, suit in enumerate(suits)}
    return names | {face: (suits.index(s), ranks.index(r)) for face, (s, r) in parts.items()}


class Relations:
    def __init__(self, pack: Pack) -> None:
        self._shape, self._lone = pack.shape, pack.lone
        ranks = np.arange(count := self._shape[2])
        gaps = ranks - ranks[:, None]
        kinds = np.stack([gaps > 0, gaps < 0, gaps == 1, gaps == -1], axis=2)
        self._kinds = kinds.reshape(count, -1).astype(np.float32)
        self._sums = np.stack([np.ones(count), ranks / count], axis=1).astype(np.float32)

    def __call__(self, counts: Floats) -> Floats:
        """Take a row of the cards in each group, by suit and rank, for each of some states."""
        rows, (groups, suits, ranks), lone = len(counts), self._shape, self._lone
        cards = counts.reshape(rows, groups, suits, ranks)
        by_rank, by_suit = cards.sum(axis=2), cards @ self._sums[:, 0]
        across = cards.swapaxes(1, 2).reshape(rows, suits, -1)
        in_suit = (by_suit[:, :lone] @ across).reshape(rows, lone, groups, ranks)
        parts = (
            *(by_rank, by_rank @ self._sums, np.sort(by_suit), in_suit, in_suit @ self._sums),
            by_rank[:, :lone] @ by_rank.swapaxes(1, 2),
            in_suit @ (by_rank[:, :lone] @ self._kinds).reshape(rows, lone, ranks, 4),
        )
        return np.concatenate([part.reshape(rows, -1) for part in parts], axis=1)
