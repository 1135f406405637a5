from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings

from tapete.ai.players import make_player
from tapete.engine.games.beltrain import RULES
from tapete.engine.games.beltrain.movement import travel
from tapete.engine.games.beltrain.settings import GOALS
from tapete.engine.play import play, start
from tests.engine.games.beltrain.positions import (
    OPENINGS,
    SEEDS,
    after,
    busy_game,
    game,
    legal,
    pending,
)


def choice(state, level="normal"):
    (seat,) = RULES.deciders(state)
    return make_player("beltrain", level, Random(1))(RULES.view(state, seat), seat, legal(state))


def play_checked(state, seed, steps):
    rng = Random(seed)

    def checked(view, seat, options):
        step = make_player("beltrain", ("normal", "easy")[seat % 2], rng)(view, seat, options)
        assert step in options
        return step

    return list(islice(play(RULES, state, [checked] * 8, rng), steps))


@settings(max_examples=25)
@given(OPENINGS, SEEDS)
def test_both_levels_take_legal_steps_under_any_options(opening, seed):
    assert play_checked(opening, seed, 150)


@pytest.mark.parametrize("goal", GOALS[1:9])
def test_both_levels_handle_rent_and_ruin_under_every_kind_of_goal(goal):
    opening = busy_game(0, goal="colours-4")
    position = RULES.position(opening)
    position["players"] = [
        each | {"companies": each["companies"][:1]} for each in position["players"]
    ]

    assert play_checked(RULES.edit(start(RULES, 3, {"goal": goal}), position), 1, 150)


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_table_of_one_level_finishes_its_game(level):
    rng = Random(3)
    players = [make_player("beltrain", level, rng)] * 4
    *_, last = islice(play(RULES, start(RULES, 4, {"goal": "colours-1"}), players, rng), 5000)

    assert last.state.winners


def test_normal_buys_only_a_title_that_the_goal_needs():
    def at(station):
        state = game(f"depot {station}", {"tokens": {"red": 4}}, goal="company-red-2")
        return choice(after(state, "roll 1"))

    assert (at("station-red-2"), at("station-red-1")) == ("buy", "collect")


def test_normal_takes_the_token_that_makes_up_a_price():
    state = game("depot inspector", {"tokens": {"green": 2}}, goal="colours-1")

    assert choice(after(state, "roll 1")) == "take green"


def test_normal_pays_with_a_colour_that_it_no_longer_needs():
    payer = {"tokens": {"red": 3, "blue": 3}, "companies": ["blue-1"]}

    assert choice(after(game("depot tunnel", payer, {}, {}, {}), "roll 1")) == "pay blue"


def test_normal_does_not_pay_a_rival_the_token_that_wins():
    owner = {"tokens": {"green": 1, "yellow": 1, "blue": 1}, "companies": ["blue-1"]}
    state = game("depot station-blue-1", {"tokens": {"red": 3, "green": 1}}, owner, goal="children")

    assert choice(after(state, "roll 1")) == "pay green"


def test_normal_avoids_a_token_that_would_let_a_signal_keep_it_from_a_delivery():
    carrier = {"tokens": {"yellow": 5}, "pending": pending("yellow-1", blue=1)}

    def takes(signal):
        cards = f"depot inspector {signal} station-blue-1"
        return choice(after(game(cards, carrier), "roll 1"))

    assert takes("signal-red-green") == "take blue"
    assert takes("signal-green-blue") == "take red"


def test_normal_stays_at_a_depot_when_a_roll_could_ruin_it():
    def with_ahead(cards):
        return choice(after(game(f"track-red depot {cards}", {}), "roll 1"))

    assert with_ahead("tunnel tunnel tunnel") == "stay"
    assert with_ahead("inspector inspector inspector") == "again"


def test_normal_lays_its_own_station_before_a_signal_and_a_rivals_behind_it():
    def reaches(sweeper, rival):
        holder = {"at": 4, "tokens": {"red": 3}}
        state = game("", holder | rival, holder | sweeper, goal="colours-1", bank=6)
        state = after(state, "roll 1", "roll 1", "draw station-blue-1", "draw signal-red-green")
        state = after(state, "draw clock", "draw tunnel")
        while state.phase == "lay":
            state = after(state, choice(state))
        return "station-blue-1" in [state.row[at - 1] for at in travel(state.row, 1, 6, {"red"})]

    carrier = {"pending": pending("green-1", blue=1)}
    assert reaches(sweeper=carrier, rival={})
    assert not reaches(sweeper={}, rival=carrier)
