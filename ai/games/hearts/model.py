"""The learned network's first guess at each step, which the search then tests."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from tapete.ai.games.hearts.chances import in_deal
from tapete.ai.games.hearts.features import INPUTS, OWN_POINTS, WORTH, encode
from tapete.ai.games.hearts.position import Position, mask
from tapete.ai.games.hearts.search import Forecast
from tapete.ai.learning.network import Floats, Network, load
from tapete.ai.learning.simulators import predict
from tapete.engine.games.hearts.cards import ALL_POINTS
from tapete.engine.games.hearts.state import PASS_SIZE, PASSES, SEATS, HeartsState


@cache
def shipped() -> Network:
    return load(Path(__file__).with_name("model.npz"))[0]


def inputs_after(table: HeartsState, seat: int, steps: Sequence[str]) -> Floats:
    """Of the hands, only the seat's own is read."""
    player, before = table.players[seat], Position.of(table)
    inputs = np.zeros((len(steps), INPUTS), np.float32)
    for row, step in zip(inputs, steps, strict=True):
        card, after = mask(step.split()[1:]), before.dealt(before.hands)
        if table.phase == "pass":
            passed, left = mask(player.chosen) | card, PASS_SIZE - 1 - len(player.chosen)
        else:
            passed, left = mask(player.passed), -1
            after.play(card)
        hand = mask(player.hand) ^ card
        cards = hand, after.live ^ hand, passed & after.live & ~hand
        trick = after.led, after.top, after.winner, after.pot, after.played
        encode(row, seat, cards, (PASSES[table.direction], left), trick, after.taken, after.voids)
    return inputs


def guesses(table: HeartsState, seat: int, steps: Sequence[str]) -> dict[str, Forecast]:
    outcomes, position = predict(*shipped(), inputs_after(table, seat, steps)), Position.of(table)
    shares, moons = np.roll(outcomes.reshape(-1, 2, SEATS), seat, axis=2).swapaxes(0, 1)
    points = ALL_POINTS * shares / shares.sum(axis=1, keepdims=True)
    chances = [
        in_deal(table, position, *deal)[seat]
        for deal in zip(points.tolist(), moons.tolist(), strict=True)
    ]
    forecasts = map(
        Forecast, (outcomes @ WORTH).tolist(), (outcomes @ OWN_POINTS).tolist(), chances
    )
    return dict(zip(steps, forecasts, strict=True))
