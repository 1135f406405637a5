"""Backgammon, as a single game or as a match with the doubling cube."""

from tapete.engine.games.backgammon.art import PICTURES
from tapete.engine.games.backgammon.manifest import MANIFEST
from tapete.engine.games.backgammon.rules import Backgammon

__all__ = ["MANIFEST", "PICTURES", "RULES"]

RULES = Backgammon()
