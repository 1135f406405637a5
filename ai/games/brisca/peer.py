"""Brisca as PyPI's `naipes` plays it, for two."""

from collections.abc import Sequence
from random import Random
from typing import Any

from naipes.core.cards import Card, iter_deck
from naipes.core.rng import Rng
from naipes.games.brisca.ai import choose
from naipes.games.brisca.state import GameState

from tapete.engine.messages import Json
from tapete.engine.play import Decide
from tapete.engine.rules import Rules

SUITS = {"O": "coins", "C": "cups", "E": "swords", "B": "clubs"}


def name_of(card: Card) -> str:
    return f"{card.rank}-{SUITS[card.suit]}"


CARDS = {name_of(card): card for card in iter_deck()}


def normal_bot(rules: Rules[Any], rng: Random, think_ms: float) -> Decide:
    """It looks only at its hand, the trumps and the card that was led."""

    def decide(view: Json, seat: int, legal: Sequence[str]) -> str:
        game = rules.imagine(view, seat, rng)
        hand, trump = [CARDS[name] for name in game.hand(seat)], CARDS[game.trump_card]
        rng.shuffle(hand)  # It breaks ties by the order of drawing, which a view does not keep.
        led = CARDS[game.trick[0]] if game.trick else None
        theirs = GameState(Rng(0), trump.suit, trump, [], [], hand, pending_leader_card=led)
        return f"play {name_of(hand[choose(theirs, 'normal')])}"

    return decide
