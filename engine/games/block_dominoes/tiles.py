"""The twenty-eight tiles, by the names of their faces."""

from collections.abc import Iterable, Sequence

ENDS = {f"{high}-{low}": (high, low) for high in range(7) for low in range(high + 1)}
ARMS = ("left", "right")
"""The zones that grow from the first tile, which lies in `line` with its higher end to the left."""


def pips(tiles: Iterable[str]) -> int:
    return sum(sum(ENDS[tile]) for tile in tiles)


def precedence(tile: str) -> tuple[bool, int, int]:
    """The highest double opens a match or, if none was dealt, the heaviest tile."""
    high, low = ENDS[tile]
    return high == low, high + low, high


def open_end(start: int, arm: Sequence[str]) -> int | None:
    """Return the number at the end of an arm, or `None` if its tiles do not match."""
    end = start
    for tile in arm:
        if end not in ENDS[tile]:
            return None
        end = sum(ENDS[tile]) - end
    return end
