from random import Random

import pytest

from tapete.ai.hints import hint
from tapete.ai.players import guide_of
from tapete.ai.search.selection import rank
from tapete.engine.games.draughts import RULES
from tests.ai.budgets import ticks
from tests.ai.games.duel import wins
from tests.engine.games.draughts.positions import after, position


def test_normal_beats_easy():
    assert wins("draughts", "normal", "easy", 4) == 4


@pytest.mark.parametrize(
    ("black", "white", "step", "reason"),
    [
        ("c3", "b4 d4 f6 a7", "jump c3 e5", "take"),
        ("c7 a1", "h6", "move c7 d8", "crown"),
        ("c3 a1", "e5 h8", "move c3 d4", "give"),
        ("c3 b2 a1", "e5 h8", "move c3 d4", "bait"),
    ],
)
def test_a_hint_says_what_a_move_does(black, white, step, reason):
    game = position(black, white)
    ranked = hint("draughts", RULES.view(game, 0), 0, RULES.legal(game, 0), Random(0), 0)

    assert {each.step: each.reason.key for each in ranked}[step] == f"hint.{reason}"
    assert ranked[0].reason.key != "hint.give"


def test_the_model_alone_beats_easy():
    assert wins("draughts", "hard", "easy", 4, think_ms=0) >= 3


def test_hard_hunts_down_the_last_king():
    game, rng = position("A1 C1 E1", "H8"), Random(0)
    while game.stage == "playing":
        steps = RULES.onward(RULES.legal(game, seat := game.turn))
        view, budget = RULES.view(game, seat), ticks(0 if seat else 150)
        game = after(
            game, rank(RULES, view, seat, steps, rng, budget, guide_of("draughts"))[0].step
        )

    assert RULES.winners(game) == [0]
