"""Brisca as PyPI's `naipes` plays it, for two."""

from naipes.games.brisca.state import Player

SUITS = {"O": "coins", "C": "cups", "E": "swords", "B": "clubs"}
PLAYERS = (Player.HUMAN, Player.AI)


def name_of(card):
    return f"{card.rank}-{SUITS[card.suit]}"
