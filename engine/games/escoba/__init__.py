"""A table for escoba, which the editor opens as a starting point."""

from tapete.engine.design.shipping import shipped
from tapete.engine.games.drawing import fanned
from tapete.engine.games.spanish_cards.art import draw

MANIFEST, PICTURES = shipped(
    __name__, fanned([draw(5, "cups"), draw(3, "swords"), draw(7, "coins")])
)
