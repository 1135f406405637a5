"""Brisca, the Spanish game of tricks and trumps, for two to four."""

from tapete.engine.games.brisca.ledger import LEDGER
from tapete.engine.games.brisca.manifest import DECK, MANIFEST
from tapete.engine.games.brisca.rules import Brisca
from tapete.engine.games.drawing import fanned
from tapete.engine.games.spanish_cards.art import draw

__all__ = ["LEDGER", "MANIFEST", "PICTURES", "RULES"]

RULES = Brisca()
PICTURES = {
    **DECK.pictures,
    "cover.svg": fanned([draw(3, "cups"), draw(1, "swords"), draw(1, "coins")]),
}
