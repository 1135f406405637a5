"""The interface of a module's ledger: a light bookkeeper for its physical game."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Literal

from msgspec import Struct

from tapete.engine.ledger.forms import Form
from tapete.engine.ledger.texts import refusal
from tapete.engine.messages import Event, Json, Message, Refusal
from tapete.engine.rules import Layout
from tapete.engine.struct_rules import OpenRules, Record, plain


class Row(Struct, frozen=True):
    """A line of a score sheet, with a number for each team."""

    points: Sequence[int]
    note: Message | None = None


class Sheet(Struct, frozen=True):
    """A score sheet. Without partners, each seat is a team of one."""

    teams: Sequence[Sequence[int]]
    totals: Sequence[int]
    rows: Sequence[Row] = ()
    dealer: int | None = None
    target: int | None = None
    lowest_wins: bool = False
    reminder: Message | None = None
    """What people tend to forget about the next deal."""
    unit: Literal["deal", "round"] = "deal"
    """What a row is called."""


class Ledger(OpenRules[Record]):
    """Rules with no turns and no pieces. Any player records what happened, at any time."""

    forms: ClassVar[Sequence[Form]] = ()

    @abstractmethod
    def record(self, state: Record, entry: Json) -> tuple[Record, list[Event]]:
        """Return the state after an entry and what it meant, or refuse it with the reason."""

    def sheet(self, state: Record) -> Sheet | None:
        """Return the score sheet that the companion shows, if the game has one."""
        return None

    def refusal(self, key: str, /, **values: object) -> Refusal:
        """Return the refusal that one of `texts` words, for `record` to raise."""
        return refusal(key, self.texts.get("en", {}), **values)

    def view(self, state: Record, seat: int | None) -> Json:
        # An earlier plug-in may have a `sheet` of its own, which means something else.
        sheet = self.sheet(state) if self.forms else None
        return super().view(state, seat) | ({"sheet": plain(sheet)} if sheet else {})

    def deciders(self, state: Record) -> Sequence[int]:
        return ()

    def legal(self, state: Record, seat: int) -> Sequence[str]:
        return ()

    def apply(self, state: Record, seat: int | None, step: str) -> tuple[Record, list[Event]]:
        raise ValueError("a ledger has no steps")

    def lay_out(self, state: Record) -> Layout:
        return {}

    def read_back(self, layout: Layout, last: Record) -> Record:
        return last
