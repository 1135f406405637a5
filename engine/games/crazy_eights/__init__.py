"""Crazy eights, the game of matching suits and ranks, for two to six."""

from tapete.engine.games.cards.art import draw, suit_sign
from tapete.engine.games.crazy_eights.cards import SUITS
from tapete.engine.games.crazy_eights.manifest import DECK, MANIFEST
from tapete.engine.games.crazy_eights.rules import CrazyEights
from tapete.engine.games.drawing import GOLD, PAPER, RED, at, circle, cover, lettering, svg

__all__ = ["MANIFEST", "PICTURES", "RULES"]

_TOSSED = ((82, 116, -24), (146, 96, -8), (216, 96, 10), (278, 118, 25))

RULES = CrazyEights()
PICTURES = {
    **DECK.pictures,
    **{
        f"suit-{suit}.svg": svg(
            60, 60, circle(30, 30, 29, PAPER, GOLD, 2), at(30, 30, suit_sign(suit), scale=1.8)
        )
        for suit in SUITS
    },
    "cover.svg": cover(
        *(
            at(x, y, at(-63, -88, draw(f"8-{suit}")), scale=0.72, turn=turn)
            for suit, (x, y, turn) in zip(SUITS, _TOSSED, strict=True)
        ),
        circle(180, 168, 46, RED, GOLD, 5),
        at(180, 168, lettering("8", PAPER), scale=1.8, turn=-12),
    ),
}
