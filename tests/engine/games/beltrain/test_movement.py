from tapete.engine.games.beltrain import RULES
from tapete.engine.games.beltrain.movement import nearest_clocks, travel
from tapete.engine.play import start
from tests.engine.games.beltrain.positions import after, game, legal, pending, row, run


def test_a_train_rebounds_at_either_end():
    assert travel(row(), start=6, roll=3, held=set()) == [7, 6, 5]
    assert travel(row()[:6], start=6, roll=6, held=set()) == [5, 4, 3, 2, 1, 2]


def test_a_signal_stops_a_rebounding_train_that_holds_its_colour():
    cards = row("depot clock tunnel depot signal-red-green")

    assert travel(cards, start=6, roll=5, held={"red"}) == [7, 6, 5]
    assert travel(cards, start=6, roll=5, held={"blue"}) == [7, 6, 5, 4, 3]


def test_a_train_leaves_the_signal_it_starts_on_but_stops_on_entering_it_again():
    cards = row("depot clock tunnel depot signal-red-green")

    assert travel(cards, start=5, roll=6, held={"red"}) == [6, 7, 6, 5]


def test_a_pending_title_counts_at_a_signal_and_the_log_says_so():
    state = game("track-red signal-red-green", {"pending": pending("green-1", blue=1)})

    state, events = run(state, "roll 4")

    assert state.players[0].at == 2
    assert events[1].values == {"seat": 0, "card": "signal-red-green", "held": "title-green"}


def test_a_clock_jumps_to_the_nearest_other_past_any_signal():
    cards = "track-red clock signal-red-green clock depot depot clock"

    assert after(game(cards, {"tokens": {"red": 1}}), "roll 1").players[0].at == 4
    assert nearest_clocks(row("clock"), 1) == []


def test_the_player_picks_between_clocks_at_equal_distance():
    state = after(game("clock depot clock depot clock"), "roll 2")

    assert legal(state) == ["clock ahead", "clock behind"]
    assert after(state, "clock behind").players[0].at == 1


def test_a_reshuffle_replaces_only_the_cards_with_no_train():
    state = after(game("depot tunnel reshuffle"), "roll 2")

    assert state.row == ["depot", None, "reshuffle", None, None, None, None]


def test_the_card_that_replaces_customs_has_no_effect():
    state = after(game("depot customs"), "roll 1", "draw tunnel")

    assert (state.players[0].customs, state.players[0].out, state.active) == (1, False, 1)


def test_the_set_up_deals_each_set_of_four_tokens_and_starts_from_the_lot():
    state = after(start(RULES, 5, {"opening_cards": 6}), "token red", "token blue", "token green")
    assert list(RULES.chance(state).outcomes) == ["token yellow"]

    state = after(state, "token yellow")
    assert len(RULES.chance(state).outcomes) == 4

    state = after(state, "token red", "first 3", *(f"draw {card}" for card in row()[:6]))
    assert (state.order, RULES.chance(state).seat) == ((3, 4, 0, 1, 2), 3)
    assert after(state, "roll 1", "enter far").row == row()[5::-1]


def test_the_view_shows_where_each_roll_lands_and_why():
    cards = "depot station-red-1 tunnel station-blue-1 signal-red-green"
    state = game(cards, {"tokens": {"red": 3}}, {"companies": ["blue-1"]})

    rolls = RULES.view(state, 0)["rolls"]

    assert [each["path"][-1] for each in rolls] == [2, 3, 4, 5, 5, 5]
    assert [each["outcome"]["key"].removeprefix("outcome.") for each in rolls] == [
        *("buy", "toll", "rent", "nothing", "signal", "signal")
    ]
