"""A table for rummy, which the editor opens as a starting point."""

from tapete.engine.design.shipping import shipped
from tapete.engine.games.cards.art import fan

MANIFEST, PICTURES = shipped(__name__, fan(["5-clubs", "6-clubs", "7-clubs", "8-clubs"]))
