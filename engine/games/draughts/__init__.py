"""English draughts, which Americans call checkers."""

from tapete.engine.games.draughts.art import PICTURES
from tapete.engine.games.draughts.manifest import MANIFEST
from tapete.engine.games.draughts.rules import Draughts

__all__ = ["MANIFEST", "PICTURES", "RULES"]

RULES = Draughts()
