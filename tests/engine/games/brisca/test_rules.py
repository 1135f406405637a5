from random import Random

import pytest
from naipes.games.brisca.state import GameState, Player

from tapete.ai.games.brisca.peer import name_of
from tapete.engine.games.brisca import LEDGER, RULES
from tapete.engine.games.brisca.cards import best
from tapete.engine.play import play, start

PLAYERS = (Player.HUMAN, Player.AI)


def dealt_like(game, theirs):
    """Settle our draws so that the hands and the trump become the peer's."""
    while chance := RULES.chance(game):
        zone = game.draws[0].target
        held = [theirs.trump_card] if zone == "trump" else theirs.hand_of(PLAYERS[chance.seat])
        card = next(name_of(each) for each in held if name_of(each) not in game[zone])
        assert card in game[game.draws[0].source]
        game = RULES.advance(game, chance.seat, f"deal {zone} {card}")
    return game


def test_moves_and_points_agree_with_naipes_on_a_thousand_deals():
    for seed in range(1000):
        rng, theirs = Random(seed), GameState.new(seed)
        game = dealt_like(start(RULES, 2, {"target": 5}), theirs)
        while not theirs.is_finished():
            player = theirs.leader if theirs.pending_leader is None else theirs.leader.other()
            seat, hand = PLAYERS.index(player), theirs.hand_of(player)
            assert sorted(RULES.legal(game, seat)) == sorted(f"play {name_of(c)}" for c in hand)
            index = rng.randrange(len(hand))
            game = RULES.advance(game, seat, f"play {name_of(hand[index])}")
            if theirs.play_card(player, index):
                game = dealt_like(RULES.advance(game, game.turn, "take"), theirs)
        points = [theirs.score_of(player) for player in PLAYERS]
        assert [game.points_of(seat) for seat in (0, 1)] == points
        assert game.scores == tuple(int(each > 60) for each in points)


def test_any_trump_beats_the_suit_led_and_another_suit_beats_nothing():
    assert best(["1-cups", "2-coins", "3-cups"], "coins") == "2-coins"
    assert best(["2-cups", "1-swords", "4-cups"], "coins") == "4-cups"


@pytest.mark.parametrize(("seats", "teams"), [(3, [[0], [1], [2]]), (4, [[0, 2], [1, 3]])])
def test_all_points_are_played_for_and_a_whole_team_wins(seats, teams):
    rng = Random(seats)
    players = [lambda view, seat, legal: rng.choice(legal)] * seats
    played = list(play(RULES, start(RULES, seats), players, rng))
    counted = [e.values["count"] for each in played for e in each.events if e.key == "counted"]

    assert sum(counted) == 120 * played[-1].state.deal
    assert list(RULES.winners(played[-1].state)) in teams
    assert max(played[-1].state.scores) == 2


@pytest.mark.parametrize(("taken", "totals"), [([59, 61], [0, 1]), ([60, 60], [0, 0])])
def test_the_score_keeper_gives_the_deal_to_the_pair_with_more_points(taken, totals):
    assert LEDGER.record(start(LEDGER, 4), {"type": "deal", "points": taken})[0].totals == totals
