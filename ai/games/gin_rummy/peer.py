"""Gin rummy as OpenSpiel plays it."""

from collections.abc import Sequence
from random import Random
from typing import Any

import pyspiel

from tapete.engine.games.gin_rummy.melds import RANKS
from tapete.engine.games.gin_rummy.rules import HAND, Deal
from tapete.engine.messages import Json
from tapete.engine.play import Decide
from tapete.engine.rules import Rules

GAME = pyspiel.load_game("gin_rummy")
OPENING = GAME.new_initial_state()
BOT = pyspiel.make_simple_gin_rummy_bot(GAME.get_parameters(), 0)
NAMES = [f"{rank}-{suit}" for suit in ("spades", "clubs", "diamonds", "hearts") for rank in RANKS]
NUMBERS = {name: number for number, name in enumerate(NAMES)}
TAKE, DRAW, PASS, KNOCK, FIRST_MELD = range(52, 57)


def action_of(step: str) -> int:
    verb, _, card = step.partition(" ")
    return {"take": TAKE, "draw": DRAW, "pass": PASS, "knock": KNOCK}.get(verb) or NUMBERS[card]


def simple_bot(rules: Rules[Any], rng: Random, think_ms: float) -> Decide:
    def decide(view: Json, seat: int, legal: Sequence[str]) -> str:
        game, steps = rules.imagine(view, seat, rng), {action_of(step): step for step in legal}
        if (action := _ask(game, seat)) in steps:
            return steps[action]
        if action == PASS:
            return "draw"
        # OpenSpiel lets the card that was just taken go back. We do not, so the next best goes.
        left = game.left_by(seat)
        return f"discard {min(left, key=left.__getitem__)}"

    return decide


def _ask(game: Deal, seat: int) -> int:
    """The bot looks only at its hand and the upcard, so the first turn of a deal stands for any."""
    cards = [*game.hand(seat), *game["discard"][-1:]][: HAND + 1]
    others = [name for name in NAMES if name not in cards][:HAND]
    theirs = OPENING.clone()
    for name in (*cards[:HAND], *others, cards[HAND]):
        theirs.apply_action(NUMBERS[name])
    BOT.restart()
    if game.phase in ("discard", "knock"):
        theirs.apply_action(TAKE)
    if game.phase == "knock":
        theirs.apply_action(BOT.step(theirs))
    return int(BOT.step(theirs))
