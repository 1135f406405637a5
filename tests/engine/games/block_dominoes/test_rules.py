import random

import dominoes
import pytest

from tapete.ai.games.block_dominoes.peer import name_of
from tapete.engine.games.block_dominoes import LEDGER, RULES
from tapete.engine.messages import Refusal
from tapete.engine.play import start


def dealt(hands, **options):
    game = start(RULES, len(hands), options)
    for seat, hand in enumerate(hands):
        for tile in hand:
            game = RULES.advance(game, seat, f"deal hand-{seat} {tile}")
    return game


def test_moves_and_points_agree_with_the_dominoes_package_on_a_thousand_deals(monkeypatch):
    endings = set()
    for seed in range(1000):
        monkeypatch.setattr(dominoes.game, "random", rng := random.Random(seed))
        theirs = dominoes.Game.new(starting_domino=dominoes.Domino(6, 6))
        hands = [[*map(name_of, hand)] for hand in theirs.hands]
        hands[theirs.starting_player].append("6-6")
        game = dealt(hands, target=500)
        assert RULES.legal(game, theirs.starting_player) == ["open 6-6"]
        game = RULES.advance(game, game.turn, "open 6-6")
        while theirs.result is None:
            while game.turn != theirs.turn:
                assert RULES.legal(game, game.turn) == ["pass"]
                game = RULES.advance(game, game.turn, "pass")
            ends = {True: theirs.board.left_end(), False: theirs.board.right_end()}
            ours = {
                (m.face, game.ends[m.target == "right"]): m for m in RULES.moves(game, game.turn)
            }
            assert ours.keys() == {(name_of(tile), ends[left]) for tile, left in theirs.valid_moves}
            tile, left = rng.choice(theirs.valid_moves)
            game = RULES.advance(game, game.turn, ours[name_of(tile), ends[left]].step)
            theirs.make_move(tile, left)
        assert game.stage == "scored"
        assert game.scores[0] - game.scores[1] == theirs.result.points
        endings.add((theirs.result.won, theirs.result.points == 0))

    assert endings >= {(True, False), (False, False), (False, True)}


def test_without_a_double_the_heaviest_tile_opens_and_then_the_lead_passes_on():
    game = dealt(
        [
            ["1-0", "2-0", "3-0", "4-0", "5-0", "6-0", "2-1"],
            ["3-1", "4-1", "5-1", "6-1", "3-2", "4-2", "6-5"],
        ]
    )

    assert (game.turn, RULES.legal(game, 1)) == (1, ["open 6-5"])
    assert game.after(game.dealer) == 1


def test_tiles_that_do_not_match_are_no_position():
    game = dealt([[f"6-{n}" for n in range(7)], [*(f"5-{n}" for n in range(6)), "0-0"]])
    game = RULES.advance(game, 0, "open 6-6")
    layout = {**RULES.lay_out(game), "hand-1": game.hand(1)[1:], "left": game.hand(1)[:1]}

    with pytest.raises(Refusal) as refused:
        RULES.read_back(layout, game)
    assert refused.value.reason.key == "fault.line"


@pytest.mark.parametrize(
    ("scoring", "out", "pips", "totals"),
    [
        ("all", 1, [20, 7], [0, 27]),
        ("rivals", 1, [20, 7], [0, 20]),
        ("all", None, [11, 12], [23, 0]),
        ("all", None, [9, 9], [0, 0]),
    ],
)
def test_the_score_keeper_scores_a_deal(scoring, out, pips, totals):
    entry = {"type": "deal", "out": out, "pips": pips}

    assert LEDGER.record(start(LEDGER, 4, {"scoring": scoring}), entry)[0].totals == totals
