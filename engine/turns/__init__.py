"""Turns and deals at a table without rules. Each function changes a draft and its `turn_state`."""

from tapete.engine.turns.dealing import new_deal
from tapete.engine.turns.moves import step

__all__ = ["new_deal", "step"]
