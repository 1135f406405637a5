import json
from itertools import pairwise
from pathlib import Path

import pytest

from tapete.engine.games.draughts import RULES
from tapete.engine.messages import Refusal
from tapete.engine.play import start
from tapete.engine.rules import Drag
from tests.engine.games.draughts.positions import after, position

FIXTURE = Path(__file__).parents[3] / "fixtures" / "draughts-state" / "v1.json"


def test_a_jump_is_forced_but_need_not_be_the_longest_and_a_multiple_one_can_be_taken_back():
    game = position("c3 g1", "b4 d4 f6 h8")
    assert sorted(RULES.legal(game, 0)) == ["jump c3 a5", "jump c3 e5"]
    assert after(game, "jump c3 a5").turn == 1

    jumped = after(game, "jump c3 e5", "jump e5 g7")

    assert RULES.legal(jumped, 0) == ["confirm", "back"]
    assert jumped["taken-0"] == ("white-man",) * 2
    assert after(jumped, "back", "back") == game


def test_being_crowned_ends_the_turn():
    game = after(position("b6", "c7 e7"), "jump b6 d8")

    assert (game["d8"], game.turn) == (("black-king",), 1)


def test_a_side_that_cannot_move_loses():
    assert RULES.winners(after(position("g1 E1", "h2"), "move e1 d2")) == [0]


def test_the_third_time_that_a_position_comes_up_is_a_shared_draw():
    there_and_back = ("move a1 b2", "move h8 g7", "move b2 a1", "move g7 h8")
    twice = after(position("A1", "H8"), *there_and_back, *there_and_back[:3])

    assert not RULES.winners(twice)
    assert RULES.winners(after(twice, there_and_back[3])) == [0, 1]


def test_moves_of_kings_alone_draw_and_a_man_s_move_starts_the_count_again():
    black, white = "a1 b2 c1 d2 e1 f2 g1 h2 g3 f2 e1", "b8 a7 b6 c7 d8 e7 f8 g7 h8 g7 h6"
    tours = [[f"move {a} {b}" for a, b in pairwise(each.split())] for each in (black, white)]
    steps = [step for pair in zip(*tours, strict=True) for step in pair]
    game = position("A1 a3", "B8", draw_after=10)

    assert not RULES.winners(after(game, *steps[:-1]))
    assert RULES.winners(after(game, *steps)) == [0, 1]
    assert not RULES.winners(after(game, *steps[:-2], "move a3 b4", steps[-1]))


@pytest.mark.parametrize(
    ("white", "target", "rule"),
    [
        ("h8", "c4", "dark"),
        ("h8", "b2", "forward"),
        ("h8", "e5", "step"),
        ("d4 e5", "d4", "occupied"),
        ("d4", "b4", "must-jump"),
        ("d4 f6", "g7", "one-by-one"),
    ],
)
def test_a_refusal_gives_the_rule(white, target, rule):
    why = RULES.explain(position("c3", white), 0, Drag("black-man", "c3", target))

    assert why.key == f"why.{rule}"


def by_hand(game, **squares):
    return RULES.read_back({**RULES.lay_out(game), **squares}, game)


@pytest.mark.parametrize(
    ("squares", "turn"),
    [
        ({"c3": [], "d4": ["black-man"]}, 1),
        ({"c3": []}, 0),
        ({"d4": ["black-man"], "b6": [], "c3": [], "a5": ["white-man"]}, 0),
        ({"b6": [], "a5": ["white-man"]}, 0),
    ],
)
def test_the_turn_passes_by_hand_only_when_its_side_alone_has_moved(squares, turn):
    assert by_hand(start(RULES, 2), **squares).turn == turn


def test_a_king_is_made_by_hand_from_two_men_or_from_a_spare():
    game = by_hand(position("c3 e3 a7", "h8"), c3=["black-man"] * 2, e3=["black-man", "black-king"])

    assert game["c3"] == game["e3"] == ("black-king",)
    assert game.turn == 0
    assert by_hand(game, a7=[], b8=["black-man"])["b8"] == ("black-king",)


@pytest.mark.parametrize(
    ("squares", "fault"),
    [({"c3": ["black-man", "white-man"]}, "crowded"), ({"d4": ["black-king"]}, "many")],
)
def test_an_impossible_position_is_refused(squares, fault):
    with pytest.raises(Refusal) as refused:
        by_hand(start(RULES, 2), **squares)
    assert refused.value.reason.key == f"fault.{fault}"


def test_prospects_favour_the_side_with_more_pieces_whoever_is_to_move():
    game = position("a1 c1 e1", "h8")

    for black, white in (RULES.prospects(game), RULES.prospects(after(game, "move a1 b2"))):
        assert black > 3 * white > 0


def test_a_saved_state_opens_in_the_middle_of_a_multiple_jump():
    saved = json.loads(FIXTURE.read_text())
    game = RULES.load(saved)

    assert RULES.dump(game) == saved
    assert RULES.legal(game, 0) == ["jump e5 g7", "back"]
    assert after(game, "back")["d4"] == ("white-man",)
