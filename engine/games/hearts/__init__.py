"""Hearts, the trick-taking game for four. It borrows the pictures of the built-in `cards`."""

from tapete.engine.games import cards as playing_cards
from tapete.engine.games.cards.art import fan
from tapete.engine.games.hearts.ledger import LEDGER
from tapete.engine.games.hearts.manifest import MANIFEST
from tapete.engine.games.hearts.rules import Hearts

__all__ = ["LEDGER", "MANIFEST", "PICTURES", "RULES"]

RULES = Hearts()
PICTURES = {
    **playing_cards.PICTURES,
    "cover.svg": fan(["king-hearts", "queen-spades", "ace-hearts"]),
}
