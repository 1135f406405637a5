"""Brisca's rules of thumb: win the points cheaply, and otherwise give nothing away."""

from collections.abc import Sequence
from typing import Any

from tapete.ai.games.brisca import simulator
from tapete.ai.heuristics import Rating
from tapete.engine.games.brisca.cards import POINTS, STRENGTH, SUIT, best, points
from tapete.engine.games.brisca.rules import Deal
from tapete.engine.messages import Message
from tapete.engine.rules import Rules

TRUMP_IN_HAND = 4.0
"""The points that keeping a low trump may be expected to win later."""
LEAD = 1.5
"""The points that it costs to lead the next trick, with no chance to answer."""


def rate(rules: Rules[Any], game: Deal, seat: int, steps: Sequence[str]) -> list[Rating]:
    trumps, trick, team = SUIT[game.trump_card], game.trick, game.team_of(seat)
    rivals_to_come = [s for s in game.round_from(game.leader)[len(trick) + 1 :] if s not in team]
    gone = {card for s in range(game.seats) for card in game.taken(s)}
    unseen = SUIT.keys() - gone - {*trick, *game.hand(seat), *game["trump"], *game["box"]}
    held = sum(len(game.hand(rival)) for rival in rivals_to_come)

    def rating(card: str) -> Rating:
        played = (*trick, card)
        top = best(played, trumps)
        ours = top == card or game.player_of(top) in team
        threats = sum(best((*played, other), trumps) == other for other in unseen)
        holds = (1 - threats / max(1, len(unseen))) ** held if ours else 0
        is_trump = SUIT[card] == trumps
        # A trump's own points are safe whenever it is played, so playing it now gains nothing.
        keeping = TRUMP_IN_HAND + POINTS[card] * 1.3 if is_trump else POINTS[card] * 0.15
        worth = (2 * holds - 1) * points(played) - keeping - STRENGTH[card] / 20 - holds * LEAD
        return Rating(worth, Message(_motive(card, top, ours, is_trump, len(trick))))

    return [rating(step.split()[1]) for step in steps]


def _motive(card: str, top: str, ours: bool, is_trump: bool, place: int) -> str:
    if not place:
        return "hint.lead-trump" if is_trump else f"hint.lead-{'high' if POINTS[card] else 'low'}"
    if top == card:
        return "hint.trump" if is_trump else "hint.win"
    if ours:
        return "hint.load" if POINTS[card] else "hint.leave"
    return "hint.give" if POINTS[card] else "hint.duck"


HEURISTIC, SIMULATOR = rate, simulator.SIMULATOR
