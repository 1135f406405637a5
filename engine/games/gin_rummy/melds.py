"""Melds, deadwood and lay-offs. A set of cards is a bit mask, since a search asks so often."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

SUITS = ("clubs", "diamonds", "spades", "hearts")
RANKS = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")
KNOCK_LIMIT = 10

_ROW = 16
"""The bits of a suit. The three spare ones keep a run from passing from a king to an ace."""
_ONE_SUIT = (1 << len(RANKS)) - 1
_EACH_SUIT = sum(1 << _ROW * row for row in range(len(SUITS)))
_VALUES = [0]
for _pips in range(1, len(RANKS) + 1):
    _VALUES += [total + min(_pips, 10) for total in _VALUES]

BIT = {
    f"{rank}-{suit}": 1 << _ROW * row + place
    for row, suit in enumerate(SUITS)
    for place, rank in enumerate(RANKS)
}
ALL = _ONE_SUIT * _EACH_SUIT
_FACE = {bit: face for face, bit in BIT.items()}


class Spread(NamedTuple):
    """A hand as it is laid on the table."""

    melds: tuple[int, ...]
    loose: int
    laid_off: int = 0

    @property
    def deadwood(self) -> int:
        return value(self.loose)

    @property
    def groups(self) -> list[list[str]]:
        return [faces(cards) for cards in (*self.melds, self.laid_off, self.loose) if cards]


def mask(cards: Iterable[str]) -> int:
    return sum(map(BIT.__getitem__, cards))


def singly(cards: int) -> Iterator[int]:
    while cards:
        yield (lowest := cards & -cards)
        cards ^= lowest


def faces(cards: int) -> list[str]:
    """Name the cards, from the lowest rank to the highest."""
    return [_FACE[bit] for bit in sorted(singly(cards), key=lambda bit: bit.bit_length() % _ROW)]


def value(cards: int) -> int:
    a, b, c, d = _suits(cards)
    return _VALUES[a] + _VALUES[b] + _VALUES[c] + _VALUES[d]


def deadwood(hand: int) -> int:
    """Return the value that the best melds leave over."""
    return value(hand) - _most_melded(_meldable(hand))


def outs(cards: int) -> int:
    """Return the other cards that would make a meld with two of these."""
    a, b, c, d = _suits(cards)
    pairs = a & b | c & d | (a | b) & (c | d)
    up, down = cards << 1, cards >> 1
    return (up & cards << 2 | down & cards >> 2 | up & down | pairs * _EACH_SUIT) & ALL & ~cards


def arrange(hand: int) -> Spread:
    """Meld for the least deadwood, and then so that the fewest cards could be laid off."""

    def openings(melds: tuple[int, ...]) -> tuple[int, int]:
        ends = {end[0] for meld in melds for end in _ends(meld) if end and not end[0] & hand}
        return len(ends), len(melds)

    melds = min(_best_melds(_meldable(hand)), key=openings)
    return Spread(melds, hand - sum(melds))


def defend(hand: int, against: Iterable[int]) -> Spread:
    """Meld, and lay off on a knocker's melds, for the least deadwood."""
    choices = []
    for end in (end for meld in against for end in _ends(meld)):
        stretches = (sum(end[:length]) for length in range(len(end) + 1))
        choices.append([cards for cards in stretches if cards & hand == cards])
    # A card may fit two melds, and is then counted once.
    ways = (sum({bit for cards in way for bit in singly(cards)}) for way in product(*choices))
    laid_off = min(ways, key=lambda cards: (deadwood(hand ^ cards), cards.bit_count()))
    return arrange(hand ^ laid_off)._replace(laid_off=laid_off)


def _suits(cards: int) -> tuple[int, int, int, int]:
    return cards & _ONE_SUIT, cards >> 16 & _ONE_SUIT, cards >> 32 & _ONE_SUIT, cards >> 48


def _meldable(hand: int) -> int:
    a, b, c, d = _suits(hand)
    starts = hand & hand >> 1 & hand >> 2
    triples = a & b & (c | d) | c & d & (a | b)
    return starts | starts << 1 | starts << 2 | triples * _EACH_SUIT & hand


def _of_its_rank(card: int) -> int:
    return _EACH_SUIT << (card.bit_length() - 1) % _ROW


def _melds_of_lowest(cards: int) -> Iterator[int]:
    lowest = cards & -cards
    run = lowest * 0b111
    while cards & run == run:
        yield run
        run |= run << 1
    others = list(singly(cards & _of_its_rank(lowest) ^ lowest))
    for count in (2, 3):
        yield from (lowest + sum(each) for each in combinations(others, count))


@lru_cache(maxsize=1 << 15)
def _most_melded(cards: int) -> int:
    if not cards:
        return 0
    melded = (value(m) + _most_melded(_meldable(cards ^ m)) for m in _melds_of_lowest(cards))
    return max([_most_melded(_meldable(cards & cards - 1)), *melded])


def _best_melds(cards: int) -> Iterator[tuple[int, ...]]:
    if not cards:
        yield ()
        return
    most = _most_melded(cards)
    for meld in _melds_of_lowest(cards):
        if value(meld) + _most_melded(rest := _meldable(cards ^ meld)) == most:
            yield from ((meld, *others) for others in _best_melds(rest))
    if _most_melded(rest := _meldable(cards & cards - 1)) == most:
        yield from _best_melds(rest)


def _ends(meld: int) -> list[list[int]]:
    """Return, for each end of a meld, the cards that could be laid off there, in order."""
    lowest = meld & -meld
    if not meld & lowest << 1:
        return [list(singly(_of_its_rank(lowest) ^ meld))]
    suit = _ONE_SUIT << (lowest.bit_length() - 1) // _ROW * _ROW
    return [list(singly(suit & lowest - 1))[::-1], list(singly(suit & -lowest ^ meld))]
