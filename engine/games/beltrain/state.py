"""A game as plain data. Rules change a copy of it, and yield the events that say why."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from tapete.engine.games.beltrain.cards import COLOURS, Card, Counts
from tapete.engine.games.beltrain.settings import Settings
from tapete.engine.messages import Event

Events = Iterator[Event]

Phase = Literal[
    "token",  # set-up: a player draws a token blind
    "first",  # set-up: the first player is drawn by lot
    "open",  # set-up: the row is laid
    "roll",
    "enter",  # the game's first roller picks an end
    "depot",
    "station",
    "inspector",
    "clock",
    "claim",  # an owner may claim rent
    "debt",
    "refund",  # tokens are taken for a dissolved company
    "fill",  # gaps in the row are filled, after a reshuffle or a customs card
    "draw",  # the sweep's cards are drawn
    "lay",  # and laid
    "land",  # after a correction: the card under the train has yet to take effect
    "end",  # after a correction: the turn has only to end
    "over",
]
SET_UP = ("token", "first", "open")
SWEEP = ("draw", "lay")


class Pending(Struct, frozen=True, forbid_unknown_fields=True):
    """A company that is not operative yet. N goods of a colour go to that colour's station N."""

    company: str
    route: Counts

    @property
    def stops(self) -> list[str]:
        """The titles of the stations that still wait for goods."""
        return [f"{colour}-{goods}" for colour, goods in self.route.items()]


class Player(Struct, forbid_unknown_fields=True):
    at: int = 0
    tokens: Counts = field(default_factory=lambda: dict.fromkeys(COLOURS, 0))
    companies: tuple[str, ...] = ()
    pending: Pending | None = None
    customs: int = 0
    out: bool = False

    @property
    def titles(self) -> tuple[str, ...]:
        """Operative and pending alike."""
        return (*self.companies, self.pending.company) if self.pending else self.companies

    @property
    def wealth(self) -> int:
        return sum(self.tokens.values())

    def copy(self) -> "Player":
        return replace(self, tokens=self.tokens.copy())


class Debt(Struct, frozen=True):
    amount: int
    """What is still to pay."""
    creditor: int | None = None
    """`None` is the bank."""
    fresh: bool = True
    """No step has been taken, so a customs card can still cancel it."""
    taken: tuple[str, ...] = ()
    """The tokens taken so far for the company that was just dissolved."""


class BelTrainState(Struct):
    options: Settings
    players: list[Player]
    row: list[Card]
    deck: Counts
    """A bag with no order."""
    order: tuple[int, ...]
    active: int = 0
    round: int = 1
    phase: Phase = "roll"
    discard: tuple[str, ...] = ()
    drawn: tuple[str, ...] = ()
    """The sweep's cards that are not laid yet."""
    routes: dict[str, Counts] = {}
    """Each title's whole route when it was last bought, to show what has been delivered."""
    die: int = 1
    held_back: int | None = None
    """The seat whose train a signal stopped short on the last roll."""
    debt: Debt | None = None
    unlisted: tuple[str, ...] = ()
    """Cards that a correction brought in beyond the deck's, until the table has been warned."""
    winners: tuple[int, ...] = ()

    @property
    def player(self) -> Player:
        """The player whose turn it is."""
        return self.players[self.active]

    @property
    def card(self) -> Card:
        """The card under that player's train."""
        return self.row[self.player.at - 1] if self.player.at else None

    @property
    def bank(self) -> Counts:
        return bank_of(self.players, self.options.bank)

    def cards_in_sight(self) -> Counter[str]:
        """Count every card that is not in the deck."""
        held = ["customs"] * sum(player.customs for player in self.players)
        return Counter([*filter(None, self.row), *self.discard, *self.drawn, *held])

    def all_cards(self) -> Counter[str]:
        return self.cards_in_sight() + Counter(self.deck)

    def copy(self) -> "BelTrainState":
        players = [player.copy() for player in self.players]
        return replace(self, players=players, row=self.row.copy(), deck=self.deck.copy())


def bank_of(players: Sequence[Player], supply: int) -> Counts:
    """Return the tokens that nobody holds, out of `supply` of each colour."""
    bank = dict.fromkeys(COLOURS, supply)
    for player in players:
        for colour, count in player.tokens.items():
            bank[colour] -= count
    return bank


def seats_in(players: Sequence[Player]) -> list[int]:
    return [seat for seat, player in enumerate(players) if not player.out]


def event(name: str, **values: object) -> Event:
    return Event(f"event.{name}", values)
