import json
from pathlib import Path
from random import Random

import pytest

from tapete.engine.games.backgammon import RULES
from tapete.engine.games.backgammon.board import endings
from tapete.engine.messages import Refusal
from tapete.engine.play import play, start
from tapete.engine.rules import Drag
from tests.engine.games.backgammon.positions import after, opened, position

FIXTURE = Path(__file__).parents[3] / "fixtures" / "backgammon-state" / "v1.json"
FIRST_TURN = ("move 8 5", "move 6 5", "confirm")


def test_the_opening_roll_is_repeated_on_a_tie_and_played_by_the_higher():
    game = after(opened(4, 4), "dice 2", "dice 5")

    assert (game.turn, game.left) == (1, (5, 2))


def test_a_hit_is_taken_back_with_its_die_until_the_turn_is_confirmed():
    game = position({13: 2}, {10: 1, 20: 2}, (3, 1))
    played = after(game, "move 13 10", "move 10 9")

    assert played["bar-1"] == ("black",)
    assert RULES.legal(played, 0) == ["confirm", "back"]
    assert after(played, "back", "back") == game
    assert RULES.chance(after(played, "confirm")).seat == 1


@pytest.mark.parametrize(
    ("white", "black", "roll", "moves"),
    [
        ({24: 1}, {13: 2}, (6, 5), {"24 18"}),  # Either die but not both, so the higher.
        ({24: 1, 8: 1}, {18: 2, 13: 2}, (6, 5), {"8 2", "24 19"}),  # 8 to 3 would waste the six.
        ({"bar": 2, 8: 1}, {19: 2}, (6, 2), {"bar 23"}),
        ({5: 1, 2: 1}, {20: 1}, (6, 4), {"5 off", "5 1"}),
        ({13: 1}, {11: 1, 12: 1}, (2, 1), {"13 11", "13 12"}),  # A hit on the way is a choice.
        ({13: 1}, {4: 2}, (3, 3), {"13 10", "13 7"}),
    ],
)
def test_which_men_may_move(white, black, roll, moves):
    assert set(RULES.legal(position(white, black, roll), 0)) == {f"move {each}" for each in moves}


def test_the_steps_on_offer_lead_to_just_the_turns_that_are_compared_with_the_peer():
    def ends(game, seen):
        board = game.board(game.turn)
        if (board, game.left) in seen:
            return set()
        seen.add((board, game.left))
        steps = [step for step in RULES.legal(game, game.turn) if step.startswith("move")]
        onward = (ends(RULES.advance(game.copy(), game.turn, step), seen) for step in steps)
        return set().union(*onward) if steps else {board}

    rng = Random(0)
    players = [lambda view, seat, legal: rng.choice(RULES.onward(legal))] * 2
    for _, step, game, _ in play(RULES, start(RULES, 2), players, rng):
        if step.startswith("dice") and game.left:
            assert ends(game, set()) == endings(game.board(game.turn), game.left)


@pytest.mark.parametrize(
    ("black", "gammons", "points"),
    [({20: 14}, True, 1), ({7: 15}, True, 2), ({20: 14, 6: 1}, True, 3), ({"bar": 15}, False, 1)],
)
def test_the_size_of_a_win(black, gammons, points):
    game = after(position({1: 1}, black, (2, 1), gammons=gammons), "move 1 off")

    assert (game.scores, RULES.winners(game)) == ((points, 0), [0])


def test_only_the_taker_may_redouble_and_a_drop_costs_the_stake_as_it_was():
    game = after(opened(3, 1, target=7, cube=True), *FIRST_TURN, "double", "take")
    assert (game.cube, game.turn, RULES.chance(game).prompt) == (2, 1, "roll")

    game = after(game, "dice 2 1", "move 1 4", "confirm", "double", "drop")

    assert game.scores == (2, 0)
    assert RULES.lay_out(after(game, "next-deal"))["cube"] == [("cube", 1)]


@pytest.mark.parametrize(("crawford", "doubling"), [(True, [False, True]), (False, [True, True])])
def test_nobody_doubles_in_the_one_crawford_game(crawford, doubling):
    game = position({1: 1}, {7: 15}, (2, 1), target=3, cube=True, crawford=crawford)
    game, found = after(game, "move 1 off"), []
    for _ in doubling:
        game = after(game, "next-deal", "dice 3", "dice 1", *FIRST_TURN)
        found.append("double" in RULES.legal(game, 1))
        game.end_deal({1: 1})

    assert found == doubling


@pytest.mark.parametrize(
    ("white", "black", "source", "target", "rule"),
    [
        ({"bar": 1, 13: 1}, {1: 1}, "point-13", "point-8", "bar"),
        ({13: 1}, {1: 1}, "point-13", "point-18", "forward"),
        ({13: 1, 5: 1}, {1: 1}, "point-5", "off-0", "home"),
        ({13: 1}, {8: 2}, "point-13", "point-8", "closed"),
        ({24: 1}, {13: 2}, "point-24", "point-19", "both-dice"),
        ({4: 1, 2: 1}, {20: 1}, "point-2", "off-0", "higher-men"),
        ({13: 1}, {7: 1, 8: 1}, "point-13", "point-2", "one-by-one"),
        ({13: 1}, {1: 1}, "point-13", "point-12", "dice"),
    ],
)
def test_a_refusal_gives_the_rule(white, black, source, target, rule):
    game = position(white, black, (6, 5))

    assert RULES.explain(game, 0, Drag("white", source, target)).key == f"why.{rule}"


def by_hand(game, *drags, **zones):
    layout = {zone: list(items) for zone, items in RULES.lay_out(game).items()}
    for source, target in drags:
        layout[target].append(layout[source].pop())
    return RULES.read_back(layout | zones, game)


def test_a_die_that_was_played_by_hand_is_spent_and_a_correction_spends_nothing():
    game = opened(3, 1)

    assert by_hand(game, ("point-8", "point-5")).left == (1,)
    corrected = by_hand(game, ("point-13", "point-7"))
    assert (corrected.turn, corrected.left) == (0, (3, 1))


def test_the_turn_passes_by_hand_only_if_dice_were_rolled():
    game, drag = after(opened(3, 1), *FIRST_TURN), ("point-12", "point-23")

    assert RULES.chance(by_hand(game, drag)).seat == 1
    assert RULES.chance(by_hand(game, drag, dice=[("die", 5), ("die", 4)])).seat == 0


def test_a_game_that_was_played_out_by_hand_is_scored_once():
    game, drag = position({1: 1}, {7: 15}, (2, 1), target=5), ("point-1", "off-0")

    assert by_hand(game, drag).scores == (2, 0)
    assert by_hand(game, drag, **{"score-0": [("score", 2)]}).scores == (2, 0)


def test_the_cube_is_read_where_it_lies():
    game = after(opened(3, 1, target=9, cube=True), *FIRST_TURN)
    read = by_hand(game, cube=[], **{"cube-0": [("cube", 4)]})

    assert (read.cube, RULES.legal(read, 1), RULES.chance(read).seat) == (4, [], 1)


@pytest.mark.parametrize(
    ("drags", "zones", "fault"),
    [
        ([("point-24", "point-19")], {}, "mixed"),
        ([("point-24", "off-1")], {}, "astray"),
        ([], {"point-24": []}, "men"),
        ([], {"cube": [("cube", 3)]}, "cube"),
    ],
)
def test_an_impossible_position_is_refused(drags, zones, fault):
    with pytest.raises(Refusal) as refused:
        by_hand(opened(3, 1, target=3, cube=True), *drags, **zones)
    assert refused.value.reason.key == f"fault.{fault}"


def test_prospects_favour_whoever_leads_the_race():
    ahead, behind = RULES.prospects(position({3: 5}, {12: 15}, (2, 1)))

    assert ahead > 10 * behind > 0


def test_a_saved_state_opens_in_the_middle_of_a_roll():
    saved = json.loads(FIXTURE.read_text())
    game = RULES.load(saved)

    assert RULES.dump(game) == saved
    assert (game.cube, game["cube-0"], game.left) == (2, ("cube",), (4,))
    assert after(game, "back").left == (6, 4)
