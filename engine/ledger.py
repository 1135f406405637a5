"""The interface of a module's ledger: a light bookkeeper for its physical game."""

from abc import abstractmethod
from collections.abc import Sequence

from tapete.engine.messages import Event, Json
from tapete.engine.rules import Layout
from tapete.engine.struct_rules import OpenRules, Record


class Ledger(OpenRules[Record]):
    """Rules with no turns and no pieces. Any player records what happened, at any time."""

    @abstractmethod
    def record(self, state: Record, entry: Json) -> tuple[Record, list[Event]]:
        """Return the state after an entry and what it meant, or refuse it with the reason."""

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
