"""Pieces in zones: what can be done to them, and who sees what."""

from tapete.engine.table.pieces import BUILT_IN_FACES, table_tools

__all__ = ["BUILT_IN_FACES", "table_tools"]
