from random import Random

import pytest

from tapete.ai.chances import chances
from tapete.ai.hints import hint
from tapete.ai.players import make_player
from tapete.engine.games.backgammon import RULES
from tests.ai.games.duel import duel, wins
from tests.engine.games.backgammon.positions import after, opened, position

AMPLE = 1e9
"""More time than the search can use, so that a busy machine changes nothing."""


def advice(game):
    return hint("backgammon", RULES.view(game, 0), 0, RULES.legal(game, 0), Random(0), AMPLE)


def test_normal_beats_random_play():
    assert wins("backgammon", "normal", "random", 10) >= 9


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(("roll", "point"), [((3, 1), 5), ((4, 2), 4), ((6, 1), 7)])
def test_the_opening_rolls_that_make_a_point_do(level, roll, point):
    game, player = opened(*roll), make_player("backgammon", level, Random(0), AMPLE)
    while game.left:
        game = after(game, player(RULES.view(game, 0), 0, RULES.legal(game, 0)))

    assert len(game[f"point-{point}"]) == 2


def test_a_hint_ranks_every_step_and_says_what_the_turn_achieves():
    game = after(opened(3, 1), "move 8 5")
    ranked = advice(game)

    assert sorted(each.step for each in ranked) == sorted(RULES.legal(game, 0))
    assert (ranked[0].step, ranked[0].reason.values) == ("move 6 5", {"point": 5})


@pytest.mark.parametrize(
    ("own", "theirs", "phase", "step"),
    [
        (2, 19, "roll", "double"),
        (6, 23, "roll", "roll"),
        (6, 23, "answer", "drop"),
        (4, 20, "answer", "take"),
    ],
)
def test_the_cube_follows_the_race(own, theirs, phase, step):
    game = position({own: 10}, {theirs: 10}, (2, 1), target=7, cube=True)
    game.phase, game.left = phase, ()

    assert advice(game)[0].step == step


def test_a_match_with_the_cube_is_played_to_its_end():
    played = duel("backgammon", "normal", "normal", 0, options={"target": 3, "cube": True})

    assert "double" in [each.step for each in played]
    assert max(played[-1].state.scores) >= 3


def test_hard_runs_to_save_the_gammon_only_if_it_counts():
    def step(**options):
        game = position({7: 1, 6: 5, 5: 5, 4: 4}, {24: 2}, (6, 1), **options)
        return advice(game)

    assert step(target=3)[0].chance > step(target=3)[-1].chance + 0.1
    assert step(target=3, gammons=False)[0].chance < step(target=3, gammons=False)[-1].chance + 0.01


def test_a_side_that_is_sure_of_a_gammon_plays_on_for_it():
    game = position({1: 4}, {12: 15}, (2, 1), target=7, cube=True)
    game.phase, game.left = "roll", ()

    assert advice(game)[0].step == "roll"


def test_nobody_doubles_an_even_game_and_everybody_takes_it():
    game = opened(2, 1, target=7, cube=True)
    for game.phase, step in (("roll", "roll"), ("answer", "take")):
        assert advice(game)[0].step == step


def test_chances_follow_the_game_from_the_opening_roll_to_the_end_of_the_match():
    played = duel("backgammon", "normal", "normal", 1, options={"target": 3, "cube": True})
    curve = [chances("backgammon", each.state, 2, Random(0), 0) for each in played[::3]]
    winner = RULES.winners(played[-1].state)[0]

    assert curve[0] == [0.5, 0.5]
    assert all(sum(each) == pytest.approx(1) and min(each) >= 0 for each in curve)
    assert curve[-2][winner] > 0.6


def test_the_model_alone_beats_easy():
    assert wins("backgammon", "hard", "easy", 4, think_ms=0) >= 3
