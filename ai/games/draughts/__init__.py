"""The players of draughts, which differ in how many turns they look ahead."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from math import tanh
from random import Random
from typing import Any

from tapete.ai.games.draughts.search import OutOfTime, Search
from tapete.ai.heuristics import SLIPS, Rating
from tapete.ai.hints import Advice
from tapete.ai.search.race import Budget
from tapete.engine.games.draughts.board import Board, Hop, endings, jumps
from tapete.engine.games.draughts.rules import step_of
from tapete.engine.games.draughts.state import DraughtsState
from tapete.engine.messages import Json, Message
from tapete.engine.play import Decide
from tapete.engine.rules import Rules

DEPTH = 3
"""The turns after its own that `normal` looks at."""
DEEPEST = 20


def rate(
    rules: Rules[Any],
    game: DraughtsState,
    seat: int,
    steps: Sequence[str],
    depth: int = DEPTH,
    budget: Budget | None = None,
) -> list[Rating]:
    board, search = game.board(), Search(game.quiet, budget)
    hops = {step_of(hop): hop for hop in game.hops(board)}

    def rating(hop: Hop | None) -> Rating:
        ends = endings(board, [hop]) if hop else [board.passed()]
        is_quiet = bool(hop and hop[0] & board.kings and not hop[2])
        return Rating(search.worth(ends, depth, is_quiet=is_quiet), _reason(board, hop, ends))

    return [rating(hops.get(step)) for step in steps]


def hint(
    rules: Rules[Any], view: Json, seat: int, legal: Sequence[str], rng: Random, think_ms: float
) -> list[Advice]:
    game, budget, onward = rules.imagine(view, seat, rng), Budget(think_ms), rules.onward(legal)
    steps = rng.sample(onward, len(onward))
    ratings = rate(rules, game, seat, steps)
    with suppress(OutOfTime):
        for depth in range(DEPTH + 1, DEEPEST) if len(steps) > 1 else ():
            ratings = rate(rules, game, seat, steps, depth, budget)
    ranked = sorted(zip(steps, ratings, strict=True), key=lambda each: -each[1].worth)
    advice = [Advice(step, (1 + tanh(r.worth / 300)) / 2, reason=r.reason) for step, r in ranked]
    return advice + [Advice(step) for step in legal if step not in steps]


def _reason(board: Board, hop: Hop | None, ends: Sequence[Board]) -> Message:
    if hop is None:
        return Message("hint.confirm")
    end = min(ends, key=lambda each: each.own.bit_count())
    if taken := (board.rival ^ end.own).bit_count():
        return Message("hint.trade" if jumps(end) else "hint.take", {"count": taken})
    if replies := endings(end, jumps(end)):
        return Message("hint.bait" if all(map(jumps, replies)) else "hint.give")
    facts = {
        "crown": end.kings.bit_count() > board.kings.bit_count(),
        "save": jumps(board.passed()),
        "threat": jumps(end.passed()),
    }
    return Message("hint." + next((fact for fact, holds in facts.items() if holds), "safe"))


def _looking_ahead(
    depth: int, slips: float, rules: Rules[Any], rng: Random, think_ms: float
) -> Decide:
    def decide(view: Json, seat: int, legal: Sequence[str]) -> str:
        steps = rng.sample(legal, len(legal))  # So that ties do not make every game the same.
        if rng.random() < slips:
            return steps[0]
        ratings = rate(rules, rules.imagine(view, seat, rng), seat, steps, depth)
        return max(zip(steps, ratings, strict=True), key=lambda each: each[1].worth)[0]

    return decide


def _hard(rules: Rules[Any], rng: Random, think_ms: float) -> Decide:
    return lambda view, seat, legal: hint(rules, view, seat, legal, rng, think_ms)[0].step


HEURISTIC, HINT = partial(rate, depth=1), hint
PLAYERS = {
    "easy": partial(_looking_ahead, 1, SLIPS),
    "normal": partial(_looking_ahead, DEPTH, 0),
    "hard": _hard,
}
