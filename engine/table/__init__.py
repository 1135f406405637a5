"""Pieces in zones: what can be done to them, and who sees what."""
