"""The order of cards, by the markers `suit` and `rank` of their faces."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Literal

from tapete.engine.table.components import Face
from tapete.engine.table.pieces import Piece

ACES = ("ace", "a", "as", "1")


class Ranking:
    """Suits and ranks go in the order of the module's faces, and ranks that are numbers by size."""

    def __init__(self, faces: Mapping[str, Face]) -> None:
        self._numbers = {face: number for number, face in enumerate(faces)}
        self._suit, self._rank = _marked(faces, "suit"), _marked(faces, "rank")
        self._suits = {suit: n for n, suit in enumerate(dict.fromkeys(self._suit.values()))}
        ranks = [rank for rank in dict.fromkeys(self._rank.values()) if rank not in ACES]
        if all(rank.isdecimal() for rank in ranks):
            ranks.sort(key=lambda rank: (len(rank), rank))
        self._ranks = {rank: number for number, rank in enumerate(ranks, 1)}

    def sorted(
        self, pieces: Sequence[Piece], by: Literal["suit", "rank"] | None, *, aces_high: bool
    ) -> list[Piece]:
        """With no `by`, they go as the module lists them. Cards without a rank go last."""

        def key(piece: Piece) -> tuple[int, ...]:
            suit = self._suits.get(self._suit.get(piece.face, ""), len(self._suits))
            rank = self._height(piece, aces_high)
            keys = {"suit": (suit, rank), "rank": (rank, suit), None: ()}
            return *keys[by], self._numbers[piece.face]

        return sorted(pieces, key=key)

    def meld(self, pieces: Sequence[Piece]) -> list[Piece]:
        """An ace goes to the nearer end of a run, and jokers fill its gaps."""
        ranked = [piece for piece in pieces if piece.face in self._rank]
        jokers = [piece for piece in pieces if piece.face not in self._rank]
        lowest = min((self._height(piece, aces_high=True) for piece in ranked), default=0)
        aces_high = lowest > len(self._ranks) / 2
        run = self.sorted(ranked, "rank", aces_high=aces_high)
        meld = run[:1]
        for low, high in pairwise(run):
            gap = max(self._height(high, aces_high) - self._height(low, aces_high) - 1, 0)
            meld += [*jokers[:gap], high]
            del jokers[:gap]
        return meld + jokers

    def _height(self, piece: Piece, aces_high: bool) -> int:
        rank, top = self._rank.get(piece.face, ""), len(self._ranks) + 1
        return top * aces_high if rank in ACES else self._ranks.get(rank, top + 1)


def _marked(faces: Mapping[str, Face], marker: str) -> dict[str, str]:
    return {
        face.id: value.casefold()
        for face in faces.values()
        for name, value in face.markers.items()
        if value and name.casefold() == marker
    }
