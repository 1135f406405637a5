from tapete.engine.games.beltrain import RULES
from tapete.engine.games.beltrain.stations import route_on, station_value
from tests.engine.games.beltrain.positions import after, game, legal, pending, row

OWNER = {"companies": ["blue-1"]}


def test_only_an_unbroken_run_of_its_own_tracks_adds_to_a_station():
    cards = row("track-red depot track-red station-red-1 track-red track-red track-blue")

    assert station_value(cards, 4, cap=4) == 4
    assert station_value(cards, 4, cap=3) == 3
    assert station_value(row("track-blue station-red-1 depot track-red"), 2, cap=3) == 1


def test_a_route_counts_tracks_and_both_colours_of_a_signal_up_to_three():
    cards = ["track-red"] * 3 + ["signal-red-blue", "station-green-1"]

    assert route_on(cards) == {"red": 3, "blue": 1}


def test_a_company_with_an_empty_route_is_operative_at_once():
    cards = "depot station-red-1 depot clock clock tunnel tunnel"
    state = after(game(cards, {"tokens": {"red": 3}}, goal="colours-1"), "roll 1", "buy")

    assert state.winners == (0,)


def test_a_last_delivery_frees_the_player_to_buy_that_station():
    def options_with(**route):
        buyer = {"tokens": {"red": 3}, "pending": pending("blue-1", **route)}
        return legal(after(game("depot station-red-1", buyer), "roll 1"))

    assert options_with(red=1) == ["collect", "buy"]
    assert options_with(red=1, blue=2) == []


def test_express_delivers_on_the_way_but_waives_rent_only_where_the_train_stops():
    carrier = {"tokens": {"green": 2}, "pending": pending("green-1", red=1)}
    cards = "depot station-red-1 station-blue-1 depot"

    express = after(game(cards, carrier, OWNER, express=True), "roll 2").players[0]
    ordinary = after(game(cards, carrier, OWNER), "roll 2").players[0]

    assert (express.companies, express.wealth) == (("green-1",), 1)
    assert ordinary.companies == ()


def test_an_express_train_that_passes_a_station_and_rebounds_onto_it_pays_no_rent():
    carrier = {"at": 5, "tokens": {"green": 2}, "pending": pending("green-1", blue=1)}
    cards = "depot depot clock clock tunnel station-blue-1"

    assert after(game(cards, carrier, OWNER, express=True), "roll 3").players[0].wealth == 2


def test_rent_that_must_be_claimed_is_lost_when_the_time_runs_out():
    state = game("depot station-blue-1", {"tokens": {"red": 2}}, OWNER, claim_rent=True)
    state = after(state, "roll 1")
    timeout = RULES.timeout(state)

    assert (RULES.deciders(state), timeout.seat) == ((1,), 1)
    assert after(state, timeout.step).players[1].wealth == 0
    assert after(state, "claim").players[1].wealth == 1
    assert RULES.timeout(after(state, "claim")) is None
