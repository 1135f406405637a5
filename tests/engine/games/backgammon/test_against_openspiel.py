from collections import Counter
from functools import cache, reduce
from random import Random

import pytest

from tapete.engine.games.backgammon import RULES
from tapete.engine.games.backgammon.board import BAR, OFF, endings, moved
from tapete.engine.games.backgammon.rules import HOPS
from tests.engine.games.backgammon.positions import opened

pyspiel = pytest.importorskip("pyspiel")

GAMES = 1000
EVERY_TURN, OTHER_TURNS = 50, 0.1
"""All the ways to play a roll are compared at every turn of so many games, and this share of the
turns of the rest. Elsewhere the way that is played must be legal for both."""
WHOLE_DOUBLES = 10
"""The peer plays a double as two pairs. In so many games every second pair is followed up."""
STEPS = [{hop: step for step, hop in each.items()} for each in HOPS]
PLACES, PASS = 26, 25


@cache
def hops_of(action, seat, high, low):
    """An action is two places in base 26, and then a digit that says which die goes first."""
    dice = (low, high) if action >= PLACES**2 else (high, low)
    places = (action % PLACES, action // PLACES % PLACES)
    points = [BAR if place == 24 else place + 1 if seat else 24 - place for place in places]
    moves = zip(places, points, dice, strict=True)
    return tuple((point, max(OFF, point - die)) for place, point, die in moves if place != PASS)


@cache
def rear_first(action, seat, high, low):
    """The peer lists most plays in both orders, and this makes them one."""
    return tuple(sorted(hops_of(action, seat, high, low), reverse=True))


def pairs(theirs, board, seat, dice):
    """Return an action of the peer for each position that its actions lead to."""
    high, low = dice[0], dice[-1]
    plays = {rear_first(action, seat, high, low): action for action in theirs.legal_actions()}
    return {reduce(moved, hops, board): action for hops, action in plays.items()}


def whole_turns(theirs, board, seat, dice):
    ends = set()
    for half, action in pairs(theirs, board, seat, dice).items():
        child = theirs.child(action)
        ends |= pairs(child, half, seat, dice).keys() if child.current_player() == seat else {half}
    return ends


def assert_same(ours, theirs, seed):
    """The peer makes the last man use both dice, though the game ends when he is borne off."""
    assert ours == theirs or (ours > theirs and all(max(end) <= 0 for end in ours)), seed


def assert_same_men(game, theirs):
    points = [theirs.board(0, place) - theirs.board(1, place) for place in range(23, -1, -1)]
    assert list(game.board(0)[1:BAR]) == points


def play_pair(game, theirs, rng, seed):
    seat, dice = game.turn, game.left
    assert theirs.current_player() == seat
    if seed < EVERY_TURN or rng.random() < OTHER_TURNS:
        board = game.board(seat)
        assert_same(endings(board, dice[:2]), pairs(theirs, board, seat, dice).keys(), seed)
    if len(dice) == 4 and seed < WHOLE_DOUBLES:
        assert_same(endings(board, dice), whole_turns(theirs, board, seat, dice), seed)
    action = rng.choice(theirs.legal_actions())
    theirs.apply_action(action)
    for hop in hops_of(action, seat, dice[0], dice[-1]):
        game = RULES.advance(game, seat, STEPS[seat][hop])
    return game


def roll(theirs, rng):
    action = rng.choices(*zip(*theirs.chance_outcomes(), strict=True))[0]
    pips = theirs.action_to_string(action)[-3:-1]
    theirs.apply_action(action)
    return sorted(map(int, pips), reverse=True)


@pytest.mark.timeout(900)
def test_turns_and_scores_agree_with_openspiel_on_1000_games():
    peer, wins = pyspiel.load_game("backgammon(scoring_type=full_scoring)"), Counter()
    for seed in range(GAMES):
        rng, theirs = Random(seed), peer.new_initial_state()
        dice = roll(theirs, rng)
        game = opened(*(reversed(dice) if theirs.current_player() else dice))
        while not theirs.is_terminal():
            if theirs.is_chance_node():
                assert RULES.legal(game, game.turn) == ["confirm"], seed
                game = RULES.advance(game, game.turn, "confirm")
                game = RULES.advance(game, game.turn, "dice {} {}".format(*roll(theirs, rng)))
            game = play_pair(game, theirs, rng, seed)
            if rng.random() < 0.1:
                assert_same_men(game, theirs)
        assert_same_men(game, theirs)
        assert list(game.scores) == [max(0, each) for each in theirs.returns()], seed
        wins[max(game.scores)] += 1
    assert wins.keys() == {1, 2, 3}
