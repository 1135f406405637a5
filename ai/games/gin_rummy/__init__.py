"""Gin's rules of thumb: keep the cards likeliest to meld, feed nobody, and knock at once."""

from collections.abc import Sequence
from typing import Any

from tapete.ai.games.gin_rummy import simulator
from tapete.ai.heuristics import Rating
from tapete.engine.games.gin_rummy.melds import (
    BIT,
    KNOCK_LIMIT,
    deadwood,
    mask,
    outs,
    singly,
    value,
)
from tapete.engine.games.gin_rummy.rules import Deal
from tapete.engine.messages import Message
from tapete.engine.rules import Rules

KNOCKING = 1000.0
FEEDING = 7.0
"""The deadwood worth keeping so as not to complete a meld for the opponent."""
SHED = 5
"""The deadwood that the discard after a lucky draw may be expected to save."""


def rate(rules: Rules[Any], game: Deal, seat: int, steps: Sequence[str]) -> list[Rating]:
    if game.phase == "knock":
        left = game.left_by(seat)
        counts = (left[step.split()[1]] for step in steps)
        return [Rating(-count, Message("hint.leaves", {"count": count})) for count in counts]
    if game.phase == "discard":
        return [_rate_discard(game, seat, step) for step in steps]
    take = _rate_take(game, seat)
    others = {"draw": "hint.draw", "pass": "hint.pass", "throw-in": "scored.dead"}
    return [Rating(0, Message(others[step])) if step in others else take for step in steps]


def _rate_take(game: Deal, seat: int) -> Rating:
    hand, top = mask(game.hand(seat)), BIT[game["discard"][-1]]
    now = deadwood(hand)
    after = min(deadwood(hand ^ card | top) for card in singly(hand))
    if after <= KNOCK_LIMIT and after < now:
        return Rating(2, Message("hint.take-knock"))
    if deadwood(hand | top) < now + value(top):
        return Rating(1 if after < now else -1, Message("hint.take-meld", {"count": after}))
    return Rating(-1, Message("hint.take-loose"))


def _rate_discard(game: Deal, seat: int, step: str) -> Rating:
    if step == "knock":
        left = game.deadwood_of(seat)
        return Rating(KNOCKING, Message("hint.knock" if left else "hint.gin", {"count": left}))
    hand, card = mask(game.hand(seat)), BIT[step.split()[1]]
    kept = hand ^ card
    left = deadwood(kept)
    if left > deadwood(hand) - value(card):
        motive = "hint.break"
        if left > deadwood(hand) + 10:
            return Rating(-left, Message(motive))
    else:
        motive = ""
    theirs = mask(game.known.get(f"hand-{game.after(seat)}", ()))
    live = ~(mask(game["discard"]) | theirs | hand)
    hopes = outs(kept) & live
    gains = sum(max(0, left + SHED - deadwood(kept | out)) for out in singly(hopes))
    # The odds of getting any one card in time fall as the deal goes on.
    odds = max(0.03, (len(game["deck"]) - 14) / 90)
    feeds = bool(outs(theirs) & card)
    if not motive:
        is_useful = outs(hand) & live != hopes
        motive = "hint.feed" if feeds else "hint.give-up" if is_useful else "hint.shed"
    return Rating(odds * gains - left - FEEDING * feeds, Message(motive, {"count": left}))


HEURISTIC, SIMULATOR = rate, simulator.SIMULATOR
SAMPLES_WORLDS = False
"""A hand that is dealt at random is far worse than one that a rival has been building."""
