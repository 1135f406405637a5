from tests.engine.games.beltrain.positions import after, game, legal, pending

RENT_OF_TWO = "depot station-blue-1 track-blue depot"
OWNER = {"companies": ["blue-1"]}


def test_customs_is_only_a_debts_first_step():
    debtor = {"tokens": {"red": 2, "green": 2}, "customs": 1}
    state = after(game(RENT_OF_TWO, debtor, OWNER), "roll 1")

    assert legal(state) == ["customs", "pay red", "pay green"]
    assert legal(after(state, "pay red")) == ["pay red", "pay green"]


def test_a_player_who_can_neither_pay_nor_dissolve_must_play_customs():
    state = after(game("depot tunnel", {"customs": 1}), "roll 1")

    assert (state.players[0].out, state.discard) == (False, ("customs",))


def test_dissolving_a_pending_company_gives_four_tokens_and_two_of_a_colour_at_most():
    state = after(game("depot tunnel", {"pending": pending("red-1", red=2)}), "roll 1")
    state = after(state, "take red", "take red")
    assert legal(state) == ["take green", "take yellow", "take blue"]

    state = after(state, "take blue", "take blue")
    assert legal(state) == ["pay red", "pay blue"]
    assert state.players[0].pending is None


def test_with_an_empty_bank_dissolving_repeats_until_the_player_is_out():
    hoarder = {"tokens": {"red": 3, "green": 3, "yellow": 3, "blue": 3}}
    debtor = {"companies": ["red-1", "red-2"], "customs": 1}
    state = after(game("depot tunnel", debtor, hoarder, {}, bank=3), "roll 1", "dissolve red-1")

    assert (state.players[0].out, state.discard) == (True, ("customs",))


def test_the_creditor_gets_what_is_left_and_may_win_by_it():
    owner = {**OWNER, "tokens": {"green": 1, "yellow": 1, "blue": 1}}
    state = game(RENT_OF_TWO, {"tokens": {"red": 1}}, owner, {}, goal="children")

    state = after(state, "roll 1")

    assert (state.players[0].out, state.players[0].at, state.winners) == (True, 0, (1,))
