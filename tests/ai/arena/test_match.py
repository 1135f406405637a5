from random import Random

import pytest

from tapete.ai.arena.match import Match, Round, play_round
from tapete.ai.arena.standings import paired_interval, standings, wilson
from tapete.ai.playout import SeededChance, play_out
from tapete.engine.games.beltrain import RULES
from tapete.engine.messages import Refusal
from tapete.engine.play import start
from tapete.engine.rules import Chance
from tests.engine.games.beltrain.positions import busy_game, random_play

DIE = {f"roll {n}": 1 for n in range(1, 7)}


def test_each_player_sits_in_each_seat_equally_often():
    assert Match("beltrain", ("a", "b", "b")).rotations() == [
        tuple(s) for s in ("abb", "bab", "bba")
    ]
    assert Match("beltrain", tuple("abab")).rotations() == [tuple("abab"), tuple("baba")]


def test_a_seat_rolls_the_same_whatever_the_others_roll_or_draw():
    def rolls(luck, others):
        for _ in range(20):
            for chance in others:
                luck.outcome(chance)
            yield luck.outcome(Chance(DIE, 0, "roll"))

    alone = list(rolls(SeededChance(3), []))

    assert alone == list(rolls(SeededChance(3), [Chance(DIE, 1, "roll"), Chance({"draw a": 1}, 0)]))
    assert alone != list(rolls(SeededChance(4), []))


def test_luck_follows_the_weights():
    luck, chance = SeededChance(0), Chance({"rare": 1, "never": 0, "common": 3})
    drawn = [luck.outcome(chance) for _ in range(2000)]

    assert (drawn.count("never"), drawn.count("rare")) == (0, pytest.approx(500, abs=60))


def test_pairing_cancels_all_luck_between_equals():
    match = Match("beltrain", ("random", "random@1", "random@2"), {"goal": "children"})

    for seed in range(5):
        assert list(play_round(match, seed).wins.values()) == pytest.approx([1, 1, 1])


def test_a_game_that_is_cut_off_is_nobodys_win():
    played = play_round(Match("beltrain", ("random", "easy"), most_steps=30), 0)

    assert (played.unfinished, played.wins) == (2, {"random": 0, "easy": 0})


def test_an_illegal_step_is_refused():
    with pytest.raises(Refusal, match="illegal 'fly'"):
        play_out(RULES, start(RULES, 2), [lambda *_: "fly"] * 2, SeededChance(0))


def test_advancing_in_place_reaches_what_applying_does():
    state = busy_game(0)
    for played in random_play(busy_game(0), 0, 400):
        state = RULES.advance(state, played.seat, played.step)
        assert state == played.state


def test_wilsons_interval_is_the_published_one():
    assert wilson(81 / 263, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)  # Newcombe, 1998


@pytest.mark.parametrize("shared", [0, 0.8])
def test_intervals_hold_the_truth_95_times_in_100_however_alike_a_seeds_games_are(shared):
    rng, hits = Random(1), 0

    def seed():
        common = rng.random() < 0.3
        return sum(common if rng.random() < shared else rng.random() < 0.3 for _ in range(4)) / 4

    for _ in range(400):
        low, high = paired_interval([seed() for _ in range(60)], 4)
        hits += low < 0.3 < high

    assert 0.92 < hits / 400 < 0.98


def test_standings_are_for_one_seat():
    played = Round(0, 3, 0, {"a": 2, "b": 1}, {"a": {1000: 19, 21000: 1}, "b": {}}, 1)

    a, b = standings(Match("beltrain", ("a", "b", "b")), [played]).players

    assert (a.rate, a.rating, a.mean_ms, a.p95_ms) == (2 / 3, 241, 2, 1)
    assert (b.rate, b.rating, b.decisions) == (1 / 6, 0, 0)
