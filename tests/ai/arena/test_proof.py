import sys
from random import Random

import pytest

from tapete.ai.arena.entrants import entrant
from tapete.ai.arena.match import Match, Round, play_round
from tapete.ai.arena.proof import judge, ladder, proof_of
from tapete.ai.arena.standings import standings
from tapete.engine.games.backgammon import RULES as BACKGAMMON
from tapete.engine.messages import Refusal
from tests.engine.games.backgammon.positions import after, position


def test_in_the_ladder_a_difficulty_plays_with_its_partners():
    assert [each.match.players for each in ladder("block-dominoes", seats=4)] == [
        ("normal", "easy") * 2,
        ("hard", "normal") * 2,
    ]
    assert ladder("brisca", seats=3)[1].match.players == ("hard", "normal", "normal")


@pytest.mark.parametrize(
    "module",
    ["backgammon", "block-dominoes", "brisca", "crazy-eights", "draughts", "gin-rummy", "hearts"],
)
def test_every_proof_can_be_played_and_has_the_ladder(module):
    matches = [each.match for each in proof_of(module)]
    for match in matches:
        match.check()

    assert {("normal", "easy"), ("hard", "normal")} <= {match.players[:2] for match in matches}


@pytest.mark.parametrize(
    ("module", "name", "seats", "seeds", "least"),
    [
        ("backgammon", "pubeval", 2, 3, 0.9),
        ("backgammon", "gnubg", 2, 3, 0.9),
        ("block-dominoes", "bota-gorda", 4, 100, 0.52),
        ("brisca", "naipes", 2, 15, 0.6),
        ("gin-rummy", "simple-bot", 2, 2, 0.9),
    ],
)
def test_an_outside_opponent_beats_random_play(module, name, seats, seeds, least):
    match = Match(module, (name, "random") * (seats // 2), {"target": 1})

    assert sum(play_round(match, seed).wins[name] for seed in range(seeds)) >= 2 * seeds * least


def test_openspiels_search_follows_games_of_draughts_to_their_ends():
    rounds = [play_round(Match("draughts", ("mcts@0", "random")), seed) for seed in range(3)]

    assert [sum(each.wins.values()) for each in rounds] == [2, 2, 2]


@pytest.mark.parametrize("name", ["pubeval", "gnubg"])
def test_a_backgammon_opponent_finishes_a_turn_that_began_with_a_forced_step(name):
    game = position({"bar": 1, 8: 3, 6: 5, 5: 1}, {22: 2, 20: 2, 1: 2}, (3, 1))
    game = after(game, *BACKGAMMON.legal(game, 0)[:1])
    decide = entrant("backgammon", name, 0).make(BACKGAMMON, Random(0), 0)

    assert decide(BACKGAMMON.view(game, 0), 0, BACKGAMMON.legal(game, 0)) == "move 8 5"


def test_a_missing_package_is_named_with_the_way_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "naipes", None)

    with pytest.raises(Refusal, match=r"needs naipes: pip install 'tapete\[proof\]'"):
        Match("brisca", ("hard", "naipes")).check()


def rounds_of(wins, points):
    return [Round(0, 2, 0, wins, {"a": {}, "b": {}}, 1, each) for each in points]


def test_partners_are_judged_together():
    result = standings(Match("brisca", tuple("abab")), rounds_of({"a": 1.5, "b": 0.5}, [{}]))
    claim = judge(0.7, result)

    assert (claim.figure, claim.par, claim.met) == (0.75, 0.5, True)


def test_a_game_with_points_is_judged_by_them():
    points = [{"a": -20, "b": -32 + spread} for spread in (-4, 0, 4)]
    result = standings(Match("hearts", tuple("abab")), rounds_of({"a": 0, "b": 2}, points))
    claim = judge(None, result)

    assert (claim.figure, claim.met) == (3, True)
    assert claim.interval == pytest.approx((3 - 4.303 / 3**0.5, 3 + 4.303 / 3**0.5), abs=1e-3)
