"""A table for poker with chips, which the editor opens as a starting point."""

from tapete.engine.design.pictures import draw_chip
from tapete.engine.design.shipping import shipped
from tapete.engine.games.cards.art import draw
from tapete.engine.games.drawing import GREEN, INK, RED, at, cover

_COVER = cover(
    at(62, 52, draw("ace-hearts"), scale=0.85, turn=-12),
    at(135, 30, draw("ace-spades"), scale=0.85, turn=8),
    at(236, 84, draw_chip(INK, "100"), scale=0.72),
    at(250, 140, draw_chip(GREEN, "25"), scale=0.72),
    at(196, 150, draw_chip(RED, "5"), scale=0.72),
)

MANIFEST, PICTURES = shipped(__name__, _COVER)
