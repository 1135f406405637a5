"""The colours, titles and cards, and what is printed on each."""

from collections.abc import Sequence
from importlib.resources import files
from itertools import combinations

import msgspec

Card = str | None
"""A card's id, or `None` for a place in the row that waits to be filled."""
Row = Sequence[Card]
Counts = dict[str, int]

ROW_LENGTH = 7
DIE = range(1, 7)
COLOURS = ("red", "green", "yellow", "blue")
TITLES = {f"{colour}-{number}": colour for colour in COLOURS for number in (1, 2, 3)}
"""The colour of each title."""

STATIONS: dict[Card, str] = {f"station-{title}": title for title in TITLES}
TRACKS: dict[Card, tuple[str, ...]] = {f"track-{colour}": (colour,) for colour in COLOURS}
SIGNALS: dict[Card, tuple[str, ...]] = {
    f"signal-{first}-{second}": (first, second) for first, second in combinations(COLOURS, 2)
}
SYMBOLS = TRACKS | SIGNALS
"""The colour symbols that count towards a route."""

EVENT_CARDS = ("depot", "inspector", "tunnel", "clock", "reshuffle", "customs")
CARDS = tuple(card for card in (*STATIONS, *SYMBOLS, *EVENT_CARDS) if card)

DECK = msgspec.json.decode((files(__package__) / "deck.json").read_bytes(), type=Counts)
"""A reconstruction: the author's list of cards was in pictures that we do not have."""
