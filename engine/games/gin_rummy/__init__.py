"""Gin rummy, the game of melds and knocks for two."""

from tapete.engine.games.cards.art import draw
from tapete.engine.games.drawing import at, cover
from tapete.engine.games.gin_rummy.ledger import LEDGER
from tapete.engine.games.gin_rummy.manifest import DECK, MANIFEST
from tapete.engine.games.gin_rummy.rules import GinRummy

__all__ = ["LEDGER", "MANIFEST", "PICTURES", "RULES"]


def _meld(*cards: str) -> str:
    return "".join(
        at(0, 150, at(-63, -238, draw(card)), turn=11 * (place - 1))
        for place, card in enumerate(cards)
    )


RULES = GinRummy()
PICTURES = {
    **DECK.pictures,
    "cover.svg": cover(
        at(102, 106, _meld("7-clubs", "7-diamonds", "7-spades"), scale=0.74, turn=-8),
        at(254, 130, _meld("jack-hearts", "queen-hearts", "king-hearts"), scale=0.74, turn=8),
    ),
}
