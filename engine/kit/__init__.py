"""The kit for games whose state is pieces in zones. `docs/kit.md` is its manual."""

from tapete.engine.kit import parts
from tapete.engine.kit.grids import SquareGrid
from tapete.engine.kit.parts import built_in_deck
from tapete.engine.kit.rules import Move, ZoneRules
from tapete.engine.kit.state import ZoneState
from tapete.engine.kit.tricks import TrickState
from tapete.engine.texts import read_texts

__all__ = [
    "Move",
    "SquareGrid",
    "TrickState",
    "ZoneRules",
    "ZoneState",
    "built_in_deck",
    "parts",
    "read_texts",
]
