"""Rules of thumb for crazy eights: keep to your long suit, and save the eights for need."""

from collections.abc import Sequence
from typing import Any

from tapete.ai.games.crazy_eights import simulator
from tapete.ai.heuristics import RULED_OUT, Rating
from tapete.engine.games.crazy_eights.cards import POINTS, RANK, SUIT, WILD
from tapete.engine.games.crazy_eights.state import Deal
from tapete.engine.messages import Message
from tapete.engine.rules import Rules

IDLE = -10.0
"""Drawing or passing is worse than any card that can be played. With a plain card to play it is
ruled out, since players that hoard would never end a deal."""


def rate(rules: Rules[Any], game: Deal, seat: int, steps: Sequence[str]) -> list[Rating]:
    hand = game.hand(seat)
    plain = [card for card in hand if RANK[card] != WILD]
    fewest = min(len(game.hand(other)) for other in range(game.seats) if other != seat)
    can_follow = not game.owed and any(f"play {card}" in steps for card in plain)

    def rating(verb: str, word: str = "") -> Rating:
        if verb == "call":
            held = [card for card in plain if SUIT[card] == word]
            worth = len(held) + sum(POINTS[card] for card in held) / 100
            return Rating(worth, Message("hint.call", {"count": len(held)}))
        if verb in ("draw", "pass"):
            return Rating(RULED_OUT if can_follow else IDLE, Message(f"hint.{verb}"))
        if verb != "play":
            return Rating(IDLE)
        if len(hand) == 1:
            return Rating(100, Message("hint.out"))
        if RANK[word] == WILD:
            if fewest == 1 and len(hand) > 2:
                return Rating(5, Message("hint.dump-eight"))
            return Rating(-5, Message("hint.eight"))
        follow = sum(SUIT[card] == SUIT[word] for card in plain) - 1
        bridges = sum(RANK[card] == RANK[word] for card in plain) - 1
        worth = follow - bridges / 4 + POINTS[word] / (5 if fewest <= 2 else 25)
        if (effect := game.effect(word)) in ("twos", "queens"):
            is_near = len(game.hand(game.next_to(seat))) <= 2
            return Rating(worth + (6 if is_near else 0.5), Message(f"hint.{effect}"))
        if follow:
            return Rating(worth, Message("hint.suit", {"count": follow}))
        return Rating(worth, Message("hint.shed", {"count": POINTS[word]}))

    return [rating(*step.split()) for step in steps]


HEURISTIC, SIMULATOR = rate, simulator.SIMULATOR
